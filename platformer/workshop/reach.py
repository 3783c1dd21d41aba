"""How far a jump and a dash carry, measured by playing them."""

from functools import lru_cache

from platformer.collision.shape import Shape
from platformer.collision.world import World
from platformer.controller.buttons import DASH, JUMP, RIGHT
from platformer.controller.character import Character
from platformer.controller.tuning import Tuning
from platformer.workshop.camera import Place

_RUN_UP, _DEPTH = 96, 64
"""px before the edge, and below it."""
_MOST_TICKS = 240


@lru_cache(8)
def arc(tuning: Tuning, dashes: bool) -> list[Place]:
    """The feet at each tick of a running jump off an edge, in px from it. A dash comes at the top."""
    hero = Character(World([Shape.box(-2 * _RUN_UP, 0, 2 * _RUN_UP, 16)]), -_RUN_UP, 0, tuning)
    for _ in range(_MOST_TICKS):
        if hero.x < 0:
            hero.step(RIGHT)
    places: list[Place] = []
    while hero.y < _DEPTH and len(places) < _MOST_TICKS:
        is_at_top = dashes and bool(places) and hero.vy >= 0
        dashes &= not is_at_top
        hero.step(RIGHT | JUMP | DASH * is_at_top)
        places.append((hero.x, hero.y))
    return places
