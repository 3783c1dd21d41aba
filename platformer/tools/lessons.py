"""Which level of the campaign teaches each move, and a run that tells when a move is used before its lesson."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from platformer.controller.buttons import DASH, DOWN, JUMP
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.run import LampRun
from platformer.level.level import Level
from platformer.tools.library import shipped_levels


class Lesson(NamedTuple):
    level: str
    """The first whose signs explain the move."""
    marks: tuple[str, ...]
    """The hero's events and states that show the move."""


LESSONS = {
    "jump": Lesson("first-light", ("jump",)),
    "drop": Lesson("cellar-door", ("drop",)),
    "climb": Lesson("ladder-yard", ("grab", "climb")),
    "dash": Lesson("jackdaw-walk", ("dash",)),
    "wall_jump": Lesson("chimney-sweep", ("wall_jump", "wall_slide")),
    "swim": Lesson("cork-jacket", ("swim",)),
    "push": Lesson("dead-weight", ("push",)),
    "crouch": Lesson("under-canvas", ("crouch", "slide")),
    "ledge_grab": Lesson("fingertips", ("hang",)),
    "wall_climb": Lesson("old-man", ("wall_climb",)),
    "aimed_dash": Lesson("raven-gorge", ("aimed_dash",)),
}
"""By the names that `wickhill check --without` takes."""


@cache
def untaught(level: str) -> frozenset[str]:
    """The moves whose lessons come after this level."""
    order = list(shipped_levels())
    return frozenset(move for move, lesson in LESSONS.items() if lesson.level in order[order.index(level) + 1 :])


@cache
def _untaught_marks(level: str) -> frozenset[str]:
    return frozenset(mark for move in untaught(level) for mark in LESSONS[move].marks)


def marks_of(run: LampRun) -> tuple[str, ...]:
    """What the hero did in the last tick."""
    hero = run.hero
    is_aimed = "dash" in hero.events and hero.vy != 0 and hero.tuning.dash_directions == 8
    return (hero.state, *hero.events, *run.events, *("aimed_dash",) * is_aimed)


class Pupil(LampRun):
    """A run in which a move that has not been taught is a setback, so that the finder's routes hold none."""

    setbacks = LampRun.setbacks | {"untaught"}

    @classmethod
    def of(cls, level: Level) -> "Pupil":
        run, moves = WICKHILL.start(level), untaught(level.name)
        tuning = replace(run.tuning, dash="dash" not in moves, drop="drop" not in moves)
        if "wall_jump" in moves:
            # Left on, so that a press by a wall is noticed as it would be in the game. Made useless, so that the
            # finder's model does not count on it.
            tuning = replace(tuning, wall_jump_height=0, wall_jump_speed=0)
        return cls(level, run.course, tuning, run.assists, run.carried)

    def each_tick(self) -> None:
        super().each_tick()
        held, tuning = self.hero.held, self.tuning
        # The buttons of a move that is off do nothing here, but would in the game.
        is_tried = (held & DASH and not tuning.dash) or (held & DOWN and held & JUMP and not tuning.drop)
        if is_tried or not _untaught_marks(self.level.name).isdisjoint(marks_of(self)):
            self.announce("untaught")
