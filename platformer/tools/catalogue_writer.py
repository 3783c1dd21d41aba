"""Writes a catalogue as the folder of compiled levels that a web build packs."""

import io
import json
import sys
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

import PIL.Image

from platformer.errors import InputError
from platformer.game.catalogue import Catalogue
from platformer.game.compiled_catalogue import INDEX
from platformer.level import compiled


def write_catalogue(catalogue: Catalogue, folder: Path) -> None:
    """Write the folder that `read_catalogue` reads. The same levels give the same bytes."""
    folder.mkdir(parents=True, exist_ok=True)
    as_png = cache(_as_png)
    for number, entry in enumerate(catalogue.entries):
        level = catalogue.load_level(entry.name)
        images = tuple(image._replace(data=as_png(image.data, entry.name)) for image in level.scenery.images)
        for image in images:
            (folder / f"{compiled.image_name(image.data)}.png").write_bytes(image.data)
        level = replace(level, scenery=replace(level.scenery, images=images))
        (folder / f"{number}.level").write_bytes(compiled.dumps(level))
        if route := catalogue.load_route(entry.name):
            (folder / f"{number}.replay").write_bytes(route.encode("utf-8"))
    index = {"title": catalogue.title, "save_key": catalogue.save_key, "entries": list(map(asdict, catalogue.entries))}
    (folder / INDEX).write_text(json.dumps(index), encoding="utf-8")


def _as_png(data: bytes, level_name: str) -> bytes:
    """The pixels alone: no metadata, and nothing else that the file may carry."""
    try:
        with PIL.Image.open(io.BytesIO(data)) as original:
            pixels = original.convert("RGBA")
    except (OSError, ValueError, SyntaxError) as error:
        raise InputError(f"{level_name}: one of its images is damaged ({error}); export it again") from None
    pixels.info.clear()
    out = io.BytesIO()
    if pixels.getcolors(256):
        # Pixel art takes half the room with a palette. Pillow's own quantizers are not exact with alpha.
        numbers: dict[int, int] = {}
        indexes = bytes(numbers.setdefault(colour, len(numbers)) for colour in memoryview(pixels.tobytes()).cast("I"))
        pixels = PIL.Image.frombytes("P", pixels.size, indexes)
        pixels.putpalette(b"".join(colour.to_bytes(4, sys.byteorder) for colour in numbers), "RGBA")
    pixels.save(out, "PNG", optimize=pixels.mode == "P")
    return out.getvalue()
