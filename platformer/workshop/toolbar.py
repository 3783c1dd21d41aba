"""Lays out the editor's buttons along the top and the bottom, as many as the screen has room for."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

import pygame

from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.workshop.bench import Bench
from platformer.workshop.board import Board, Tile, in_row, side_of
from platformer.workshop.checks import Checks
from platformer.workshop.hand import TOOLS, Hand
from platformer.workshop.swatches import Studio, Swatch


class Command(NamedTuple):
    help: str
    key: str = ""
    """As pygame names it."""
    pad: int = -1
    label: str = ""


COMMANDS = {
    "menu": Command("Title, district, size, moves and more", "escape"),
    "undo": Command("Undo", "z", 6),
    "redo": Command("Redo", "y", 7),
    "map": Command("Zoom out to the whole level, and back", "m", 10),
    "reach": Command("Show how far a jump and a dash go", "j"),
    "warning": Command("Go to the next mistake", "n"),
    "share": Command("Send it to a friend, once you have finished it", label="Share"),
    "here": Command("Test from the flag", "t", 8),
    "test": Command("Test from the start", "return", 9, "Test"),
    "select": Command("Select and move things, or drag the view", "v"),
    "brush": Command("Brush: paint, or place a thing", "b"),
    "line": Command("Line: slopes and stairs, with ground under them", "l"),
    "rectangle": Command("Rectangle", "r"),
    "fill": Command("Fill", "f"),
    "erase": Command("Erase", "e"),
    "pick": Command("Pick up what is there, to make more of it", "i", 11),
    "palette": Command("Palette: all land, things and props", "tab", 3, "More"),
    "tune": Command("Change what it does", "o", label="Adjust"),
    "stop": Command("Add a stop to its path"),
    "unstop": Command("Take away its last stop"),
    "copy": Command("Copy", "c"),
    "delete": Command("Delete", "delete"),
}
_SPARED = ("share", "reach", "redo")
"""What a narrow screen does without, in turn. The menu has them too."""
_FIRST_SWATCHES = "#=^"
_MORE_SWATCHES = "HW%"
_GAP = 4


class Toolbar:
    def __init__(self, shell: Shell, bench: Bench, hand: Hand, acts: Mapping[str, Callable[[], object]]) -> None:
        self._shell, self._bench, self._hand, self._acts = shell, bench, hand, acts
        self._studio = Studio(shell, bench.draft, bench.kinds)
        by_key = {swatch.character or swatch.entry.kind: swatch for swatch in hand.swatches}
        keys = [*_FIRST_SWATCHES, *(thing.kind for thing in shell.game.things[:4]), *_MORE_SWATCHES]
        self._at_hand = [by_key[key] for key in keys if key in by_key]
        self.shown: list[Swatch] = []
        self._state: object = None
        self.board: Board
        self.gap: pygame.Rect
        """The empty middle of the top row."""

    @property
    def studio(self) -> Studio:
        if self._studio.district != self._bench.draft.header.settings["district"]:
            self._studio = Studio(self._shell, self._bench.draft, self._bench.kinds)
            self._at_hand = [swatch for swatch in self._at_hand if swatch.entry.kind != "prop"]
            if self._hand.swatch.entry.kind == "prop":
                self._hand.take_swatch(self._hand.earth)
        return self._studio

    def keep_up(self, checks: Checks, shows_reach: bool) -> None:
        """Lay it out again if anything that it shows has changed."""
        bench, hand, piece = self._bench, self._hand, self._bench.selected
        on = {hand.tool, "reach" * shows_reach, "map" * (bench.camera.zoom < 1)}
        off = {"undo" * (not bench.can_undo), "redo" * (not bench.can_redo)}
        about = []
        if piece and not hand.is_busy:
            thing_class = bench.kinds.classes.get(piece.entry.kind)
            about += ["tune"] * bool(thing_class and thing_class.defaults)
            about += ["stop"] * bool(thing_class and thing_class.takes_path) + ["unstop"] * bool(piece.stops[1:])
            about += ["copy", "delete"] * (piece.entry.kind != "spawn")
        state = on, off, about, hand.swatch, self.studio, self._shell.fingertip, len(checks.problems), checks.is_proven
        if state != self._state:
            self._state = state
            tiles = {name: self._tile(name, name in on, name not in off) for name in COMMANDS}
            tiles["warning"].label, tiles["share"].is_lit = str(len(checks.problems)), checks.is_proven
            left = ["menu", "undo", "redo", "map", "reach", *["warning"] * bool(checks.problems)]
            self._lay_out(tiles, left, about)

    def _tile(self, name: str, is_on: bool, enabled: bool) -> Tile:
        command = COMMANDS[name]
        return Tile(
            name, self._acts[name], f"tool-{name}", tr(command.label), tr(command.help), is_on=is_on, enabled=enabled
        )

    def _lay_out(self, tiles: dict[str, Tile], left: list[str], about: list[str]) -> None:
        area, side, right = self._shell.area, side_of(self._shell), ["share", "here", "test"]
        for spared in _SPARED:
            if sum(tiles[name].width_at(side) for name in (*left, *right)) > area.width:
                left, right = ([name for name in names if name != spared] for names in (left, right))
        rows = [[tiles[name] for name in names] for names in (TOOLS, left, right, about)]
        used = in_row(rows[0], side, bottomleft=area.bottomleft)
        first, last = in_row(rows[1], side, topleft=area.topleft), in_row(rows[2], side, topright=area.topright)
        self.gap = pygame.Rect(first.right, 0, last.left - first.right, side)
        in_row(rows[3], side, bottomright=(area.right, used.top - _GAP))
        if (room := area.width - used.width - tiles["palette"].width_at(side)) < 0:
            tiles["palette"].label = ""
        rows.append([*self._swatch_tiles(room // side, side), tiles["palette"]])
        in_row(rows[-1], side, bottomright=area.bottomright)
        self.board = Board(self._shell, [tile for row in rows for tile in row], after=getattr(self, "board", None))
        self._bench.camera.clear = pygame.Rect(0, side, area.width, area.height - 2 * side)

    def _swatch_tiles(self, count: int, side: int) -> list[Tile]:
        """One from the palette joins them after the first two, which always stay."""
        held, count = self._hand.swatch, min(max(count, 0), 9)
        if held not in self._at_hand[:count]:
            others = [swatch for swatch in self._at_hand if swatch.name != held.name]
            staying = len(_FIRST_SWATCHES) - 1
            self._at_hand = [*others[:staying], held, *others[staying:]] if count > staying else [held, *others]
        self.shown = self._at_hand[:count]
        return [
            Tile(
                swatch.name,
                partial(self._hand.take_swatch, swatch),
                help=tr(swatch.name),
                picture=partial(self.studio.picture, swatch, side - 4),
                is_on=swatch == held and self._hand.tool not in ("select", "erase", "pick"),
            )
            for swatch in self.shown
        ]
