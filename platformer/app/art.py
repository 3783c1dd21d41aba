"""The interface's pictures, loaded when first drawn, and the surfaces that it builds on."""

from functools import cache
from pathlib import Path

import pygame

from platformer.app import theme
from platformer.errors import InputError
from platformer.game.game import Game
from platformer.paths import shipped


def blank(width: int, height: int) -> pygame.Surface:
    """A see-through surface to paint on."""
    surface = pygame.Surface((width, height))
    surface.set_colorkey(theme.CLEAR)
    return surface


def sealed(surface: pygame.Surface) -> pygame.Surface:
    """Make a painted `blank` quick to blit, and slow to paint again."""
    surface.set_colorkey(theme.CLEAR, pygame.RLEACCEL)
    return surface


def keyed_picture(path: Path) -> pygame.Surface:
    """One whose pixels are clear or solid, which a colour key then draws quickly."""
    image = pygame.image.load(path)
    surface = blank(*image.get_size())
    surface.blit(image, (0, 0))
    return sealed(surface)


_folders = [shipped("assets", "engine", "ui")]


def use(game: Game) -> None:
    """From here on, look for a picture among this game's icons before the engine's."""
    _folders[:-1] = [game.folder / game.icons] if game.icons else []
    picture.cache_clear()


@cache
def picture(name: str) -> pygame.Surface:
    for folder in _folders:
        if (path := folder / f"{name}.png").is_file():
            return keyed_picture(path)
    raise InputError(f"there is no icon `{name}`; put {name}.png in the folder that Game(icons=...) names")


def draw_plate(surface: pygame.Surface, rect: pygame.Rect, fill: str, edge: str) -> None:
    """A box with a one-pixel edge and clipped corners."""
    surface.fill(edge, rect.inflate(-2, 0))
    surface.fill(edge, rect.inflate(0, -2))
    surface.fill(fill, rect.inflate(-2, -2))


def draw_panel(surface: pygame.Surface, rect: pygame.Rect) -> None:
    """The iron frame that menus stand in."""
    draw_plate(surface, rect.inflate(2, 2), theme.INK, theme.INK)
    draw_plate(surface, rect, theme.PANEL, theme.EDGE)
    corner = picture("corner")
    inside = rect.inflate(-4, -4)
    for right in (False, True):
        for bottom in (False, True):
            x = inside.right - corner.get_width() if right else inside.left
            y = inside.bottom - corner.get_height() if bottom else inside.top
            surface.blit(pygame.transform.flip(corner, right, bottom), (x, y))


def dimmed(surface: pygame.Surface) -> pygame.Surface:
    """A darker, bluer copy, to stand behind a menu."""
    copy = surface.copy()
    copy.fill((100, 88, 160), special_flags=pygame.BLEND_RGB_MULT)
    return copy


def draw_icon(surface: pygame.Surface, name: str, x: int, y: int) -> None:
    """Draw a picture with its middle at `x`, `y`."""
    icon = picture(name)
    surface.blit(icon, (x - icon.get_width() // 2, y - icon.get_height() // 2))
