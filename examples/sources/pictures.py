"""The pictures of these games in the manual, from their tests' routes: `python -m examples.sources.pictures`."""

import sys
from functools import partial
from pathlib import Path

import pygame

from platformer.errors import InputError
from platformer.game.replay import Replay
from platformer.tools.covers import png_of
from platformer.tools.film import Film
from platformer.tools.pictures import Pictures, write_pictures
from platformer.tools.project import open_project

ROOT = Path(__file__).parents[2]
HEIGHT = 448
MOMENTS = {
    "fledgling": [("platformer/cli/template", "breeze", 415)],
    "examples": [
        ("examples/fennec", "dunes", 1270),
        ("examples/brolly", "aqueduct", 470),
        ("examples/big_top", "ring", 250),
    ],
}


def moment(folder: str, level: str, tick: int) -> pygame.Surface:
    project = open_project([ROOT / folder / "game.py"])
    route = Replay.loads((ROOT / "tests/examples/routes" / f"{level}.replay").read_bytes(), level)
    film = Film(project.game, project.level(project.levels[level]), route)
    while film.run.tick < tick and film.advance():
        pass
    picture = film.picture()
    scale = pygame.transform.smoothscale_by if picture.height > HEIGHT else pygame.transform.scale_by
    return scale(picture, HEIGHT / picture.height)


def side_by_side(moments: list[tuple[str, str, int]]) -> bytes:
    pictures, left = [moment(*one) for one in moments], 0
    row = pygame.Surface((sum(picture.width for picture in pictures), HEIGHT))
    for picture in pictures:
        left = row.blit(picture, (left, 0)).right
    return png_of(row)


if __name__ == "__main__":
    rows: Pictures = {f"{name}.png": partial(side_by_side, moments) for name, moments in MOMENTS.items()}
    try:
        write_pictures(rows, ROOT / "docs/images")
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
