"""Which part of the level is on the screen."""

from math import ceil, floor

import pygame

from platformer.app.theme import HEIGHT, WIDTH
from platformer.app.view.footing import Footing
from platformer.app.view.surfaces import box_of
from platformer.collision.units import Rect
from platformer.lamplighter.run import LampRun

_FEET_ROW = 190
"""The screen row of a standing character's feet: low, so that town and sky fill the picture, and not earth."""
_PEEK, _PEEK_EASE = 26, 0.04
"""px by which the view dips, and how gently, where there is a floor down by the screen's foot."""
_PEEK_TICKS = 60
"""It stays dipped for this long after the floor has gone, so that a row of ledges does not make it bob."""
_PEEK_AREA = pygame.Rect(-140, 60, 280, 72)
"""Where such a floor counts, from the feet and the lead."""
_LEAD = 64
_LEAD_GAIN = 0.6
"""px of lead for each px travelled. It grows by distance, so that shuffling on a ledge does not swing the view."""
_HOP = 64
"""px above the last footing that a jump may reach unfollowed: more than a full jump."""
_DESCENT_LEAD, _DESCENT_EASE = 18, 0.06
"""Going down a slope, a ladder or a lift, the view is this many ticks ahead, and takes that up this gently."""
_LOOKS = (0, 90, -66)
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
_HOLDING_ON = ("climb", "wall_slide", "respawn")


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


def _ranges(bounds: Rect) -> tuple[tuple[int, int], tuple[int, int]]:
    """The least and greatest x and y of the view. A small level is centred across, and rests on the screen's foot."""
    left, top, right, bottom = ceil(bounds[0]), ceil(bounds[1]), floor(bounds[2]) - WIDTH, floor(bounds[3]) - HEIGHT
    if right < left:
        left = right = (left + right) // 2
    return (left, right), (min(top, bottom), bottom)


def floors_of(run: LampRun) -> list[pygame.Rect]:
    """Every place where there can be something level to stand on."""
    rects = [edge.bounds for edge in run.world.edges if edge.ny == -1]
    rects += [rect for mover in run.world.movers for rect in mover.swept_rects()]
    rects += [thing.bounds for thing in run.course.things if thing.kind == "crumble"]
    return [box_of(rect) for rect in rects]


class Camera:
    def __init__(self, run: LampRun, feet: Footing, floors: list[pygame.Rect]) -> None:
        across, down = _ranges(run.level.bounds)
        self._lead = run.hero.facing * _LEAD / 2
        self._last_x = feet.x
        self._floors = floors
        self._peek_left = _PEEK_TICKS * self._floor_below(feet)
        self._peek: float = _PEEK * bool(self._peek_left)
        self._footing_y = self._take_off_y = feet.y
        self._focus_y = feet.y + self._peek
        self._descent = 0.0
        self._x = _Axis(*across, feet.x + self._lead - WIDTH / 2, feet.x, feet.pixel[0])
        self._y = _Axis(*down, self._focus_y - _FEET_ROW, feet.y, feet.pixel[1])
        self.lowest = down[1]

    def position(self, shake_x: int = 0, shake_y: int = 0) -> tuple[int, int]:
        """The world pixel at the top left of the screen."""
        return int(self._x.confine(self._x.pixel + shake_x)), int(self._y.confine(self._y.pixel + shake_y))

    def follow(self, run: LampRun, feet: Footing) -> None:
        x, y = feet.x, feet.y
        focus_y = self._focus(run, feet)
        if run.hero.state == "respawn":
            self._focus_y, ease_x, ease_y, keep_x, keep_y = focus_y, _EASE_HURRIED, _EASE_HURRIED, None, None
        else:
            self._lead = min(max(self._lead + (x - self._last_x) * _LEAD_GAIN, -_LEAD), _LEAD)
            # Eased twice, since the focus leaps on each landing, and the view should gather speed rather than jerk.
            self._focus_y += (focus_y - self._focus_y) * _EASE_FOCUS
            ease_x, ease_y = _EASE_X, _EASE_Y
            keep_x = x + _MARGIN_SIDE - WIDTH, x - _MARGIN_SIDE
            keep_y = y + _MARGIN_BOTTOM - HEIGHT, y - _MARGIN_TOP
        self._last_x = x
        self._x.ease(x + self._lead - WIDTH / 2, ease_x, keep_x, x, feet.pixel[0])
        self._y.ease(self._focus_y - _FEET_ROW, ease_y, keep_y, y, feet.pixel[1])

    def _focus(self, run: LampRun, feet: Footing) -> float:
        """The height in the level that belongs on the feet's row."""
        character, y = run.hero, feet.y
        descent = 0.0
        if character.grounded or character.state in _HOLDING_ON:
            if not run.events:  # A landing or a return to safe ground is a leap, not a descent.
                descent = max(y - self._footing_y, 0.0)
            self._footing_y = self._take_off_y = y
            if self._floor_below(feet):
                self._peek_left = _PEEK_TICKS
            elif self._peek_left and character.carrier is None:
                self._peek_left -= 1
        else:
            self._footing_y = min(max(self._footing_y, y), y + _HOP)
        self._descent += (descent - self._descent) * _DESCENT_EASE
        self._peek += (_PEEK * bool(self._peek_left) - self._peek) * _PEEK_EASE
        if character.vy > 0 and y > self._take_off_y + 1:
            # Reach for where the fall will end, so that the landing is seen, and the view settles as it comes.
            sight = min((y - self._take_off_y) * _FALL_SIGHT_GAIN, _FALL_SIGHT)
            landing = run.world.ground(feet.x + character.vx * _FALL_FORESIGHT, y, sight, run.tick)
            return (landing.y if landing else y + sight) + self._peek
        return self._footing_y + self._peek + self._descent * _DESCENT_LEAD + _LOOKS[character.look]

    def _floor_below(self, feet: Footing) -> bool:
        return _PEEK_AREA.move(feet.x + self._lead, feet.y).collidelist(self._floors) >= 0
