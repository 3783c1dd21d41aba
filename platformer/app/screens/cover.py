"""The picture behind the title, the list of levels and the story."""

from weakref import WeakKeyDictionary

import pygame

from platformer.app import theme
from platformer.app.view.backdrop import Backdrop
from platformer.app.view.figures import Figures
from platformer.errors import InputError
from platformer.game.game import Game

_LEDGES = ((0, 80, 26), (4, 54, 12), (26, 92, 50), (76, 76, 24), (84, 48, 11))
"""Left, top and width, in hundredths of the picture. The low ones reach its bottom."""
_covers = WeakKeyDictionary[Game, pygame.Surface]()


def cover_of(game: Game) -> pygame.Surface:
    if game not in _covers:
        _covers[game] = _own_cover(game) if game.title_picture else _plain_cover(game)
    return _covers[game]


def _own_cover(game: Game) -> pygame.Surface:
    """Enlarged or shrunk until it fills the picture, and cut at the sides that are left over."""
    path = game.folder / game.title_picture
    try:
        image = pygame.image.load(path).convert_alpha()
    except (OSError, pygame.error) as error:
        raise InputError(f"{path}: the title picture cannot be opened ({error})") from None
    scale = max(game.size[0] / image.width, game.size[1] / image.height)
    size = round(image.width * scale), round(image.height * scale)
    image = (pygame.transform.scale if scale >= 1 else pygame.transform.smoothscale)(image, size)
    cover = pygame.Surface(game.size)
    cover.fill(theme.INK)
    cover.blit(image, image.get_rect(center=cover.get_rect().center))
    return cover


def _plain_cover(game: Game) -> pygame.Surface:
    """The game's backdrop, with its hero on a few ledges."""
    cover, (width, height), scale = pygame.Surface(game.size), game.size, theme.scale_for(game.size)
    Backdrop(game).draw(cover, 0)
    for left, top, length in _LEDGES:
        ledge = pygame.Rect(width * left // 100, height * top // 100, width * length // 100 + 1, 9 * scale)
        cover.fill("#1d2540", ledge.move_to(height=height if top > 70 else ledge.height, top=ledge.top))
        cover.fill("#70789a", (*ledge.topleft, ledge.width, 3 * scale))
        cover.fill("#e4e9f5", (*ledge.topleft, ledge.width, scale))
    hero = Figures(game).hero_picture("idle", 0, 1)
    cover.blit(hero, hero.get_rect(midbottom=(width * 14 // 100, height * _LEDGES[0][1] // 100)))
    return cover
