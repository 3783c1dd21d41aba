"""Chooses where the character starts."""

import math
from collections.abc import Callable, Sequence

from platformer.collision.edges import Edge
from platformer.collision.shape import Shape
from platformer.collision.units import Point, Rect, overlap, snap
from platformer.collision.unstick import nearest_free
from platformer.collision.world import World
from platformer.controller.character import Character
from platformer.controller.tuning import Tuning
from platformer.tiled.contents import Contents, SpawnMark
from platformer.tiled.enclosure import main_room
from platformer.tiled.files import Files
from platformer.tiled.rules import Rules

FAR = 16
"""px. A spawn that must move more than this, and half its body, out of a solid was probably meant to be elsewhere."""
MOST_STEPS = 256
"""Places tried along one stretch of ground."""
MOST_TRIES = 100_000
SETTLING_TICKS = 20
MOST_SHAPES_OF_A_ROOM = 20_000
"""A map with more is not searched for a closed room."""


def choose_spawn(contents: Contents, area: Rect, tile: float, body: Tuning, rules: Rules, files: Files) -> Point:
    marks = [mark for mark in contents.spawns if not mark.rule] or contents.spawns
    if not marks:
        place, chosen = _place_to_stand(contents, area, tile, body)
        files.warn("", f"there is no spawn, so {chosen} is used; add a point of class `spawn`")
        return snap(place[0]), snap(place[1])
    first = marks[0]
    if first.rule:
        rules.note(first.rule)
    if len(marks) > 1:
        files.warn(first.place, f"this is the first of {len(marks)} spawns, so it is used; delete the others")
    if _is_deep_in_a_solid(first, contents.shapes, body):
        files.warn(first.place, "the spawn is deep inside a solid, and is moved out; put it on the ground")
    return snap(first.feet[0]), snap(first.feet[1])


def _place_to_stand(contents: Contents, area: Rect, tile: float, body: Tuning) -> tuple[Point, str]:
    """And how it was chosen."""
    shapes = [*contents.shapes, *(mover.shape for mover in contents.movers)]
    # Ground that reaches the top of the map can only be stood on from above it.
    with_sky = area[0], area[1] - body.height, area[2], area[3]
    place = _leftmost_place_to_stand(shapes, area, body) or _leftmost_place_to_stand(shapes, with_sky, body)
    if place is None:
        return ((area[0] + area[2]) / 2, (area[1] + area[3]) / 2), "the middle of the map"
    if len(shapes) <= MOST_SHAPES_OF_A_ROOM:
        world, rects = World(shapes), [thing.rect for thing in contents.things]
        room = main_room(world, tile, [((left + right) / 2, top) for left, top, right, _ in rects])
        if room:

            def is_inside(x: float, y: float) -> bool:
                return room.holds(x, y - 1) or room.holds(x, y - body.height)

            if not is_inside(*place) and (inside := _leftmost_in(world, area, body, is_inside)):
                return inside, "the leftmost place to stand in the closed room"
    return place, "the leftmost place to stand"


def _is_deep_in_a_solid(mark: SpawnMark, shapes: Sequence[Shape], body: Tuning) -> bool:
    x, y = mark.feet
    far = max(FAR, body.height / 2)
    reach = body.height + 2 * far
    around = x - reach, y - reach, x + reach, y + reach
    world = World(shape for shape in shapes if overlap(shape.bounds, around))
    free_x, free_y = nearest_free(world, x, y, body.width, body.height)
    return abs(free_x - x) + abs(free_y - y) > far


def _leftmost_place_to_stand(shapes: Sequence[Shape], area: Rect, body: Tuning) -> Point | None:
    """Looks at a strip on the left that grows, as the answer is nearly always in the first few columns."""
    lefts = [shape.bounds[0] for shape in shapes]
    start, width = max(area[0], min(lefts, default=area[2])), 128.0
    while start < area[2]:
        end = min(start + width, area[2])
        world = World(shape for shape, left in zip(shapes, lefts, strict=True) if left < end + body.width)
        # In a map with a wall all round, the top of the wall has no room inside the map.
        if place := _leftmost_in(world, (area[0], area[1], end, area[3]), body):
            return place
        start, width = end, width * 8
    return None


def _leftmost_in(
    world: World, area: Rect, body: Tuning, allows: Callable[[float, float], bool] | None = None
) -> Point | None:
    """Of two equally far left, the lower."""
    floors = [edge for edge in world.edges if edge.ny < 0 and (edge.stairs or abs(edge.nx) <= -edge.ny)]
    best: Point | None = None
    tries = 0
    for edge in sorted(floors, key=lambda edge: edge.ax):
        if tries > MOST_TRIES or (best and edge.ax > best[0]):
            break
        for x, y in _places_along(edge, area, body):
            if best and (x, -y) >= (best[0], -best[1]):
                break
            tries += 1
            if allows and not allows(x, y):
                continue
            box = x - body.width / 2, y - body.height, body.width, body.height
            if not world.overlaps(*box) and not world.overlaps(*box, kind="hazard"):
                tries += SETTLING_TICKS
                if _comes_to_rest(world, x, y, body):
                    best = x, y
    return best


def _comes_to_rest(world: World, x: float, y: float, body: Tuning) -> bool:
    """A short, gentle edge may lie beside a steep one, which the body's corner meets first and slides down."""
    character = Character(world, x, y, body)
    for _ in range(SETTLING_TICKS):
        character.step()
    return character.state == "idle" and abs(character.x - x) < 1


def _places_along(edge: Edge, area: Rect, body: Tuning) -> list[Point]:
    """Feet on the edge, with the body inside the area. A box on a slope rests on its corner."""
    half = body.width / 2
    margin = min(half, (edge.bx - edge.ax) / 2)
    first, last = max(edge.ax + margin, area[0] + half), min(edge.bx - margin, area[2] - half)
    step = max(4.0, (last - first) / MOST_STEPS)
    gradient = (edge.by - edge.ay) / (edge.bx - edge.ax)
    xs = [first + step * count for count in range(math.floor((last - first) / step) + 1)]
    places = [(x, edge.ay + gradient * (x - edge.ax) - abs(gradient) * half) for x in xs]
    return [(x, y) for x, y in places if area[1] + body.height <= y <= area[3]]
