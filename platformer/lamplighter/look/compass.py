"""A quiet mark at the screen's edge, toward where the player must go next when that is out of sight."""

from math import atan2, hypot, tau

import pygame

from platformer.lamplighter.look.sheets import sprite
from platformer.lamplighter.look.surfaces import HEIGHT, WIDTH, Blit, Pixel
from platformer.lamplighter.look.things import lamp_of, middle_of
from platformer.lamplighter.run import LampRun

_UNLIT_LANTERN, _LIT_LANTERN, _GATE = range(3)
_LEFT, _TOP, _RIGHT, _BOTTOM = 17, 40, WIDTH - 17, HEIGHT - 18
"""Where the mark may be: clear of the edges, and of the HUD at the top."""
_CLIMB_COST = 3
"""A px up or down counts as this many across, since a lantern on another storey is seldom the next one."""
_CHOICE_TICKS = 15
"""It keeps to one place for this long, so that it does not flicker between two that are about as near."""
_ARROW_OFFSETS = ((8, 0), (7, 7), (0, 9), (-7, 7), (-8, 0), (-7, -7), (0, -9), (7, -7))


def goals(run: LampRun) -> tuple[int, list[Pixel]]:
    """An icon, and the places that would do: an open gate, else unlit lanterns, or what renews a dead flame."""
    if run.gate_open:
        return _GATE, [middle_of(gate) for gate in run.exits]
    if run.flame:
        return _UNLIT_LANTERN, [lamp_of(lantern) for lantern in run.lanterns if run.may_light(lantern)]
    lit = [lamp_of(lantern) for lantern in run.lanterns if run.lit >> lantern.number & 1]
    return _LIT_LANTERN, lit or [(round(run.level.spawn[0]), round(run.level.spawn[1]))]


class Compass:
    def __init__(self) -> None:
        self._known_for: tuple[int, bool] | None = None

    def blits(self, run: LampRun, feet: Pixel, clock: int, left: int, top: int) -> list[Blit]:
        if self._known_for != (progress := (run.lit, bool(run.flame))):
            self._known_for = progress
            self._icon, places = goals(run)
            self._places = [pygame.Rect(place, (1, 1)) for place in places]
            self._chosen_until = 0
        if not self._places or pygame.Rect(left, top, WIDTH, HEIGHT).collidelist(self._places) >= 0:
            return []
        if clock >= self._chosen_until:
            self._chosen_until = clock + _CHOICE_TICKS
            self._nearest = min(self._places, key=lambda at: hypot(at.x - feet[0], (at.y - feet[1]) * _CLIMB_COST))
        x, y = self._nearest.x - left, self._nearest.y - top
        mark_x, mark_y = min(max(x, _LEFT), _RIGHT), min(max(y, _TOP), _BOTTOM)
        octant = round(atan2(y - mark_y, x - mark_x) / tau * 8) % 8
        dx, dy = _ARROW_OFFSETS[octant]
        if clock % 60 < 30:
            dx, dy = dx + int(dx / 7), dy + int(dy / 7)
        return [
            sprite("pointer_icon").at(self._icon, mark_x, mark_y),
            sprite("pointer_arrow").at(octant, mark_x + dx, mark_y + dy),
        ]
