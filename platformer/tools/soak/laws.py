"""What must hold after every tick, whatever the scene."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from platformer.collision.collider import Collider
from platformer.collision.sweep import Contact
from platformer.collision.units import TICK, Rect
from platformer.controller.character import Character
from platformer.tools.soak.geometry import TOLERANCE, Outline, apart, shifted
from platformer.tools.soak.scenes import Scene

_STAIR_CLIMB = 3
"""Height for each px of stride on the steepest stairs."""
_SQUEEZE = 4
_PATCH = 32
"""px. Shapes are looked up by patches of this size."""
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


class _Near(NamedTuple):
    """A shape, and the character's box before and after the tick as that shape sees them."""

    outline: Outline
    before: Rect
    after: Rect
    moved: float | None
    """How far a mover went; None for a still shape."""


class _Surroundings:
    def __init__(self, scene: Scene) -> None:
        self._still = [Outline(shape) for shape in scene.shapes if shape.kind != "hazard"]
        self._moving = [(mover, Outline(mover.shape)) for mover in scene.movers]
        self._patch = cache(self._still_near)

    def _still_near(self, *patches: float) -> list[Outline]:
        left, top, right, bottom = (patch * _PATCH for patch in patches)
        return [each for each in self._still if not apart((left, top, right, bottom), each.bounds, _PATCH)]

    def near(self, old: Rect, new: Rect, tick: int) -> Iterator[_Near]:
        reach = abs(new[0] - old[0]) + abs(new[1] - old[1]) + 1
        patches = (new[0] - reach, new[1] - reach, new[2] + reach, new[3] + reach)
        for outline in self._patch(*(side // _PATCH for side in patches)):
            if not apart(new, outline.bounds, reach):
                yield _Near(outline, old, new, None)
        for mover, outline in self._moving:
            (old_x, old_y), (x, y) = mover.offset(tick - 1), mover.offset(tick)
            moved, after = math.hypot(x - old_x, y - old_y), shifted(new, -x, -y)
            if not apart(after, outline.bounds, reach + 2 * moved):
                yield _Near(outline, shifted(old, -old_x, -old_y), after, moved)


def check_laws(scene: Scene) -> None:
    character, surroundings = scene.start(), _Surroundings(scene)
    box = character.box
    box.__class__ = _Followed
    assert isinstance(box, _Followed)
    for buttons in scene.buttons:
        before, box.way = character.copy(), []
        character.step(buttons)
        respawned = "respawn" in character.events
        nearby = list(surroundings.near(_rect(box if respawned else before.box), _rect(box), character.tick))
        broken = _broken_in_place(character, nearby)
        if not broken and not respawned:
            broken = _crossing(before, character, box.way, nearby) or _broken_in_motion(
                before, character, buttons, nearby
            )
        if broken:
            raise Fault(f"tick {character.tick}: {broken}; from {describe(before)} to {describe(character)}")


def _broken_in_place(character: Character, nearby: list[_Near]) -> str:
    for outline, _, box, _ in nearby:
        if outline.solid and any(piece.holds(box, TOLERANCE) for piece in outline.pieces):
            return f"inside {outline.shape}"
    if character.grounded and not any(
        outline.touches((box[0], box[3], box[2], box[3]), TOLERANCE) for outline, _, box, _ in nearby
    ):
        return "grounded on nothing"
    return ""


def _crossing(before: Character, after: Character, way: list[tuple[Rect, Rect]], nearby: list[_Near]) -> str:
    descending = before.box.passing or before.motion.climbing or "drop" in after.events or "grab" in after.events
    detour = TOLERANCE + sum(math.dist(start[:2], end[:2]) for start, end in way)
    for near in nearby:
        outline = near.outline
        if near.moved is None and near.before == near.after:
            continue
        if near.moved is not None and not outline.solid and _is_hemmed_in(near, way, nearby):
            continue
        for side in outline.sides:
            if descending and outline.droppable and side.normal[1] < 0:
                continue
            if side.crossed_somehow(near.before, near.after, detour + (near.moved or 0)) or (
                near.moved is None and any(side.crossed_straight(start, end) for start, end in way)
            ):
                return f"crossed {side.a}-{side.b} of {outline.shape}"
    return ""


def _is_hemmed_in(mover: _Near, way: list[tuple[Rect, Rect]], nearby: list[_Near]) -> bool:
    """A mover that is open on some side passes through a body that it cannot push, rather than crush it."""
    reach = TOLERANCE + (mover.moved or 0)
    others = [near for near in nearby if near is not mover]
    stops = [end for _, end in way]
    return any(
        near.outline.touches(box, reach)
        for near in others
        for box in (near.before, near.after, *(stops if near.moved is None else ()))
    )


def _broken_in_motion(before: Character, after: Character, buttons: int, nearby: list[_Near]) -> str:
    tuning, motion, events = after.tuning, before.motion, after.events
    carried = sum(near.moved or 0 for near in nearby)
    across = max(abs(motion.vx) + abs(motion.drift), abs(after.vx), tuning.run_speed, tuning.climb_speed)
    across = max(across, tuning.dash_speed * ("dash" in events), tuning.wall_jump_speed * ("jump" in events))
    across = (across + abs(motion.lift_x)) * (1 + tuning.downhill_boost) * TICK + 2 * carried
    down = max(abs(motion.vy), abs(after.motion.vy), motion.jump_speed * ("jump" in events), tuning.climb_speed)
    down = (down + tuning.gravity * tuning.release_gravity * TICK) * TICK + 2 * carried
    steps = (1 + across // 2) * tuning.step_height * (before.grounded or after.grounded or "land" in events)
    nudges = steps + tuning.corner_correction + _SQUEEZE * (carried > 0) + TOLERANCE
    dx, dy = abs(after.x - before.x), abs(after.y - before.y)
    if dx > across + down + nudges or dy > down + _STAIR_CLIMB * across + nudges:
        return f"moved too far, by ({dx}, {dy})"
    resting = before.grounded and not (motion.vx or buttons or events or carried)
    if resting and (dx or dy or not after.grounded):
        return "moved while at rest"
    adrift = not nearby and not events and before.state in _ADRIFT and after.state in _ADRIFT
    if adrift and after.vy <= before.vy and (after.vy < tuning.max_fall_speed or not dy):
        return "did not fall"
    return ""
