"""Plain pictures for a hero and for things that have no art, drawn at any size. Each kind reads by its form."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from math import cos, sin, tau
from zlib import crc32

import pygame
from pygame import Color, Rect, Surface, draw

from platformer.app import theme
from platformer.app.scenery.quick import quick
from platformer.game.ready.blocks import Breakable, Crumble, Spring
from platformer.game.ready.crate import Crate
from platformer.game.ready.doors import Door, Key, Switch
from platformer.game.ready.enemies import Flyer, Saw, Shooter, Shot, Walker
from platformer.game.ready.places import Checkpoint, Exit, Pickup, Portal, Sign, Talker
from platformer.game.run import Run
from platformer.game.thing import Thing

_LONGEST = 1024
"""px. A larger thing is drawn no larger, so that no size can use up memory."""
_COLOURS = {"red": "#e5533d", "blue": "#4f9be0", "green": "#66b85c", "gold": theme.GOLD, "yellow": theme.GOLD}
_HERO, _FOE, _WOOD, _STONE = "#5fcde4", "#e5533d", "#b98456", "#8a92b2"

Painter = Callable[[Surface, Rect, Color, int], None]
"""Is given the picture, its whole area, the colour, and which of the thing's looks to draw."""


def colour_of(name: str) -> Color:
    """The colour that a key, door or switch names. Any other word gets a colour of its own."""
    name = name.strip().lower()
    with suppress(ValueError):
        return Color(_COLOURS.get(name, name))
    return Color.from_hsva(crc32(name.encode("utf-8", "replace")) % 360, 60, 90, 100)


