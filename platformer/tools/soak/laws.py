"""What must hold after every tick, whatever the scene."""

from typing import NamedTuple

from platformer.collision.box import Box
from platformer.collision.collider import Collider
from platformer.collision.sweep import Contact
from platformer.collision.units import HAIR, TICK, Rect
from platformer.controller.character import Character
from platformer.controller.tuning import Tuning
from platformer.tools.soak.geometry import TOLERANCE, Side, Way, apart
from platformer.tools.soak.moment import Moment, rect_of
from platformer.tools.soak.scenes import Scene
from platformer.tools.soak.surroundings import Near, Surroundings, bounds_of

_STAIR_CLIMB = 3
"""Height for each px of stride on the steepest stairs."""
_SQUEEZE = 4
_ADRIFT = ("rise", "apex", "fall")


class Fault(AssertionError):
    pass


class Played(NamedTuple):
    path: list[Moment]
    """From before the first tick to after the last."""
    copy: Character
    """Made half way."""


class _Followed(Collider):
    """Notes each straight piece of its way, and of its scouts' ways, since one tick's move can bend round a corner."""

    __slots__ = ("is_scout", "pieces")

    def __init__(self, box: Collider, pieces: list[tuple[Rect, Rect]], is_scout: bool) -> None:
        self.become(box)
        self.pieces, self.is_scout = pieces, is_scout

    def copy(self) -> Collider:
        return _Followed(self, self.pieces, True)

    def advance(self, dx: float, dy: float) -> Contact | None:
        start = rect_of(self)
        contact = Collider.advance(self, dx, dy)
        # A scout may try the way down a ladder, through its platforms, that the hero then does not take.
        if not (self.is_scout and any(type(passed) is object for passed in self.passing)):
            self.pieces.append((start, rect_of(self)))
        return contact


def check_laws(scene: Scene) -> Played:
    """Play the scene, and raise a Fault at the first tick that breaks a law."""
    character, judge = scene.start(), _Judge(scene)
    pieces: list[tuple[Rect, Rect]] = []
    character.box = character.motion.box = _Followed(character.box, pieces, False)
    before, copy, half = Moment(character), character, len(scene.buttons) // 2
    path = [before]
    for buttons in scene.buttons:
        if before.tick == half:
            copy = character.copy()
        pieces.clear()
        scene.step(character, buttons)
        after = Moment(character)
        if broken := judge.verdict(before, after, buttons, pieces):
            raise Fault(f"tick {after.tick}: {broken}; from {before} to {after}")
        path.append(after)
        before = after
    return Played(path, copy)


class _Judge:
    """A body that is as it was, with nothing stirring near it, keeps its last verdict."""

    def __init__(self, scene: Scene) -> None:
        self._surroundings, self._tuning, self._has_crates = Surroundings(scene.world), scene.tuning, bool(scene.crates)
        shapes = (*scene.shapes, *(mover.shape for mover in scene.movers))
        self._belt = max([abs(shape.belt) for shape in shapes], default=0.0)
        movers = sum([max(mover.speed, mover.return_speed) for mover in scene.movers])
        self._crate_drive = movers + scene.tuning.push_speed + self._belt

    def verdict(self, before: Moment, after: Moment, buttons: int, pieces: list[tuple[Rect, Rect]]) -> str:
        """The law that this tick broke, if any. Called for each tick in turn."""
        self._surroundings.turn_to(after.tick, after.world)
        broken = self._of_hero(before, after, buttons, pieces)
        if not broken and self._has_crates:
            for crate in after.world.boxes.values():
                was = before.world.boxes.get(crate.key, crate)
                if broken := self._of_crate(was, crate, before, after):
                    return f"crate {crate.key}, from {was.rect} to {crate.rect}: {broken}"
        return broken

    def _of_hero(self, before: Moment, after: Moment, buttons: int, pieces: list[tuple[Rect, Rect]]) -> str:
        surroundings, old, new = self._surroundings, before.rect, after.rect
        stays = old == new and after.support is not None and after.support is before.support
        if stays and not surroundings.stirs_near(new):
            return ""
        respawned = "respawn" in after.events
        nearby = surroundings.near(new if respawned else old, new)
        broken = _inside(nearby) or _grounded_on_nothing(after, nearby)
        if broken or respawned:
            return broken
        descending = before.descending or "drop" in after.events or "grab" in after.events
        way = Way(pieces)
        if "crouch" in after.events or "slide" in after.events:
            way.length += self._tuning.height - self._tuning.crouch_height  # It may duck under a side, and rise again.
        if _crossing(way, nearby, descending, surroundings.changed):
            # A mover may have taken it to a ceiling, and left it to fall back, within this tick.
            wider = surroundings.near(old, new, surroundings.longest_step)
            broken = _crossing(way, wider, descending, surroundings.changed)
        broken = broken or _too_fast(before, after, self._tuning, nearby, self._belt)
        if not broken and (after.world is before.world or not surroundings.was_near_a_change(old)):
            broken = _restless(before, after, self._tuning, buttons, nearby)
        return broken

    def _of_crate(self, was: Box, crate: Box, before: Moment, after: Moment) -> str:
        """It is in no solid and goes through none, goes no faster than it is driven, and does not hang in the air."""
        world, old, new = after.world, bounds_of(was), bounds_of(crate)
        asleep = crate.key not in world.awake
        if was is crate and not (asleep and crate.key in before.world.awake) and not self._surroundings.stirs_near(new):
            return ""
        nearby = self._surroundings.near(old, new, self._surroundings.longest_step, crate)
        if broken := _inside(nearby) or _crossing(
            Way([(old, new)]), nearby, False, [after.rect, *self._surroundings.changed]
        ):
            return broken
        speed = self._crate_drive * len(world.boxes) + self._tuning.max_fall_speed + 4 * crate.height
        if max(abs(new[0] - old[0]), abs(new[1] - old[1]) / _STAIR_CLIMB) > 2 * speed * TICK + 2 * _SQUEEZE:
            return "moved too far"
        held_up = not asleep or _is_on_something(nearby) or self._surroundings.has_wet_feet(new)
        return "" if held_up else "hangs in the air"


