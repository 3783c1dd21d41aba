"""A small game that is not Wickhill, built without files."""

from dataclasses import replace

from platformer import Game, Hero, Thing, Tuning
from platformer.game.catalogue import Catalogue, Entry
from platformer.level.level import Placement
from tests.app.helpers import GROUND, street


class Coin(Thing):
    def touch(self, run):
        run.state.score += 10
        run.remove(self)


class Pit(Thing):
    def touch(self, run):
        run.lose()


def placed(kind, x, **properties):
    return Placement(kind, (x, GROUND - 32, x + 16, GROUND), properties)


PLAIN = (placed("coin", 70), placed("exit", 120))


def acorns(levels=None, **fields):
    """`levels` has the things of each level, by its name."""
    levels = levels or {"one": PLAIN, "two": PLAIN}
    usual = {"things": [Coin, Pit], "state": {"score": 0}, "hero": Hero(Tuning(dash=False)), "hud": "Score {score}"}
    game = Game("Acorn Dash", levels=[f"{name}.tmx" for name in levels], **usual | fields)
    built = {}
    for name, things in levels.items():
        checked = (replace(one, properties=game.vocabulary[one.kind].checked(one.properties)) for one in things)
        built[name] = replace(street(name), things=tuple(checked), district="")
    entries = tuple(Entry(name, name.title(), "", int(bool(game.collectable)), 60) for name in levels)
    return Catalogue(game, game.title, "acorns", entries, built.__getitem__, lambda name: None)
