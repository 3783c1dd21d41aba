"""A few lines that lead through a first level. Each goes once it has been done."""

from platformer.app.words import tr

_HINTS = {
    "paint": {
        "keys": "Drag to paint ground. The right button erases.",
        "touch": "Drag a finger to paint ground.",
        "pad": "Hold A and move to paint ground. X erases.",
    },
    "place": {
        "keys": "Choose a thing at the bottom, or from More, and click to place it.",
        "touch": "Choose a thing at the bottom right, and tap to place it.",
        "pad": "Y opens the palette. Place a thing.",
    },
    "pan": {
        "keys": "The arrow keys move the view. M shows the whole level.",
        "touch": "Two fingers move the view, and pinch to zoom.",
        "pad": "LB and RB change the tool. B goes to the buttons.",
    },
    "test": {
        "keys": "Press Enter to try it. Finish it, and you can share it.",
        "touch": "Tap Test to try it. Finish it, and you can share it.",
        "pad": "Press Start to try it. Finish it, and you can share it.",
    },
}


class Hints:
    def __init__(self, is_first_level: bool) -> None:
        self._left = list(_HINTS) if is_first_level else []

    def done(self, name: str) -> None:
        self._left = [] if name == "test" else [left for left in self._left if left != name]

    def text(self, device: str) -> str:
        return tr(_HINTS[self._left[0]][device]) if self._left else ""
