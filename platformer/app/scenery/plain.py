"""Plain pictures of the collision shapes that have no art. Each kind reads by its form, not only by its colour."""

import math
from functools import lru_cache
from itertools import pairwise

import pygame

from platformer.collision.shape import SIDES, Shape, signed_area
from platformer.collision.units import Point

FILL, EDGE, LIP = (43, 45, 69), (112, 120, 154), (228, 233, 245)
PLANK, RAIL = (227, 191, 134), (185, 132, 86)
THORN_FILL, THORN = (143, 47, 43), (247, 148, 47)
ICE, BELT = (150, 222, 255), (255, 209, 102)
WATER, FOAM = (52, 110, 190), (176, 220, 250)
MARGIN = 4
"""px by which a picture may reach beyond its shape."""
LARGEST_PICTURE = 2048
"""px. A larger moving shape is cut off, so that no size can use up memory."""


def plain_blit(shape: Shape, x: int, y: int) -> tuple[pygame.Surface, tuple[int, int]]:
    """The picture of a shape that moves, and where to blit it when it has been moved by `x`, `y`."""
    picture, left, top = _picture(shape)
    return picture, (left + x, top + y)


@lru_cache(maxsize=128)
def _picture(shape: Shape) -> tuple[pygame.Surface, int, int]:
    west, north, east, south = map(math.floor, shape.bounds)
    picture = pygame.Surface([min(side + 2 * MARGIN, LARGEST_PICTURE) for side in (east - west, south - north)])
    draw_shape(picture, shape, west - MARGIN, north - MARGIN)
    picture.set_colorkey("black", pygame.RLEACCEL)
    return picture, west - MARGIN, north - MARGIN


def draw_shape(target: pygame.Surface, shape: Shape, left: int, top: int) -> None:
    frame = target.get_rect().inflate(2 * MARGIN, 2 * MARGIN)
    points = [(x - left, y - top) for x, y in shape.points]
    inside = _clipped(points, frame) if shape.closed else []
    if shape.kind == "ladder":
        _draw_ladder(target, shape, left, top)
    elif shape.kind == "hazard":
        _draw_hazard(target, points, inside, left, top)
    elif shape.kind == "water":
        _draw_water(target, inside, shape.bounds[1] - top, top)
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
    if side == "top" and dx > 0 and shape.grip < 1:
        for depth in (0, 1, 2):
            _line(target, ICE, start, end, 0, depth)
    if side == "top" and dx > 0 and shape.belt:
        _draw_arrows(target, start, end, 1 if shape.belt > 0 else -1)


def _draw_arrows(target: pygame.Surface, start: Point, end: Point, way: int) -> None:
    gradient = (end[1] - start[1]) / (end[0] - start[0])
    first = max(0, math.floor((-MARGIN - start[0]) / 8)) * 8 + 4
    for along in range(first, math.ceil(min(end[0] - 2, target.get_width() + MARGIN) - start[0]), 8):
        x, y = math.floor(start[0] + along), math.floor(start[1] + along * gradient)
        pygame.draw.lines(target, BELT, False, [(x - way, y - 1), (x + way, y + 1), (x - way, y + 3)])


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
    _fill(target, inside, stripes)


def _draw_water(target: pygame.Surface, inside: list[Point], surface_y: float, top: int) -> None:
    """Every other row, so that what is behind shows through with no half-clear pixels, which are slow."""
    if len(inside) > 2:
        ripples, width = pygame.Surface(target.get_size(), pygame.SRCALPHA), target.get_width()
        for y in range(top % 2, target.get_height(), 2):
            ripples.fill(WATER, (0, y, width, 1))
        if surface_y >= 0:
            ripples.fill(FOAM, (0, surface_y, width, 1))
        _fill(target, inside, ripples)


def _fill(target: pygame.Surface, polygon: list[Point], pattern: pygame.Surface) -> None:
    stencil = pygame.Surface(target.get_size(), pygame.SRCALPHA)
    pygame.draw.polygon(stencil, "white", polygon)
    pattern.blit(stencil, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    target.blit(pattern, (0, 0))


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
