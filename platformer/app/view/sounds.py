"""Decides which effects each tick of a run calls for."""

from platformer.game.cues import Sound
from platformer.game.run import Run

STATE_EFFECTS = {
    "run": (14, ("step_left", "step_right")),
    "climb": (14, ("climb_left", "climb_right")),
    "wall_climb": (12, ("wall_step_left", "wall_step_right")),
    "skid": (18, ("skid",)),
    "wall_slide": (8, ("wall_slide",)),
}
"""For a hero moving in each state: the ticks between sounds, and the effects to take in turn."""


class Sounds:
    def __init__(self) -> None:
        self._moving_state = ""
        self._ticks_in_state = 0
        self._y = 0.0

    def of(self, run: Run) -> list[str]:
        """An event plays the effect of the same name."""
        if not run.events and not run.cues:
            return [] if run.outcome else self._movement(run)
        names = [event for event in dict.fromkeys(run.events) if event != "jump"]
        if "jump" in run.events and "wall_jump" not in names and "air_jump" not in names:
            names.append("jump")
        names += (cue.path for cue in run.cues if isinstance(cue, Sound))
        return names if run.outcome else names + self._movement(run)

    def _movement(self, run: Run) -> list[str]:
        hero = run.hero
        state = "" if hero.pushing else hero.state  # The crate has its own sound.
        if state in ("climb", "wall_climb") and hero.y == self._y:
            state = ""
        self._ticks_in_state = self._ticks_in_state + 1 if state == self._moving_state else 0
        self._moving_state, self._y = state, hero.y
        if state not in STATE_EFFECTS or "land" in run.events:
            return []
        period, effects = STATE_EFFECTS[state]
        turn, phase = divmod(self._ticks_in_state, period)
        return [] if phase else [effects[turn % len(effects)]]
