"""What sets one district's tiles apart from another's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import Colour
from platformer.tools.art.tiles.ground import Lip, Material
from platformer.tools.art.tiles.town.fronts import Front
from platformer.tools.art.tiles.town.kit import Tones, about_a_cell, hanging, standing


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
    CAVE = auto()
    CAVE_FLOOR = auto()
    IN_EARTH = auto()
    IN_MASONRY = auto()
    FIND = auto()
    STRUNG = auto()
    WINDOW = auto()
    RARE_WINDOW = auto()
    DOOR = auto()
    FRONTAGE = auto()
    """Between the windows of a house front."""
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


def _padded(picture: Canvas, place: Place) -> Canvas:
    if place in (Place.CENTREPIECE, Place.HALL, Place.CAVE):
        return about_a_cell(picture, rows_too=place is Place.CENTREPIECE)
    return hanging(picture) if place.hangs else standing(picture)


def props(place: Place, weight: int = 2, /, **pictures: Canvas) -> list[Prop]:
    """Still props by name, each padded to whole tiles as suits its place."""
    return [Prop(name, place, [_padded(picture, place)], weight) for name, picture in pictures.items()]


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
    pier: Callable[[int], Canvas]
    props: Sequence[Prop]
    houses: int
    """The percentage of floor cells where a building is tried."""
    trees: int

    @property
    def materials(self) -> dict[str, Material]:
        return {"earth": self.earth, "masonry": self.masonry, "roof": self.roof}
