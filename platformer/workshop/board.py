"""Buttons at any places, worked by a pointer or by directions: a toolbar, a palette, a shelf or a keyboard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import pygame

from platformer.app import art, theme
from platformer.app.art import draw_icon, draw_plate
from platformer.app.font import LINE_HEIGHT, draw_text, shortened, text_width
from platformer.app.input.pointers import Pointer
from platformer.app.scroll import Scroll
from platformer.app.shell import Shell

_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_ICON_ROOM = 16
_LARGE = 44
"""px. On a button this tall, as on a phone that is held upright, an icon is doubled."""


@dataclass
class Tile:
    name: str
    act: Callable[[], object]
    icon: str = ""
    label: str = ""
    help: str = ""
    picture: Callable[[], pygame.Surface | None] | None = None
    """It stands over the label. None while it is not ready."""
    is_on: bool = False
    is_lit: bool = False
    """It is what to press next."""
    enabled: bool = True
    rect: pygame.Rect = field(default_factory=pygame.Rect)
    """`in_row` or `in_grid` sets it."""

    def width_at(self, side: int) -> int:
        return max(side, text_width(self.label) + 12 + _ICON_ROOM * bool(self.icon) if self.label else 0)


def side_of(shell: Shell, least: int = 24) -> int:
    return max(least, shell.fingertip)


def in_row(tiles: Sequence[Tile], side: int, **place: tuple[int, int]) -> pygame.Rect:
    """`place` is one of a rectangle's, such as `topright=(480, 0)`."""
    row = pygame.Rect(0, 0, sum(tile.width_at(side) for tile in tiles), side).move_to(**place)
    x = row.x
    for tile in tiles:
        tile.rect = pygame.Rect(x, row.y, tile.width_at(side), side)
        x = tile.rect.right
    return row


def in_grid(tiles: Sequence[Tile], size: tuple[int, int], room: pygame.Rect) -> None:
    columns = max(room.width // size[0], 1)
    left = room.centerx - columns * size[0] // 2
    for index, tile in enumerate(tiles):
        tile.rect = pygame.Rect((left + index % columns * size[0], room.y + index // columns * size[1]), size)


class Board:
    def __init__(
        self, shell: Shell, tiles: Sequence[Tile], window: pygame.Rect | None = None, after: "Board | None" = None
    ) -> None:
        """Tiles from the top of `window` down scroll in it. `after` is the board whose choice it keeps."""
        self._shell, self.tiles = shell, tiles
        window = window or pygame.Rect(0, shell.area.bottom, 0, 0)
        self.scroll = Scroll(window, max(tile.rect.bottom for tile in tiles) - window.top)
        self.index, self.hovered = 0, -1
        if after:
            self.choose(after.selected.name)
            self.hovered = (
                self.index if after.hovered == after.index and self.selected.rect == after.selected.rect else -1
            )

    @property
    def selected(self) -> Tile:
        return self.tiles[self.index]

    def choose(self, name: str) -> None:
        self.index = next((index for index, tile in enumerate(self.tiles) if tile.name == name), self.index)
        if self._scrolls(self.selected):
            self.scroll.reveal(self.scroll.placed(self.selected.rect))

    def _scrolls(self, tile: Tile) -> bool:
        return tile.rect.top >= self.scroll.window.top

    def seen(self, tile: Tile) -> pygame.Rect:
        return self.scroll.placed(tile.rect).clip(self.scroll.window) if self._scrolls(tile) else tile.rect

    def index_at(self, point: tuple[int, int]) -> int:
        return next((index for index, tile in enumerate(self.tiles) if self.seen(tile).collidepoint(point)), -1)

    def places(self) -> dict[str, list[int]]:
        """For a probe."""
        return {tile.name: list(self.seen(tile)) for tile in self.tiles if self.seen(tile)}

    def command(self, command: str) -> None:
        if command == "confirm":
            self._activate()
        elif command in _WAYS:
            (dx, dy), here, costs = _WAYS[command], self.selected.rect, {}
            for index, tile in enumerate(self.tiles):
                across, down = tile.rect.centerx - here.centerx, tile.rect.centery - here.centery
                if dy * down > 0 or (dx and across and not down):
                    # Past the end of a row is its other end.
                    costs[index] = (abs(down), abs(across)) if dy else (across * dx < 0, across * dx)
            if costs:
                self.choose(self.tiles[min(costs, key=costs.__getitem__)].name)
                self._shell.audio.play("menu_move")

    def point(self, pointer: Pointer) -> None:
        is_in_window = pointer.kind == "wheel" or self.scroll.window.collidepoint(pointer.start)
        if is_in_window and self.scroll.point(pointer):
            return
        index = self.index_at(pointer.at)
        self.hovered = index if pointer.kind != "release" or not self._shell.fingertip else -1
        if index >= 0:
            self.index = index
            if pointer.taps(self.seen(self.selected)):
                self._activate()

    def _activate(self) -> None:
        self._shell.audio.play("menu_confirm" if self.selected.enabled else "menu_back")
        if self.selected.enabled:
            self.selected.act()

    def draw(self, surface: pygame.Surface, has_focus: bool = True) -> None:
        chosen = self.index if has_focus else self.hovered
        for index, tile in enumerate(self.tiles):
            if not self._scrolls(tile):
                _draw_tile(surface, tile, tile.rect, index == chosen)
        with self.scroll.drawing(surface):
            for index, tile in enumerate(self.tiles):
                if self._scrolls(tile) and self.seen(tile):
                    _draw_tile(surface, tile, self.scroll.placed(tile.rect), index == chosen)


def _draw_tile(surface: pygame.Surface, tile: Tile, rect: pygame.Rect, is_chosen: bool) -> None:
    fill = theme.EMBER if tile.is_lit else theme.EDGE if tile.is_on else theme.RAISED if is_chosen else theme.PANEL
    edge = theme.BRIGHT if is_chosen else theme.AMBER if tile.is_on or tile.is_lit else theme.RAISED
    draw_plate(surface, rect, theme.INK, theme.INK)
    draw_plate(surface, rect.inflate(-2, -2), fill, edge)
    colour = theme.FAINT if not tile.enabled else theme.BRIGHT if is_chosen or tile.is_on or tile.is_lit else theme.TEXT
    x, y = rect.center
    if tile.picture:
        caption = (LINE_HEIGHT + 2) * bool(tile.label)
        if picture := tile.picture():
            surface.blit(picture, picture.get_rect(center=(x, y - caption // 2)))
        if tile.is_on or is_chosen:
            pygame.draw.rect(surface, edge, rect.inflate(-2, -2), 1 + (not tile.label), 2)
        if tile.icon:
            draw_icon(surface, tile.icon, rect.right - 12, rect.top + 12)
        y = rect.bottom - caption // 2 - 2
    elif tile.icon and not tile.label and rect.height >= _LARGE:
        icon = pygame.transform.scale_by(art.picture(tile.icon + "-off" * (not tile.enabled)), 2)
        surface.blit(icon, icon.get_rect(center=rect.center))
    elif tile.icon:
        x += _ICON_ROOM // 2 * bool(tile.label)
        icon_x = x - text_width(tile.label) // 2 - _ICON_ROOM // 2 - 1 if tile.label else x
        draw_icon(surface, tile.icon + "-off" * (not tile.enabled), icon_x, y)
    if tile.label:
        draw_text(surface, shortened(tile.label, rect.width - 6), x, y - 4, colour, align="centre")
