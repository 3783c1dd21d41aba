"""What sets one district's tiles apart from another's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import Colour
from platformer.tools.art.tiles.ground import Material


class Place(Enum):
    """Where a prop belongs."""

    TREE = auto()
    BUILDING = auto()
    FLOOR = auto()
    TUFT = auto()
    ROOF = auto()
    CEILING = auto()
    HALL = auto()
    BURIED = auto()


@dataclass(frozen=True)
class Prop:
    name: str
    place: Place
    frames: Sequence[Canvas]
    weight: int = 2
    """How often it is scattered, against others of its place; with 0, only where a draft asks."""


@dataclass(frozen=True)
class Style:
    earth: Material
    masonry: Material
    roof: Material
    treads: tuple[Colour, Colour, Colour, Colour]
    cloth: tuple[Colour, Colour]
    hazard: Callable[[int], Canvas]
    loose_hazard: Callable[[int], Canvas]
    props: Callable[[], list[Prop]]

    @property
    def materials(self) -> dict[str, Material]:
        return {"earth": self.earth, "masonry": self.masonry, "roof": self.roof}