def _inside(nearby: list[Near]) -> str:
    for near in nearby:
        if near.outline.holds(near.after):
            return f"inside {'a crate, ' if near.is_crate else ''}{near.outline.shape}"
    return ""


def _grounded_on_nothing(hero: Moment, nearby: list[Near]) -> str:
    return "" if hero.support is None or _is_on_something(nearby) else "grounded on nothing"


def _is_on_something(nearby: list[Near]) -> bool:
    for near in nearby:
        left, _, right, bottom = near.after
        if near.outline.touches((left, bottom, right, bottom), TOLERANCE):
            return True
    return False


def _crossing(way: Way, nearby: list[Near], descending: bool, unlisted: list[Rect]) -> str:
    """`unlisted` is what else may have hemmed the body in: a door that has just opened, or the hero."""
    for near in nearby:
        if near.known_way and near.before == near.after:
            continue
        for side in near.outline.sides:
            if descending and near.outline.droppable and side.normal[1] < 0:
                continue
            if side.crossed_somehow(near.before, near.after, way.length + TOLERANCE + near.moved):
                if near.known_way or near.outline.solid or not _is_hemmed_in(near, side, way, nearby, unlisted):
                    return f"crossed {side.a}-{side.b} of {near.outline.shape}"
            elif near.known_way and side.crossed_along(way):
                return f"went through {side.a}-{side.b} of {near.outline.shape}"
    return ""


def _is_hemmed_in(mover: Near, side: Side, way: Way, nearby: list[Near], unlisted: list[Rect]) -> bool:
    """A mover that is open on some side passes through a body that it cannot push, rather than crush it."""
    reach, ends = TOLERANCE + mover.moved, [end for _, end in way.pieces]
    if any(not apart(other, end, reach) for other in unlisted for end in ends):
        return True
    for near in nearby:
        boxes = [near.before, near.after] + (ends if near.known_way else [])
        opposed = near.outline.sides_against(side) if near is not mover else []
        if any(other.touches(box, reach + near.moved) for other in opposed for box in boxes):
            return True
    return False


def _too_fast(before: Moment, after: Moment, tuning: Tuning, nearby: list[Near], belt: float) -> str:
    """No speed from nothing: each px is owed to its speed, a move, what carries it, or a small allowed nudge."""
    dx, dy = abs(after.x - before.x), abs(after.y - before.y)
    if dx + dy <= tuning.run_speed * TICK:
        return ""
    if dx <= abs(before.own_vx) * TICK + HAIR and dy <= abs(before.own_vy) * TICK + HAIR:
        return ""  # The usual case, which the bounds below would also allow.
    jumped, carried = "jump" in after.events, sum([near.moved for near in nearby]) + belt * TICK
    swims = tuning.swim_speed * after.world.has_water
    dashes = tuning.dash_speed * ("dash" in after.events)
    across = max(abs(before.own_vx) + abs(before.drift), abs(after.vx), tuning.run_speed, tuning.climb_speed, swims)
    across = max(
        across, dashes, tuning.wall_jump_speed * jumped, tuning.slide_pace * tuning.run_speed * before.crouching
    )
    across = (across + abs(before.lift_x)) * (1 + tuning.downhill_boost) * TICK + 2 * carried
    down = max(abs(before.own_vy), abs(after.own_vy), before.jump_speed * jumped, tuning.climb_speed, dashes)
    down = (down + tuning.gravity * tuning.release_gravity * TICK) * TICK + 2 * carried
    walked = before.support is not None or after.support is not None or "land" in after.events
    steps = (1 + across // 2) * max(tuning.step_height, HAIR) * walked
    holds = (tuning.width + tuning.height) / 4 * (before.hanging or after.hanging)
    nudges = steps + holds + tuning.corner_correction + _SQUEEZE * (carried > 0) + HAIR
    if dx > across + down + nudges or dy > down + _STAIR_CLIMB * across + nudges:
        return f"moved too far, by ({dx}, {dy})"
    return ""


def _restless(before: Moment, after: Moment, tuning: Tuning, buttons: int, nearby: list[Near]) -> str:
    """At rest it stays put, and when free it falls."""
    if after.events:
        return ""
    dx, dy = after.x - before.x, after.y - before.y
    if before.at_rest and not buttons and (dx or dy or after.support is None):
        return (
            "" if "swim" in (before.state, after.state) or any(near.moved for near in nearby) else "moved while at rest"
        )
    adrift = not nearby and before.state in _ADRIFT and after.state in _ADRIFT
    if adrift and after.vy <= before.vy and (after.vy < tuning.max_fall_speed or not dy):
        return "did not fall"
    return ""
