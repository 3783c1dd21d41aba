"""Mistakes in a level that can be seen without searching it. A map's reader reports those in the file."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from platformer.collision.mover import Mover
from platformer.collision.units import TICKS_PER_SECOND, Point, Rect, overlap
from platformer.collision.world import World
from platformer.controller.character import Character
from platformer.game.game import Game
from platformer.game.growth import grown
from platformer.game.ready.crate import Crate
from platformer.game.ready.doors import Door, Key, Switch
from platformer.game.ready.places import Portal, Sign
from platformer.game.run import Run
from platformer.game.thing import Thing
from platformer.level.level import Level

SETTLING_TICKS = 5 * TICKS_PER_SECOND
FOOTING = 4
"""px. A thing that stands may be this far above the ground."""
DEEP_IN_A_WALL = 16
"""px. The reader of a map has warned already of a spawn that is deeper than this."""
PATH_SAMPLES = 32


class Problem(NamedTuple):
    text: str
    at: Rect | None = None
    """What an editor should mark: left, top, right and bottom. None if it is about the whole level."""


def lint(game: Game, level: Level, missing_letters: Callable[[str], str] = lambda text: "") -> list[Problem]:
    """`missing_letters` gives those of a text that the game's font lacks."""
    run = game.start(level)
    aims = run.aims()
    problems = [*_spawn_problems(run), *map(Problem, run.problems())]
    if aims.exits is not None and not aims.exits:
        problems.append(
            Problem("there is no exit, so this is a sandbox; add an object of class `exit` to make it a level")
        )
    if problem := _font_problem(missing_letters(level.title)):
        problems.append(Problem(f"the title {problem}"))
    needed = {thing.index for thing in (*(aims.exits or ()), *(aims.targets or ()))}
    first_of: dict[tuple[str, Rect], Thing] = {}
    for thing in run.course.things:
        if first_of.setdefault((thing.kind, thing.bounds), thing) is not thing:
            problem = "lies exactly on another; remove one"
        else:
            problem = _misplacement(run, thing, thing.index in needed) or _loose_end(run, thing)
        if problem := problem or _font_problem(missing_letters(str(thing.placement.properties.get("text", "")))):
            problems.append(Problem(f"{describe(thing)} {problem}", thing.bounds))
    for number, mover in enumerate(level.movers, 1):
        if problem := _mover_problem(run, mover):
            problems.append(
                Problem(f"mover {number} at {place(*mover.shape.bounds[:2])} {problem}", mover.shape.bounds)
            )
    return problems


def place(x: float, y: float) -> str:
    return f"({x:.0f}, {y:.0f})"


def describe(thing: Thing) -> str:
    """Such as `key 2 at (376, 320)`: its number among its kind, and the middle of its base in px."""
    number = "" if thing.kind == "exit" and not thing.number else f" {thing.number + 1}"
    return f"{thing.kind}{number} at {place(thing.x, thing.y)}"


def _font_problem(letters: str) -> str:
    cure = "they are drawn as boxes. Change them, or give the game a font"
    return letters and f"has letters that the font lacks: {letters:.40}; {cure}"


def _spawn_problems(start: Run) -> Iterator[Problem]:
    run, level, hero = start.copy(), start.level, start.hero
    x, y = level.spawn
    spawn, at = f"the spawn at {place(x, y)}", (x - hero.width / 2, y - hero.height, x + hero.width / 2, y)
    # On a slope the body rests on its corner, a little above the point that was placed.
    if _moved_out(run, run.world) > hero.width and _moved_out(run, World(level.shapes)) <= DEEP_IN_A_WALL:
        yield Problem(f"{spawn} is in a wall, so play starts at {place(hero.x, hero.y)}; move it out", at)
    # Enemies may well come for a hero who waits, so with any about, only the first moment counts.
    has_enemies = any(thing.body or thing.period for thing in _after_a_tick(start).seen_roaming())
    for tick in range(SETTLING_TICKS):
        run.step(0)
        if run.outcome and run.outcome != "lost" and (run.happenings or tick == 0):
            where = "is on the exit" if run.happenings or run.leaves_for else "leaves nothing to do"
            yield Problem(f"{spawn} {where}, so the level ends at once; move one of them", at)
        elif "fall" in run.events:
            yield Problem(f"{spawn} has no ground under it; move it to safe ground", at)
        elif "respawn" in run.events or "hurt" in run.events:
            if not has_enemies or tick < TICKS_PER_SECOND:
                yield Problem(f"{spawn} is in harm's way; move it to safe ground", at)
        elif not run.outcome:
            continue
        return


