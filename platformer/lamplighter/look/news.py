"""What play says of the flame, the gate, and the first of each kind of mishap."""

from weakref import WeakKeyDictionary

from platformer import ui
from platformer.lamplighter.run import LampRun

DEAD_FLAME = "Your flame is out. Touch a lit lantern, or hold {down} to go back to one."
DEAD_FLAME_NOTHING_LIT = "Your flame is out. Hold {down} to go back and light it."
DEAD_FLAME_ALL_LIT = "The gate is open. Lost? Hold {down} to go back to a lantern."
GATE_OPEN = "Every lantern is lit. The gate is open!"
START_OVER = "No way back? Hold {up} here to return to the start."
STARTING_OVER = "Keep holding {up} to return to the start. Your lanterns stay lit."
MISHAPS = {
    "fall": "You fell, and are back on safe ground. It costs only time.",
    "hurt": "That hurt, so you are back on safe ground. It costs only time.",
    "crush": "Squeezed! You are back on safe ground. Wait for a gap, then go.",
}

_explained = WeakKeyDictionary[object, set[str]]()
"""The mishaps that a player has had a word on, by their devices, which last from level to level."""
_LOST_TICKS = 12 * 60
"""With the gate open the flame no longer matters, and the way back is offered only after this long."""


class News:
    def __init__(self, viewer: ui.Viewer) -> None:
        self._explained = _explained.setdefault(viewer.devices, set())
        self._dead_ticks = 0

    def on_tick(self, run: LampRun, captions: ui.Captions) -> None:
        self._dead_ticks = self._dead_ticks + 1 if run.has_flame_timer and run.flame <= 0 else 0
        captions.standing_news = self._of_dead_flame(run) if self._dead_ticks and not run.is_at_shut_gate else ""
        if "gate" in run.events and run.exits:
            captions.tell(GATE_OPEN)
        elif run.is_at_shut_gate:
            captions.tell(self._of_shut_gate(run))
        elif run.events and (mishap := self._new_mishap(run)):
            self._explained.add(mishap)
            captions.tell(MISHAPS[mishap])
        elif run.order and run.flame and self._is_out_of_turn(run):
            captions.tell(f"Not this one yet. Lantern {run.lit.bit_count() + 1} is next.")
        elif "light" in run.events or "recall" in run.events:
            captions.tell("")  # What was said at the gate no longer holds.

    def _new_mishap(self, run: LampRun) -> str:
        return next((event for event in run.events if event in MISHAPS and event not in self._explained), "")

    @staticmethod
    def _of_shut_gate(run: LampRun) -> str:
        if run.starting_over:
            return STARTING_OVER
        dark = len(run.lanterns) - run.lit.bit_count()
        count = f"The gate is shut. {dark} {'lantern is' if dark == 1 else 'lanterns are'} still dark."
        return f"{count} {START_OVER}" if run.lit else count

    @staticmethod
    def _is_out_of_turn(run: LampRun) -> bool:
        return any(run.overlaps(run.lanterns[number].bounds) for number in run.order[run.lit.bit_count() + 1 :])

    def _of_dead_flame(self, run: LampRun) -> str:
        if run.gate_open:
            return DEAD_FLAME_ALL_LIT if self._dead_ticks > _LOST_TICKS else ""
        return DEAD_FLAME if run.lit else DEAD_FLAME_NOTHING_LIT
