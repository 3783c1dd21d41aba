"""Ways of painting and of making sounds that all four games use."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from PIL import ImageColor

from platformer.tools.art.canvas import Canvas, Mask, shifted
from platformer.tools.art.palette import Colour
from platformer.tools.sound import EFFECT_COMPRESSION, MUSIC_COMPRESSION, write_ogg
from platformer.tools.sound.instruments import Instrument
from platformer.tools.sound.score import Tune, perform, pitch
from platformer.tools.sound.synth import Wave, glide, hertz, mix, noise, shaped, tone

Ramp = Sequence[Colour]


def ramp(codes: str) -> list[Colour]:
    """From dark to light."""
    return [ImageColor.getrgb(f"#{code}")[:3] for code in codes.split()]


def shade(canvas: Canvas, mask: Mask, colours: Ramp, depth: int = 2) -> None:
    """Fill in the middle one of three colours, lit from the top left. It wraps across, as a backdrop does."""
    dark, middle, light = colours[-3:]
    canvas.fill(mask, middle)
    canvas.fill(mask & ~np.roll(shifted(mask, 0, (depth + 1) // 2), depth // 2, 1), light)
    canvas.fill(mask & ~np.roll(shifted(mask, 0, -depth), -(depth // 2), 1), dark)


def ball(canvas: Canvas, x: float, y: float, radius_x: float, radius_y: float, colours: Ramp) -> None:
    shade(canvas, canvas.oval(x, y, radius_x, radius_y), colours, max(round(radius_y / 3), 1))


def outlined(canvas: Canvas, colour: Colour, thickness: int = 1) -> Canvas:
    for _ in range(thickness):
        canvas.outline(colour)
    return canvas


def standing(picture: Canvas, size: int, lift: int = 0) -> Canvas:
    """In a square cell, with its feet at the middle of the bottom."""
    cell = Canvas(size, size)
    cell.paste(picture, (size - picture.width) // 2, size - picture.height - lift)
    return cell


def enlarged(canvas: Canvas, times: int) -> Canvas:
    return Canvas.from_pixels(canvas.pixels.repeat(times, 0).repeat(times, 1))


def sky(width: int, height: int, colours: Ramp) -> Canvas:
    """Bands from the top down, dithered where they meet."""
    canvas = Canvas(width, height, colours[0])
    band = canvas.coordinates()[1] * len(colours) / height
    for number, colour in enumerate(colours[1:], 1):
        canvas.fill(canvas.dither((band - number) * 3 + 0.5), colour)
    return canvas


def skyline(xs: np.ndarray, width: int, middle: float, *waves: tuple[int, float]) -> np.ndarray:
    """A height for each x that joins up at `width`. A wave is its number of crests, and its size."""
    return middle + sum(size * np.sin(2 * np.pi * crests * xs / width + crests**2) for crests, size in waves)


def stamp(canvas: Canvas, picture: Canvas, x: int, foot: int) -> None:
    """Stand a picture on a layer that repeats across."""
    for shift in (-canvas.width, 0, canvas.width):
        canvas.paste(picture, x + shift - picture.width // 2, foot - picture.height)


def save_backdrop(folder: Path, layers: Mapping[str, Canvas]) -> Canvas:
    """Returns them as they are seen together, to begin a title picture with."""
    scene = Canvas.from_pixels(layers["sky"].pixels)
    for name, layer in layers.items():
        layer.save(folder / f"{name}.png")
        scene.paste(layer, 0, scene.height - layer.height)
    return scene


def chirp(seconds: float, *frequencies: float) -> Wave:
    return shaped(tone(glide(seconds, *frequencies), (1, 0.3, 0.15)), decay=seconds / 2)


def hiss(seconds: float, low: float, high: float) -> Wave:
    return shaped(noise(seconds, low, high), decay=seconds / 4)


def phrase(instrument: Instrument, gap: float, notes: str) -> Wave:
    return mix(*((gap * n, instrument(hertz(pitch(note)), gap)) for n, note in enumerate(notes.split())))


def save_sounds(folder: Path, tune: Tune, **effects: Wave) -> None:
    write_ogg(folder / "tune.ogg", perform(tune), MUSIC_COMPRESSION)
    for name, wave in effects.items():
        write_ogg(folder / f"{name}.ogg", 0.22 * wave / np.abs(wave).max(), EFFECT_COMPRESSION)
