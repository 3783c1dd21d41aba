"""Mistakes in a level that can be seen without playing it. The Tiled reader reports those in the file."""

from collections.abc import Iterator

from platformer.collision.mover import Mover
from platformer.collision.units import TICKS_PER_SECOND, Point, Rect
from platformer.collision.world import World
from platformer.controller.character import Character
from platformer.game.thing import Thing
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.run import LampRun
from platformer.level.level import Level
from platformer.tiled.geometry import overlap
from platformer.tiled.spawn import FAR

MOST_MOTHS = 3
"""What the town map and the results screen have room for."""
SETTLING_TICKS = 5 * TICKS_PER_SECOND
FOOTING = 4
"""px. A thing that stands may be this far above the ground."""
STANDING_KINDS = ("lantern", "exit", "sign", "goose")
PATH_SAMPLES = 32


def lint(level: Level) -> list[str]:
    run = WICKHILL.start(level)
    problems = list(_spawn_problems(run))
    if not run.exits:
        problems.append("there is no exit, so this is a sandbox; add an object of class `exit` to make it a level")
    if len(run.moths) > MOST_MOTHS:
        problems.append(f"there are {len(run.moths)} moths, and the screens show {MOST_MOTHS}; remove some")
    first_of: dict[tuple[str, Rect], Thing] = {}
    for thing in run.course.things:
        if first_of.setdefault((thing.kind, thing.bounds), thing) is not thing:
            problems.append(f"{describe(thing)} lies exactly on another; remove one")
        elif problem := _thing_problem(run, thing):
            problems.append(f"{describe(thing)} {problem}")
    for number, mover in enumerate(level.movers, 1):
        if problem := _mover_problem(run, mover):
            problems.append(f"mover {number} at {place(*mover.shape.bounds[:2])} {problem}")
    return problems


def place(x: float, y: float) -> str:
    return f"({x:.0f}, {y:.0f})"


def describe(thing: Thing) -> str:
    """Such as `lantern 2 at (376, 320)`: its number among its kind, and the middle of its base in px."""
    left, _, right, bottom = thing.bounds
    number = "" if thing.kind == "exit" and not thing.number else f" {thing.number + 1}"
    return f"{thing.kind}{number} at {place((left + right) / 2, bottom)}"


def _spawn_problems(start: LampRun) -> Iterator[str]:
    run, level = start.copy(), start.level
    spawn = f"the spawn at {place(*level.spawn)}"
    # On a slope the body rests on its corner, a little above the point that was placed.
    in_a_wall = _moved_out(run.world, level.spawn) > run.hero.width
    # The reader has warned already of one that is deep in a still wall.
    if in_a_wall and _moved_out(World(level.shapes), level.spawn) <= FAR:
        yield f"{spawn} is in a wall, so play starts at {place(run.hero.x, run.hero.y)}; move it out"
    for _ in range(SETTLING_TICKS):
        run.step(0)
        if "respawn" in run.events:
            cause = "has no ground under it" if "fall" in run.events else "is in harm's way"
            yield f"{spawn} {cause}; move it to safe ground"
            return


def _moved_out(world: World, spawn: Point) -> float:
    """px by which a character that starts here is moved, to be clear of all that is solid."""
    character = Character(world, *spawn)
    return abs(character.x - spawn[0]) + abs(character.y - spawn[1])


def _buried(run: LampRun, rect: Rect) -> bool:
    """Whether its middle and the middles of its quarters are all in still, solid ground."""
    left, top, right, bottom = rect
    shares = ((0.5, 0.5), (0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75))
    points = [(left + (right - left) * across, top + (bottom - top) * down) for across, down in shares]
    return all(run.world.overlaps(x - 0.5, y - 0.5, 1, 1) and not _on_a_path(run, x, y) for x, y in points)


def _on_a_path(run: LampRun, x: float, y: float) -> bool:
    rects = (rect for mover in run.level.movers if mover.shape.kind != "one_way" for rect in mover.swept_rects())
    return any(left <= x <= right and top <= y <= bottom for left, top, right, bottom in rects)


def _thing_problem(run: LampRun, thing: Thing) -> str | None:
    left, top, right, bottom = thing.bounds
    if not overlap(thing.bounds, run.level.bounds):
        return "is outside the map, where the camera does not go; move it inside"
    if _buried(run, thing.bounds):
        return "is inside a wall; move it into the open"
    if thing.kind == "sign" and not str(thing.placement.properties["text"]).strip():
        return "says nothing; give it a `text` property"
    if thing.kind in STANDING_KINDS and not _stands(run, thing):
        return "is not on the ground; set its base on a floor"
    if thing.kind in ("lantern", "exit") and run.world.overlaps(left, top, right - left, bottom - top, "hazard"):
        return "touches a hazard; move one of them"
    return None


def _stands(run: LampRun, thing: Thing) -> bool:
    left, top, right, bottom = thing.bounds
    x = (left + right) / 2
    return run.world.ground(x, top, bottom - top + FOOTING) is not None or any(
        other is not thing and other.bounds[0] <= x <= other.bounds[2] and abs(other.bounds[1] - bottom) <= FOOTING
        for other in run.course.things
    )


def _mover_problem(run: LampRun, mover: Mover) -> str | None:
    left, top, right, bottom = mover.shape.bounds
    offsets = [mover.offset(mover.period * sample / PATH_SAMPLES) for sample in range(PATH_SAMPLES)]
    rects = [(left + dx, top + dy, right + dx, bottom + dy) for dx, dy in offsets]
    in_view = [rect for rect in rects if overlap(rect, run.level.bounds)]
    if not in_view:
        return "never enters the map; move it or its path"
    if all(_buried(run, rect) for rect in in_view):
        return "never leaves the inside of a wall; move it or its path"
    return None
