"""The manual's small animation of each move, played from a draft and a script."""

from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

import pygame

from platformer.controller.buttons import parse_script
from platformer.draft import level_of
from platformer.draft.draft import parse_draft
from platformer.game.game import Game
from platformer.game.replay import Replay
from platformer.tools.film import Film
from platformer.tools.gif import gif_of

_TILE = 16
_STAGE = pygame.Rect(7, 6, 16, 8)
"""In tiles: where a clip's rows lie in a level of one screen."""
_SCREEN_COLUMNS, _SCREEN_ROWS = 30, 17
_TICKS_A_FRAME = 3
_SETTLING_TICKS = 40
"""Not shown: he appears, and crates come to rest."""


class Clip(NamedTuple):
    header: str
    rows: str
    """A draft's picture, as wide as the stage and standing at its bottom."""
    script: str


CLIPS = {
    "aimed-dash": Clip(
        "district: crags\ntuning.dash_directions: 8",
        """
        ...........#####
        ...........#####
        ...........#####
        .P.........#####
        ################
        """,
        "none:10 jump:10 down+right+dash:10 right:3 right+jump:12 up+right+dash:12 right:22 none:35",
    ),
    "crouch": Clip(
        "district: meadows\ntuning.crouch_height: 12",
        """
        .P......%%%%....
        ###>>...%%%%....
        #####>>.........
        ################
        """,
        "none:10 right:12 right+down:42 left+down:8 right+down:60 none:40",
    ),
    "ledge-grab": Clip(
        "district: market\ntuning.ledge_grab: true\ntuning.wall_jump: false",
        """
        .........%%%%%%%
        .........%%%%%%%
        .........%%%%%%%
        ..P......%%%%%%%
        ################
        """,
        "none:10 right:26 right+jump:38 none:40 up:22 right:14 none:30",
    ),
    "wall-climb": Clip(
        "district: crags\ntuning.wall_climb_ticks: 60",
        """
        ........########
        ........########
        ........########
        ....P...########
        ################
        """,
        "none:10 right:28 right+up:52 right:14 none:40",
    ),
    "swim": Clip(
        "district: harbour",
        """
        .P..............
        ###WWWWWWWWW####
        ###WWWWWWWWW####
        ###WWWWWWWWW####
        ################
        """,
        "none:10 right:10 right+jump:4 right:18 none:75 down+right:32 up+right:40 right+jump:30 none:35",
    ),
    "ice-and-belts": Clip(
        "district: frost",
        """
        .P..............
        ###IIIIII]]]]###
        ################
        """,
        "none:10 right:38 none:150",
    ),
    "crate": Clip(
        "district: mills",
        """
        .P.X............
        #######.########
        ################
        """,
        "none:10 right:135 none:30",
    ),
}


def _draft_text(clip: Clip) -> str:
    """The stage's ground goes on to the edges of the screen, and no props stand before the move."""
    stage = [row.replace(".", "!") for row in clip.rows.split()]
    rows = (
        ["!" * _STAGE.width] * (_STAGE.bottom - len(stage))
        + stage
        + ["#" * _STAGE.width] * (_SCREEN_ROWS - _STAGE.bottom)
    )
    wide = (row[0] * _STAGE.left + row + row[-1] * (_SCREEN_COLUMNS - _STAGE.right) for row in rows)
    return "\n".join((clip.header, "---", *wide))


def film_of(game: Game, name: str) -> Film:
    clip = CLIPS[name]
    level = level_of(parse_draft(_draft_text(clip), name), game.vocabulary, name)
    buttons = [0] * _SETTLING_TICKS + [each for step in parse_script(clip.script) for each in repeat(*step)]
    film = Film(game, level, Replay.of(game.start(level), buttons, name))
    for _ in range(_SETTLING_TICKS):
        film.advance()
    return film


def frames_of(film: Film) -> Iterator[pygame.Surface]:
    while all(film.advance() for _ in range(_TICKS_A_FRAME)):
        picture, (left, top) = film.picture(hud=False), film.view.corner
        yield picture.subsurface(pygame.Rect([side * _TILE for side in _STAGE]).move(-left, -top))


def move_gif(game: Game, name: str) -> bytes:
    return gif_of(frames_of(film_of(game, name)), _TICKS_A_FRAME)
