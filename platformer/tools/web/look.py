"""The pictures that a page takes from its game."""

from platformer.game.game import Game
from platformer.paths import shipped


def icon(game: Game) -> bytes:
    return shipped("assets", "art", "ui", "icon.png").read_bytes()
