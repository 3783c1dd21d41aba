"""A level made ready to play under a game's rules. Nothing in it changes, so every run of the level shares one."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from platformer.collision.grid import Grid
from platformer.collision.shape import Shape
from platformer.collision.units import Rect
from platformer.collision.world import World
from platformer.controller.move import Move
from platformer.errors import InputError, did_you_mean
from platformer.game.thing import Thing, overrides
from platformer.game.thing_classes import create
from platformer.level.level import Level

_CELL = 32.0


class Setup(NamedTuple):
    """The part of a game that the simulation reads."""

    things: Mapping[str, type[Thing]]
    growth: int
    """How many times larger than usual they are."""
    state: Mapping[str, Any]
    moves: tuple[Move, ...]
    buttons: tuple[str, ...]
    """The names of the game's own, in the order of their bits."""
    button_bits: Mapping[str, int]
    hurt: str
    safe_ticks: int
    wake: tuple[float, float]
    """px across and up or down from the hero, within which things tick."""
    level_names: tuple[str, ...]
    game_id: str
    code_hash: str


class Course:
    def __init__(self, level: Level, setup: Setup) -> None:
        self.setup = setup
        things: list[Thing] = []
        by_kind: dict[str, list[Thing]] = {}
        # Signs come last, as a digest holds the indexes of other things, and a new sign must not change it.
        for index, placement in enumerate(sorted(level.things, key=lambda thing: thing.kind == "sign")):
            if placement.kind not in setup.things:
                cure = did_you_mean(placement.kind, setup.things) or "list its class in Game(things=...)"
                raise InputError(f"{level.name}: this game has no `{placement.kind}`; {cure}")
            alike = by_kind.setdefault(placement.kind, [])
            alike.append(create(setup.things[placement.kind], placement, index, len(alike)))
            things.append(alike[-1])
        self._by_kind = {kind: tuple(alike) for kind, alike in by_kind.items()}
        self.things = tuple(things)
        """Each thing as it was placed. A run changes only its own copies."""
        self.starters = tuple(thing.index for thing in things if overrides(type(thing), "start"))
        self.tickers = tuple(thing.index for thing in things if overrides(type(thing), "tick"))
        solids = [thing for thing in things if thing.solid and not overrides(type(thing), "tick")]
        self.switches = {thing.index: number for number, thing in enumerate(solids)}
        """The world's number for each solid thing that stands still, by the thing's index."""
        self.world = World(
            level.shapes,
            level.movers,
            bottom=level.bounds[3],
            switched=[Shape.box(*thing.rect) for thing in solids],
            perils=[thing.reach for thing in things if thing.unsafe],
        )
        self._grid = Grid[tuple[Rect, Thing]]()
        for thing in things:
            if overrides(type(thing), "touch") and not overrides(type(thing), "tick"):
                self._grid.add(thing.reach, (thing.reach, thing))
        self._cells: dict[tuple[float, float, float, float], list[tuple[Rect, Thing]]] = {}
        self._by_class: dict[type, tuple[Thing, ...]] = {}

    def touchable_near(self, x: float, y: float, width: float, height: float) -> list[tuple[Rect, Thing]]:
        """At least the things that stand still and that a body with its feet here overlaps, each with its reach."""
        key = x // _CELL, y // _CELL, width, height
        things = self._cells.get(key)
        if things is None:
            left, top = key[0] * _CELL, key[1] * _CELL
            things = self._grid.near(left - width / 2, top - height, left + _CELL + width / 2, top + _CELL)
            self._cells[key] = things
        return things

    def of_kind(self, kind: str) -> tuple[Thing, ...]:
        return self._by_kind.get(kind, ())

    def of_class(self, thing_class: type) -> tuple[Thing, ...]:
        if thing_class not in self._by_class:
            self._by_class[thing_class] = tuple(thing for thing in self.things if isinstance(thing, thing_class))
        return self._by_class[thing_class]
