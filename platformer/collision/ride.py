"""Lets movers and belts take their step. Both carry a box; a mover also pushes it, and crushes it if it must."""

from platformer.collision.blocker import Blocker, Moving
from platformer.collision.collider import PROBE, Collider
from platformer.collision.fly import fly, travel
from platformer.collision.space import Track
from platformer.collision.sweep import sweep
from platformer.collision.units import CONTACT, ROUNDING, SKIN, TICK, Point

SQUEEZE = 4.0
"""px. A box pinched by no more than this slips out sideways, rather than being crushed by a corner."""
_SQUEEZE_TRIES = 16
_NEAR = 2 * PROBE
_MIN_WEDGE = 0.5
"""A face's normal must point this far along an axis to push along that axis; the push is then at most doubled."""


def ride(box: Collider, rise: float = 0.0) -> Point | None:
    """Begin the next tick. `rise` is the box's own upward px a tick: a lift that is slower does not catch it.

    Returns the normal of the last push, if there was one.
    """
    box.tick += 1
    box.forget_contacts()
    cell = box.space.cell_at(box.x, box.y)
    if cell.still:
        return None
    normal = None
    if cell.tracks:
        tracks = []
        for track in cell.tracks_at(box.tick):  # A comprehension would cost a call in every tick.
            if track.comes_within(box.tick, box.x, box.y, _NEAR):
                tracks.append(track)
        if tracks:
            among_crates = box.varied and box.shoves_crates
            normal = (_ride_among_crates if among_crates else _ride_movers)(box, tracks, rise)
    if box.world.has_surfaces and not box.crushed and (belt := box.belt):
        travel(box, belt * TICK)
    return normal


def _ride_among_crates(box: Collider, tracks: list[Track], rise: float) -> Point | None:
    """Rather than be crushed against a crate, go into it. It is moved out of the way later in the tick."""
    start = box.copy()
    normal = _ride_movers(box, tracks, rise)
    if box.crushed and (crates := [crate for crate in box.world.crates if crate.top < start.y - CONTACT]):
        box.become(start)
        box.passing += tuple(crates)
        normal = _ride_movers(box, tracks, rise)
        box.passing, box.shoved_from = start.passing, (start.x, start.y)
    return normal


def _ride_movers(box: Collider, tracks: list[Track], rise: float) -> Point | None:
    x, y = box.x, box.y
    grounded, carrier = box.support is not None, box.carrier
    for track in tracks:
        if track.mover is carrier:
            carry(box, track.mover, track.step_x, track.step_y)
    pushed = None
    if box.x != x or box.y != y or not carrier or len(tracks) > 1:
        tracks = _tracks_passed(box, x, y)
    for track in tracks:
        if normal := push(box, track.mover, track.blockers(), track.step_x, track.step_y, x, y):
            pushed = normal
            if not track.solid and abs(normal[0]) >= _MIN_WEDGE and grounded and not box.wall:
                _finish_push(box, track, x, y)
            grounded = grounded or (normal[1] <= box.floor_limit and rise <= -track.step_y)
    if pushed and _is_trapped(box):
        box.crushed = not _squeeze_out(box, pushed, tracks)
        if grounded and not box.crushed and not box.find_ground(box.step_height):
            fly(box, 0.0, SQUEEZE / 2)  # Back down into the wedge that it was lifted from.
    if pushed and not box.crushed:
        box.crushed = any(track.solid and _went_through(box, track, x, y) for track in tracks)
    if grounded or box.support:
        box.choose_ground(box.step_height if pushed or (carrier and box.wall) else 0.0)
    return pushed


def _finish_push(box: Collider, track: Track, x: float, y: float) -> None:
    """A push down a slope can fall short. Nothing would get the box back out of a mover that is open on some side."""
    from_x, from_y = x + track.step_x, y + track.step_y
    if sweep(track.blockers(), from_x, from_y, box.x - from_x, box.y - from_y):
        box.leave_ground()
        push(box, track.mover, track.blockers(), track.step_x, track.step_y, x, y)


