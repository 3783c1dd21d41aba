"""`python -m platformer.tools.pictures [game.py] [--itch DIR]`: pictures of a game, taken from its routes."""

import argparse
import io
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image

from platformer.app.art import draw_icon
from platformer.errors import InputError
from platformer.files import GIF, PICTURE, check_output, in_words, sealed, write_files
from platformer.game.catalogue import Catalogue
from platformer.lamplighter.run import LampRun
from platformer.tools import covers
from platformer.tools.film import Film
from platformer.tools.gif import gif_of
from platformer.tools.move_pictures import CLIPS as MOVES
from platformer.tools.move_pictures import move_gif
from platformer.tools.project import open_project
from platformer.tools.things_picture import things_picture


class Moment(NamedTuple):
    """Counted from a lantern, and not from the start, so that it stays put when a route is found again."""

    level: str
    lanterns: int
    """How many have been lit."""
    ticks: int
    """How long ago the last of them was."""


DISTRICT_MOMENTS = {
    "meadows": Moment("first-light", 2, 40),
    "market": Moment("goose-fair", 1, 32),
    "mills": Moment("great-wheel", 3, 30),
    "belfry": Moment("will-o-the-wisp", 1, 58),
    "harbour": Moment("harbour-light", 0, 220),
    "frost": Moment("under-canvas", 5, 24),
    "crags": Moment("fingertips", 4, 34),
}
CLIPS = ((Moment("first-light", 1, 174), 48), (Moment("goose-fair", 0, 132), 42))
"""The GIF's scenes, each with its count of frames."""
COVER_MOMENT = Moment("first-light", 2, 16)

Pictures = dict[str, Callable[[], bytes]]
"""What takes each picture, by the name of its file."""

_TICKS_A_FRAME = 3
_COVER_LEAD = 72
"""px by which the middle of the cover is ahead of the lamplighter."""
_LOGO_Y = 42
_SCREENSHOT_WIDTH = 1920


def film_at(catalogue: Catalogue, moment: Moment) -> Film:
    route = catalogue.load_route(moment.level)
    if not route:
        raise InputError(f"{moment.level} has no route; `python -m platformer.tools.routes` finds one")
    film = Film(catalogue.game, catalogue.load_level(moment.level), route)
    ticks = moment.ticks
    assert isinstance(film.run, LampRun)
    while (waiting := film.run.lit.bit_count() < moment.lanterns) or ticks:
        ticks -= not waiting
        if not film.advance():
            raise InputError(f"the route ends before {moment}; choose another moment in {Path(__file__).name}")
    return film


def _png(picture: pygame.Surface, scale: int) -> bytes:
    large, buffer = pygame.transform.scale_by(picture, scale), io.BytesIO()
    Image.frombytes("RGB", large.get_size(), pygame.image.tobytes(large, "RGB")).save(buffer, "PNG", optimize=True)
    return buffer.getvalue()


def _cover(film: Film) -> pygame.Surface:
    """The part of the screen round the lamplighter, at half the cover's size, under the title."""
    picture = film.picture(hud=False)
    frame = pygame.Rect(0, 0, covers.COVER_SIZE[0] // 2, covers.COVER_SIZE[1] // 2)
    frame.centerx = round(film.run.hero.x) - film.view.corner[0] + _COVER_LEAD
    cover = picture.subsurface(frame.clamp(picture.get_rect()))
    draw_icon(cover, "logo-0", frame.width // 2, _LOGO_Y)
    return cover


def _clips(catalogue: Catalogue) -> Iterator[pygame.Surface]:
    for moment, frames in CLIPS:
        yield from islice(film_at(catalogue, moment).pictures(_TICKS_A_FRAME), frames)


def _still(catalogue: Catalogue, moment: Moment, scale: int, hud: bool) -> bytes:
    return _png(film_at(catalogue, moment).picture(hud=hud), scale)


def _things(catalogue: Catalogue) -> bytes:
    return _png(things_picture(catalogue.game), 2)


def readme_pictures(catalogue: Catalogue) -> Pictures:
    stills = {f"{name}.png": partial(_still, catalogue, at, 2, hud=False) for name, at in DISTRICT_MOMENTS.items()}
    moves = {f"move-{name}.gif": partial(move_gif, catalogue.game, name) for name in MOVES}
    stills["level-things.png"] = partial(_things, catalogue)
    return {**stills, **moves, "play.gif": lambda: gif_of(_clips(catalogue), _TICKS_A_FRAME)}


def itch_pictures(catalogue: Catalogue) -> Pictures:
    moments = DISTRICT_MOMENTS.items()
    stills = {f"screenshot-{name}.png": partial(_still, catalogue, at, 4, hud=True) for name, at in moments}
    return {**stills, "cover.png": lambda: _png(_cover(film_at(catalogue, COVER_MOMENT)), 2)}


def own_itch_pictures(catalogue: Catalogue) -> Pictures:
    """Of an author's game, or a pack."""

    def screenshot(name: str) -> bytes:
        return _png(covers.scene(catalogue, name).picture(), max(1, _SCREENSHOT_WIDTH // catalogue.game.size[0]))

    stills = {f"screenshot-{entry.name}.png": partial(screenshot, entry.name) for entry in catalogue.entries[:4]}
    return {**stills, "cover.png": lambda: _png(covers.cover(catalogue), 1)}


def write_pictures(pictures: Pictures, folder: Path) -> None:
    for name in pictures:
        check_output(folder / name, GIF if name.endswith(".gif") else PICTURE)
    write_files({folder / name: sealed(take()) for name, take in pictures.items()})


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m platformer.tools.pictures", description="Take the manual's pictures, or itch.io's."
    )
    parser.add_argument("levels", nargs="*", metavar="game.py", help="with --itch: a game, a pack's folder, or levels")
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--out",
        type=Path,
        default=Path("docs", "images"),
        metavar="DIR",
        help="for the README's and the manual's (default: docs/images)",
    )
    where.add_argument("--itch", type=Path, metavar="DIR", help="write a 630 × 500 cover and screenshots here instead")
    arguments = parser.parse_args(words)
    folder = arguments.itch or arguments.out
    try:
        if arguments.levels and not arguments.itch:
            raise InputError("name a folder for the pictures with --itch DIR")
        project = open_project(arguments.levels)
        choose = own_itch_pictures if arguments.levels else itch_pictures if arguments.itch else readme_pictures
        with project.explaining():
            write_pictures(choose(project.catalogue()), folder)
    except (InputError, OSError) as error:
        print(f"pictures: {in_words(error)}", file=sys.stderr)
        return 2
    print(f"Wrote the pictures to {folder}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
