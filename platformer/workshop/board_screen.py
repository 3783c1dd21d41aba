"""A screen that is one board of buttons, over the dimmed screen that it was opened from."""

from collections.abc import Sequence

import pygame

from platformer.app import theme
from platformer.app.font import draw_text, shortened
from platformer.app.input.devices import Press
from platformer.app.input.pointers import Pointer
from platformer.app.screens.panel import PanelScreen
from platformer.app.words import tr
from platformer.workshop.board import Board, Tile, in_grid, in_row, side_of

_FOOT = 16
"""px for a line of help."""


class BoardScreen(PanelScreen):
    takes_wheel = True
    board: Board

    def back_tile(self) -> Tile:
        return Tile("Back", self.back, "tool-back", tr("Back"))

    def frame_board(
        self, left: Sequence[Tile], right: Sequence[Tile], grid: Sequence[Tile], size: tuple[int, int]
    ) -> None:
        """A row of buttons at the top, and under it a grid that scrolls."""
        area, side = self.shell.area, side_of(self.shell)
        in_row(left, side, topleft=area.topleft)
        in_row(right, side, topright=area.topright)
        window = pygame.Rect(0, side + 2, area.width - 5, area.height - side - 2 - _FOOT)
        in_grid(grid, size, window.move(2, 0))
        self.board = Board(self.shell, [*grid, *left, *right], window, getattr(self, "board", None))

    def press(self, press: Press) -> None:
        if press.command == "back":
            super().press(press)
        else:
            self.board.command(press.command)

    def point(self, pointer: Pointer) -> None:
        self.board.point(pointer)

    def needed(self) -> list[pygame.Rect]:
        return [self.board.seen(tile) for tile in self.board.tiles]

    def draw(self, surface: pygame.Surface) -> None:
        self.board.draw(surface, self.shell.devices.device != "touch")
        surface.fill(theme.INK, (0, surface.height - _FOOT + 1, surface.width, _FOOT))
        help = shortened(self.board.selected.help, surface.width - 8)
        draw_text(surface, help, surface.width // 2, surface.height - _FOOT + 5, align="centre")

    def status(self) -> dict[str, object]:
        return {"tiles": self.board.places(), "chosen": self.board.selected.name}
