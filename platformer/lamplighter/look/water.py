"""Water that can be swum in, and the arrows of belts: the parts of the ground that move."""

from functools import cache

import pygame

from platformer import TICK, Level, Shape, ui
from platformer.lamplighter.look.sheets import sprite
from platformer.lamplighter.look.surfaces import HEIGHT, WIDTH, flat, tiled
from platformer.lamplighter.run import LampRun

_DEEP = "#1b2a55"
"""Behind the water, so that the sky does not show through it."""
_TINT_ALPHA = 72
_WAVE = 8
"""px by which the picture of a surface may reach beyond its water."""


def is_box(shape: Shape) -> bool:
    left, top, right, bottom = shape.bounds
    corners = all(x in (left, right) and y in (top, bottom) for x, y in shape.points)
    return corners and (len(shape.points) == 4 or top == bottom)


def pools_of(level: Level) -> list[int]:
    """The indexes of the shapes of water that are drawn here. A map of another game shows its own."""
    shapes = enumerate(level.shapes) if level.district else ()
    return [index for index, shape in shapes if shape.kind == "water" and is_box(shape)]


@cache
def _tint() -> pygame.Surface:
    tint = pygame.Surface((WIDTH, HEIGHT + 2 * _WAVE))
    tint.fill(sprite("water_body").plain().get_at((0, 0)))
    tint.set_alpha(_TINT_ALPHA)
    return tint


def _runs(box: pygame.Rect, is_open: list[bool]) -> list[pygame.Rect]:
    """The stretches of a box's top, in steps of 8 px, that lie open."""
    runs: list[pygame.Rect] = []
    for x in (x for x, lies_open in zip(range(box.left, box.right, 8), is_open, strict=True) if lies_open):
        step = pygame.Rect(x, box.top, min(8, box.right - x), 8)
        if runs and runs[-1].right == x:
            runs[-1].union_ip(step)
        else:
            runs.append(step)
    return runs


class Water:
    def __init__(self, run: LampRun) -> None:
        world, shapes = run.course.world, run.level.shapes
        self._pools = [ui.box_of(shapes[index].bounds) for index in pools_of(run.level)]
        self._surfaces: list[pygame.Rect] = []
        for pool in self._pools:
            above = [(x + 1, pool.top - 2) for x in range(pool.left, pool.right, 8)]
            self._surfaces += _runs(
                pool, [world.water_top(*at) is None and not world.overlaps(*at, 1, 1) for at in above]
            )
        belts = [shape for shape in shapes if shape.belt and is_box(shape)] if run.level.district else []
        self._belts = [(ui.box_of(shape.bounds), shape.belt) for shape in belts]
        self._belt_boxes = [box for box, _ in self._belts]

    def pools_seen(self, left: int, top: int) -> list[pygame.Rect]:
        """In the screen's px."""
        view = pygame.Rect(left, top - _WAVE, WIDTH, HEIGHT + 2 * _WAVE)
        return [pool.clip(view).move(-left, -top) for pool in view.collideobjectsall(self._pools)]

    @staticmethod
    def draw_behind(screen: pygame.Surface, pools: list[pygame.Rect]) -> None:
        for pool in pools:
            screen.blit(flat(_DEEP), pool, pool)

    def draw_belts(self, screen: pygame.Surface, tick: int, left: int, top: int) -> None:
        for index in pygame.Rect(left, top, WIDTH, HEIGHT).collidelistall(self._belt_boxes):
            (box, speed), sheet = self._belts[index], sprite("belt")
            art = sheet.frame(int(tick * abs(speed) * TICK) % sheet.count, mirrored=speed < 0)
            screen.blit(*tiled(art, box.x - left, box.y - top, box.width, sheet.height))

    def draw_in_front(self, screen: pygame.Surface, pools: list[pygame.Rect], clock: int, left: int, top: int) -> None:
        for pool in pools:
            screen.blit(_tint(), pool, (0, 0, *pool.size))
        view = pygame.Rect(left, top - _WAVE, WIDTH, HEIGHT + 2 * _WAVE)
        for index in view.collidelistall(self._surfaces):
            line, sheet = self._surfaces[index], sprite("water_surface")
            art = sheet.frame(clock // 8 % sheet.count)
            screen.blit(*tiled(art, line.x - left, line.y - top - sheet.anchor[1], line.width, sheet.height))
