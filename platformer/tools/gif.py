"""Pictures as an animated GIF."""

import io
from collections.abc import Iterable, Iterator

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from platformer.collision.units import TICKS_PER_SECOND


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
    """A GIF that loops."""
    frames, buffer = _frames(pictures, ticks_apart), io.BytesIO()
    next(frames).save(buffer, "GIF", save_all=True, append_images=frames, loop=0, optimize=False)
    return buffer.getvalue()