def _went_through(box: Collider, track: Track, x: float, y: float) -> bool:
    """Whether a mover that could not push the box from `x`, `y` was so fast as to come out on its other side."""
    x, y = x + track.step_x, y + track.step_y
    dx, dy = box.x - x, box.y - y
    contact = sweep(track.blockers(), x, y, dx, dy)
    if contact is None:
        return False
    share, nx, ny, _ = contact
    return -(dx * nx + dy * ny) * (1 - share) > abs(nx) * box.width + abs(ny) * box.height


def _tracks_passed(box: Collider, x: float, y: float) -> list[Track]:
    """The movers near its way from `x`, `y`, or near where another mover might yet push it."""
    dx, dy = x - box.x, y - box.y
    tracks = box.cell_for(dx, dy).tracks
    reach = abs(dx) + abs(dy) + 2 * PROBE
    for track in tracks:
        if track.comes_within(box.tick, box.x, box.y, reach):
            reach += 2 * (abs(track.step_x) + abs(track.step_y))
    return [track for track in tracks if track.comes_within(box.tick, box.x, box.y, reach)]


def carry(box: Collider, mover: Moving, step_x: float, step_y: float) -> None:
    passing = box.passing
    box.passing = (*passing, mover)
    box.leave_ground()
    fly(box, step_x, step_y)
    box.passing = passing


def push(
    box: Collider, mover: Moving, blockers: list[Blocker], step_x: float, step_y: float, x: float, y: float
) -> Point | None:
    """Sweep the box's move from `x`, `y` as the mover sees it, and make up whatever went through the mover."""
    x, y = x + step_x, y + step_y
    dx, dy = box.x - x, box.y - y
    if abs(dx) + abs(dy) < SKIN / 16:
        return None
    contact = sweep([blocker for blocker in blockers if not box.ignores(blocker)], x, y, dx, dy)
    if contact is None:
        return None
    share, nx, ny, _ = contact
    depth = -(dx * nx + dy * ny) * (1 - share)
    passing = box.passing
    box.passing = (*passing, mover)
    if box.can_stand_on(contact) and ny <= -_MIN_WEDGE:
        box.leave_ground()
        fly(box, 0.0, depth / ny)
    elif box.support is None or box.carrier:
        box.leave_ground()
        fly(box, nx * depth, ny * depth)
    elif abs(nx) >= _MIN_WEDGE:
        travel(box, depth / nx)
    box.passing, box.struck = passing, mover
    return nx, ny


def _is_trapped(box: Collider) -> bool:
    tracks = box.space.cell_at(box.x, box.y).tracks
    return any(track.comes_within(box.tick, box.x, box.y, 0.0) and track.traps(box.x, box.y) for track in tracks)


def _squeeze_out(box: Collider, normal: Point, tracks: list[Track]) -> bool:
    """Take the shortest free way out that does not lead back through the face that pushed."""
    pinching = [track for track in tracks if track.traps(box.x, box.y)]
    step = max((abs(track.step_x) + abs(track.step_y) for track in pinching), default=0.0)
    behind = box.cast(normal[0] * PROBE, normal[1] * PROBE)
    # Between faces that are not parallel, the room retreats along them for as long as the mover comes on.
    slanted = (normal[0] and normal[1]) or (behind and behind[1] and behind[2])
    reach = SQUEEZE + 2 * step if slanted else SQUEEZE
    every_way = (-box.facing, 0), (box.facing, 0), (0, -1), (0, 1)
    ways = [way for way in every_way if way[0] * normal[0] + way[1] * normal[1] >= 0]
    # A mover that is no higher than a step is stepped onto.
    rise = max(reach, box.step_height) if box.support else reach
    passing = (*box.passing, *(track.mover for track in pinching))
    for attempt in range(1, _SQUEEZE_TRIES + 1):
        share = attempt / _SQUEEZE_TRIES
        trials = [_tried(box, passing, way_x * reach * share, way_y * rise * share) for way_x, way_y in ways]
        free = [trial for trial in trials if _is_free(trial, box.passing, normal[0] * step, normal[1] * step)]
        for trial in free:
            trial.passing = box.passing
            trial.advance(box.x - trial.x, box.y - trial.y)  # Go no farther than it must.
        if free:
            lengths = [abs(trial.x - box.x) + abs(trial.y - box.y) for trial in free]
            best = free[[length <= min(lengths) + ROUNDING for length in lengths].index(True)]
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
