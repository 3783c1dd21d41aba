"""Typed access to the fields of a parsed file, with errors that name their place."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from platformer.errors import InputError
from platformer.level.scenery import Colour
from platformer.tiled import limits

LARGEST = 2.0**32
LONGEST_TEXT = 1024
"""Characters; the rest of a name or a sign is dropped."""
_BOOLEANS = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """A name as names are compared: without case, spaces, `_` or `-`."""
    return "".join(name.casefold().replace("_", "").replace("-", "").split())


class _Key(str):
    """A property's plain name, which remembers how it was spelt."""

    __slots__ = ("spelt",)
    spelt: str


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    key = _Key(plain(name))
    key.spelt = name
    return key


def spelling(key: str) -> str:
    """How the map spells a key of `Node.properties`."""
    return key.spelt if isinstance(key, _Key) else key


@contextmanager
def naming(place: str) -> Iterator[None]:
    """Give a place to the errors of the level's own classes, which know of no file."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def quoted(value: object) -> str:
    """Text from a map, made short and safe to print on one line."""
    shown = repr(value[:60] if isinstance(value, str) else value)
    return shown if len(shown) <= 60 else shown[:57] + "..."


def as_boolean(value: object) -> bool | None:
    if isinstance(value, str):
        return _BOOLEANS.get(value[:16].strip().lower())
    return bool(value) if value in (0, 1) else None


class Node:
    """A JSON object, or an XML element in the same form. A null or empty field counts as left out."""

    __slots__ = ("fields", "place")

    def __init__(self, fields: object, place: str) -> None:
        self.place = place
        if not isinstance(fields, dict):
            raise self.error(f"expected an object, not {quoted(fields)}; save the file again from Tiled")
        self.fields: dict[str, Any] = fields

    def error(self, message: str) -> InputError:
        return InputError(f"{self.place}: {message}" if self.place else message)

    def inside(self, part: str) -> str:
        """The place of one of its parts."""
        return f"{self.place}, {part}" if self.place else part

    def has(self, name: str) -> bool:
        return self.fields.get(name) not in (None, "")

    def number(self, name: str, default: float | None = 0.0, low: float = -LARGEST, high: float = LARGEST) -> float:
        """With a `default` of None, the field is required."""
        value = self.fields.get(name)
        if value is None or value == "":
            if default is None:
                raise self.error(f"`{name}` is missing; save the file again from Tiled")
            return default
        try:
            number = float("" if isinstance(value, bool) else value)
        except (TypeError, ValueError, OverflowError):
            raise self.error(f"`{name}` must be a number such as 1.5, not {quoted(value)}") from None
        if not low <= number <= high:
            raise self.error(f"`{name}` is {quoted(value)}; its limits are {low:,.10g} and {high:,.10g}")
        return number

    def whole(self, name: str, default: int | None = 0, low: float = -LARGEST, high: float = LARGEST) -> int:
        number = self.number(name, default, low, high)
        if number != int(number):
            raise self.error(f"`{name}` must be a whole number, not {number}")
        return int(number)

    def flag(self, name: str, default: bool = False) -> bool:
        if not self.has(name):
            return default
        value = as_boolean(self.fields[name])
        if value is None:
            raise self.error(f"`{name}` must be true or false, not {quoted(self.fields[name])}")
        return value

    def text(self, name: str, default: str = "", longest: int = LONGEST_TEXT) -> str:
        value = self.fields.get(name)
        if isinstance(value, (dict, list)):
            raise self.error(f"`{name}` must be text, not {quoted(value)}")
        # JSON can spell half a surrogate pair, which nothing could print or store.
        return str(value)[:longest].encode("utf-8", "replace").decode("utf-8") if self.has(name) else default

    def colour(self, name: str) -> Colour | None:
        """Red, green, blue and alpha, from Tiled's `#rrggbb` or `#aarrggbb`."""
        if not self.has(name):
            return None
        digits = self.text(name).strip().removeprefix("#")
        if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
            raise self.error(f"`{name}` must be a colour such as #ff8000, not {quoted(self.fields[name])}")
        alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
        return red, green, blue, alpha

    def child(self, name: str) -> "Node":
        return Node(self.fields.get(name) or {}, self.place)

    def items(self, name: str) -> list[Any]:
        value = self.fields.get(name) or []
        if not isinstance(value, list):
            raise self.error(f"`{name}` must be a list, not {quoted(value)}; save the file again from Tiled")
        return value

    def children(self, name: str) -> Iterator["Node"]:
        return (Node(fields, self.place) for fields in self.items(name))

    def properties(self) -> dict[str, Any]:
        """Custom properties by their plain names. The members of a class-typed one count too, after the rest."""
        listed = self.fields.get("properties")
        if not listed:
            return {}
        if isinstance(listed, (dict, list)):
            limits.OWN_PROPERTIES.check(len(listed), self.place)
        if isinstance(listed, dict):  # JSON before Tiled 1.2
            waiting = list(listed.items())
        else:
            waiting = [(entry.text("name"), entry.fields.get("value")) for entry in self.children("properties")]
        found: dict[str, Any] = {}
        for name, value in waiting:
            if isinstance(value, dict):
                limits.OWN_PROPERTIES.check(len(waiting) + len(value), self.place)
                prefix = "tuning." if plain(name) == "tuning" else ""
                waiting.extend((prefix + member, inner) for member, inner in value.items())
            elif not isinstance(value, list):
                found.setdefault(_key(name), value)
        return found
