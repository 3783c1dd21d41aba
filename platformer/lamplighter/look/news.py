"""What play says of the flame and the gate."""

from platformer import ui
from platformer.lamplighter.run import LampRun

DEAD_FLAME = "Your flame is out. Touch a lit lantern, or hold {down} to go back to one."
DEAD_FLAME_NOTHING_LIT = "Your flame is out. Hold {down} to go back and light it."
DEAD_FLAME_ALL_LIT = "The gate is open. Lost? Hold {down} to go back to a lantern."
GATE_OPEN = "Every lantern is lit. The gate is open!"

_LOST_TICKS = 12 * 60
"""With the gate open the flame no longer matters, and the way back is offered only after this long."""


class News:
    def __init__(self) -> None:
        self._dead_ticks = 0

    def on_tick(self, run: LampRun, captions: ui.Captions) -> None:
        self._dead_ticks = self._dead_ticks + 1 if run.has_flame_timer and run.flame <= 0 else 0
        captions.standing_news = self._of_dead_flame(run) if self._dead_ticks else ""
        if "gate" in run.events and run.exits:
            captions.tell(GATE_OPEN)
        elif not run.gate_open and any(run.overlaps(gate.bounds) for gate in run.exits):
            dark = len(run.lanterns) - run.lit.bit_count()
            captions.tell(f"The gate is shut. {dark} {'lantern is' if dark == 1 else 'lanterns are'} still dark.")
        elif "light" in run.events:
            captions.tell("")  # The count of dark lanterns has changed.

    def _of_dead_flame(self, run: LampRun) -> str:
        if run.gate_open:
            return DEAD_FLAME_ALL_LIT if self._dead_ticks > _LOST_TICKS else ""
        return DEAD_FLAME if run.lit else DEAD_FLAME_NOTHING_LIT
