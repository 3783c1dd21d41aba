"""Plain pictures of the collision shapes that have no art. Each kind reads by its form, not only by its colour."""

from itertools import pairwise

import pygame

from platformer.collision.shape import SIDES, Shape, signed_area
from platformer.collision.units import Point

FILL, EDGE, LIP = (43, 45, 69), (112, 120, 154), (228, 233, 245)
PLANK, RAIL = (227, 191, 134), (185, 132, 86)
THORN_FILL, THORN = (143, 47, 43), (247, 148, 47)
MARGIN = 4
"""px by which a picture may reach beyond its shape."""


def draw_shape(target: pygame.Surface, shape: Shape, left: int, top: int) -> None:
    frame = target.get_rect().inflate(2 * MARGIN, 2 * MARGIN)
    points = [(x - left, y - top) for x, y in shape.points]
    inside = _clipped(points, frame) if shape.closed else []
    if shape.kind == "ladder":
        _draw_ladder(target, shape, left, top)
    elif shape.kind == "hazard":
        _draw_hazard(target, points, inside, left, top)
    else:
        if len(inside) > 2:
            hollow = shape.kind == "one_way" or shape.sides != SIDES
            # The far edge of a shape is the first pixel outside it.
            right, bottom = shape.bounds[2] - left - 1, shape.bounds[3] - top - 1
            pygame.draw.polygon(target, FILL, [(min(x, right), min(y, bottom)) for x, y in inside], int(hollow))
        if shape.closed and signed_area(shape.points) < 0:
            points.reverse()
        for start, end in pairwise(points + points[:1] * shape.closed):
            _draw_edge(target, shape, *(sorted((start, end)) if not shape.closed else (start, end)))


def _draw_edge(target: pygame.Surface, shape: Shape, start: Point, end: Point) -> None:
    """The shape lies to the right of an edge, so one that runs rightward is a floor."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    side = ("top" if dx > 0 else "bottom") if abs(dx) >= abs(dy) * 0.99 else "right" if dy > 0 else "left"
    if shape.kind == "one_way":
        if dx > 0:
            _line(target, RAIL, start, end, 0, 2)
            _line(target, PLANK, start, end, 0, 1)
            _line(target, PLANK, start, end, 0, 0)
    elif side in shape.sides or not shape.closed:
        bright = side == "top" or (shape.kind == "stairs" and dx > 0) or shape.sides != SIDES
        _line(target, LIP if bright else EDGE, start, end, -(side == "right"), -(side == "bottom"))


def _line(target: pygame.Surface, colour: tuple[int, int, int], start: Point, end: Point, dx: int, dy: int) -> None:
    ends = _clipped([start, end], target.get_rect().inflate(2 * MARGIN, 2 * MARGIN))
    if ends:
        (ax, ay), (bx, by) = min(ends), max(ends)
        pygame.draw.line(target, colour, (ax + dx, ay + dy), (bx + dx - (ay == by), by + dy - (ax == bx)))


def _draw_ladder(target: pygame.Surface, shape: Shape, left: int, top: int) -> None:
    west, north, east, south = shape.bounds
    west, east = min(west, (west + east) / 2 - 4) - left + 1, max(east, (west + east) / 2 + 4) - left - 2
    for x in (west, east):
        _line(target, RAIL, (x, north - top), (x, south - top), 0, 0)
    for y in range(max(int(north), top), min(int(south), top + target.get_height())):
        if (y - int(north)) % 5 == 0:
            _line(target, PLANK, (west, y - top), (east + 1, y - top), 0, 0)


def _draw_hazard(target: pygame.Surface, points: list[Point], inside: list[Point], left: int, top: int) -> None:
    if len(inside) < 3:
        for start, end in pairwise(points):
            _line(target, THORN, start, end, 0, 0)
        return
    stripes = pygame.Surface(target.get_size(), pygame.SRCALPHA)
    stripes.fill(THORN_FILL)
    height = target.get_height()
    for x in range(-((left + top) % 6), target.get_width() + height, 6):
        pygame.draw.line(stripes, THORN, (x, 0), (x - height, height), 2)
    stencil = pygame.Surface(target.get_size(), pygame.SRCALPHA)
    pygame.draw.polygon(stencil, "white", inside)
    stripes.blit(stencil, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    target.blit(stripes, (0, 0))


def _clipped(points: list[Point], frame: pygame.Rect) -> list[Point]:
    """Sutherland-Hodgman. pygame walks every row of a polygon, even those millions of px off the surface."""
    for axis, limit, sign in ((0, frame.left, 1), (0, frame.right, -1), (1, frame.top, 1), (1, frame.bottom, -1)):
        kept = []
        for a, b in zip(points, points[1:] + points[:1], strict=True):
            a_inside, b_inside = (a[axis] - limit) * sign >= 0, (b[axis] - limit) * sign >= 0
            if a_inside:
                kept.append(a)
            if a_inside != b_inside:
                share = (limit - a[axis]) / (b[axis] - a[axis])
                across = a[1 - axis] + (b[1 - axis] - a[1 - axis]) * share
                kept.append((across, limit) if axis else (limit, across))
        points = kept
    return points
