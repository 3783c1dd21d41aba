"""What a press, a drag and a release do to the level, with each tool. It knows no device."""

from collections.abc import Callable
from itertools import pairwise
from math import dist

from platformer.draft.alphabet import EMPTY, MATERIALS, SLANTS
from platformer.draft.draft import Draft
from platformer.draft.forms import TILE, Block, Cell
from platformer.draft.header import Entry
from platformer.workshop import strokes
from platformer.workshop.bench import Bench
from platformer.workshop.camera import Place, middle_of
from platformer.workshop.pieces import Piece, with_block, with_stops
from platformer.workshop.swatches import Swatch, swatches_of

TOOLS = ("select", "brush", "line", "rectangle", "fill", "erase", "pick")

Gesture = Callable[[Draft, list[Cell]], Draft]
"""From the draft as it was, and the cells that the pointer has been in, the draft as it is now."""


def corner_of(piece: Piece) -> Place:
    """Where its handle for stretching is: the middle of the cell beyond its bottom right."""
    x, y = piece.block.last
    return middle_of((x + 1, y + 1))


class Hand:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self.tool = "brush"
        self.swatch = self._material = self.earth
        self._ground = self.swatch.character
        self.cell: Cell = 0, 0
        """Under the pointer."""
        self.anchor: Cell | None = None
        """The last one that was pressed."""
        self.cells: list[Cell] = []
        """Those of the gesture that is under way."""
        self.has_made = ""
        """The class of the piece that the last gesture put down."""
        self._gesture: Gesture | None = None
        self._shown = 0

    @property
    def swatches(self) -> list[Swatch]:
        return swatches_of(self._bench.draft, self._bench.kinds)

    @property
    def earth(self) -> Swatch:
        return next(swatch for swatch in self.swatches if swatch.character in MATERIALS)

    @property
    def is_busy(self) -> bool:
        return self._gesture is not None

    def take_tool(self, tool: str) -> None:
        self.tool = tool
        if tool in ("line", "rectangle", "fill"):
            self.swatch = self._material
        if tool != "select":
            self._bench.selected_line = 0

    def take_swatch(self, swatch: Swatch) -> None:
        self.swatch, self._bench.selected_line = swatch, 0
        if swatch.character:
            self._material = swatch
        if swatch.character in strokes.grounds_of(self._bench.draft):
            self._ground = swatch.character
        if not swatch.character or self.tool in ("select", "erase", "pick"):
            self.tool = "brush"

    def begin(self, place: Place, slack: float = 0, tool: str = "") -> bool:
        """Whether there is anything to do there. `slack` is the px by which a finger may miss a piece."""
        self.end()
        self.cell = self.anchor = self._bench.camera.cell_of(place)
        self.cells, self._shown, self.has_made = [self.cell], 0, ""
        tool = tool or self.tool
        if tool == "pick":
            self._pick(place)
        elif tool == "erase":
            self._gesture = self._erasing(place)
        elif tool == "select" or not self.swatch.character:
            self._gesture = self._holding(place, slack, tool == "select")
        else:
            self._gesture = self._painting(tool, self.swatch.character)
        return self.is_busy or tool == "pick"

    def move(self, place: Place) -> None:
        self.cell = self._bench.camera.cell_of(place)
        if self.is_busy and self.cell != self.cells[-1]:
            self.cells.append(self.cell)

    def catch_up(self) -> None:
        """Show the gesture so far. It is called once a tick, however many moves there were."""
        if (gesture := self._gesture) and self._shown != len(self.cells):
            self._shown = len(self.cells)
            self._bench.show(lambda _: gesture(self._bench.committed, self.cells))

    def end(self) -> None:
        if self.is_busy:
            self.catch_up()
            self._gesture = None
            self._bench.commit()

    def cancel(self) -> None:
        self._gesture, self.has_made = None, ""
        self._bench.revert()

    def piece_at(self, place: Place, slack: float = 0, areas: bool = True) -> Piece | None:
        """The smallest that is there, or else the nearest within the slack."""
        found = []
        for piece in self._bench.pieces:
            box = piece.box.inflate(max(TILE - piece.box.width, 0), max(TILE - piece.box.height, 0))
            gap = dist(
                place, (min(max(place[0], box.left), box.right - 1), min(max(place[1], box.top), box.bottom - 1))
            )
            is_large = self._bench.kinds.is_area(piece.entry.kind) or piece.entry.kind == "prop"
            if gap <= slack and (areas or not is_large):
                found.append(((is_large, gap, box.width * box.height), piece))
        return min(found, key=lambda each: each[0])[1] if found else None

    def _painting(self, tool: str, character: str) -> Gesture:
        def paint(draft: Draft, cells: list[Cell]) -> strokes.Paint:
            if character in SLANTS and cells[0] == cells[-1]:
                return strokes.dab(draft, cells[0], character)
            if character in SLANTS or tool == "line":
                return strokes.line(draft, cells[0], cells[-1], character, self._ground)
            if tool == "rectangle":
                return strokes.rectangle(cells[0], cells[-1], character)
            return (
                strokes.flood(draft, cells[-1], character) if tool == "fill" else dict.fromkeys(_path(cells), character)
            )

        return lambda draft, cells: strokes.painted(draft, paint(draft, cells))

    def _erasing(self, place: Place) -> Gesture:
        """A stroke that begins on a piece takes pieces, and any other takes land."""
        self._bench.selected_line = 0
        first, pieces = self.piece_at(place, areas=self._bench.draft.at(*self.cell) == EMPTY), self._bench.pieces
        if not first or first.entry.kind == "spawn":
            return self._painting("rectangle" if self.tool == "rectangle" else "brush", EMPTY)
        alike = [piece for piece in pieces if piece.entry.kind == first.entry.kind]

        def erase(draft: Draft, cells: list[Cell]) -> Draft:
            places = list(map(middle_of, _path(cells)[1:]))
            lines = {
                first.entry.line,
                *(piece.entry.line for piece in alike if any(map(piece.box.collidepoint, places))),
            }
            return draft.with_lines(line for number, line in enumerate(draft.header.lines, 1) if number not in lines)

        return erase

    def _holding(self, place: Place, slack: float, only_selects: bool) -> Gesture | None:
        bench, entry = self._bench, self.swatch.entry
        if bench.selected and (gesture := self._by_handle(bench.selected, place, max(slack, TILE / 2))):
            return gesture
        piece = self.piece_at(place, slack) if only_selects else self.piece_at(place)
        if not only_selects and (not piece or piece.entry.kind != entry.kind or bench.kinds.is_brick(entry.kind)):
            return self._placing(bench.kinds.first_entry(entry))
        if piece and not only_selects and entry.kind == "prop" and piece.entry.rest != entry.rest:
            return self._placing(entry)
        bench.selected_line = piece.entry.line if piece else 0
        return self._moving(piece) if piece else None

    def _by_handle(self, piece: Piece, place: Place, slack: float) -> Gesture | None:
        stops = piece.stops
        handles = [*map(piece.place_of, stops), *([corner_of(piece)] * self._bench.kinds.stretches(piece.entry.kind))]
        gap, index = min(((dist(place, handle), index) for index, handle in enumerate(handles)), default=(slack + 1, 0))
        if gap > slack * 1.5 or not handles or (piece.box.collidepoint(place) and gap > TILE / 2):
            return None

        def drag(draft: Draft, cells: list[Cell]) -> Draft:
            (dx, dy), (x, y, width, height) = _travel(cells), piece.block
            if index == len(stops):
                size = min(width + dx, draft.width - x), min(height + dy, draft.height - y)
                return with_block(draft, piece, Block(x, y, *size))
            moved = stops[index][0] + dx, stops[index][1] + dy
            return with_stops(draft, piece, [*stops[:index], moved, *stops[index + 1 :]]) if dx or dy else draft

        return drag

    def _moving(self, piece: Piece) -> Gesture:
        def move(draft: Draft, cells: list[Cell]) -> Draft:
            (dx, dy), (x, y, width, height) = _travel(cells), piece.block
            block = self._bench.kinds.settled(draft, piece.entry, Block(x + dx, y + dy, width, height))
            return with_block(draft, piece, block) if dx or dy else draft

        return move

    def _placing(self, entry: Entry) -> Gesture:
        bench, kinds, kind = self._bench, self._bench.kinds, entry.kind
        spawn = next((piece.entry.line for piece in bench.pieces if piece.entry.kind == kind == "spawn"), None)
        bench.selected_line, self.has_made = spawn or len(bench.draft.header.lines) + 1, kind

        def place(draft: Draft, cells: list[Cell]) -> Draft:
            block = kinds.settled(draft, entry._replace(line=0), kinds.first_block(kind, *cells[-1]))
            return draft.with_placement(block, entry.definition, spawn)

        def lay(draft: Draft, cells: list[Cell]) -> Draft:
            taken = {cell for block, other in draft.header.placements if other.kind == kind for cell in block.cells()}
            lines = [f"at {x},{y}: {entry.definition}" for x, y in _path(cells) if (x, y) not in taken]
            return draft.with_lines([*draft.header.lines, *lines])

        return lay if kinds.is_brick(kind) else place

    def _pick(self, place: Place) -> None:
        character = self._bench.draft.at(*self.cell)
        piece = self.piece_at(place, areas=character == EMPTY)
        for swatch in self.swatches:
            if piece and swatch.entry.kind == piece.entry.kind and swatch.entry.rest in ("", piece.entry.rest):
                return self.take_swatch(swatch._replace(entry=Entry(*piece.entry[:2])))
        self.take_swatch(next(swatch for swatch in self.swatches if swatch.character == character))

    def copy_selected(self) -> None:
        """Beside the first, and selected in its place."""
        bench, piece = self._bench, self._bench.selected
        if piece and piece.entry.kind != "spawn":
            step = -(-piece.box.width // TILE)
            way = 1 if piece.block.x + step + piece.block.width <= bench.draft.width else -1
            block = bench.kinds.settled(bench.draft, piece.entry, piece.block._replace(x=piece.block.x + way * step))
            if bench.apply(lambda draft: draft.with_placement(block, piece.entry.definition)):
                bench.selected_line = len(bench.draft.header.lines)

    def delete_selected(self) -> None:
        bench, piece = self._bench, self._bench.selected
        if piece and piece.entry.kind != "spawn":
            bench.selected_line = 0
            bench.apply(lambda draft: draft.without_line(piece.entry.line))

    def change_stops(self, more: bool) -> None:
        """Add one beyond the last, or take the last away."""
        if piece := self._bench.selected:
            stops = piece.stops
            x, y = stops[-1] if stops else (0, 0)
            added = (x + 3, y) if len(stops) % 2 == 0 else (x, y + (-3 if piece.block.y + y >= 3 else 3))
            self._bench.apply(lambda draft: with_stops(draft, piece, [*stops, added] if more else stops[:-1]))


def _path(cells: list[Cell]) -> list[Cell]:
    return [*dict.fromkeys([cells[0], *(cell for leg in pairwise(cells) for cell in strokes.cells_between(*leg))])]


def _travel(cells: list[Cell]) -> Cell:
    return cells[-1][0] - cells[0][0], cells[-1][1] - cells[0][1]