def _line_width(area: Rect) -> int:
    return max(min(area.size) // 14, 1)


def _slab(picture: Surface, area: Rect, colour: Color | str, rounding: float = 0.0) -> None:
    radius = round(min(area.size) * rounding)
    draw.rect(picture, colour, area, border_radius=radius)
    draw.rect(picture, theme.INK, area, _line_width(picture.get_rect()), radius)


def _part(area: Rect, left: float, top: float, width: float, height: float) -> Rect:
    """By shares of the area."""
    size = max(round(area.width * width), 1), max(round(area.height * height), 1)
    return Rect((area.x + round(area.width * left), area.y + round(area.height * top)), size)


def _creature(picture: Surface, area: Rect, colour: Color, look: int) -> None:
    _slab(picture, area, colour, 0.3)
    eye = max(min(area.size) // 7, 1)
    for across in (0.42, 0.7):
        picture.fill(
            theme.INK, (round(area.width * across), round(min(area.size) * 0.3) + look * eye // 2, eye, eye * 2)
        )


def _flyer(picture: Surface, area: Rect, colour: Color, look: int) -> None:
    tip = area.height * (0.7 if look else 0.05)
    draw.polygon(picture, theme.TEXT, [(0, tip), area.center, (area.right, tip), (area.centerx, area.height * 0.75)])
    body = _part(area, 0.2, 0.25, 0.6, 0.65)
    _creature(picture.subsurface(body), Rect((0, 0), body.size), colour, 0)


def _saw(picture: Surface, area: Rect, colour: Color, look: int) -> None:
    teeth = [((0.5, 0.34)[corner % 2], (corner + look) / 16 * tau) for corner in range(16)]
    points = [(area.width * (0.5 + far * cos(at)), area.height * (0.5 + far * sin(at))) for far, at in teeth]
    draw.polygon(picture, theme.TEXT, points)
    draw.ellipse(picture, colour, _part(area, 0.3, 0.3, 0.4, 0.4))


def _ball(picture: Surface, area: Rect, colour: Color, look: int) -> None:
    _slab(picture, area, colour, 0.5)
    picture.fill(theme.BRIGHT, _part(area, 0.28, 0.25, 0.17, 0.25))


def _flag(picture: Surface, area: Rect, colour: Color, look: int) -> None:
    _slab(picture, _part(area, 0.3, 0.04 if look else 0.5, 0.7, 0.34), colour if look else _STONE)
    picture.fill(theme.TEXT, _part(area, 0.24, 0, 0.1, 1))


def _arch(picture: Surface, area: Rect, colour: Color, look: int) -> None:
    radius, edge = area.width // 2, 2 * _line_width(area)
    for fill, inset in ((colour, 0), (theme.INK, edge)):
        inside = Rect(inset, inset, area.width - 2 * inset, area.height)
        draw.rect(picture, fill, inside, border_top_left_radius=radius, border_top_right_radius=radius)


def _sign(picture: Surface, area: Rect, colour: Color, look: int) -> None:
    picture.fill(colour.lerp(theme.INK, 0.4), _part(area, 0.42, 0.5, 0.16, 0.5))
    _slab(picture, _part(area, 0, 0, 1, 0.68), colour)
    for top in (0.2, 0.4):
        picture.fill(theme.INK, _part(area, 0.2, top, 0.6, 0.06))


def _spring(picture: Surface, area: Rect, colour: Color, look: int) -> None:
    coil = [(area.width * (0.25, 0.75)[turn % 2], area.height * (0.25 + 0.18 * turn)) for turn in range(5)]
    draw.lines(picture, theme.TEXT, False, coil, 2 * _line_width(area))
    _slab(picture, _part(area, 0, 0, 1, 0.32), colour, 0.3)


def _cracked(picture: Surface, area: Rect, colour: Color, look: int) -> None:
    _slab(picture, area, colour)
    crack = [(area.width * x, area.height * y) for x, y in ((0.55, 0), (0.35, 0.35), (0.62, 0.6), (0.42, 1))]
    draw.lines(picture, theme.INK, False, crack, _line_width(area))


def _braced(picture: Surface, area: Rect, colour: Color, look: int) -> None:
    _slab(picture, area, colour)
    inside = area.inflate(-4 * _line_width(area), -4 * _line_width(area))
    dark = colour.lerp(theme.INK, 0.45)
    draw.rect(picture, dark, inside, _line_width(area))
    draw.line(picture, dark, inside.topleft, (inside.right - 1, inside.bottom - 1), _line_width(area))


def _key(picture: Surface, area: Rect, colour: Color, look: int) -> None:
    draw.ellipse(picture, colour, _part(area, 0, 0.2, 0.55, 0.55), 2 * _line_width(area))
    for piece in ((0.5, 0.4, 0.5, 0.16), (0.84, 0.5, 0.16, 0.3)):
        picture.fill(colour, _part(area, *piece))


def _door(picture: Surface, area: Rect, colour: Color, look: int) -> None:
    if look:
        _slab(picture, area, colour)
        side = min(area.size) // 3
        picture.fill(theme.INK, Rect(0, 0, max(side // 2, 1), side).move_to(center=area.center))
    else:
        draw.rect(picture, colour.lerp(theme.INK, 0.5), area, _line_width(area))


def _plate(picture: Surface, area: Rect, colour: Color, look: int) -> None:
    picture.fill(colour, _part(area, 0.1, 0.5 * look, 0.8, 1))
    picture.fill(_STONE, _part(area, 0, 0.75, 1, 0.25))


def _cannon(picture: Surface, area: Rect, colour: Color, look: int) -> None:
    _slab(picture, _part(area, 0.5, 0.25, 0.5, 0.5), colour)
    _slab(picture, _part(area, 0, 0, 0.75, 1), _STONE, 0.25)


_PAINTERS: dict[type[Thing], tuple[Painter, str]] = {
    Pickup: (_ball, theme.GOLD),
    Exit: (_arch, _COLOURS["green"]),
    Portal: (_arch, "#a877e0"),
    Checkpoint: (_flag, _COLOURS["green"]),
    Sign: (_sign, _WOOD),
    Talker: (_creature, theme.GOLD),
    Spring: (_spring, _FOE),
    Crumble: (_cracked, _WOOD),
    Breakable: (_cracked, "#a5d8e8"),
    Crate: (_braced, _WOOD),
    Key: (_key, ""),
    Door: (_door, ""),
    Switch: (_plate, ""),
    Walker: (_creature, _FOE),
    Saw: (_saw, _FOE),
    Flyer: (_flyer, _FOE),
    Shooter: (_cannon, _FOE),
    Shot: (_ball, theme.AMBER),
}


@lru_cache(maxsize=256)
def _picture(painter: Painter, width: float, height: float, colour: str, look: int, facing: int) -> Surface:
    picture = Surface([min(max(round(length), 1), _LONGEST) for length in (width, height)], pygame.SRCALPHA)
    painter(picture, picture.get_rect(), colour_of(colour), look)
    return quick(pygame.transform.flip(picture, facing < 0, False))


@lru_cache(maxsize=256)
def _painter_of(thing_class: type, solid: bool) -> tuple[Painter, str]:
    other = (_braced, _WOOD) if solid else (_ball, getattr(thing_class, "kind", ""))
    return next((_PAINTERS[ancestor] for ancestor in thing_class.__mro__ if ancestor in _PAINTERS), other)


def thing_picture(thing: Thing, run: Run, clock: int) -> Surface:
    painter, colour = _painter_of(type(thing), thing.solid)  # type: ignore[arg-type]
    if isinstance(thing, Door):
        look = thing.solid
    elif isinstance(thing, Switch):
        look = thing.is_down(run)
    elif isinstance(thing, Checkpoint):
        look = thing.is_current(run)
    else:
        look = painter is _arch or clock // 8 % 2 == 1
    return _picture(painter, thing.width, thing.height, colour or getattr(thing, "colour", ""), look, thing.facing)


def hero_picture(width: float, height: float, facing: int) -> Surface:
    return _picture(_creature, width, height, _HERO, 0, facing)


def key_picture(colour: str) -> Surface:
    return _picture(_key, 12, 12, colour, 0, 1)
