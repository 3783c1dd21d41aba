"""A Tiled map for a program that has a loop of its own."""

import os
import warnings
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Self

from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.collision.units import Point
from platformer.collision.world import World
from platformer.errors import InputError
from platformer.level.level import Level
from platformer.level.vocabulary import ThingClass
from platformer.tiled.classes import Purpose
from platformer.tiled.reader import read_map
from platformer.tiled.tags import TiledObject

if TYPE_CHECKING:
    import pygame

    from platformer.app.scenery import SceneryPainter

Names = str | Iterable[str]

_THING = "library thing"


class TiledMap(tuple[World, Point]):
    """The pair `world, spawn`, with the rest of the map as attributes."""

    objects: tuple[TiledObject, ...]
    """Every object of the map, in its order."""
    properties: dict[str, object]
    """The map's own."""
    _level: Level

    def __new__(cls, pair: tuple[World, Point]) -> Self:
        return super().__new__(cls, pair)

    @property
    def world(self) -> World:
        return self[0]

    @property
    def spawn(self) -> Point:
        return self[1]

    @property
    def rect(self) -> tuple[float, float, float, float]:
        """x, y, width and height of the map."""
        left, top, right, bottom = self._level.bounds
        return left, top, right - left, bottom - top

    def find(self, word: str) -> list[TiledObject]:
        """The objects that have this class or name, or lie in a layer of this name."""
        return [each for each in self.objects if word in (each.kind, each.name, each.layer)]

    def draw(self, surface: "pygame.Surface", left: float = 0, top: float = 0, tick: int = 0) -> None:
        """Draw what lies behind the character. `left`, `top` is the place in the map of the surface's top left."""
        self._painter.draw_back(surface, round(left), round(top), tick)
        self._painter.draw_plain_movers(surface, round(left), round(top), tick)

    def draw_front(self, surface: "pygame.Surface", left: float = 0, top: float = 0, tick: int = 0) -> None:
        """Draw the layers that lie over the character."""
        self._painter.draw_front(surface, round(left), round(top), tick)

    def draw_object(self, surface: "pygame.Surface", item: TiledObject, x: float, y: float, tick: int = 0) -> None:
        """Draw an object's tile, if it has one, with its top left at `x`, `y` on the surface."""
        if item.sprite:
            _, _, width, height = item.rect
            self._painter.draw_sprite(surface, item.sprite, x + width / 2, y + height, tick)

    @cached_property
    def _painter(self) -> "SceneryPainter":
        from platformer.app.scenery import SceneryPainter  # Here, as only drawing needs pygame.

        return SceneryPainter(self._level)


def load_tiled(
    path: str | os.PathLike[str],
    scale: float = 1,
    *,
    solid: Names = (),
    one_way: Names = (),
    ladders: Names = (),
    hazards: Names = (),
    water: Names = (),
    movers: Names = (),
    decoration: Names = (),
    things: Names = (),
    front: Names = (),
    extra: Iterable[Shape | Mover] = (),
) -> TiledMap:
    """The world and the spawn of a Tiled map, in the map's own pixels unless `scale` is given.

    Each of `solid` to `things` lists names of layers, classes or objects. `things` neither collide nor are drawn with
    the map, as the program moves and removes them. `front` lists layers, and `extra` joins the world.
    """
    lists = {"solid": solid, "one_way": one_way, "ladder": ladders, "hazard": hazards, "water": water}
    lists |= {"mover": movers, "decoration": decoration, _THING: things}
    told: dict[str, str] = {}
    for kind, names in lists.items():
        for name in _listed(names):
            if told.setdefault(name, kind) != kind:
                raise InputError(f"{name!r:.60} is in two of the lists; keep it in one")
    added = list(extra) if isinstance(extra, Iterable) else [extra]
    if not all(isinstance(each, (Shape, Mover)) for each in added):
        raise InputError("extra must be a list of Shape and Mover objects, such as [Shape.box(0, 0, 64, 64)]")
    vocabulary = {_THING: ThingClass("Left to the program", (1, 1))}
    purpose = Purpose(vocabulary, told=told, front=_listed(front), is_library=True)
    reading = read_map(path, scale, purpose)
    for warning in reading.warnings:
        warnings.warn(warning, stacklevel=2)
    level = reading.level
    world = World(
        [*level.shapes, *(each for each in added if isinstance(each, Shape))],
        [*level.movers, *(each for each in added if isinstance(each, Mover))],
        bottom=level.bounds[3],
    )
    loaded = TiledMap((world, level.spawn))
    loaded.objects, loaded.properties, loaded._level = reading.objects, reading.properties, level
    return loaded


def _listed(names: Names) -> tuple[str, ...]:
    listed = tuple(names) if isinstance(names, Iterable) and not isinstance(names, str) else (names,)
    if not all(isinstance(name, str) and name.strip() for name in listed):
        raise InputError(f'layers and classes are listed by name, such as ["Terrain"], not {names!r:.60}')
    return listed
