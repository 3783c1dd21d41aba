"""What the laws need to know of a character at one tick. It is much cheaper than a copy."""

from platformer.collision.collider import Collider
from platformer.collision.units import Rect
from platformer.controller.character import Character


def rect_of(box: Collider) -> Rect:
    return box.x - box.width / 2, box.y - box.height, box.x + box.width / 2, box.y


def _is_carried(box: Collider) -> bool:
    carrier = box.carrier
    return bool(box.world.has_surfaces and box.belt) or (carrier is not None and any(carrier.velocity(box.tick)))


class Moment:
    def __init__(self, character: Character) -> None:
        box, motion = character.box, character.motion
        self.tick, self.world, self.support = box.tick, box.world, box.support
        self.x, self.y, self.rect = box.x, box.y, rect_of(box)
        self.vx, self.vy, self.state, self.events = character.vx, character.vy, character.state, motion.events
        self.own_vx, self.own_vy, self.drift, self.lift_x = motion.vx, motion.vy, motion.drift, motion.lift_x
        self.crouching, self.hanging, self.jump_speed = motion.crouching, motion.hanging, motion.jump_speed
        self.descending = bool(box.passing) or motion.climbing
        self.at_rest = box.support is not None and not motion.vx and not _is_carried(box)

    def __str__(self) -> str:
        return f"({self.x!r}, {self.y!r}) {self.state} at ({self.vx!r}, {self.vy!r})"
