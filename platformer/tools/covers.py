"""The pictures that stand for a game outside it: its icon, its loading page, and its cover on itch.io."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from platformer.app import font, style, theme
from platformer.app.screens.cover import cover_of
from platformer.app.view.figures import Figures
from platformer.game.catalogue import Catalogue
from platformer.game.game import Game
from platformer.game.replay import Replay
from platformer.tools.film import Film, video

COVER_SIZE = 630, 500
_ICON_SIZE = 64


def png_of(picture: pygame.Surface) -> bytes:
    buffer = io.BytesIO()
    pygame.image.save(picture, buffer, "png")
    return buffer.getvalue()


@contextmanager
def writing_as(game: Game) -> Iterator[None]:
    """In the game's own font."""
    style.use(game)
    try:
        yield
    finally:
        font.use(None)


def icon(game: Game) -> bytes:
    """`icon.png` among the game's icons, or else its hero."""
    if game.icons and (own := game.folder / game.icons / "icon.png").is_file():
        return own.read_bytes()
    hero = Figures(game).hero_picture("idle", 0, 1)
    hero = hero.subsurface(hero.get_bounding_rect() or hero.get_rect())
    side = max(hero.size)
    square = pygame.Surface((side, side), pygame.SRCALPHA)
    square.blit(hero, hero.get_rect(center=square.get_rect().center))
    return png_of(pygame.transform.scale_by(square, max(1, _ICON_SIZE // side)))


def title_card(catalogue: Catalogue) -> pygame.Surface:
    """The title screen without its menu."""
    return _titled(_title_picture(catalogue.game).copy(), catalogue, theme.scale_for(catalogue.game.size))


def _title_picture(game: Game) -> pygame.Surface:
    with video():
        if not pygame.display.get_surface():
            pygame.display.set_mode((1, 1), pygame.HIDDEN)  # It gives pictures their pixel format.
        return cover_of(game)


def _titled(picture: pygame.Surface, catalogue: Catalogue, zoom: int) -> pygame.Surface:
    title, room = catalogue.title, picture.width - 24 * zoom
    with writing_as(catalogue.game):
        scale = zoom * next((scale for scale in (4, 3) if font.text_width(title, scale * zoom) < room), 2)
        x, top = picture.width // 2, picture.height * 2 // 9 - 4 * scale
        for row, line in enumerate(font.wrapped(title, room // scale, most_lines=3)):
            y = top + row * font.LINE_HEIGHT * scale
            font.draw_text(picture, line, x, y + 2 * zoom, theme.EMBER, align="centre", outline=theme.INK, scale=scale)
            font.draw_text(picture, line, x, y, theme.GOLD, align="centre", scale=scale)
    return picture


def scene(catalogue: Catalogue, name: str) -> Film:
    """A third of the way along the level's route, or with no route just after its start."""
    game, level, route = catalogue.game, catalogue.load_level(name), catalogue.load_route(name)
    route = route or Replay.of(game.start(level), [0] * 90, name)
    film = Film(game, level, route)
    for _ in range(route.ticks // 3):
        film.advance()
    return film


def cover(catalogue: Catalogue) -> pygame.Surface:
    """The middle of the game's title picture, or else the part of its first level round the hero."""
    game = catalogue.game
    if game.title_picture:
        picture = _title_picture(game)
        middle = picture.get_rect().center
    else:
        film = scene(catalogue, catalogue.entries[0].name)
        picture, (left, top) = film.picture(hud=False), film.view.corner
        middle = round(film.run.hero.x - left), round(film.run.hero.y - top - picture.height / 6)
    zoom = max(-(-wanted // has) for wanted, has in zip(COVER_SIZE, picture.size, strict=True))
    large, frame = pygame.transform.scale_by(picture, zoom), pygame.Rect((0, 0), COVER_SIZE)
    frame.center = middle[0] * zoom, middle[1] * zoom
    return _titled(large.subsurface(frame.clamp(large.get_rect())), catalogue, 2)
