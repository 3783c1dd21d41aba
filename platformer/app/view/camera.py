"""Which part of the level is on the screen."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, floor

import pygame

from platformer.app.view.footing import Footing
from platformer.app.view.surfaces import box_of
from platformer.collision.mover import Mover
from platformer.collision.rects import RectLike, unpacked
from platformer.collision.units import Rect
from platformer.collision.world import World
from platformer.controller.character import Character

_WIDTH, _HEIGHT = 480, 270
"""The lengths below are for a picture of this size, and grow with a larger one."""
_FEET_ROW = 218
"""The screen row of a standing character's feet: low, so that scenery and sky fill the picture, and not earth."""
_PEEK, _PEEK_EASE = 54, 0.04
"""px by which the view dips at most, and how gently, to show a floor that is down by the screen's foot."""
_BELOW_FLOOR = 26
"""px that it then shows below that floor."""
_PEEK_TICKS = 60
"""It stays dipped for this long after the floor has gone, so that a row of ledges does not make it bob."""
_PEEK_AREA = -140, 30, 280, 102
"""Where such a floor counts, from the feet and the lead."""
_LEAD = 64
_LEAD_GAIN = 0.6
"""px of lead for each px travelled. It grows by distance, so that shuffling on a ledge does not swing the view."""
_HOP = 64
"""px above the last footing that a jump may reach unfollowed: more than a full jump."""
_LEAP = 16
"""px down in one tick that can only be a teleport."""
_DESCENT_LEAD, _DESCENT_EASE = 18, 0.06
"""Going down a slope, a ladder or a lift, the view is this many ticks ahead, and takes that up this gently."""
_LOOKS = (0, 118, -38)
"""px of pan, by the character's `look`."""
_FALL_SIGHT = 205
"""px that the view may run ahead of a fall, which also pays for its lag."""
_FALL_SIGHT_GAIN = 3
"""px of that for each px fallen, so that a step down over a pit does not plunge the view into it."""
_FALL_FORESIGHT = 0.2
"""Seconds. The ground that a fall will reach is sought this far along its way."""
_EASE_X, _EASE_Y, _EASE_FOCUS, _EASE_HURRIED = 0.1, 0.13, 0.2, 0.2
"""The share of the way to its target that the view goes in a tick."""
_MARGIN_SIDE, _MARGIN_TOP, _MARGIN_BOTTOM = 96, 56, 12
"""px of screen that stay beyond the feet at any speed."""
_IN_STEP = 0.001
"""px a tick. Speeds this close are the same; which is greater would be decided by rounding error."""
_HOLDING_ON = ("climb", "wall_slide", "respawn", "hang", "wall_climb", "swim")


class _Axis:
    """One coordinate of the view: eased in fractions, shown in whole pixels."""

    def __init__(self, low: int, high: int, place: float, subject: float, subject_pixel: int) -> None:
        self.low, self.high = low, high
        self._place = float(self.confine(place))
        self.pixel = floor(self._place + 0.5)
        self._subject, self._subject_pixel = subject, subject_pixel

    def confine(self, place: float) -> float:
        return self.low if place < self.low else self.high if place > self.high else place

    def ease(self, target: float, share: float, keep: tuple[float, float] | None, subject: float, pixel: int) -> None:
        place = self._place + (self.confine(target) - self._place) * share
        if keep and not keep[0] <= place <= keep[1]:
            place = self.confine(min(max(place, keep[0]), keep[1]))
        moved, subject_moved, subject_step = place - self._place, subject - self._subject, pixel - self._subject_pixel
        step = floor(place + 0.5) - self.pixel
        # Rounded apart, view and character step on different ticks, and one shivers against the other. So the
        # character may move on the screen only the way it truly does, and the view never against its own motion.
        if abs(subject_moved - moved) < _IN_STEP < abs(moved):
            step = subject_step
        elif subject_moved:
            step = min(step, subject_step) if subject_moved > moved else max(step, subject_step)
        if step * moved > 0:
            self.pixel = int(self.confine(self.pixel + step))
        self._place, self._subject, self._subject_pixel = place, subject, pixel


