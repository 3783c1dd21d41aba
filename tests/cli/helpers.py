import json

from platformer.controller.buttons import RIGHT
from platformer.game.replay import Replay
from platformer.tools.project import open_project
from platformer.tools.web.files import write_folder
from tests.tiled.helpers import objects, scene, shape

SCRIPT = """\
from platformer import Game, Hero, Thing, Tuning
from rules.scores import WORTH


class Coin(Thing):
    value: int = WORTH

    def touch(self, run):
        run.state.score += self.value
        run.remove(self)


hero = Hero(Tuning(run_speed=100))
game = Game("Acorn", levels=["levels/one.tmj", "levels/two.tmj"], hero=hero, things=[Coin], state={"score": 0})
"""


def street(*more, exit_x=120, **fields):
    things = shape("spawn", 40, 208, point=True), shape("solid", 0, 208, 640, 64), shape("exit", exit_x, 160, 32, 48)
    return json.dumps(scene(objects(*things, *more), tilesets=[], spawn=False, width=40, height=17, **fields)).encode()


def write_game(folder):
    level = street(shape("coin", 70, 192, 16, 16))
    files = {"game.py": SCRIPT.encode(), "rules/scores.py": b"WORTH = 10\n", "wickhill.toml": b'id = "0123456789ab"'}
    write_folder(folder, files | {"levels/one.tmj": level, "levels/two.tmj": level})
    return folder / "game.py"


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def record(path, *words):
    """Runs to the right through the level that the words name, and writes that as a replay."""
    project = open_project(words)
    (source,) = project.named.values()
    run = project.game.start(project.level(source))
    while not run.outcome:
        run.step(RIGHT)
    replay = Replay.of(run, [RIGHT] * run.tick, project.reference(source, path.parent))
    write_folder(path.parent, {path.name: replay.dumps().encode()})
    return path
