"""Which neighbourhoods get a ground tile of their own, and which of those stands in for any other."""

from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np

from platformer.draft.forms import AIR, FULL, Form, Patch
from platformer.tools.art.tiles.forms import relief

_ALIKE = 900
"""A neighbourhood this close to one that has a tile gets none: lower it for truer joins and a larger tileset."""

# A stretch of hillside, from left to right: each column's forms from the top down, and the rows that it climbs.
_Stretch = tuple[tuple[tuple[Form, ...], ...], int]
_RISES: tuple[_Stretch, ...] = (
    (((Form("slope"),),), 1),
    (((Form("gentle_foot"),), (Form("gentle_top"),)), 1),
    (((Form("steep_top"), Form("steep_foot")),), 2),
    (((Form("stairs"),),), 1),
    ((), 3),
)
_FLAT: _Stretch = (((), ()), 0)


def _fall(rise: _Stretch) -> _Stretch:
    columns, climb = rise
    return tuple(tuple(form.mirror() for form in column) for column in reversed(columns)), -climb


def _hillside(stretches: tuple[_Stretch, ...]) -> list[list[Form]]:
    """Columns of forms."""
    height, level = 24, 12
    hillside = []
    for columns, climb in stretches:
        for column in columns:
            top = level - max(climb, 0)
            hillside.append([*[AIR] * top, *column, *[FULL] * (height - top - len(column))])
        level -= climb
    return hillside


def _slanted_patches(columns: list[list[Form]]) -> Iterator[Patch]:
    for x, y in product(range(1, len(columns) - 1), range(1, len(columns[0]) - 1)):
        if columns[x][y] != AIR:
            patch = tuple(columns[x + dx][y + dy] for dy in (-1, 0, 1) for dx in (-1, 0, 1))
            if any(form.slanted for form in patch):
                yield patch


def joins() -> Iterator[Patch]:
    """Long slopes first, so that they are exact; then each join of two stretches, eaves and ceilings."""
    slants = [*_RISES, *map(_fall, _RISES)]
    scenes: list[tuple[_Stretch, ...]] = [(stretch,) * 3 for stretch in slants if stretch[0]]
    scenes += [(_FLAT, stretch, stretch, _FLAT) for stretch in slants]
    scenes += [(_FLAT, first, second, _FLAT) for first, second in product(slants, repeat=2)]
    floors = list(dict.fromkeys(patch for scene in scenes for patch in _slanted_patches(_hillside(scene))))
    yield from floors
    plain = [patch for patch in floors if not any(form.steep or form.name == "stairs" for form in patch)]
    for patch in plain:
        if not any(form.slanted for form in patch[6:]):
            yield (*patch[:6], AIR, AIR, AIR)
    for patch in plain:
        yield tuple(form.flip() for form in (*patch[6:], *patch[3:6], *patch[:3]))


def _blobs() -> Iterator[Patch]:
    """The 47 ways for full cells to surround one: a corner matters only between two full sides."""
    for around in product((FULL, AIR), repeat=8):
        patch = (*around[:4], FULL, *around[4:])
        corners = ((0, 1, 3), (2, 1, 5), (6, 3, 7), (8, 5, 7))
        if all(patch[corner] == AIR or patch[a] == patch[b] == FULL for corner, a, b in corners):
            yield patch


BLOBS = tuple(_blobs())


@cache
def _catalogue() -> dict[Form, tuple[list[Patch], np.ndarray]]:
    found = {FULL: (list(BLOBS), np.array([relief(patch).signature for patch in BLOBS]))}
    for patch in joins():
        signature = relief(patch).signature
        patches, signatures = found.get(patch[4], ([], np.empty((0, signature.size), np.int64)))
        if not patches or np.square(signatures - signature).sum(axis=1).min() > _ALIKE:
            found[patch[4]] = [*patches, patch], np.vstack([signatures, signature])
    return found


def tiled_patches() -> list[Patch]:
    """Every neighbourhood that has a tile, the blobs first."""
    return [patch for patches, _ in _catalogue().values() for patch in patches]


@cache
def nearest_patch(patch: Patch) -> Patch:
    """The neighbourhood with a tile that looks most like this one. Its middle has the same form."""
    patches, signatures = _catalogue()[patch[4]]
    return patches[int(np.square(signatures - relief(patch).signature).sum(axis=1).argmin())]
