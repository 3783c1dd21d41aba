"""Ways to lay stones. Each numbers the pixels of three cells by three with the stone that they belong to.

Variants of a bond differ only inside a cell, so that any two meet without a seam.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from platformer.draft.forms import TILE
from platformer.draft.luck import noise
from platformer.tools.art.canvas import Whole

Bond = Callable[[int], Whole]

_YS, _XS = np.indices((3 * TILE, 3 * TILE), np.int64)


def _around(seeds: list[tuple[int, int]]) -> Whole:
    """Each pixel goes to the nearest seed, by a measure that flattens the stones a little."""
    points = np.array([(x + dx * TILE, y + dy * TILE) for dy in range(3) for dx in range(4) for x, y in seeds])
    across, down = _XS[..., None] - points[:, 0], _YS[..., None] - points[:, 1]
    return np.asarray((2 * across * across + 3 * down * down).argmin(axis=2), np.int64)


def _courses(joints: list[list[int]]) -> Whole:
    """Rows of equal height, each with upright joints at the given x of every cell."""
    course = _YS * len(joints) // TILE
    stones = course * 32
    for index, row in enumerate(joints):
        for joint in row:
            stones += np.where(course % len(joints) == index, (_XS + TILE - joint) // TILE, 0)
    return stones


@cache
def clods(variant: int) -> Whole:
    inner = [(6 + noise(variant, row) % 5, row + noise(variant, row, 1) % 3) for row in (1, 6, 11)]
    return _around([(0, 4), (1, 12), *inner])


@cache
def boulders(variant: int) -> Whole:
    return _courses([[0, 6 + noise(variant, 3) % 5], [3 + noise(variant, 4) % 3, 11 + noise(variant, 5) % 3]])


@cache
def strata(variant: int) -> Whole:
    return _courses([[0], [3 + noise(variant, 6) % 4, 13], [0, 5 + noise(variant, 7) % 7], [6 + noise(variant, 8) % 6]])


@cache
def cobbles(variant: int) -> Whole:
    shift = noise(variant, 2) % 3
    return _courses([[0, 5 + shift % 2, 11], [3, 7 + shift, 14], [0, 6 - shift % 2, 10 + shift % 2]])


@cache
def rubble(variant: int) -> Whole:
    return _courses([[0, 6 + noise(variant) % 5], [4, 11 + noise(variant, 1) % 3], [0, 5 + noise(variant, 2) % 7]])


@cache
def bricks(variant: int) -> Whole:
    return _courses([[0, 8], [4, 12], [0, 8] if variant % 3 else [0, 4, 8], [4, 12]])


@cache
def ashlar(variant: int) -> Whole:
    return _courses([[[0], [0, 10], [0], [0, 6]][variant % 4], [[8], [8], [3, 12], [8]][variant % 4]])


@cache
def baulks(variant: int) -> Whole:
    return _courses([[0], [3 + noise(variant) % 10], [0]])


@cache
def shingles(variant: int) -> Whole:
    return _courses([[0, 4, 8, 12], [2, 6, 10, 14], [0, 4, 12] if variant % 2 else [0, 4, 8, 12], [2, 6, 10, 14]])


@cache
def straw(variant: int) -> Whole:
    third = 5 + variant % 2
    return _courses([[0, 2, third, 8, 10, 13], [1, 4, 7, 9, 12, 15], [0, 3, third, 9, 11, 14]])


@cache
def columns(variant: int) -> Whole:
    """Upright, as basalt cools."""
    return _courses([[0], [5 + noise(variant, 9) % 7], [3 + noise(variant, 10) % 4, 13]]).T
