"""Crates and the hero within one tick, as boxes that make way for each other.

A move has three parts. What is in the way is pushed, as far as it can go. Then the move is made, and everything stops
it. Last, what stood on top is carried. So no box ever enters another, in whatever order they move.
"""

from collections.abc import Callable
from functools import partial

from platformer.collision.box import Box
from platformer.collision.collider import PROBE, Collider
from platformer.collision.fly import fly
from platformer.collision.ride import push
from platformer.collision.units import CONTACT, ROUNDING, SKIN
from platformer.collision.world import World

HERO = -(2**62)
"""The key of the box that stands for the hero."""

_MAX_CHAIN = 32
"""Boxes in a row that one move can push or carry."""

Act = Callable[[Collider], object]


class Crowd:
    """`world` holds a stand-in for the hero. He himself is moved later, when he is given the changed world."""

    def __init__(self, hero: Collider, x: float, y: float) -> None:
        self.hero = hero
        stand_in = Box(HERO, x - hero.width / 2, y - hero.height, hero.width, hero.height)
        self.world = hero.world.varied(boxes={HERO: stand_in, **hero.world.boxes})
        self.ridden = {HERO}
        """The keys of those for which the movers have taken this tick's step."""

    def around(self, *keys: int) -> World:
        """The world without these boxes."""
        return self.world.varied(boxes={key: box for key, box in self.world.boxes.items() if key not in keys})

    def collider(self, box: Box, *passed: int) -> Collider:
        """For a box, among all the others but `passed`."""
        hero, world = self.hero, self.around(box.key, *passed)
        if box.key == HERO:
            body = hero.copy()
            body.set_world(world)
        else:
            body = Collider(world, box.width, box.height, 0.0, 0.0)
            body.floor_limit, body.facing = hero.floor_limit, hero.facing
            body.tick = hero.tick - (box.key not in self.ridden)
        body.x, body.y = box.left + box.width / 2, box.top + box.height
        if box.key != HERO or hero.support:
            body.choose_ground()
        return body

    def put(self, box: Box, x: float, y: float) -> Box:
        """Set the middle of its feet. Rounding alone does not move it, or it would never come to rest."""
        left, top = x - box.width / 2, y - box.height
        if abs(left - box.left) + abs(top - box.top) > ROUNDING:
            box = box.at(left, top, box.fall)
            self.world = self.world.replaced(box.key, box)
        return box

    def move(self, key: int, act: Act, forceful: bool = True, behind: tuple[int, ...] = ()) -> Collider:
        """Let `act` move a box. Unless `forceful`, it pushes only what stands on it. `behind` are its own pushers."""
        box, behind = self.world.boxes[key], (*behind, key)
        loose = [other for other in self.world.boxes.values() if other.home or other.key == HERO]
        others = [other for other in loose if other.key not in behind and len(behind) < _MAX_CHAIN]
        riders = [other for other in others if self._stands_on(other, box)]
        feet = box.top + box.height - CONTACT
        yielding = [other for other in others if other.top < feet] if forceful else riders
        body = self.collider(box, *(other.key for other in yielding))
        start = body.copy()
        act(body)
        if in_the_way := [other for other in yielding if _is_swept(other, start, body)]:
            self.push_aside(box, body.x - start.x, body.y - start.y, in_the_way, behind)
            body = self.collider(box)
            act(body)
        moved = self.put(box, body.x, body.y)
        for rider in riders if moved is not box else ():
            now = self.world.boxes[rider.key]
            dx, dy = moved.left - box.left - (now.left - rider.left), moved.top - box.top - (now.top - rider.top)
            if abs(dx) + abs(dy) > SKIN / 16:
                self.move(rider.key, partial(shift, dx=dx, dy=dy), False, behind)
        return body

    def push_aside(self, box: Box, dx: float, dy: float, others: list[Box], behind: tuple[int, ...]) -> None:
        """Move the others as far as they can go out of the way of a box that is about to move."""
        ahead = box.at(box.left + dx, box.top + dy, box.fall)

        def give_way(body: Collider) -> None:
            push(body, ahead, ahead.blockers(body.width, body.height), dx, dy, body.x, body.y)

        for other in others:
            self.move(other.key, give_way, True, behind)

    def _stands_on(self, upper: Box, lower: Box) -> bool:
        if abs(upper.top + upper.height - lower.top) > PROBE or not (
            lower.left - upper.width < upper.left < lower.left + lower.width
        ):
            return False
        return self.collider(upper).carrier is lower


def shift(body: Collider, dx: float, dy: float) -> None:
    body.leave_ground()
    fly(body, dx, dy)


def _is_swept(other: Box, start: Collider, end: Collider) -> bool:
    """Whether it lies in the rectangle round a move. A move along the ground can also rise and come down again."""
    half, hump = end.width / 2 - SKIN, abs(end.x - start.x) if end.y != start.y else 0.0
    left, right = min(start.x, end.x) - half, max(start.x, end.x) + half
    return other.meets(left, min(start.y, end.y) - end.height + SKIN - hump, right, max(start.y, end.y) - SKIN)
