"""Lets the movers take their step: they carry a box, push it, and crush it when there is no room left."""

from platformer.collision.collider import PROBE, Collider
from platformer.collision.fly import fly, travel
from platformer.collision.space import Track
from platformer.collision.sweep import sweep
from platformer.collision.units import SKIN, Point

_SQUEEZE = 4.0
"""px. A box pinched by no more than this slips out sideways, rather than being crushed by a corner."""
_SQUEEZE_TRIES = 16
_MIN_WEDGE = 0.5
"""A face's normal must point this far along an axis to push along that axis; the push is then at most doubled."""


def ride(box: Collider, rise: float = 0.0) -> Point | None:
    """Begin the next tick. `rise` is the box's own upward px a tick: a lift that is slower does not catch it.

    Returns the normal of the last push, if there was one.
    """
    box.tick = tick = box.tick + 1
    box.forget_contacts()
    x, y = box.x, box.y
    cell = box.space.cell_at(x, y)
    if not cell.tracks:
        return None
    tracks = [track for track in cell.tracks_at(tick) if track.comes_within(tick, x, y, 2 * PROBE)]
    if not tracks:
        return None
    grounded, carrier = box.support is not None, box.carrier
    for track in tracks:
        if track.mover is carrier:
            _carry(box, track)
    push = None
    if box.x != x or box.y != y or not carrier or len(tracks) > 1:
        tracks = _tracks_passed(box, x, y)
    for track in tracks:
        if normal := _push(box, track, x, y):
            push = normal
            grounded = grounded or (normal[1] <= box.floor_limit and rise <= -track.step_y)
    if push and _is_trapped(box):
        box.crushed = not _squeeze_out(box, push, tracks)
        if grounded and not box.crushed and not box.find_ground(box.step_height):
            fly(box, 0.0, _SQUEEZE / 2)  # Back down into the wedge that it was lifted from.
    if grounded or box.support:
        box.choose_ground(box.step_height if push or (carrier and box.wall) else 0.0)
    return push


def _tracks_passed(box: Collider, x: float, y: float) -> list[Track]:
    """The movers near its way from `x`, `y`, or near where another mover might yet push it."""
    dx, dy = x - box.x, y - box.y
    tracks = box.cell_for(dx, dy).tracks
    reach = abs(dx) + abs(dy) + 2 * PROBE
    for track in tracks:
        if track.comes_within(box.tick, box.x, box.y, reach):
            reach += 2 * (abs(track.step_x) + abs(track.step_y))
    return [track for track in tracks if track.comes_within(box.tick, box.x, box.y, reach)]


def _carry(box: Collider, track: Track) -> None:
    passing = box.passing
    box.passing = (*passing, track.mover)
    box.leave_ground()
    fly(box, track.step_x, track.step_y)
    box.passing = passing


def _push(box: Collider, track: Track, x: float, y: float) -> Point | None:
    """Sweep the box's move from `x`, `y` as the mover sees it, and make up whatever went through the mover."""
    x, y = x + track.step_x, y + track.step_y
    dx, dy = box.x - x, box.y - y
    if abs(dx) + abs(dy) < SKIN / 16:
        return None
    contact = sweep([blocker for blocker in track.blockers() if not box.ignores(blocker)], x, y, dx, dy)
    if contact is None:
        return None
    share, nx, ny, _ = contact
    depth = -(dx * nx + dy * ny) * (1 - share)
    passing = box.passing
    box.passing = (*passing, track.mover)
    if box.can_stand_on(contact) and ny <= -_MIN_WEDGE:
        box.leave_ground()
        fly(box, 0.0, depth / ny)
    elif box.support is None or box.carrier:
        box.leave_ground()
        fly(box, nx * depth, ny * depth)
    elif abs(nx) >= _MIN_WEDGE:
        travel(box, depth / nx)
    box.passing, box.struck = passing, track.mover
    return nx, ny


def _is_trapped(box: Collider) -> bool:
    tracks = box.space.cell_at(box.x, box.y).tracks
    return any(track.comes_within(box.tick, box.x, box.y, 0.0) and track.traps(box.x, box.y) for track in tracks)


def _squeeze_out(box: Collider, push: Point, tracks: list[Track]) -> bool:
    """Take the shortest free way out that does not lead back through the face that pushed."""
    pinching = [track for track in tracks if track.traps(box.x, box.y)]
    step = max((abs(track.step_x) + abs(track.step_y) for track in pinching), default=0.0)
    behind = box.cast(push[0] * PROBE, push[1] * PROBE)
    # Between faces that are not parallel, the room retreats along them for as long as the mover comes on.
    slanted = (push[0] and push[1]) or (behind and behind[1] and behind[2])
    reach = _SQUEEZE + 2 * step if slanted else _SQUEEZE
    ways = [way for way in ((-1, 0), (1, 0), (0, -1), (0, 1)) if way[0] * push[0] + way[1] * push[1] >= 0]
    # A mover that is no higher than a step is stepped onto.
    rise = max(reach, box.step_height) if box.support else reach
    passing = (*box.passing, *(track.mover for track in pinching))
    for attempt in range(1, _SQUEEZE_TRIES + 1):
        share = attempt / _SQUEEZE_TRIES
        trials = [_tried(box, passing, way_x * reach * share, way_y * rise * share) for way_x, way_y in ways]
        free = [trial for trial in trials if _is_free(trial, box.passing, push[0] * step, push[1] * step)]
        for trial in free:
            trial.passing = box.passing
            trial.advance(box.x - trial.x, box.y - trial.y)  # Go no farther than it must.
        if free:
            best = min(free, key=lambda trial: abs(trial.x - box.x) + abs(trial.y - box.y))
            box.x, box.y, box.support, box.wedged = best.x, best.y, best.support, best.wedged
            return True
    return False


def _tried(box: Collider, passing: tuple[object, ...], dx: float, dy: float) -> Collider:
    trial = box.copy()
    trial.passing = passing
    if dx and trial.support and not trial.carrier:
        travel(trial, dx)
    else:
        trial.leave_ground()
        fly(trial, dx, dy)
    return trial


def _is_free(trial: Collider, passing: tuple[object, ...], dx: float, dy: float) -> bool:
    """Whether it is clear of the movers, or can be by giving way by up to `dx`, `dy`."""
    if not _is_trapped(trial):
        return True
    x, y = trial.x, trial.y
    trial.leave_ground()
    trial.advance(dx, dy)
    if _is_trapped(trial):
        return False
    trial.passing = passing
    trial.advance(x - trial.x, y - trial.y)
    return True
