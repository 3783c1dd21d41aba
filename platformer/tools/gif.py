"""Writes pictures as a GIF in which each frame holds only what has changed."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from platformer.collision.units import TICKS_PER_SECOND

_RUN = 12
"""px of a row that count as changed, or as unchanged, together."""
_UNCHANGED = 255
"""The palette index that lets the frame before show through."""


def _indexed(pixels: NDArray[np.uint32], changed: NDArray[np.bool_]) -> Image.Image:
    """The changed pixels in their 255 commonest colours; each rarer one takes the nearest of those."""
    colours, which, counts = np.unique(pixels[changed], return_inverse=True, return_counts=True)
    channels = colours.view(np.uint8).reshape(-1, 4)[:, :3].astype(np.float32)
    palette = channels[np.argsort(-counts, kind="stable")[:_UNCHANGED]]
    indexes = np.full(pixels.shape, _UNCHANGED, np.uint8)
    if len(colours):
        # The squared distance, less the part that is the same for every entry of the palette.
        distances = (palette * palette).sum(axis=1) - 2 * channels @ palette.T
        indexes[changed] = distances.argmin(axis=1)[which]
    image = Image.fromarray(indexes)
    image.putpalette(palette.astype(np.uint8).tobytes().ljust(3 * 256, b"\0"))
    return image


def _changes(pixels: NDArray[np.uint32], before: NDArray[np.uint32] | None) -> NDArray[np.bool_]:
    """In whole runs: a speckle of unchanged pixels packs worse than the picture that it would hide."""
    if before is None:
        return np.ones(pixels.shape, np.bool_)
    runs = np.logical_or.reduceat(pixels != before, range(0, pixels.shape[1], _RUN), axis=1)
    return runs.repeat(_RUN, axis=1)[:, : pixels.shape[1]]


def write_pictures(pictures: Iterable[pygame.Surface], ticks_apart: int, path: Path) -> None:
    """Write a looping GIF, a frame at a time. Pillow's own `save` would keep every frame in memory."""
    with path.open("wb") as file:
        before = None
        for number, picture in enumerate(pictures):
            pixels = np.frombuffer(pygame.image.tobytes(picture, "RGBX"), np.uint32).reshape(picture.get_size()[::-1])
            frame = _indexed(pixels, _changes(pixels, before))
            if before is None:
                file.writelines(GifImagePlugin.getheader(frame.copy(), info={"loop": 0, "optimize": False})[0])
            # A GIF counts in hundredths of a second, so frames take turns at being rounded up.
            start, end = (count * ticks_apart * 100 // TICKS_PER_SECOND for count in (number, number + 1))
            settings = {"duration": 10 * (end - start), "transparency": _UNCHANGED, "disposal": 1}
            file.writelines(GifImagePlugin.getdata(frame, (0, 0), include_color_table=True, **settings))
            before = pixels
        file.write(b";")