def _ranges(bounds: Rect, size: tuple[int, int]) -> tuple[tuple[int, int], tuple[int, int]]:
    """The least and greatest x and y of the view. A small area is centred across, and rests on the screen's foot."""
    left, top, right, bottom = ceil(bounds[0]), ceil(bounds[1]), floor(bounds[2]) - size[0], floor(bounds[3]) - size[1]
    if right < left:
        left = right = (left + right) // 2
    return (left, right), (min(top, bottom), bottom)


def _within(span: tuple[int, int], place: float) -> float:
    low, high = span
    return low if place < low else high if place > high else place


def _bounds_of(box: RectLike) -> Rect:
    left, top, width, height = unpacked(box)
    return left, top, left + width, top + height


def _floors_in(world: World, area: pygame.Rect) -> list[pygame.Rect]:
    """Every place there where something level can be stood on."""
    edges = world.terrain.edge_grid.near(area.left, area.top, area.right, area.bottom)
    rects = [edge.bounds for edge, _ in edges if edge.ny == -1]
    return area.collideobjectsall([box_of(rect) for rect in rects] + _paths_of(world.movers))


@lru_cache(maxsize=2)
def _paths_of(movers: tuple[Mover, ...]) -> list[pygame.Rect]:
    return [box_of(rect) for mover in movers for rect in mover.swept_rects()]


