"""A tileset while it is being made: pictures cut into tiles, with the shapes that they collide by."""

from platformer.draft.forms import TILE, Hitbox
from platformer.draft.kit import COLUMNS, Stamp
from platformer.tools.art.canvas import Canvas


class Atlas:
    def __init__(self) -> None:
        self.hitboxes: dict[int, Hitbox] = {}
        self.animations: dict[int, list[int]] = {}
        self._pictures: list[tuple[int, Canvas]] = []
        self._heights = [0] * COLUMNS

    @property
    def rows(self) -> int:
        return max(self._heights)

    def new_row(self) -> None:
        self._heights = [self.rows] * COLUMNS

    def add_tile(self, picture: Canvas, hitbox: Hitbox | None = None) -> int:
        tile = self._place(picture, 1, 1)
        if hitbox:
            self.hitboxes[tile] = hitbox
        return tile

    def add_stamp(self, *frames: Canvas) -> Stamp:
        """With more frames than one, the tiles that differ between them are animated."""
        width, height = frames[0].width // TILE, frames[0].height // TILE
        firsts = [self._place(frame, width, height) for frame in frames]
        blanks = []
        for row in range(height):
            for column in range(width):
                parts = [frame.cropped(column * TILE, row * TILE, TILE, TILE).pixels for frame in frames]
                if not any(part.any() for part in parts):
                    blanks.append(row * width + column)
                if any((part != parts[0]).any() for part in parts[1:]):
                    offset = row * COLUMNS + column
                    self.animations[firsts[0] + offset] = [first + offset for first in firsts]
        return Stamp(firsts[0], width, height, tuple(blanks))

    def picture(self) -> Canvas:
        sheet = Canvas(COLUMNS * TILE, self.rows * TILE)
        for tile, picture in self._pictures:
            sheet.paste(picture, tile % COLUMNS * TILE, tile // COLUMNS * TILE)
        return sheet

    def _place(self, picture: Canvas, width: int, height: int) -> int:
        """The highest free place, and of those the leftmost."""
        row, column = min((max(self._heights[left : left + width]), left) for left in range(COLUMNS - width + 1))
        self._heights[column : column + width] = [row + height] * width
        self._pictures.append((row * COLUMNS + column, picture))
        return row * COLUMNS + column
