"""`python -m platformer.app.phrases` prints every word of the menus, as a `words=` to translate."""

import ast
from pathlib import Path

from platformer.app.input.gamepad import PAD_LABELS
from platformer.app.input.keyboard import KEY_LABELS
from platformer.app.view.captions import ASSISTS
from platformer.game.bindings import ACTIONS
from platformer.game.save_text import Refusal
from platformer.game.storage import Trouble


def phrases() -> list[str]:
    """The text of each call of `tr` in the app's source, and what reaches it from tables."""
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
    return list(dict.fromkeys(map(str, (*written, *tabled))))


if __name__ == "__main__":
    print("words = {", *(f"    {english!a}: {english!a}," for english in phrases()), "}", sep="\n")
