"""What sets one district's tiles apart from another's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import Colour
from platformer.tools.art.tiles.ground import Lip, Material
from platformer.tools.art.tiles.town.kit import Tones, about_a_cell, centred, hanging, standing
from platformer.tools.art.tiles.town.walls import Front


class Place(Enum):
    """Where a prop belongs."""

    TREE = auto()
    BUILDING = auto()
    FIELD = auto()
    """On earth, in the open."""
    STREET = auto()
    """On any floor in the open."""
    FLOOR = auto()
    """On any floor, indoors too."""
    TUFT = auto()
    ROOF = auto()
    CEILING = auto()
    """Under masonry or a roof."""
    OVERHANG = auto()
    """Under earth."""
    HALL = auto()
    IN_EARTH = auto()
    IN_MASONRY = auto()
    FIND = auto()
    STRUNG = auto()
    WINDOW = auto()
    DOOR = auto()
    ATTIC = auto()
    """In the gable of a house front."""
    CENTREPIECE = auto()
    """Only where a draft asks, and centred there."""

    @property
    def hangs(self) -> bool:
        return self in (Place.CEILING, Place.OVERHANG, Place.STRUNG)


@dataclass(frozen=True)
class Prop:
    name: str
    place: Place
    frames: Sequence[Canvas]
    weight: int = 2
    """How often it is scattered, against others of its place; with 0, only where a draft asks."""


def props(place: Place, weight: int = 2, /, **pictures: Canvas) -> list[Prop]:
    """Still props by name, each padded to whole tiles as suits its place."""
    if place is Place.CENTREPIECE:
        return [Prop(name, place, [about_a_cell(picture)], 0) for name, picture in pictures.items()]
    pad = hanging if place.hangs else centred if place is Place.HALL else standing
    return [Prop(name, place, [pad(picture)], weight) for name, picture in pictures.items()]


@dataclass(frozen=True)
class Style:
    earth: Material
    masonry: Material
    roof: Material
    treads: Lip
    cloth: tuple[Colour, Colour]
    hazard: Callable[[int], Canvas]
    loose_hazard: Callable[[int], Canvas]
    fronts: Sequence[Front]
    hall: Canvas
    pillar: Tones
    cave: Tones
    props: Sequence[Prop]
    houses: int
    """The percentage of floor cells where a building is tried."""
    trees: int

    @property
    def materials(self) -> dict[str, Material]:
        return {"earth": self.earth, "masonry": self.masonry, "roof": self.roof}
