"""For an author: sliders for the hero's `Tuning`, over a level that goes on being played."""

from dataclasses import Field, fields, replace
from functools import partial
from typing import Any

import pygame

from platformer.app import theme
from platformer.app.art import draw_panel
from platformer.app.font import draw_text
from platformer.app.input.devices import Press
from platformer.app.input.pointers import Pointer
from platformer.app.items import Item, Slider, Switch
from platformer.app.menu import Menu
from platformer.app.screens.play import PlayScreen
from platformer.app.shell import Screen, Shell
from platformer.controller.tuning import Tuning
from platformer.errors import InputError

_KEYS = {pygame.KSCAN_I: "up", pygame.KSCAN_K: "down", pygame.KSCAN_J: "left", pygame.KSCAN_L: "right"}
_STEPS = 30


def _as_arguments(tuning: Tuning, unlike: Tuning) -> str:
    changed = (field.name for field in fields(Tuning) if getattr(tuning, field.name) != getattr(unlike, field.name))
    return ", ".join(f"{name}={getattr(tuning, name)!r}".removesuffix(".0") for name in changed)


def _values(field: Field[Any], own: float) -> list[float]:
    """From nothing to three times the game's own value, within what the field allows."""
    low, high = field.metadata["range"]
    if field.name == "dash_directions":
        return [low, high]
    if field.type is int:
        values: list[float] = list(range(0, max(_STEPS, 3 * int(own)) + 1, int(own) // 10 or 1))
    else:
        values = [
            float(f"{(own or getattr(Tuning(), field.name) or 10) * step / 10:.3g}") for step in range(_STEPS + 1)
        ]
    return sorted({value for value in (own, *values) if low <= value <= high})


class TuningScreen(Screen):
    name = "tuning"
    wipes_in = False
    is_play = takes_wheel = True
    menu: Menu

    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        super().__init__(shell)
        self._play = play

    @property
    def _tuning(self) -> Tuning:
        return replace(self.shell.game.hero.tuning, **self.shell.tuning_changes)

    def lay_out(self) -> None:
        area = self.shell.area
        self._panel = pygame.Rect(0, 0, min(area.width - 4, 270), max(72, area.height * 5 // 9 - 40)).move_to(
            topright=(area.right - 2, 2)
        )
        room = pygame.Rect(self._panel.x + 5, self._panel.y + 19, self._panel.width - 13, self._panel.height - 24)
        self.menu = Menu(
            self.shell, list(map(self._item, fields(Tuning))), room, room.width, getattr(self, "menu", None)
        )

    def _item(self, field: Field[Any]) -> Item:
        def value() -> Any:
            return getattr(self._tuning, field.name)

        if field.type is bool:
            return Switch(field.name, value, lambda: self._set(field.name, not value()))
        own = getattr(self.shell.game.hero.tuning, field.name)
        return Slider(field.name, value, partial(self._set, field.name), _values(field, own))

    def _set(self, name: str, value: Any) -> None:
        shell = self.shell
        changes = shell.tuning_changes | {name: value}
        try:
            replace(shell.game.tuning_for(self._play.level), **changes)
        except InputError as error:
            shell.notices.add(str(error))
            return
        shell.tuning_changes = {
            name: new for name, new in changes.items() if new != getattr(shell.game.hero.tuning, name)
        }
        self._play.carry_on()

    def leave(self) -> None:
        if self.shell.tuning_changes:
            changes = _as_arguments(self._tuning, self.shell.game.hero.tuning)
            print(f"Tuning({_as_arguments(self._tuning, Tuning())})  # Changed: {changes}", flush=True)
            self.shell.notices.add(f"Printed in the terminal: {changes}")

    def reload(self) -> None:
        self._play.reload()
        self.lay_out()

    def press(self, press: Press) -> None:
        if press.action == "pause" or press[:2] == ("keys", pygame.KSCAN_F4):
            self.shell.show(self._play)
        elif press.action:
            self._play.press(press)
        elif press.device == "keys" and press.code in _KEYS:
            self.menu.command(_KEYS[press.code])

    def point(self, pointer: Pointer) -> None:
        self.menu.point(pointer)

    def tick(self) -> bool:
        self._play.tick()
        return True

    def needed(self) -> list[pygame.Rect]:
        return [self._panel, *self._play.needed()]

    def draw_scene(self, surface: pygame.Surface) -> None:
        self._play.draw_scene(surface)

    def draw(self, surface: pygame.Surface) -> None:
        draw_panel(surface, self._panel)
        help = "Mouse, or I J K L. F4 closes and prints."
        draw_text(surface, help, self._panel.centerx, self._panel.y + 7, theme.GOLD, align="centre")
        self.menu.draw(surface, self.age)
