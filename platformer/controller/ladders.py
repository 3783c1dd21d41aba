"""Finding a ladder, and moving on one."""

from platformer.collision.collider import PROBE, Collider
from platformer.collision.fly import fly
from platformer.collision.units import Rect


def ladder_at(box: Collider, downward: bool) -> Rect | None:
    """The tallest-reaching ladder at the body's middle. Going down, one whose top is under the feet counts too."""
    found = None
    x, y, slack = box.x, box.y, box.width / 4
    for ladder in box.space.cell_at(x, y).ladders:
        left, top, right, bottom = ladder
        if not left - slack <= x <= right + slack or y - box.height / 2 >= bottom:
            continue
        if downward and box.support and y > bottom - PROBE:
            continue
        if y > (top - PROBE if downward else top + PROBE) and (found is None or top < found[1]):
            found = ladder
    return found


def can_descend(box: Collider, ladder: Rect) -> bool:
    """Whether only one-ways hold the body up, once it is lined up with the ladder."""
    trial = box.copy()
    trial.advance(_to_middle(box, ladder), 0.0)
    return all(support.edge.droppable for support in trial.supports())


def climb(box: Collider, ladder: Rect, dx: float, dy: float) -> bool:
    """Move on the ladder. Returns whether the body still holds it, rather than standing at one of its ends."""
    _, top, _, bottom = ladder
    if dy and not dx:
        dx = max(-abs(dy), min(_to_middle(box, ladder), abs(dy)))
    box.leave_ground()
    if dx:
        box.advance(dx, 0.0)
    if dy < 0:
        fly(box, 0.0, max(dy, top - box.y))
        return box.y > top + PROBE or ladder_at(box, False) is not None or not box.find_ground()
    if dy > 0:
        # One-ways across the ladder let it through; one at its foot is the floor.
        crossed = [blocker for blocker in box.blockers(0.0, dy) if blocker.edge.droppable]
        box.passing = tuple(blocker.edge.platform for blocker in crossed if blocker.floor_at(box.x) < bottom - PROBE)
        fly(box, 0.0, dy)
        box.passing = ()
        if box.support and abs(_to_middle(box, ladder)) > PROBE and box.y < bottom and can_descend(box, ladder):
            box.leave_ground()  # Still lining up with a hole in the floor.
    return box.support is None


def _to_middle(box: Collider, ladder: Rect) -> float:
    """A wide ladder, such as a net, has no middle to keep to."""
    left, _, right, _ = ladder
    if right - left <= 3 * box.width:
        return (left + right) / 2 - box.x
    return max(left + box.width / 2, min(box.x, right - box.width / 2)) - box.x
