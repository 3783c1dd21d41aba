from pathlib import Path

from platformer.cli.new import TEMPLATE
from platformer.game.replay import Replay

ROOT = Path(__file__).parents[2]
SCRIPTS = {"template": TEMPLATE / "game.py"} | {
    path.parent.name: path for path in sorted(ROOT.glob("examples/*/game.py"))
}


def route(level):
    """As `wickhill check GAME.py --save tests/examples/routes` found it."""
    return Replay.loads((Path(__file__).with_name("routes") / f"{level}.replay").read_bytes(), level)
