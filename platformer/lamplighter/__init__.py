"""Wickhill itself: its rules, things, look and campaign. It uses the engine as any other game would."""

from platformer import Breakable, Crate, Crumble, Door, Game, Key, Sign, Switch
from platformer.lamplighter.run import LampRun
from platformer.lamplighter.things import Gate, Goose, Haycock, Lantern, Moth, Rain, Refill, Wind

WICKHILL = Game(
    "Wickhill",
    things=[Lantern, Gate, Moth, Haycock, Goose, Wind, Refill, Rain],
    ready=[Sign, Crumble, Key, Door, Switch, Breakable, Crate],
    rules=LampRun,
    safe_ticks=0,
)
