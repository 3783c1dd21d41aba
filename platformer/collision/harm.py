"""Whether a box has touched a hazard, still or moving."""

from platformer.collision.collider import Collider
from platformer.collision.overlap import box_overlaps
from platformer.collision.shape import Shape


def hazard_met(box: Collider, from_x: float, from_y: float) -> Shape | None:
    """A hazard that the box touched on its way from there, in this tick."""
    if not box.world.has_hazards:
        return None
    dx, dy = from_x - box.x, from_y - box.y
    cell = box.cell_for(dx, dy)
    if not cell.harmful:
        return None
    half = box.width / 2
    left, right = box.x + min(dx, 0) - half, box.x + max(dx, 0) + half
    top, bottom = box.y + min(dy, 0) - box.height, box.y + max(dy, 0)
    for bounds, shape in cell.hazards:
        near = bounds[0] < right and bounds[2] > left and bounds[1] < bottom and bounds[3] > top
        if near and _crosses(box, shape, box.x, box.y, dx, dy):
            return shape
    for saw in cell.saws:
        # The move as the saw sees it.
        if saw.comes_within(box.tick, box.x, box.y, abs(dx) + abs(dy)) and _crosses(
            box, saw.mover.shape, box.x - saw.x, box.y - saw.y, dx + saw.step_x, dy + saw.step_y
        ):
            return saw.mover.shape
    return None


def _crosses(box: Collider, shape: Shape, x: float, y: float, dx: float, dy: float) -> bool:
    """A long move is sampled, a body's size at a time, so that no speed passes through the shape."""
    samples = 1 + int(max(abs(dx) / box.width, abs(dy) / box.height) * 1.01)
    for sample in range(samples):
        at_x, at_y = x + dx * sample / samples, y + dy * sample / samples
        if box_overlaps(shape, at_x - box.width / 2, at_y - box.height, at_x + box.width / 2, at_y):
            return True
    return False
