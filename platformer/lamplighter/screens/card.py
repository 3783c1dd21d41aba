"""A code's card that knows of twists, and today's lamp, which is such a code with no run."""

from dataclasses import replace

from platformer import ui
from platformer.lamplighter import lamps
from platformer.lamplighter.twists import Twist


def _code_of(lamp: lamps.Lamp) -> ui.Code:
    return ui.Code(level=lamp.level, carried=ui.Carried(memory=(lamp.twist.fact,)))


def todays_lamp(shell: ui.Shell) -> ui.Screen:
    return shell.make("card", _code_of(lamps.lamp_of(lamps.today())))


class CardScreen(ui.CardScreen):
    def __init__(self, shell: ui.Shell, code: ui.Code, at_once: str = "") -> None:
        super().__init__(shell, code, at_once)
        self._twist = Twist.among(code.carried.memory)
        lamp = lamps.scheduled(code.level, self._twist)
        self._lamp = lamp if lamp and code.carried == _code_of(lamp).carried else None
        self._is_todays = self._lamp == lamps.lamp_of(lamps.today())

    def note(self) -> str:
        return f"Today's lamp. {self._twist.words}" if self._is_todays else self._twist.words

    def kept_as(self, entry: ui.Entry) -> ui.Entry | None:
        if self._lamp is None:
            return super().kept_as(entry)
        return replace(entry, name=self._lamp.name, route_ticks=self._lamp.route_ticks or entry.route_ticks)
