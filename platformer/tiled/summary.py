"""What a menu shows of a level, read without its tilesets or cells, so that a whole campaign is listed at once."""

from pathlib import Path
from typing import NamedTuple

from platformer.errors import InputError
from platformer.tiled.figures import Traits
from platformer.tiled.files import Files
from platformer.tiled.node import Node, plain


class Summary(NamedTuple):
    title: str
    moths: int
    """Objects of that class, or in a layer of it. One that has its class from a tile or template is not seen."""


def title_of(settings: Node, name: str) -> str:
    return " ".join(settings.text("title").split())[:100] or name


def read_summary(path: Path) -> Summary:
    try:
        root = Files().parse(path, "", "map")
        return Summary(title_of(Node(root.properties(), ""), path.stem), _moths(root, ""))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _moths(layer: Node, inherited: str) -> int:
    own = sum(plain(Traits.of(item).tiled_class or inherited) == "moth" for item in layer.children("objects"))
    return own + sum(_moths(child, child.text("class") or inherited) for child in layer.children("layers"))
