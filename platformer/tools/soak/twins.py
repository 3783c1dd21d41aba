"""Laws about two runs: a copy, a mirror image and a distant twin all go the way of the `path` from `check_laws`."""

import math

from platformer.controller.character import Character
from platformer.tools.soak.geometry import TOLERANCE
from platformer.tools.soak.laws import Fault, describe
from platformer.tools.soak.scenes import Scene


def check_copy(scene: Scene, path: list[Character]) -> None:
    """The original has run to the end since the copy was made, so anything that they shared would show."""
    half = len(scene.buttons) // 2
    twin = path[half].copy()
    for buttons, ours in zip(scene.buttons[half:], path[half + 1 :], strict=True):
        scene.step(twin, buttons)
        if _facts(twin) != _facts(ours):
            raise Fault(f"tick {ours.tick}: a copy went another way")


def _facts(character: Character) -> tuple[object, ...]:
    return character.events, character.x, character.y, character.vx, character.vy, character.world


def check_mirrored(scene: Scene, path: list[Character]) -> None:
    """A mirror image is not followed from a spawn inside a solid, which is left by the left on a tie."""
    if path[0].x == scene.spawn[0]:
        _check_moved(scene, path, -1, 0)


def check_distant(scene: Scene, path: list[Character]) -> None:
    _check_moved(scene, path, 1, 100_000)


def _check_moved(scene: Scene, path: list[Character], flip: int, shift: float) -> None:
    theirs = scene.moved(flip, shift, shift)
    twin = theirs.start()
    for buttons, ours in zip(theirs.buttons, path[1:], strict=True):
        theirs.step(twin, buttons)
        if math.hypot(ours.box.x * flip + shift - twin.box.x, ours.box.y + shift - twin.box.y) > TOLERANCE:
            raise Fault(f"tick {ours.tick}: x{flip} +{shift}: {describe(ours)} became {describe(twin)}")
        for one, other in zip(ours.world.crates, twin.world.crates, strict=True) if scene.crates else ():
            middle = (one.left + one.width / 2) * flip + shift, one.top + shift
            if math.dist(middle, (other.left + other.width / 2, other.top)) > TOLERANCE:
                raise Fault(f"tick {ours.tick}: x{flip} +{shift}: crate {one.state} became {other.state}")
