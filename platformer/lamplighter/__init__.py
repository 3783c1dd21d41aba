"""Wickhill itself: its rules, things, look and campaign."""

from platformer.game.game import Game
from platformer.lamplighter.run import LampRun

WICKHILL = Game("Wickhill", run=LampRun)
