"""Pictures as an animated GIF."""

import io
from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from platformer.collision.units import TICKS_PER_SECOND

_FRAMES_AT_ONCE = 300


def _indexed(pixels: NDArray[np.uint32]) -> Image.Image:
    """In the 256 commonest colours, exactly; each rarer one takes the nearest. Pillow's quantizers shift them all."""
    colours, counts = np.unique(pixels, return_counts=True)
    channels = colours.view(np.uint8).reshape(-1, 4)[:, :3].astype(np.float32)
    palette = channels[np.argsort(-counts, kind="stable")[:256]]
    # The squared distance, less the part that is the same for every entry of the palette.
    distances = (palette * palette).sum(axis=1) - 2 * channels @ palette.T
    image = Image.fromarray(distances.argmin(axis=1).astype(np.uint8)[np.searchsorted(colours, pixels)])
    image.putpalette(palette.astype(np.uint8).tobytes())
    return image


def _frames(pictures: Iterable[pygame.Surface], ticks_apart: int) -> Iterator[Image.Image]:
    for number, picture in enumerate(pictures):
        frame = _indexed(np.frombuffer(pygame.image.tobytes(picture, "RGBX"), np.uint32).reshape(picture.size[::-1]))
        # A GIF counts in hundredths of a second, so frames take turns at being rounded up.
        start, end = (count * ticks_apart * 100 // TICKS_PER_SECOND for count in (number, number + 1))
        frame.info["duration"] = 10 * (end - start)
        yield frame


def gif_of(pictures: Iterable[pygame.Surface], ticks_apart: int) -> bytes:
    """A GIF that loops. Pillow holds every frame of a call in memory, so a long one is joined from several."""
    frames, gif = _frames(pictures, ticks_apart), bytearray()
    for first in frames:
        buffer = io.BytesIO()
        rest = islice(frames, _FRAMES_AT_ONCE - 1)
        looping = {} if gif else {"loop": 0}
        first.save(buffer, "GIF", save_all=True, append_images=rest, include_color_table=True, **looping)
        part = buffer.getvalue()
        header = 13 + (6 << (part[10] & 7))  # The screen's size and flags, and the palette whose length they give.
        gif += part[header if gif else 0 : -1]
    return bytes(gif) + b";"
