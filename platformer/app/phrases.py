"""`python -m platformer.app.phrases` prints every word of the menus, as a `words=` to translate."""

import ast
from pathlib import Path

from platformer.app.input.gamepad import PAD_LABELS
from platformer.app.input.keyboard import KEY_LABELS
from platformer.app.view.captions import ASSISTS
from platformer.app.words import as_sentence
from platformer.game.bindings import ACTIONS
from platformer.game.game import Game
from platformer.game.replay import REPLAY_WARNINGS
from platformer.game.save_text import Refusal
from platformer.game.storage import Trouble


def phrases(game: Game | None = None) -> list[str]:
    """The text of each call of `tr` in the app's source, and what reaches it from tables, a game's own included."""
    written = [
        node.args[0].value
        for path in sorted(Path(__file__).parent.rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") == "tr"
        and isinstance(node.args[0], ast.Constant)
    ]
    buttons = (name for name in ("Space", *KEY_LABELS.values(), *PAD_LABELS) if len(name) > 2)
    tabled = (*map(str.capitalize, ACTIONS), *buttons, *Trouble, *Refusal, ASSISTS)
    own = [name.replace("_", " ").capitalize() for name in game.buttons] if game else []
    return list(dict.fromkeys(map(str, (*written, *tabled, *map(as_sentence, REPLAY_WARNINGS), *own))))


if __name__ == "__main__":
    print("words = {", *(f"    {english!a}: {english!a}," for english in phrases()), "}", sep="\n")
