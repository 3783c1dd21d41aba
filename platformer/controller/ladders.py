"""Finding a ladder, and moving on one."""

from platformer.collision.collider import PROBE, Collider
from platformer.collision.fly import fly
from platformer.collision.units import ROUNDING, Rect
from platformer.collision.walk import walk
from platformer.controller.tuning import Tuning

_NET_WIDTH = 1.75
"""In body widths. A wider ladder is a net: it has no middle to keep to, and can be climbed diagonally."""
_MAX_RISE = 8.0
"""px for each px along, on the steepest ground that is walked."""
_SAME_PLACE = 0.5


def ladder_at(box: Collider, downward: bool, tuning: Tuning) -> Rect | None:
    """Of the ladders at the body's middle, the one that leads farthest. Going down, one just under the feet counts."""
    x, y, slack = box.x, box.y, box.width / 4 + ROUNDING
    ladders = [
        (left, top, right, bottom)
        for left, top, right, bottom in box.space.cell_at(x, y).ladders
        if left - slack <= x <= right + slack
        and (top - tuning.ladder_slack if downward else top + PROBE) < y - ROUNDING
        and y + ROUNDING < (bottom - tuning.ladder_slack if downward and box.support else bottom + box.height / 2)
    ]
    return min(
        ladders, key=lambda rect: (-rect[3] if downward else rect[1], abs(rect[0] + rect[2] - 2 * x)), default=None
    )


def can_descend(box: Collider, ladder: Rect) -> bool:
    """Whether only one-ways hold the body up, once it is lined up with the ladder."""
    trial = box.copy()
    trial.advance(_to_middle(box, ladder), 0.0)
    return all(support.edge.droppable for support in trial.supports())


def leads_back_here(box: Collider, ladder: Rect, tuning: Tuning) -> bool:
    """Whether going down ends on the ground that the body is on, as at a ladder on or beside a slope.

    One who walks by with down held would be pulled back to the ladder again and again.
    """
    trial = box.copy()
    trial.leave_ground()
    trial.advance(_to_middle(box, ladder), 0.0)
    # Walking gains no more height than this on the way back.
    _descend(trial, ladder, _MAX_RISE * abs(trial.x - box.x) + box.step_height + PROBE, tuning)
    if trial.support:
        walk(trial, box.x - trial.x)
    return trial.support is not None and abs(trial.x - box.x) <= _SAME_PLACE and abs(trial.y - box.y) <= _SAME_PLACE


def is_net(box: Collider, ladder: Rect) -> bool:
    return ladder[2] - ladder[0] > _NET_WIDTH * box.width


def climb(box: Collider, ladder: Rect, dx: float, dy: float, tuning: Tuning) -> bool:
    """Move on the ladder. Returns whether the body still holds it, rather than standing at one of its ends."""
    if dy and not dx:
        dx = max(-abs(dy), min(_to_middle(box, ladder), abs(dy)))
    box.leave_ground()
    if dx:
        box.advance(dx, 0.0)
    if dy < 0:
        _ascend(box, ladder, dy, tuning)
    elif dy > 0:
        _descend(box, ladder, dy, tuning)
    return box.support is None


def _ascend(box: Collider, ladder: Rect, dy: float, tuning: Tuning) -> None:
    top = ladder[1]
    fly(box, 0.0, min(max(dy, top - box.y), 0.0), tuning.corner_correction)
    if box.y <= top + PROBE and ladder_at(box, False, tuning) is None:
        y = box.y
        box.advance(0.0, top - tuning.ladder_slack - y)
        if not box.find_ground(top - box.y):
            box.y = y


def _descend(box: Collider, ladder: Rect, dy: float, tuning: Tuning) -> None:
    """One-ways across the ladder let it through; one at its foot is the floor."""
    foot = ladder[3] - tuning.ladder_slack
    crossed = [blocker for blocker in box.blockers(0.0, dy) if blocker.edge.droppable]
    box.passing = tuple(blocker.edge.platform for blocker in crossed if blocker.floor_at(box.x) < foot)
    fly(box, 0.0, dy)
    box.passing = ()
    if box.support and abs(_to_middle(box, ladder)) > PROBE and box.y < foot and can_descend(box, ladder):
        box.leave_ground()  # Still lining up with a hole in the floor.


def _to_middle(box: Collider, ladder: Rect) -> float:
    left, _, right, _ = ladder
    if is_net(box, ladder):
        return max(left + box.width / 2, min(box.x, right - box.width / 2)) - box.x
    return (left + right) / 2 - box.x
