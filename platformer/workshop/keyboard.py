"""Asks for a line of text: by the page's own field, by typing, or by keys on the screen."""

from collections.abc import Callable
from functools import partial

import pygame

from platformer.app import theme
from platformer.app.art import draw_plate
from platformer.app.font import draw_text, text_width
from platformer.app.input.devices import Press
from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.workshop.board import Board, Tile, in_grid, in_row, side_of
from platformer.workshop.board_screen import BoardScreen

LONGEST = 100
_KEYS = "abcdefghijklmnopqrstuvwxyz1234567890.,!?'-:"
_COLUMNS = 11
_BUTTONS = ("{move}", "{up}", "{down}", "{jump}", "{dash}")
_PAD = {2: "Delete", 3: "Space", 4: "Shift", 9: "Done"}
_PHYSICAL = {pygame.KSCAN_BACKSPACE: "Delete", pygame.KSCAN_RETURN: "Done"}


class KeyboardScreen(BoardScreen):
    name = "keyboard"

    def __init__(
        self, shell: Shell, heading: str, text: str, accept: Callable[[str], object], buttons: bool = False
    ) -> None:
        """`buttons` offers the words that a sign shows as the player's own buttons."""
        super().__init__(shell)
        self._heading, self._text, self._accept, self._offers_buttons = heading, text, accept, buttons
        self._is_untouched = self._is_shifted = True
        """The first letter replaces the old text, as in a field where it is all selected."""
        self._field = shell.host.field if shell.devices.device != "pad" else None
        self.has_interface = not self._field
        if self._field:
            heading += ": " + tr("{jump} shows the player's button") if buttons else ""
            self._field.edit({"heading": heading, "accept": tr("Done"), "close": tr("Back")}, text)
        else:
            pygame.key.start_text_input()

    def leave(self) -> None:
        if self._field:
            self._field.close()
        else:
            pygame.key.stop_text_input()

    def lay_out(self) -> None:
        area, side = self.shell.area, side_of(self.shell, 26)
        keys = [
            Tile(key, partial(self._type_key, key), label=key.upper() if self._is_shifted else key) for key in _KEYS
        ]
        in_grid(
            keys,
            (side + 6, side),
            pygame.Rect(0, 0, min(_COLUMNS * (side + 6), area.width), 0).move_to(midtop=(area.centerx, 62)),
        )
        acts: dict[str, Callable[[], object]] = {
            "Shift": self._shift,
            "Space": partial(self._type, " "),
            "Delete": self._delete,
            "Done": self._finish,
        }
        row = [Tile(name, act, label=tr(name), is_lit=name == "Done") for name, act in acts.items()]
        row.insert(0, self.back_tile())
        place = in_row(row, side, midtop=(area.centerx, keys[-1].rect.bottom + 4))
        words = [Tile(word, partial(self._type, word), label=word) for word in _BUTTONS if self._offers_buttons]
        in_row(words, side, midtop=place.midbottom)
        self.board = Board(self.shell, [*keys, *row, *words], after=getattr(self, "board", None))

    def _type(self, letters: str) -> None:
        self._text = (("" if self._is_untouched else self._text) + letters)[:LONGEST]
        self._is_untouched = False

    def _type_key(self, key: str) -> None:
        self._type(key.upper() if self._is_shifted else key)
        if self._is_shifted:
            self._shift()

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted
        self.lay_out()

    def _delete(self) -> None:
        self._text, self._is_untouched = self._text[:-1], False

    def _finish(self) -> None:
        text = "".join(filter(str.isprintable, " ".join(self._text.split())))[:LONGEST]
        if text:
            self._accept(text)
        self.back()

    def hear(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT and self.age and not self._field:  # Not the key that opened this screen.
            self._type(event.text)

    def press(self, press: Press) -> None:
        if name := (_PAD if press.device == "pad" else _PHYSICAL).get(press.code):
            next(tile for tile in self.board.tiles if tile.name == name).act()
        elif press.device == "pad" or press.code == pygame.KSCAN_ESCAPE:
            super().press(press)

    def tick(self) -> bool:
        if self._field and (answer := self._field.answer()) is not None:
            self._text = answer
            self._finish()
        return True

    def draw(self, surface: pygame.Surface) -> None:
        self.board.draw(surface, self.shell.devices.device == "pad")
        draw_text(
            surface, self._heading, surface.width // 2, 12, theme.GOLD, align="centre", outline=theme.INK, scale=2
        )
        box = pygame.Rect(0, 34, surface.width - 80, 22).move_to(centerx=surface.width // 2)
        draw_plate(surface, box, theme.INK, theme.AMBER)
        text = next(
            self._text[cut:] for cut in range(len(self._text) + 1) if text_width(self._text[cut:]) < box.width - 16
        )
        if self._is_untouched:
            surface.fill(theme.EDGE, (box.x + 5, box.y + 4, text_width(text) + 2, 14))
        width = draw_text(surface, text, box.x + 6, box.y + 7, theme.BRIGHT)
        if self.age % 40 < 24:
            surface.fill(theme.GOLD, (box.x + 8 + width, box.y + 5, 1, 12))
        if self.shell.devices.device == "pad":
            help = tr("X deletes, Y is a space, LB is Shift, and Start is Done.")
            draw_text(surface, help, surface.width // 2, surface.height - 12, align="centre", outline=theme.INK)
