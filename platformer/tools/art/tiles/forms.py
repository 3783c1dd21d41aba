"""How deep each pixel of a cell of ground lies among given neighbours."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from platformer.draft.forms import AIR, TILE, Form, Patch
from platformer.tools.art.canvas import Canvas, Mask, Whole

MIDDLE = np.s_[TILE : 2 * TILE, TILE : 2 * TILE]
"""The middle cell of an array that covers three cells by three."""
STEP = 4
"""px. The rise and the tread of one stair."""
LIP_REACH = 8
"""px. No lip is deeper."""


@cache
def form_mask(form: Form) -> Mask:
    cell = Canvas(TILE, TILE)
    if form.mirrored:
        return form_mask(form.mirror())[:, ::-1]
    if form.name == "stairs":
        xs, ys = cell.coordinates()
        return np.asarray(xs // STEP + ys // STEP >= TILE // STEP - 1)
    # The nudge keeps the pixels that a 45° line cuts exactly in half.
    return cell.opaque if form == AIR else cell.polygon((x - 0.01, y) for x, y in form.outline)


@dataclass(frozen=True)
class Relief:
    """Arrays over a whole patch. Distances are in px: 0 in the air, 1 at the surface."""

    depth: Whole
    """To the nearest air."""
    lip: Whole
    """Up to a surface that can be walked on; more than `LIP_REACH` if there is none so near."""
    underside: Whole
    """Down to the air; more than `LIP_REACH` if there is none so near."""

    @property
    def signature(self) -> Whole:
        """Two cells of one form look alike when these differ little."""
        depth = self.depth[MIDDLE]
        # A dark outline where there is no edge is the mistake that shows most.
        return np.concatenate([np.minimum(depth, 12), 2 * self.lip[MIDDLE], 12 * (depth == 1)]).ravel()


def _depth(solid: Mask) -> Whole:
    depth = np.zeros(solid.shape, np.int64)
    inside = solid
    for step in range(TILE):
        depth += inside
        across = inside.copy()
        across[:, 1:] &= inside[:, :-1]
        across[:, :-1] &= inside[:, 1:]
        # Taking turns between four neighbours and eight makes the contours nearly round.
        source = across if step % 2 else inside
        inside = across.copy()
        inside[1:] &= source[:-1]
        inside[:-1] &= source[1:]
    return depth


def _below(surface: Mask, solid: Mask) -> Whole:
    distance = np.where(solid, LIP_REACH + 1, 0)
    for step in range(1, LIP_REACH + 1):
        distance[surface] = step
        surface = np.roll(surface, 1, axis=0) & solid
    return distance


def _top_pixels(solid: Mask) -> Mask:
    top = solid & ~np.roll(solid, 1, axis=0)
    top[0] = False
    return top


@cache
def relief(patch: Patch) -> Relief:
    solid = np.block([[form_mask(form) for form in patch[row : row + 3]] for row in (0, 3, 6)])
    bare = np.array([form.steep or form.name == "stairs" for form in patch]).reshape(3, 3)
    walked = _top_pixels(solid) & ~bare.repeat(TILE, axis=0).repeat(TILE, axis=1)
    return Relief(_depth(solid), _below(walked, solid), _below(_top_pixels(solid[::-1]), solid[::-1])[::-1])
