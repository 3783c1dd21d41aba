"""What must hold after every tick, whatever the scene."""

import math

from platformer.collision.box import Box
from platformer.collision.collider import Collider
from platformer.collision.sweep import Contact
from platformer.collision.units import HAIR, TICK, Rect
from platformer.controller.character import Character
from platformer.tools.soak.geometry import TOLERANCE
from platformer.tools.soak.scenes import Scene
from platformer.tools.soak.surroundings import Near, Surroundings

_STAIR_CLIMB = 3
"""Height for each px of stride on the steepest stairs."""
_SQUEEZE = 4
_ADRIFT = ("rise", "apex", "fall")


class Fault(AssertionError):
    pass


def describe(character: Character) -> str:
    return f"({character.x!r}, {character.y!r}) {character.state} at ({character.vx!r}, {character.vy!r})"


def _rect(box: Collider) -> Rect:
    return box.x - box.width / 2, box.y - box.height, box.x + box.width / 2, box.y


class _Followed(Collider):
    """Notes each straight piece of its way, since one tick's move can bend round a corner."""

    way: list[tuple[Rect, Rect]]

    def advance(self, dx: float, dy: float) -> Contact | None:
        start = _rect(self)
        contact = super().advance(dx, dy)
        self.way.append((start, _rect(self)))
        return contact


def check_laws(scene: Scene) -> list[Character]:
    """Play the scene. Returns a copy of the character from before each tick, and from the end."""
    path = []
    character, surroundings = scene.start(), Surroundings(scene.world)
    box = character.box
    box.__class__ = _Followed
    assert isinstance(box, _Followed)
    belt = max((abs(shape.belt) for shape in (*scene.shapes, *(mover.shape for mover in scene.movers))), default=0)
    for buttons in scene.buttons:
        before, box.way = character.copy(), []
        before.box.__class__ = Collider
        path.append(before)
        respawned = "respawn" in scene.step(character, buttons)
        surroundings.turn_to(box.tick, box.world)
        old, new = _rect(before.box), _rect(box)
        unchanged = old == new and box.world is before.box.world and box.support is before.box.support
        if unchanged and box.support and box.tick > 1 and not scene.movers:
            continue  # It stands as it did when it was last checked.
        nearby = surroundings.near(new if respawned else old, new)
        broken = _inside(nearby) or _grounded_on_nothing(character, nearby)
        if not broken and not respawned:
            descending = before.box.passing or before.motion.climbing or {"drop", "grab"} & {*character.events}
            broken = _crossing(box.way, nearby, bool(descending)) or _too_fast(before, character, nearby, belt)
            if not broken and (box.world is before.box.world or not surroundings.was_near_a_change(old)):
                broken = _restless(before, character, buttons, nearby)
        if not broken and scene.crates:
            broken = _broken_by_a_crate(before, character, surroundings, belt)
        if broken:
            raise Fault(f"tick {character.tick}: {broken}; from {describe(before)} to {describe(character)}")
    character.box.__class__ = Collider
    return [*path, character]


def _inside(nearby: list[Near]) -> str:
    for near in nearby:
        if near.outline.holds(near.after):
            return f"inside {'a crate, ' if near.is_crate else ''}{near.outline.shape}"
    return ""


def _grounded_on_nothing(character: Character, nearby: list[Near]) -> str:
    if not character.box.support:
        return ""
    for near in nearby:
        left, _, right, bottom = near.after
        if near.outline.touches((left, bottom, right, bottom), TOLERANCE):
            return ""
    return "grounded on nothing"


def _crossing(way: list[tuple[Rect, Rect]], nearby: list[Near], descending: bool) -> str:
    detour = TOLERANCE
    for start, end in way:
        detour += math.hypot(end[0] - start[0], end[3] - start[3])
    for near in nearby:
        outline = near.outline
        if near.moved is None and near.before == near.after:
            continue
        if near.moved is not None and not outline.solid and _is_hemmed_in(near, way, nearby):
            continue
        for side in outline.sides:
            if descending and outline.droppable and side.normal[1] < 0:
                continue
            if side.crossed_somehow(near.before, near.after, detour + (near.moved or 0)):
                return f"crossed {side.a}-{side.b} of {outline.shape}"
            for start, end in way if near.moved is None else ():
                if side.crossed_straight(start, end):
                    return f"went through {side.a}-{side.b} of {outline.shape}"
    return ""