def _after_a_tick(start: Run) -> Run:
    run = start.copy()
    run.step(0)
    return run


def _moved_out(run: Run, world: World) -> float:
    """px by which a character that starts at the spawn is moved, to be clear of all that is solid."""
    x, y = run.level.spawn
    character = Character(world, x, y, run.tuning)
    return abs(character.x - x) + abs(character.y - y)


def _buried(run: Run, rect: Rect) -> bool:
    """Whether its middle and the middles of its quarters are all in still, solid ground."""
    left, top, right, bottom = rect
    shares = ((0.5, 0.5), (0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75))
    points = [(left + (right - left) * across, top + (bottom - top) * down) for across, down in shares]
    world = run.course.world  # It has no crates. Doors and blocks may go, so they bury nothing either.
    ground = world.varied(off=frozenset(range(len(world.switched))))
    return all(ground.overlaps(x - 0.5, y - 0.5, 1, 1) and not _on_a_path(run, (x, y)) for x, y in points)


def _on_a_path(run: Run, point: Point) -> bool:
    rects = (rect for mover in run.level.movers if mover.shape.kind != "one_way" for rect in mover.swept_rects())
    return any(left <= point[0] <= right and top <= point[1] <= bottom for left, top, right, bottom in rects)


def _misplacement(run: Run, thing: Thing, is_needed: bool) -> str:
    if not overlap(thing.bounds, run.level.bounds):
        return "is outside the map, where the camera does not go; move it inside"
    if _buried(run, thing.bounds):
        return "is inside a wall; move it into the open"
    if isinstance(thing, Sign) and not thing.text.strip():
        return "says nothing; give it a `text` property"
    if isinstance(thing, Crate) and thing.height <= run.tuning.step_height:
        return "is so low that the hero steps over it, and cannot push it; place it as a taller rectangle"
    if thing.on_ground and not _stands(run, thing):
        return "is not on the ground; set its base on a floor"
    if is_needed and run.world.overlaps(*thing.rect, "hazard"):
        return "touches a hazard; move one of them"
    return ""


def _loose_end(run: Run, thing: Thing) -> str:
    """A ready thing whose partner is missing. With portals to other maps, a key may well be in one of those."""
    course = run.course
    if isinstance(thing, Portal) and not thing.to:
        twins = [other for other in course.of_class(Portal) if isinstance(other, Portal) and other.is_twin_of(thing)]
        return "leads nowhere; set `to`, or give a second portal the same `label`" * (len(twins) < 2)
    is_usual = any(type(thing) is grown(usual, course.setup.growth) for usual in (Door, Key, Switch))
    if not is_usual or any(getattr(portal, "to", "") for portal in course.of_class(Portal)):
        return ""
    is_door = isinstance(thing, Door)
    partners = (*course.of_class(Key), *course.of_class(Switch)) if is_door else course.of_class(Door)
    if _colour(thing) in map(_colour, partners):
        return ""
    return f"is {_colour(thing):.40}, and no {'key or switch' if is_door else 'door'} is; add one, or change `colour`"


def _colour(thing: Thing) -> str:
    return str(getattr(thing, "colour", "")).strip().lower()


def _stands(run: Run, thing: Thing) -> bool:
    return run.world.ground(thing.x, thing.y - thing.height, thing.height + FOOTING) is not None or any(
        other is not thing and abs(other.x - thing.x) <= other.width / 2 and abs(other.bounds[1] - thing.y) <= FOOTING
        for other in run.course.things
    )


def _mover_problem(run: Run, mover: Mover) -> str:
    left, top, right, bottom = mover.shape.bounds
    offsets = [mover.offset(mover.period * sample / PATH_SAMPLES) for sample in range(PATH_SAMPLES)]
    rects = [(left + dx, top + dy, right + dx, bottom + dy) for dx, dy in offsets]
    in_view = [rect for rect in rects if overlap(rect, run.level.bounds)]
    if not in_view:
        return "never enters the map; move it or its path"
    if all(_buried(run, rect) for rect in in_view):
        return "never leaves the inside of a wall; move it or its path"
    return ""
