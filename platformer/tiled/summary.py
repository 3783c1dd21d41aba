"""What a menu shows of a level, read without its tilesets or cells, so that a whole campaign is listed at once."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from platformer.tiled.figures import Traits
from platformer.tiled.files import Files
from platformer.tiled.node import Node, naming


class Summary(NamedTuple):
    title: str
    counts: Counter[str]
    """Objects by their class, or their layer's, in lower case. A class from a tile or a template is not seen."""


def title_of(settings: Node, name: str) -> str:
    return " ".join(settings.text("title").split())[:100] or name


def summarize(path: Path) -> Summary:
    with naming(str(path)):
        root = Files().parse(path, "", "map")
        return Summary(title_of(Node(root.properties(), ""), path.stem), _counts(root, ""))


def _counts(layer: Node, inherited: str) -> Counter[str]:
    own = Counter((Traits.of(item).tiled_class or inherited).strip().lower() for item in layer.children("objects"))
    return sum((_counts(child, child.text("class") or inherited) for child in layer.children("layers")), own)
