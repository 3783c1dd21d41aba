"""A level made ready to play. Nothing in it changes, so every run of the level shares one."""

from collections import Counter
from weakref import WeakKeyDictionary

from platformer.collision.grid import Grid
from platformer.collision.world import World
from platformer.lamplighter.things import RULES, Thing
from platformer.level.level import Level

_CELL = 32.0


class Course:
    def __init__(self, level: Level) -> None:
        self.world = World(level.shapes, level.movers, bottom=level.bounds[3])
        counts = Counter[str]()
        things = []
        self._grid = Grid[Thing]()
        for index, placement in enumerate(level.things):
            thing = RULES[placement.kind](placement, index, counts[placement.kind])
            counts[placement.kind] += 1
            thing.build(self.world)
            self._grid.add(thing.reach, thing)
            things.append(thing)
        self.things = tuple(things)
        self.lanterns, self.moths, self.exits = (
            tuple(thing for thing in things if thing.kind == kind) for kind in ("lantern", "moth", "exit")
        )
        self._cells: dict[tuple[float, float, float, float], list[Thing]] = {}

    def things_near(self, x: float, y: float, width: float, height: float) -> list[Thing]:
        """At least those that a body with its feet here overlaps."""
        key = x // _CELL, y // _CELL, width, height
        things = self._cells.get(key)
        if things is None:
            left, top = key[0] * _CELL, key[1] * _CELL
            things = self._grid.near(left - width / 2, top - height, left + _CELL + width / 2, top + _CELL)
            self._cells[key] = things
        return things


_courses: WeakKeyDictionary[Level, Course] = WeakKeyDictionary()


def course_of(level: Level) -> Course:
    """Built once for each level, so that a restart is instant."""
    if level not in _courses:
        _courses[level] = Course(level)
    return _courses[level]
