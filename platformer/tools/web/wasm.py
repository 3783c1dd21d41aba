"""Reads and writes as much of WebAssembly's binary format as `shared_calls` needs."""

import io
import re
from collections.abc import Iterator, Sequence

import leb128

HEADER = b"\0asm\1\0\0\0"
TYPES, IMPORTS, FUNCTIONS, CODE = 1, 2, 3, 10
"""The ids of four sections."""
END, BR_TABLE, CALL, CALL_INDIRECT, LOCAL_GET = b"\x0b", b"\x0e", b"\x10", b"\x11", b"\x20"
FUNCTION_TYPE, I32 = b"\x60", b"\x7f"
_FUNCTION, _TABLE, _MEMORY = 0, 1, 2
"""Kinds of import."""

_OTHER_INSTRUCTIONS = re.compile(
    rb"""(?: [\x00\x01\x05\x0b\x0f\x19-\x1b\x45-\xc4\xd1]                    # with no operand
           | [\x02-\x04\x06-\x09\x0c\x0d\x10\x18\x20-\x26\x3f-\x42\xd0\xd2] N  # with one number, N
           | [\x28-\x3e] N N                                                 # loads and stores
           | \x43 .{4} | \x44 .{8}                                           # floats
           | \xfc (?: [\x00-\x07] | [\x09\x0b\x0d\x0f-\x11] N | [\x08\x0a\x0c\x0e] N N )  # whole memories and tables
         )*+""".replace(b"N", rb"[\x80-\xff]*+[\x00-\x7f]"),
    re.DOTALL | re.VERBOSE,
)
"""All instructions up to a `br_table` or `call_indirect`. Pyodide has two million, too many for a loop in Python."""


class Reader(io.BytesIO):
    def number(self) -> int:
        return leb128.u.decode_reader(self)[0]

    def sized(self) -> bytes:
        return self.read(self.number())

    def each(self) -> range:
        """One turn for each item of the list that comes next."""
        return range(self.number())


def number(value: int) -> bytes:
    return bytes(leb128.u.encode(value))


def sized(content: bytes) -> bytes:
    return number(len(content)) + content


def listed(items: Sequence[bytes]) -> bytes:
    return number(len(items)) + b"".join(items)


def sections_of(module: bytes) -> list[tuple[int, bytes]]:
    """Each section's id and content."""
    reader = Reader(module.removeprefix(HEADER))
    return [(section_id[0], reader.sized()) for section_id in iter(lambda: reader.read(1), b"")]


def module_of(sections: Sequence[tuple[int, bytes]]) -> bytes:
    return HEADER + b"".join(number(section_id) + sized(content) for section_id, content in sections)


def types_in(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The parameters and results of each, a byte for a value."""
    reader = Reader(section)
    for _ in reader.each():
        reader.read(len(FUNCTION_TYPE))
        yield reader.sized(), reader.sized()


def count_imported_functions(section: bytes) -> int:
    reader, count = Reader(section), 0
    for _ in reader.each():
        _module, _name, kind = reader.sized(), reader.sized(), reader.number()
        count += kind == _FUNCTION
        if kind not in (_FUNCTION, _MEMORY):
            reader.read(1)  # what a table or a global holds, or a tag's attribute
        has_maximum = kind in (_TABLE, _MEMORY) and reader.number() & 1
        for _ in range(1 + has_maximum):
            reader.number()
    return count


def indirect_calls(body: bytes) -> Iterator[tuple[int, int, int, int]]:
    """The start, the end, the type and the table of each `call_indirect` in a function."""
    reader = Reader(body)
    for _ in reader.each():
        _count, _type_of_locals = reader.number(), reader.read(1)
    while (others := _OTHER_INSTRUCTIONS.match(body, reader.tell())) and others.end() < len(body):
        start = reader.seek(others.end())
        instruction = reader.read(1)
        if instruction == CALL_INDIRECT:
            called_type, table = reader.number(), reader.number()
            yield start, reader.tell(), called_type, table
        elif instruction == BR_TABLE:
            for _ in range(reader.number() + 1):
                reader.number()
        else:
            raise ValueError(f"WebAssembly instruction 0x{instruction.hex()} is not known here")
