"""A catalogue as the folder of compiled levels that a web build packs."""

import io
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import lru_cache

import PIL.Image

from platformer.errors import InputError
from platformer.game.catalogue import Catalogue
from platformer.game.compiled_catalogue import INDEX
from platformer.game.replay import content_hash
from platformer.level import compiled


def catalogue_files(catalogue: Catalogue, packed: dict[str, bytes] | None = None) -> dict[str, bytes]:
    """The folder that `read_catalogue` reads. The same levels give the same bytes.

    `packed` has pictures that the build carries anyway, by their paths from this folder. They are not stored twice.
    """
    elsewhere = {compiled.image_name(data): path for path, data in (packed or {}).items()}
    files: dict[str, bytes] = {}
    entries, pictures = [], []
    for number, entry in enumerate(catalogue.entries):
        level = catalogue.load_level(entry.name)
        version = content_hash(level)
        images = tuple(image._replace(data=plain_png(image.data, entry.name)) for image in level.scenery.images)
        named = {compiled.image_name(image.data): image.data for image in images}
        files |= {f"{name}.png": data for name, data in named.items() if name not in elsewhere}
        pictures.append([elsewhere.get(name, f"{name}.png") for name in named])
        files[f"{number}.level"] = compiled.dumps(replace(level, scenery=replace(level.scenery, images=images)))
        route = catalogue.load_route(entry.name)
        if route and route.level_hash == version:
            # By its name, since a path would tell strangers of the author's folders.
            files[f"{number}.replay"] = replace(route, level=entry.name).dumps().encode()
        entries.append(asdict(entry if entry.version == version else replace(entry, version=version, route_ticks=0)))
    index = {"title": catalogue.title, "save_key": catalogue.save_key, "former_keys": catalogue.former_keys}
    contents = {"entries": entries, "elsewhere": elsewhere, "pictures": pictures}
    return files | {INDEX: json.dumps(index | contents).encode()}


def files_of_levels(folder: dict[str, bytes]) -> Iterator[tuple[list[str], list[str]]]:
    """For each level in what `catalogue_files` gave: its own files, and the pictures that it may share with others."""
    for number, pictures in enumerate(json.loads(folder[INDEX])["pictures"]):
        yield [name for name in (f"{number}.level", f"{number}.replay") if name in folder], pictures


def plain_png(data: bytes, name: str) -> bytes:
    """The pixels alone: no metadata, and nothing else that the file may carry."""
    try:
        return _plain_png(data)
    except (OSError, ValueError, SyntaxError) as error:
        raise InputError(f"{name}: one of its images is damaged ({error}); export it again") from None


@lru_cache(maxsize=32)
def _plain_png(data: bytes) -> bytes:
    with PIL.Image.open(io.BytesIO(data)) as original:
        pixels = original.convert("RGBA")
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
