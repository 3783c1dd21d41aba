"""Decodes a tile layer's data, in every encoding and compression, never inflating more than its stated size."""

import base64
import re
import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from platformer.level.scenery import Rows
from platformer.tiled import limits
from platformer.tiled.node import Node, quoted

ROW_COST = 32
"""A row takes the memory and time of this many cells however short it is."""
LEAST_COST = 256
"""And so does a chunk of this many, the size that Tiled writes."""
BATCH = 16_384
_SPACE = re.compile(r"\s")


def read_rows(layer: Node, map_size: tuple[int, int], budget: limits.Budget) -> Rows:
    blocks = list(layer.children("chunks"))
    if not blocks and _has_data(layer):
        blocks = [layer]
    rows: Rows = {}
    for block in blocks:
        width, height = block.whole("width", map_size[0], 0), block.whole("height", map_size[1], 0)
        limits.SIDE.check(max(width, height), layer.place)
        budget.spend(limits.CELLS, max(max(width, ROW_COST) * height, LEAST_COST), layer.place)
        cells = _decode(layer, block.fields.get("data"), width, height)
        left, top = block.whole("x"), block.whole("y")
        empty = bytes(4 * width)
        for row in range(height):
            strip = cells[4 * row * width : 4 * (row + 1) * width]
            if strip != empty:
                rows.setdefault(top + row, []).append((left, strip))
    return {row: _joined(strips) for row, strips in sorted(rows.items())}


def _has_data(layer: Node) -> bool:
    """An empty layer of an infinite map has none."""
    data = layer.fields.get("data")
    return bool(data.strip() if isinstance(data, str) else data)


def _joined(strips: list[tuple[int, bytes]]) -> list[tuple[int, bytes]]:
    """Join the strips of neighbouring chunks, so that runs of tiles cross them."""
    groups: list[tuple[int, list[bytes]]] = []
    end = None
    for left, strip in sorted(strips):
        if left != end:
            groups.append((left, []))
        groups[-1][1].append(strip)
        end = left + len(strip) // 4
    return [(left, b"".join(parts)) for left, parts in groups]


def _decode(layer: Node, data: object, width: int, height: int) -> bytes:
    size = 4 * width * height
    encoding = layer.text("encoding", "csv").strip().lower()
    if isinstance(data, list):
        cells = _packed(layer, (data[start : start + BATCH] for start in range(0, len(data), BATCH)), size)
    elif isinstance(data, str) and encoding == "csv":
        cells = _packed(layer, _csv_batches(data), size)
    elif isinstance(data, str) and encoding == "base64":
        cells = _inflate(layer, data, size + 1)
    else:
        raise layer.error(f"its data is not in the encoding {quoted(encoding)}; set Tile Layer Format to CSV or Base64")
    if len(cells) != size:
        found = "more" if len(cells) > size else f"only {len(cells) // 4:,}"
        raise layer.error(
            f"its size of {width} x {height} sets a limit of {size // 4:,} cells, and its data holds {found};"
            " save the map again from Tiled"
        )
    return cells


def _csv_batches(text: str) -> Iterator[list[str]]:
    """A piece at a time, as millions of strings at once would take gigabytes."""
    text, start = text.replace(",", " "), 0
    while start < len(text):
        space = _SPACE.search(text, start + BATCH)
        end = space.end() if space else len(text)
        yield text[start:end].split()
        start = end


def _packed(layer: Node, batches: Iterable[list[Any]], most_bytes: int) -> bytes:
    cells = bytearray()
    for batch in batches:
        try:
            cells += struct.pack(f"<{len(batch)}I", *map(int, batch))
        except (TypeError, ValueError, OverflowError, struct.error):
            cells += struct.pack(f"<{len(batch)}I", *_odd_ids(layer, batch))
        if len(cells) > most_bytes:
            break
    return bytes(cells)


def _odd_ids(layer: Node, batch: list[Any]) -> list[int]:
    """Some exporters write `7.0`, or an id with its top flip bit as a negative number."""
    with suppress(TypeError, ValueError, OverflowError):
        gids = list(map(int, map(float, batch)))
        if min(gids) >= -(2**31) and max(gids) < 2**32:
            return [gid % 2**32 for gid in gids]
    raise layer.error("a cell of its data holds something other than a `tile id`; save the map again from Tiled")


def _inflate(layer: Node, text: str, most: int) -> bytes:
    compression = layer.text("compression").strip().lower()
    try:
        packed = base64.b64decode(text)
        if compression in ("zlib", "gzip"):
            return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, most)  # 32: either header.
        if compression == "zstd":
            return _inflate_zstd(packed, most)
    except (ValueError, zlib.error):
        raise layer.error(f"its {compression or 'base64'} data is damaged; save the map again from Tiled") from None
    if compression:
        raise layer.error(f"the compression {quoted(compression)} is unknown; choose zlib, gzip or zstd")
    return packed


def _inflate_zstd(packed: bytes, most: int) -> bytes:
    import zstandard  # Here, as few maps need it.

    try:
        return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    except zstandard.ZstdError as error:
        raise ValueError from error