def _is_hemmed_in(mover: Near, way: list[tuple[Rect, Rect]], nearby: list[Near]) -> bool:
    """A mover that is open on some side passes through a body that it cannot push, rather than crush it."""
    reach = TOLERANCE + (mover.moved or 0)
    others = [near for near in nearby if near is not mover]
    stops = [end for _, end in way]
    return any(
        near.outline.touches(box, reach)
        for near in others
        for box in (near.before, near.after, *(stops if near.moved is None else ()))
    )


def _too_fast(before: Character, after: Character, nearby: list[Near], belt: float) -> str:
    """No speed from nothing: each px is owed to its speed, a move, what carries it, or a small allowed nudge."""
    tuning, motion, events = after.tuning, before.motion, after.events
    dx, dy = abs(after.box.x - before.box.x), abs(after.box.y - before.box.y)
    if dx + dy <= tuning.run_speed * TICK:
        return ""
    carried = sum(near.moved or 0 for near in nearby) + belt * TICK
    swims = tuning.swim_speed * after.world.has_water
    dashes = tuning.dash_speed * ("dash" in events)
    across = max(abs(motion.vx) + abs(motion.drift), abs(after.vx), tuning.run_speed, tuning.climb_speed, swims, dashes)
    across = max(
        across, tuning.wall_jump_speed * ("jump" in events), tuning.slide_pace * tuning.run_speed * motion.crouching
    )
    across = (across + abs(motion.lift_x)) * (1 + tuning.downhill_boost) * TICK + 2 * carried
    down = max(abs(motion.vy), abs(after.motion.vy), motion.jump_speed * ("jump" in events), tuning.climb_speed, dashes)
    down = (down + tuning.gravity * tuning.release_gravity * TICK) * TICK + 2 * carried
    steps = (1 + across // 2) * max(tuning.step_height, HAIR) * (before.grounded or after.grounded or "land" in events)
    holds = (tuning.width + tuning.height) / 4 * (motion.hanging or after.motion.hanging)
    nudges = steps + holds + tuning.corner_correction + _SQUEEZE * (carried > 0) + HAIR
    if dx > across + down + nudges or dy > down + _STAIR_CLIMB * across + nudges:
        return f"moved too far, by ({dx}, {dy})"
    return ""


def _restless(before: Character, after: Character, buttons: int, nearby: list[Near]) -> str:
    """At rest it stays put, and when free it falls."""
    if after.events:
        return ""
    dx, dy = after.box.x - before.box.x, after.box.y - before.box.y
    if before.box.support and not (buttons or before.motion.vx) and (dx or dy or not after.grounded):
        carried = before.box.belt or any(near.moved for near in nearby) or before.state == "swim"
        return "" if carried else "moved while at rest"
    adrift = not nearby and before.state in _ADRIFT and after.state in _ADRIFT
    if adrift and after.vy <= before.vy and (after.vy < after.tuning.max_fall_speed or not dy):
        return "did not fall"
    return ""


def _broken_by_a_crate(before: Character, after: Character, surroundings: Surroundings, belt: float) -> str:
    """A crate is in no solid and goes through none, goes no faster than it is driven, and does not hang in the air."""
    tuning, world = after.tuning, after.world
    for key, crate in world.boxes.items():
        was = before.world.boxes.get(key, crate)
        if was is crate and not world.movers and world is before.world and after.tick > 1:
            continue
        old, new = _bounds(was), _bounds(crate)
        nearby = surroundings.near(old, new, key)
        broken = _inside(nearby) or _crossing(
            [(old, new)], [near._replace(moved=near.moved or 0.0) for near in nearby], False
        )
        driven = sum(max(mover.speed, mover.return_speed) for mover in world.movers) + tuning.push_speed + belt
        driven = 2 * (driven * len(world.boxes) + tuning.max_fall_speed + 4 * crate.height) * TICK + 2 * _SQUEEZE
        if not broken and max(abs(new[0] - old[0]), abs(new[1] - old[1]) / _STAIR_CLIMB) > driven:
            broken = "moved too far"
        if not broken and not nearby and key not in world.awake and not world.has_water:
            broken = "hangs in the air"
        if broken:
            return f"crate {key}, from {was.rect} to {crate.rect}: {broken}"
    return ""


def _bounds(crate: Box) -> Rect:
    return crate.left, crate.top, crate.left + crate.width, crate.top + crate.height
