"""Pictures of all that can be painted or placed."""

from functools import partial

import pygame

from platformer.app.input.devices import Press
from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.workshop.board import Tile, side_of
from platformer.workshop.board_screen import BoardScreen
from platformer.workshop.hand import Hand
from platformer.workshop.swatches import GROUPS, SIZE, Studio, Swatch

_TURNS = {("pad", 4): -1, ("pad", 5): 1, ("keys", pygame.KSCAN_TAB): 1}
_PICTURES_A_FRAME = 3
_CAPTION = 13


class PaletteScreen(BoardScreen):
    name = "palette"

    def __init__(self, shell: Shell, hand: Hand, studio: Studio) -> None:
        super().__init__(shell)
        self._hand, self._studio, self._group = hand, studio, hand.swatch.group
        self._pictures_left = 0

    def lay_out(self) -> None:
        tabs = [Tile(name, partial(self._turn_to, name), label=tr(name), is_on=name == self._group) for name in GROUPS]
        swatches = [swatch for swatch in self._hand.swatches if swatch.group == self._group]
        size = side_of(self.shell, 59), max(SIZE + 6 + _CAPTION, side_of(self.shell))
        is_new = not hasattr(self, "board")
        self.frame_board(tabs, [self.back_tile()], list(map(self._tile, swatches)), size)
        if is_new:
            self.board.choose(self._hand.swatch.name)

    def _tile(self, swatch: Swatch) -> Tile:
        help = f"{tr(swatch.name)}: {tr(swatch.help)}" if swatch.help else tr(swatch.name)
        act, picture = partial(self._take, swatch), partial(self._picture, swatch)
        return Tile(swatch.name, act, "", tr(swatch.label), help, picture, is_on=swatch.name == self._hand.swatch.name)

    def _picture(self, swatch: Swatch) -> pygame.Surface | None:
        """A few new ones in each frame, so that the palette opens at once."""
        self._pictures_left -= not self._studio.has_taken(swatch)
        return (
            self._studio.picture(swatch, SIZE) if self._pictures_left >= 0 or self._studio.has_taken(swatch) else None
        )

    def _take(self, swatch: Swatch) -> None:
        self._hand.take_swatch(swatch)
        self.back()

    def _turn_to(self, group: str) -> None:
        self._group = group
        self.lay_out()

    def press(self, press: Press) -> None:
        if turn := _TURNS.get(press[:2]):
            self._turn_to(GROUPS[(GROUPS.index(self._group) + turn) % len(GROUPS)])
        elif press[:2] == ("pad", 3):
            self.back()
        else:
            super().press(press)

    def draw(self, surface: pygame.Surface) -> None:
        self._pictures_left = _PICTURES_A_FRAME
        super().draw(surface)
