"""Decodes a tile layer's data, in every encoding and compression, never inflating more than its stated size."""

import base64
import io
import sys
import zlib
from array import array
from collections.abc import Iterable
from typing import Any

from platformer.level.scenery import Rows
from platformer.tiled import limits
from platformer.tiled.node import Node, quoted

ROW_COST = 32
"""A row takes the memory and time of this many cells however short it is."""


def read_rows(layer: Node, map_size: tuple[int, int], budget: limits.Budget) -> Rows:
    blocks = list(layer.children("chunks"))
    if not blocks and _has_data(layer):
        blocks = [layer]
    rows: Rows = {}
    for block in blocks:
        width, height = block.whole("width", map_size[0], 0), block.whole("height", map_size[1], 0)
        limits.SIDE.check(max(width, height), layer.place)
        budget.spend(limits.CELLS, max(width, ROW_COST) * height, layer.place)
        cells = _decode(layer, block.fields.get("data"), width, height)
        left, top = block.whole("x"), block.whole("y")
        empty = array("I", bytes(4 * width))
        for row in range(height):
            strip = cells[row * width : (row + 1) * width]
            if strip != empty:
                rows.setdefault(top + row, []).append((left, strip))
    return {row: _joined(strips) for row, strips in sorted(rows.items())}


def _has_data(layer: Node) -> bool:
    """An empty layer of an infinite map has none."""
    data = layer.fields.get("data")
    return bool(data.strip() if isinstance(data, str) else data)


def _joined(strips: "list[tuple[int, array[int]]]") -> "list[tuple[int, array[int]]]":
    """Join the strips of neighbouring chunks, so that runs of tiles cross them."""
    joined: list[tuple[int, array[int]]] = []
    for left, strip in sorted(strips, key=lambda entry: entry[0]):
        if joined and joined[-1][0] + len(joined[-1][1]) == left:
            joined[-1][1].extend(strip)
        else:
            joined.append((left, strip))
    return joined


def _decode(layer: Node, data: object, width: int, height: int) -> "array[int]":
    count = width * height
    encoding = layer.text("encoding", "csv").strip().lower()
    cells = array("I")
    if isinstance(data, list):
        cells = _numbers(layer, data)
    elif isinstance(data, str) and encoding == "csv":
        for line in io.StringIO(data, newline=None):
            line = line.strip().strip(",")
            if len(cells) + line.count(",") > count:
                raise _wrong_size(layer, "more", width, height)
            if line:
                cells += _numbers(layer, _words(line))
    elif isinstance(data, str) and encoding == "base64":
        raw = _inflate(layer, data, 4 * count + 4)
        cells.frombytes(raw[: len(raw) // 4 * 4])
        if sys.byteorder == "big":
            cells.byteswap()
    else:
        raise layer.error(f"its data is not in the encoding {quoted(encoding)}; set Tile Layer Format to CSV or Base64")
    if len(cells) != count:
        raise _wrong_size(layer, "more" if len(cells) > count else f"{len(cells):,}", width, height)
    return cells


def _wrong_size(layer: Node, found: str, width: int, height: int) -> Exception:
    return layer.error(
        f"its size of {width} x {height} sets a limit of {width * height:,} cells, but its data holds {found};"
        " save the map again from Tiled"
    )


def _words(line: str) -> Iterable[str]:
    """Split a piece at a time: a layer can be one line of millions of numbers."""
    start = 0
    while (end := line.find(",", start + 65_536)) >= 0:
        yield from line[start:end].split(",")
        start = end + 1
    yield from line[start:].split(",")


def _numbers(layer: Node, values: Iterable[Any]) -> "array[int]":
    cells = array("I")
    value = None
    try:
        for value in values:
            gid = int(value)
            # Some exporters write an id with its top flip bit as a negative number.
            cells.append(gid if gid >= 0 else gid + (1 << 32))
    except (TypeError, ValueError, OverflowError):
        raise layer.error(f"{quoted(value)} in its data is not a tile id; save the map again from Tiled") from None
    return cells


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
