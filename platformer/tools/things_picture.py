"""The manual's picture of all that a level can place, each with its class."""

import pygame

from platformer.app.font import draw_text
from platformer.app.theme import INK
from platformer.draft import level_of, parse_draft
from platformer.draft.forms import TILE
from platformer.game.game import Game
from platformer.game.replay import Replay
from platformer.tools.film import Film

_DRAFT = """\
district: meadows
1: sign Hello
a: mover path=0,1 speed=1
k: crusher path=0,1 speed=1
z: hazard path=0,1 speed=1
i: icicle
at 19,1 to 22,3: wind x=60
at 24,2 to 27,4: rain
at 17,13 to 21,14: current
at 24,13 to 29,14: storm
---
..............................
.....kk.......................
.M...kk..aaa.R..z.............
..............................
..............................
..............................
.P..1..L...YY..GGGG..CC...EE..
##############################
##############################
...............i..............
..............................
..............................
..............................
................#WWWWW#.......
.K..D..SS.X..B..#WWWWW#.......
##############################
##############################
""".replace(".", "!")
"""One screen, with no props to hide a thing."""

LABELS = {
    "moth": (1.5, 0.8),
    "refill": (13.5, 0.8),
    "mover": (10.5, 0.8),
    "crusher": (6, 0.2),
    "saw": (16.5, 0.8),
    "wind": (21, 0.3),
    "rain": (26, 0.3),
    "spawn": (1.5, 7.6),
    "sign": (4.5, 7.6),
    "lantern": (7.5, 7.6),
    "haycock": (12, 7.6),
    "goose": (17, 7.6),
    "crumble": (22, 7.6),
    "exit": (27, 7.6),
    "icicle": (15.5, 10.3),
    "key": (1.5, 15.6),
    "door": (4.5, 15.6),
    "switch": (7.8, 15.6),
    "crate": (10.5, 15.6),
    "breakable": (14, 15.6),
    "current": (19.5, 15.6),
    "storm": (27, 15.6),
}
"""The middle of each one's top, in tiles."""
_SETTLING_TICKS = 60


def things_picture(game: Game) -> pygame.Surface:
    level = level_of(parse_draft(_DRAFT, "things"), game.vocabulary, "things")
    film = Film(game, level, Replay.of(game.start(level), [0] * _SETTLING_TICKS, "things"))
    while film.advance():
        pass
    picture, (left, top) = film.picture(hud=False), film.view.corner
    for name, (x, y) in LABELS.items():
        draw_text(picture, name, round(x * TILE) - left, round(y * TILE) - top, align="centre", outline=INK)
    return picture
