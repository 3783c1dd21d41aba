"""Wickhill itself: its rules, things, look and campaign. It uses the engine as any other game would."""

from platformer import Breakable, Crate, Crumble, Door, Game, Key, Sign, Switch, shipped
from platformer.lamplighter.far_side import Current, Icicle, Storm
from platformer.lamplighter.run import LampRun
from platformer.lamplighter.screens import SCREENS, WORDS
from platformer.lamplighter.things import Gate, Goose, Haycock, Lantern, Moth, Rain, Refill, Wind
from platformer.lamplighter.tunes import MUSIC, SOUNDS

WICKHILL = Game(
    "Wickhill",
    things=[Lantern, Gate, Moth, Haycock, Goose, Wind, Refill, Rain, Current, Icicle, Storm],
    ready=[Sign, Crumble, Key, Door, Switch, Breakable, Crate],
    rules=LampRun,
    safe_ticks=0,
    view="platformer.lamplighter.look.view:LampView",
    music=MUSIC,
    sounds=SOUNDS,
    timed=True,
    collectable="moth",
    assists={"endless_flame": ("Endless flame", "Take all the time you like.")},
    icons="art/ui",
    cursor=["flame-0", "flame-1", "flame-2"],
    screens=SCREENS | {"workshop": "platformer.workshop.entrance:workshop"},
    title_menu={"Workshop": "workshop"},
    words=WORDS,
)
WICKHILL.folder = shipped("assets")
