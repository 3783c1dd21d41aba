"""The selected piece's properties, as sliders and switches that are worked out from its class."""

from functools import partial
from itertools import pairwise
from math import inf

from platformer.app.font import shortened
from platformer.app.items import Button, Item, Slider, Switch
from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.level.vocabulary import ThingClass, Value
from platformer.workshop.bench import Bench
from platformer.workshop.keyboard import KeyboardScreen
from platformer.workshop.live_panel import LivePanel
from platformer.workshop.pieces import Piece, with_properties

COLOURS = ("gold", "red", "blue", "green")
_ROUND_NUMBERS = [round(digit * 10.0**power, 3) for power in range(-1, 4) for digit in (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8)]
_SHARES = [eighths / 8 for eighths in range(9)]
_SECONDS = (0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8, 10)
_SPEEDS = (20, 40, 60, 80, 120, 160, 240, 320)
_LONGEST_TIME = 3600
_LABELS = {"x": "Push right", "y": "Push down", "away": "Back after"}


def notches(default: float, least: float, most: float) -> list[float]:
    """A class's range is all that is legal, which is far more than is useful. These lie round its default."""
    if (least, most) == (0, 1):
        useful = _SHARES
    elif default:
        useful = [number * default / abs(default) for number in _ROUND_NUMBERS if 1 / 5 <= number / abs(default) <= 5]
    else:
        sizes = _SECONDS if least >= 0 and most <= _LONGEST_TIME else _SPEEDS
        useful = [*sizes, *(-size for size in sizes)]
    return sorted(number for number in {default, *useful} if least <= number <= most)


def _selected(bench: Bench) -> Piece:
    assert bench.selected
    return bench.selected


def _value(bench: Bench, name: str) -> Value:
    piece = _selected(bench)
    return piece.written.get(name, bench.kinds.classes[piece.entry.kind].defaults[name])


def _set(bench: Bench, name: str, value: Value) -> None:
    piece = _selected(bench)
    bench.apply(lambda draft: with_properties(draft, piece, **{name: value}), f"{piece.entry.line} {name}")


def ask_for_text(shell: Shell, bench: Bench, name: str) -> None:
    def accept(text: str) -> None:
        _set(bench, name, text if name == "text" else text.replace(" ", "_"))

    shell.show(KeyboardScreen(shell, tr(_selected(bench).name), str(_value(bench, name)), accept, name == "text"))


class PropertiesScreen(LivePanel):
    name = "properties"

    def lay_out(self) -> None:
        piece, camera = _selected(self.bench), self.bench.camera
        thing_class = self.bench.kinds.classes[piece.entry.kind]
        items = [self._item(name, thing_class) for name in thing_class.defaults if name != "path"]
        self.frame_menu(tr(piece.name), 200, [*items, Button(tr("Done"), self.back)])
        self.stand_aside(camera.point_of(piece.box.center)[0] > self.shell.area.centerx)

    def _item(self, name: str, thing_class: ThingClass) -> Item:
        bench, default = self.bench, thing_class.defaults[name]
        label = tr(_LABELS.get(name, name.replace("_", " ").capitalize()))
        help = tr(thing_class.summary.replace("`", ""))
        if isinstance(default, bool):
            return Switch(
                label, lambda: bool(_value(bench, name)), lambda: _set(bench, name, not _value(bench, name)), help
            )
        if isinstance(default, str):
            act = (
                partial(self._recolour, name) if default in COLOURS else partial(ask_for_text, self.shell, bench, name)
            )
            return Button(label, act, help, shortened(str(_value(bench, name)), 80))
        values = {*notches(default, *thing_class.ranges.get(name, (-inf, inf))), float(_value(bench, name))}
        whole = [value for value in sorted(values) if isinstance(default, float) or value == int(value)]
        return Slider(label, lambda: float(_value(bench, name)), partial(_set, bench, name), whole, help)

    def _recolour(self, name: str) -> None:
        following = dict(pairwise(COLOURS))
        _set(self.bench, name, following.get(str(_value(self.bench, name)), COLOURS[0]))
        self.lay_out()
