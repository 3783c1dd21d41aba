"""A code's card that knows of twists, and today's lamp, which is such a code with no run."""

from dataclasses import replace

from platformer import ui
from platformer.lamplighter import lamps
from platformer.lamplighter.twists import Twist


def _carrying(twist: Twist) -> ui.Carried:
    return ui.Carried(memory=(twist.fact,) if twist.kind else ())


def todays_lamp(shell: ui.Shell) -> ui.Screen:
    lamp = lamps.lamp_of(lamps.today())
    return shell.make("card", ui.Code(level=lamp.level, carried=_carrying(lamp.twist)))


class CardScreen(ui.CardScreen):
    def __init__(self, shell: ui.Shell, code: ui.Code, at_once: str = "") -> None:
        self._twist = Twist.among(code.carried.memory)
        # Nothing else is ever carried into a level here, so a key in a code's memory could only be a cheat.
        super().__init__(shell, replace(code, carried=_carrying(self._twist)), at_once)
        self._lamp = lamps.scheduled(code.level, self._twist)
        self._is_todays = self._lamp == lamps.lamp_of(lamps.today())

    def note(self) -> str:
        return f"Today's lamp. {self._twist.words}" if self._is_todays else self._twist.words

    def kept_as(self, entry: ui.Entry) -> ui.Entry | None:
        if self._lamp is None:
            return super().kept_as(entry)
        return replace(entry, name=self._lamp.name, route_ticks=self._lamp.route_ticks or entry.route_ticks)
