"""The images that a map uses. A file gets in only if it really is an image, so a build cannot pack anything else."""

import base64
import io
import math
import warnings
import zlib
from pathlib import Path
from typing import NamedTuple

from platformer.level.scenery import MISSING, Image
from platformer.tiled import limits
from platformer.tiled.files import Files
from platformer.tiled.node import Node

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
MOST_PNG_CHUNKS = 100_000


class Picture(NamedTuple):
    image: int
    """Its index in `Images.kept`, or MISSING."""
    width: int
    height: int


class Images:
    def __init__(self, files: Files) -> None:
        self.kept: list[Image] = []
        self._files = files
        self._known: dict[tuple[Path | str, str], Picture | None] = {}

    def picture(self, owner: Node, folder: Path) -> Picture:
        """The `image` of a tileset, tile or layer. A missing one has the size that its owner states, or 0."""
        reference = owner.text("image", longest=limits.FILE_BYTES.most)
        key_colour = owner.colour("transparentcolor")
        transparent = "#" + bytes(key_colour[:3]).hex() if key_colour else ""
        embedded = reference.startswith("data:")
        source = reference if embedded else self._files.find(folder, reference, owner.place)
        if source and (source, transparent) not in self._known:
            self._known[source, transparent] = self._load(source, transparent, owner.place)
        if source and (picture := self._known[source, transparent]):
            return picture
        name = "the embedded image" if embedded else f"the image {reference[-200:]!r}"
        problem = (
            f"is not a whole {', '.join(FORMATS)} image; export it as PNG" if source else "is missing; put it there"
        )
        self._files.warn(owner.place, f"{name} {problem}. A placeholder is drawn")
        return Picture(MISSING, owner.whole("imagewidth"), owner.whole("imageheight"))

    def _load(self, source: Path | str, transparent: str, place: str) -> Picture | None:
        data = self._files.read(source, place) if isinstance(source, Path) else _embedded(source)
        size = _png_size(data) if data.startswith(PNG_SIGNATURE) else _other_size(data, place)
        if size is None or not all(size):
            return None
        limits.IMAGE_SIDE.check(max(size), place)
        self._files.budget.spend(limits.IMAGE_PIXELS, size[0] * size[1], place)
        self.kept.append(Image(data, transparent))
        return Picture(len(self.kept) - 1, *size)


def _png_size(data: bytes) -> tuple[int, int] | None:
    """None if it is damaged or cut short, as while it is being saved. The browser reads levels, and has no Pillow."""
    start = len(PNG_SIGNATURE)
    for _ in range(MOST_PNG_CHUNKS):
        kind, end = data[start + 4 : start + 8], start + 8 + int.from_bytes(data[start : start + 4])
        checksum = data[end : end + 4]
        if len(checksum) < 4 or (kind == b"IDAT" and zlib.crc32(data[start + 4 : end]) != int.from_bytes(checksum)):
            break
        if kind == b"IEND" and data[12:16] == b"IHDR":
            return int.from_bytes(data[16:20]), int.from_bytes(data[20:24])
        start = end + 4
    return None


def _other_size(data: bytes, place: str) -> tuple[int, int] | None:
    import PIL.Image

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Pillow warns of a huge image; our limit refuses it.
        try:
            with PIL.Image.open(io.BytesIO(data), formats=FORMATS) as image:
                if image.width * image.height <= limits.IMAGE_PIXELS.most:
                    image.load()  # Only this shows that it is cut short.
                return image.size
        except PIL.Image.DecompressionBombError:
            limits.IMAGE_PIXELS.check(math.inf, place)
        except (OSError, ValueError):
            pass
    return None


def _embedded(address: str) -> bytes:
    try:
        return base64.b64decode(address.partition(",")[2])
    except ValueError:
        return b""
