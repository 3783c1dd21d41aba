"""Makes one of a game's things from an object or a painted tile."""

from platformer.collision.shape import checked_points
from platformer.collision.units import Rect
from platformer.level.level import Placement
from platformer.level.scenery import FLIP_DIAGONAL, FLIP_X, FLIP_Y, Sprite
from platformer.level.vocabulary import ThingClass, Value
from platformer.tiled.document import PlacedTile
from platformer.tiled.geometry import Outline
from platformer.tiled.node import Node, naming, plain


def placement_of(
    kind: str, thing: ThingClass, rect: Rect, settings: Node, name: str, path: Outline | None
) -> Placement:
    """In the px that are played. A point or a line gets the size of its class."""
    left, top, right, bottom = rect
    width, height = thing.size
    if left == right:
        left, right = left - width / 2, right + width / 2
    if top == bottom:
        top, bottom = (top - height, bottom) if thing.stands else (top - height / 2, bottom + height / 2)
    properties = {key: _read_like(default, settings, plain(key)) for key, default in thing.defaults.items()}
    points = path.points if path else ()
    if path and path.closed:
        if isinstance(properties.get("loop"), bool):
            properties["loop"] = True
        else:
            points += points[:1]
    with naming(settings.place):
        points = checked_points("path", points)
        offsets = tuple((x - points[0][0], y - points[0][1]) for x, y in points)
        return Placement(kind, (left, top, right, bottom), thing.checked(properties), name, offsets)


def sprite_of(placed: PlacedTile, rotation: float, picture: Rect, rect: Rect) -> Sprite:
    """The tile that fills `picture`, relative to the feet of a thing in `rect`. Quarter turns become flips."""
    flips = placed.flips
    for _ in range(round(rotation / 90) % 4):
        across, down, diagonal = flips & FLIP_X, flips & FLIP_Y, flips & FLIP_DIAGONAL
        flips = (0 if down else FLIP_X) | (FLIP_Y if across else 0) | (0 if diagonal else FLIP_DIAGONAL)
    left, top, right, bottom = picture
    return Sprite(placed.tile.frames, flips, left - (rect[0] + rect[2]) / 2, top - rect[3], right - left, bottom - top)


def _read_like(default: Value, settings: Node, name: str) -> Value:
    if isinstance(default, bool):
        return settings.flag(name, default)
    return settings.text(name, default) if isinstance(default, str) else settings.number(name, default)
