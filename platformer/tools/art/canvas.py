"""A small pixel canvas. Every pixel is fully opaque or fully clear, and painting gives the same bits everywhere."""

import io
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from platformer.files import write_file
from platformer.tools.art.palette import Colour

Mask = NDArray[np.bool_]
Whole = NDArray[np.int64]

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])


def shifted(mask: Mask, dx: int, dy: int) -> Mask:
    """The mask moved right and down, with nothing coming in from outside."""
    height, width = mask.shape
    reach = max(abs(dx), abs(dy))
    return np.pad(mask, reach)[reach - dy : reach - dy + height, reach - dx : reach - dx + width]


def grown(mask: Mask) -> Mask:
    """The mask and the pixels that share a side with it."""
    return mask | shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)


class Canvas:
    """Painting is clipped to the canvas, and the colour `None` erases."""

    def __init__(self, width: int, height: int, colour: Colour | None = None) -> None:
        self.width, self.height = width, height
        self.pixels: NDArray[np.uint8] = np.zeros((height, width, 4), np.uint8)
        if colour is not None:
            self.pixels[:] = (*colour, 255)

    @classmethod
    def from_grid(cls, grid: str, legend: Mapping[str, Colour]) -> "Canvas":
        """One character a pixel, one word a row; `.` is clear."""
        rows = grid.split()
        canvas = cls(max(map(len, rows)), len(rows))
        for y, row in enumerate(rows):
            for x, character in enumerate(row):
                if character != ".":
                    canvas.dot(x, y, legend[character])
        return canvas

    @classmethod
    def from_grids(cls, grids: str, count: int, legend: Mapping[str, Colour]) -> list["Canvas"]:
        """Grids that stand side by side, with a space between them."""
        rows = grids.split()
        return [cls.from_grid(" ".join(rows[index::count]), legend) for index in range(count)]

    @classmethod
    def from_pixels(cls, pixels: NDArray[np.uint8]) -> "Canvas":
        canvas = cls(pixels.shape[1], pixels.shape[0])
        canvas.pixels[:] = pixels
        return canvas

    @classmethod
    def sheet(cls, frames: Sequence["Canvas"], columns: int = 0) -> "Canvas":
        """Frames in rows of `columns` (default: one row), each at the top left of a cell that fits the largest."""
        columns = columns or len(frames)
        width, height = max(frame.width for frame in frames), max(frame.height for frame in frames)
        sheet = cls(width * columns, height * -(-len(frames) // columns))
        for index, frame in enumerate(frames):
            sheet.paste(frame, index % columns * width, index // columns * height)
        return sheet

    @property
    def opaque(self) -> Mask:
        mask: Mask = self.pixels[..., 3] > 0
        return mask

    def coordinates(self) -> tuple[Whole, Whole]:
        """Each pixel's x and y, for building masks."""
        ys, xs = np.indices((self.height, self.width), np.int64)
        return xs, ys

    def where(self, colour: Colour) -> Mask:
        return np.asarray((self.pixels == (*colour, 255)).all(axis=2))

    def dither(self, share: float | NDArray[np.float64]) -> Mask:
        """An ordered dither that covers `share` (0 to 1, or an array of those) of the pixels."""
        xs, ys = self.coordinates()
        return np.asarray(_BAYER[ys % 4, xs % 4] + 0.5 < share * 16)

    def oval(self, x: float, y: float, radius_x: float, radius_y: float) -> Mask:
        """The pixels whose middles are in an ellipse around `x`, `y`."""
        xs, ys = self.coordinates()
        across, down = (xs + 0.5 - x) / radius_x, (ys + 0.5 - y) / radius_y
        return np.asarray(across * across + down * down <= 1)

    def polygon(self, points: Iterable[tuple[float, float]]) -> Mask:
        """The pixels whose middles are in the polygon."""
        xs, ys = self.coordinates()
        corners = list(points)
        inside = np.zeros((self.height, self.width), np.bool_)
        for (ax, ay), (bx, by) in pairwise([*corners, corners[0]]):
            if ay != by:
                crossing = ax + (ys + 0.5 - ay) * (bx - ax) / (by - ay)
                inside ^= ((ay > ys + 0.5) != (by > ys + 0.5)) & (xs + 0.5 < crossing)
        return inside

    def fill(self, mask: Mask, colour: Colour | None) -> None:
        self.pixels[mask] = (0, 0, 0, 0) if colour is None else (*colour, 255)

    def rect(self, x: int, y: int, width: int, height: int, colour: Colour | None) -> None:
        area = self.pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        area[:] = (0, 0, 0, 0) if colour is None else (*colour, 255)

    def dot(self, x: int, y: int, colour: Colour | None) -> None:
        self.rect(x, y, 1, 1, colour)

    def line(self, ax: int, ay: int, bx: int, by: int, colour: Colour | None, thickness: int = 1) -> None:
        steps = max(abs(bx - ax), abs(by - ay), 1)
        for step in range(steps + 1):
            x = ax + (2 * step * (bx - ax) + steps) // (2 * steps)
            y = ay + (2 * step * (by - ay) + steps) // (2 * steps)
            self.rect(x - (thickness - 1) // 2, y - (thickness - 1) // 2, thickness, thickness, colour)

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        """Paint the opaque pixels of `other`, with its top left at `x`, `y`."""
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + other.width, self.width), min(y + other.height, self.height)
        if left < right and top < bottom:
            source = other.pixels[top - y : bottom - y, left - x : right - x]
            np.copyto(self.pixels[top:bottom, left:right], source, where=source[..., 3:] > 0)

    def outline(self, colour: Colour) -> None:
        """Paint the clear pixels that touch opaque ones."""
        self.fill(grown(self.opaque) & ~self.opaque, colour)

    def cropped(self, x: int, y: int, width: int, height: int) -> "Canvas":
        part = Canvas(width, height)
        part.paste(self, -x, -y)
        return part

    def mirrored(self) -> "Canvas":
        return Canvas.from_pixels(self.pixels[:, ::-1])

    def turned(self, quarters: int = 1) -> "Canvas":
        """Turned clockwise."""
        return Canvas.from_pixels(np.rot90(self.pixels, -quarters))

    def recoloured(self, swaps: Mapping[Colour, Colour | None]) -> "Canvas":
        copy = Canvas.from_pixels(self.pixels)
        for old, new in swaps.items():
            copy.fill(self.where(old), new)
        return copy

    def image(self) -> Image.Image:
        return Image.fromarray(self.pixels)

    def save(self, path: Path) -> None:
        buffer = io.BytesIO()
        self.image().save(buffer, "PNG", optimize=True)
        write_file(path, buffer.getvalue())
