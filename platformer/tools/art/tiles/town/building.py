"""Raises a building storey by storey, from the ground up."""

from collections.abc import Sequence

from platformer.draft.forms import TILE
from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, Mask, shifted
from platformer.tools.art.palette import LEAF, NIGHT, WOOD
from platformer.tools.art.tiles.town.finishes import courses
from platformer.tools.art.tiles.town.kit import IRON, Tones, box, cover, mould

INSET = 7
"""px from each side of a building's tiles to its ground floor, which leaves room for jetties and eaves."""
FOOTING = courses(IRON, 8, 4, 16, lit=30)


def timber_frame(
    canvas: Canvas, left: int, top: int, width: int, height: int, bays: int, braced: Sequence[int]
) -> None:
    right, bottom = left + width - 2, top + height - 2
    posts = [left + (width - 2) * bay // bays for bay in range(bays + 1)]
    for x in posts:
        canvas.rect(x, top, 2, height, WOOD[0])
    for y in (top, bottom):
        canvas.rect(left, y, width, 2, WOOD[0])
    for bay in braced:
        outer, inner = (
            (posts[bay], posts[bay + 1]) if posts[bay] < (left + right) // 2 else (posts[bay + 1], posts[bay])
        )
        canvas.line(outer, bottom, inner, top, WOOD[0], 2)


class Building:
    def __init__(self, columns: int, rows: int) -> None:
        self.canvas = Canvas(columns * TILE, rows * TILE)
        self.left, self.right = INSET, self.canvas.width - INSET
        self.top = self.canvas.height
        """The y of the top of the last storey."""
        self._floor = self.top

    @property
    def middle(self) -> int:
        return (self.left + self.right) // 2

    def storey(self, height: int, texture: Canvas, tones: Tones, jetty: int = 0) -> None:
        """`jetty` px wider on each side than the storey below; narrower if negative."""
        canvas, first = self.canvas, self.top == self.canvas.height
        if jetty > 0:
            canvas.rect(self.left, self.top, self.right - self.left, 2, tones[0])
            for x in range(self.left + 1, self.right, 8):
                canvas.rect(x, self.top, 2, 2, WOOD[0])
        self.left, self.right = self.left - jetty, self.right + jetty
        self._floor, self.top = self.top, self.top - height
        width = self.right - self.left
        cover(canvas, box(canvas, self.left, self.top, width, height), texture)
        canvas.rect(self.right - 4, self.top, 4, height, tones[0])
        canvas.rect(self.left, self.top, 1, height, tones[2])
        if first:
            cover(canvas, box(canvas, self.left - 1, self._floor - 4, width + 2, 4), FOOTING)
        else:
            canvas.rect(self.left, self._floor - 1, width, 1, tones[0])

    def frame(self, bays: int, *braced: int) -> None:
        height = min(self._floor, self.canvas.height - 4) - self.top
        timber_frame(self.canvas, self.left, self.top, self.right - self.left, height, bays, braced)

    def fit(self, *fittings: Canvas | None, above: int = 7) -> None:
        """Spread evenly along the last storey, `above` its floor; a door, told by its height, stands on it."""
        for index, fitting in enumerate(fittings):
            if fitting:
                x = self.left + (self.right - self.left) * (2 * index + 1) // (2 * len(fittings))
                is_door = self._floor == self.canvas.height and fitting.height > 22
                self.add(fitting, x, self._floor - (0 if is_door else above))

    def add(self, fitting: Canvas, middle: int, bottom: int) -> None:
        self.canvas.paste(fitting, middle - fitting.width // 2, bottom - fitting.height)

    def _roof(self, mask: Mask, texture: Canvas, tones: Tones) -> None:
        canvas = self.canvas
        canvas.fill(shifted(mask, 0, 2) & canvas.opaque & box(canvas, 0, self.top, canvas.width, 8), NIGHT[1])
        cover(canvas, mask, texture)
        canvas.fill(mask & ~shifted(mask, -7, 0) & canvas.dither(0.5), tones[0])
        canvas.fill(mask & ~(shifted(mask, -3, 0) & shifted(mask, 0, -1) & shifted(mask, 0, 1)), tones[0])
        canvas.fill(mask & ~shifted(mask, 1, 0), tones[2])

    def hipped_roof(self, height: int, hip: int, texture: Canvas, tones: Tones) -> None:
        """Its ends lean in by `hip` px and flare at the eaves. Half the width or more makes a spire."""
        left, right, eaves = self.left - 5, self.right + 5, self.top + 2
        hip = min(hip, (right - left) // 2 - 1)
        flare = hip // 5 + 3
        points = [(left, eaves), (left + flare, eaves - 6), (left + hip, eaves - height)]
        points += [(left + right - x, y) for x, y in reversed(points)]
        self._roof(self.canvas.polygon(points), texture, tones)

    def thatched_roof(self, height: int, texture: Canvas, tones: Tones) -> None:
        canvas, eaves = self.canvas, self.top + 4
        xs, ys = canvas.coordinates()
        mask = box(canvas, self.left + 14, eaves - height, self.right - self.left - 28, height)
        for x in (self.left + 15, self.right - 15):
            mask |= canvas.oval(x, eaves, 21, height)
        mask &= ys < eaves - (xs * 7 % 5 == 0)
        self._roof(mask, texture, tones)
        ridge = eaves - height + 5 + abs(xs % 8 - 4) // 2
        canvas.fill(mask & (ys == ridge), tones[0])

    def gable(self, height: int, texture: Canvas, verge: Tones, framed: bool = False) -> None:
        canvas, middle = self.canvas, self.middle
        wall = canvas.polygon([(self.left, self.top), (middle, self.top - height), (self.right, self.top)])
        cover(canvas, wall, texture)
        if framed:
            xs, ys = canvas.coordinates()
            canvas.fill(wall & (((xs - middle + 7) % 12 < 2) | (abs(ys - self.top + height * 0.62) < 1)), WOOD[0])
        reach = middle - self.left + 4
        foot = self.top - height + height * reach // (reach - 4)
        under = canvas.polygon([(middle - reach, foot), (middle, self.top - height), (middle + reach, foot)])
        board = shifted(under, 0, -3 - 3 * height // reach) & ~under & box(canvas, 0, 0, canvas.width, foot)
        canvas.fill(shifted(board, 0, 3) & canvas.opaque, NIGHT[1])
        mould(canvas, board, verge)

    def stepped_gable(self, steps: int, texture: Canvas, tones: Tones) -> None:
        canvas, width = self.canvas, self.right - self.left
        for step in range(steps):
            inset, top = step * (width - 8) // (2 * steps - 2), self.top - 8 * (step + 1)
            cover(canvas, box(canvas, self.left + inset, top, width - 2 * inset, 8), texture)
            canvas.rect(self.right - inset - 3, top, 3, 8, tones[0])
            for x in (self.left + inset - 1, self.right - inset - 8):
                mould(canvas, box(canvas, x, top - 1, 9, 3), tones)

    def ivy(self, x: int, height: int) -> None:
        for leaf in range(height * 2):
            rise = noise(x, leaf) % height
            spread = 3 + (height - rise) // 4
            left, y = x + noise(x, leaf, 1) % (2 * spread) - spread, self.canvas.height - 2 - rise
            self.canvas.rect(left, y + 1, 3, 2, LEAF[0])
            self.canvas.rect(left, y, 2, 2, LEAF[2] if leaf % 5 == 0 else LEAF[1])
