"""Where the character's feet are drawn, which is not always where its box is."""

from math import floor

from platformer.controller.character import Character

_RECOVERY = 1.0
"""px a tick by which feet that were lowered onto a slope come back to the box, in the air."""
_ALIGHTING, _LONGEST_ALIGHTING = 3.5, 80
"""A run that ends in mid-air stands still, so its picture comes down by itself: px a tick, and px at most."""


class Footing:
    """A box on a slope rests on its corner; the feet go on the surface under its middle."""

    def __init__(self, character: Character) -> None:
        self._drop = 0.0
        self._measured_at: tuple[float, float] | None = None
        self.follow(character)

    def follow(self, character: Character, alight: bool = False) -> None:
        x, y = place = character.x, character.y
        carrier = character.carrier
        if alight and not character.grounded:
            ground = character.world.ground(x, y, _LONGEST_ALIGHTING, character.tick)
            self._drop = min(self._drop + _ALIGHTING, ground.y - y) if ground else 0.0
        elif not character.grounded:
            self._drop, self._measured_at = max(self._drop - _RECOVERY, 0.0), None
        elif place != self._measured_at:
            self._drop, self._measured_at = self._drop_to_surface(character), place
        self.x, self.y = x, y + self._drop
        if carrier is None:
            self.pixel = floor(x + 0.5), floor(self.y + 0.5)
        else:
            # Rounded apart, a lift and its rider would step on different ticks, and the rider would shiver.
            moved_x, moved_y = carrier.offset(character.tick)
            self.pixel = _pixel_on(x, moved_x), _pixel_on(self.y, moved_y)

    @staticmethod
    def _drop_to_surface(character: Character) -> float:
        under = character.box.support
        if (
            under
            and not under.slanted
            and under.left + under.half_width <= character.x <= under.right - under.half_width
        ):
            return 0.0  # As nearly always, and so no ray is needed.
        deepest = character.width / 2 * max(1.0, abs(character.gradient))
        ground = character.world.ground(character.x, character.y - 0.5, deepest + 1, character.tick)
        return max(ground.y - character.y, 0.0) if ground else 0.0


def _pixel_on(place: float, carried: float) -> int:
    # The margin keeps rounding error from tipping a rider who stands on an exact half pixel.
    return floor(carried + 0.5) + floor(place - carried + 0.501)
