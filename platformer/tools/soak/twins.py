"""Laws about two runs: a copy, a mirror image and a distant twin all go the way that `check_laws` played."""

import math

from platformer.collision.world import World
from platformer.tools.soak.geometry import TOLERANCE
from platformer.tools.soak.laws import Fault, Played
from platformer.tools.soak.moment import Moment
from platformer.tools.soak.scenes import Scene


def check_copy(scene: Scene, played: Played) -> None:
    """The original has run to the end since the copy was made, so anything that they shared would show."""
    twin = played.copy
    for ours in played.path[twin.tick + 1 :]:
        scene.step(twin, scene.buttons[ours.tick - 1])
        theirs = twin.events, twin.x, twin.y, twin.vx, twin.vy
        if theirs != (ours.events, ours.x, ours.y, ours.vx, ours.vy) or twin.world != ours.world:
            raise Fault(f"tick {ours.tick}: a copy went another way")


def check_mirrored(scene: Scene, played: Played) -> None:
    _check_moved(scene, played.path, -1, 0.0)


def check_distant(scene: Scene, played: Played) -> None:
    _check_moved(scene, played.path, 1, 100_000.0)


def _check_moved(scene: Scene, path: list[Moment], flip: int, shift: float) -> None:
    theirs = scene.moved(flip, shift, shift)
    twin, has_crates = theirs.start(), bool(scene.crates)
    for buttons, ours in zip(theirs.buttons, path[1:], strict=True):
        world = twin.box.world
        theirs.step(twin, buttons)
        box, differs = twin.box, ""
        if math.hypot(ours.x * flip + shift - box.x, ours.y + shift - box.y) > TOLERANCE:
            differs = f"{ours} became {Moment(twin)}"
        elif has_crates and (box.world is not world or ours.world is not path[ours.tick - 1].world):
            differs = _crate_that_differs(ours.world, box.world, flip, shift)
        if differs:
            raise Fault(f"tick {ours.tick}: x{flip} +{shift:g}: {differs}")


def _crate_that_differs(ours: World, theirs: World, flip: int, shift: float) -> str:
    for one, other in zip(ours.crates, theirs.crates, strict=True):
        across = (one.left + one.width / 2) * flip + shift - other.left - other.width / 2
        if math.hypot(across, one.top + shift - other.top) > TOLERANCE:
            return f"crate {one.state} became {other.state}"
    return ""