class Camera:
    """Leads the way that a character runs, ignores its hops, and stays within `area`, or the room that it is in.

    Call `follow` after every tick. `size` is that of the picture.
    """

    def __init__(
        self, character: Character, area: RectLike, size: tuple[int, int], rooms: Iterable[RectLike] = ()
    ) -> None:
        self._size = self._width, self._height = size[0], size[1]
        self._wide, self._tall = size[0] / _WIDTH, size[1] / _HEIGHT
        self.feet = feet = Footing(character)
        """Where to draw the character: on a slope and on a lift, that is not quite its `x` and `y`."""
        across, down = self._room = self._whole = _ranges(_bounds_of(area), self._size)
        self._rooms = [_bounds_of(room) for room in rooms]
        self.kept_clear = 0, 0
        """px at the left and the right that the character stays out of, even if the view must leave the area."""
        self._find_room(character)
        self._lead = character.facing * _LEAD * self._wide / 2
        self._last_x = feet.x
        self._searched, self._floors = pygame.Rect(0, 0, 0, 0), list[pygame.Rect]()
        self._peek_area = pygame.Rect([length * self._tall for length in _PEEK_AREA])
        self._peek = self._wanted_peek = self._dip_for_floors(character.world)
        self._peek_left = _PEEK_TICKS
        self._footing_y = self._take_off_y = feet.y
        self._focus_y = feet.y + self._peek
        self._descent = 0.0
        x, y = self._target()
        self._x, self._y = _Axis(*across, x, feet.x, feet.pixel[0]), _Axis(*down, y, feet.y, feet.pixel[1])
        self.lowest = down[1]

    def position(self, shake_x: int = 0, shake_y: int = 0) -> tuple[int, int]:
        """The world pixel at the top left of the screen."""
        if not shake_x and not shake_y:
            return self._x.pixel, self._y.pixel
        return int(self._x.confine(self._x.pixel + shake_x)), int(self._y.confine(self._y.pixel + shake_y))

    @property
    def overhang(self) -> int:
        """px by which the view has left the area: negative to the left."""
        return int(self._x.pixel - _within(self._whole[0], self._x.pixel))

    def follow(self, character: Character, alight: bool = False) -> None:
        """With `alight`, feet that have stopped in mid-air come down to the ground."""
        feet = self.feet
        feet.follow(character, alight)
        x, y = feet.x, feet.y
        focus_y = self._focus(character)
        if character.state == "respawn":
            self._focus_y, ease_x, ease_y, keep_x, keep_y = focus_y, _EASE_HURRIED, _EASE_HURRIED, None, None
        else:
            most = _LEAD * self._wide
            self._lead = min(max(self._lead + (x - self._last_x) * _LEAD_GAIN, -most), most)
            # Eased twice, since the focus leaps on each landing, and the view should gather speed rather than jerk.
            self._focus_y += (focus_y - self._focus_y) * _EASE_FOCUS
            ease_x, ease_y, side = _EASE_X, _EASE_Y, _MARGIN_SIDE * self._wide
            keep_x = x + side - self._width, x - side
            keep_y = y + _MARGIN_BOTTOM * self._tall - self._height, y - _MARGIN_TOP * self._tall
        if self._rooms and self._find_room(character):
            ease_x, ease_y, keep_x, keep_y = _EASE_HURRIED, _EASE_HURRIED, None, None  # He may be at its very edge.
        self._last_x = x
        target_x, target_y = self._target()
        low, high = self._whole[0]
        if self.overhang or any(self.kept_clear):
            low, high = min(low, floor(target_x), self._x.pixel), max(high, ceil(target_x), self._x.pixel)
            keep_x = None if self.overhang else keep_x
        self._x.low, self._x.high = low, high
        self._x.ease(target_x, ease_x, keep_x, x, feet.pixel[0])
        self._y.ease(target_y, ease_y, keep_y, y, feet.pixel[1])

    def _target(self) -> tuple[float, float]:
        across, down = self._room
        x, y = self.feet.x + self._lead - self._width / 2, self._focus_y - _FEET_ROW * self._tall
        x, (left, right) = _within(across, x), self.kept_clear
        if left or right:
            x = max(min(x, self.feet.x - left), self.feet.x + right - self._width)
        return x, _within(down, y)

    def _find_room(self, character: Character) -> bool:
        x, y = character.x, character.y - character.height / 2
        room = next((room for room in self._rooms if room[0] <= x < room[2] and room[1] <= y < room[3]), None)
        self._room = _ranges(room, self._size) if room else self._whole
        return room is not None

    def _focus(self, character: Character) -> float:
        """The height in the level that belongs on the feet's row."""
        y, tall = self.feet.y, self._tall
        descent = 0.0
        if character.grounded or character.state in _HOLDING_ON:
            # A landing or a return to safe ground is a leap, not a descent.
            if not character.events and y - self._footing_y < _LEAP * tall:
                descent = max(y - self._footing_y, 0.0)
            self._footing_y = self._take_off_y = y
            dip = self._dip_for_floors(character.world)
            if dip >= self._wanted_peek or not self._peek_left:
                self._wanted_peek, self._peek_left = dip, _PEEK_TICKS
            elif character.carrier is None:
                self._peek_left -= 1
        else:
            self._footing_y = min(max(self._footing_y, y), y + _HOP * tall)
        self._descent += (descent - self._descent) * _DESCENT_EASE
        self._peek += (self._wanted_peek - self._peek) * _PEEK_EASE
        if character.vy > 0 and y > self._take_off_y + 1:
            # Reach for where the fall will end, so that the landing is seen, and the view settles as it comes.
            sight = min((y - self._take_off_y) * _FALL_SIGHT_GAIN, _FALL_SIGHT * tall)
            landing = character.world.ground(self.feet.x + character.vx * _FALL_FORESIGHT, y, sight, character.tick)
            return (landing.y if landing else y + sight) + self._peek
        return self._footing_y + self._peek + self._descent * _DESCENT_LEAD + _LOOKS[character.look] * tall

    def _dip_for_floors(self, world: World) -> float:
        area = self._peek_area.move(self.feet.x + self._lead, self.feet.y)
        if not self._searched.contains(area):
            self._searched = area.inflate(area.width, area.width)
            self._floors = _floors_in(world, self._searched)
        floors = area.collideobjectsall(self._floors)
        if not floors:
            return 0.0
        hidden = max(one.top for one in floors) - self.feet.y + (_BELOW_FLOOR + _FEET_ROW - _HEIGHT) * self._tall
        return min(max(hidden, 0.0), _PEEK * self._tall)
