"""Converts sound to Ogg Vorbis, the one format that both browser runtimes play."""

import io
import struct
import zlib

import soundfile

from platformer.errors import InputError

_HEADER, _SERIAL, _CHECKSUM = 27, 14, 22
"""An Ogg page's header: its length, and where two of its fields are."""
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def as_ogg(data: bytes, name: str) -> bytes:
    buffer = io.BytesIO()
    try:
        with (
            soundfile.SoundFile(io.BytesIO(data)) as source,
            soundfile.SoundFile(buffer, "w", source.samplerate, source.channels, "VORBIS", format="OGG") as ogg,
        ):
            # The encoder keeps each write on the stack, which a whole tune can overflow.
            while len(block := source.read(1 << 15)):
                ogg.write(block)
    except soundfile.SoundFileError:
        raise InputError(f"{name} cannot be read as sound; export it again as WAV or OGG") from None
    return _without_serial(buffer.getvalue())


def _without_serial(ogg: bytes) -> bytes:
    """The encoder numbers each stream at random, and a build must give the same bytes every time."""
    pages, start = bytearray(ogg), 0
    while start < len(pages):
        body = start + _HEADER + pages[start + _HEADER - 1]
        end = body + sum(pages[start + _HEADER : body])
        struct.pack_into("<I", pages, start + _SERIAL, 1)
        struct.pack_into("<I", pages, start + _CHECKSUM, 0)
        # Ogg's checksum is zlib's with the bits in the other order, and with none inverted.
        checksum = zlib.crc32(pages[start:end].translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
        pages[start + _CHECKSUM : start + _CHECKSUM + 4] = checksum.to_bytes(4, "big").translate(_MIRRORED)
        start = end
    return bytes(pages)
