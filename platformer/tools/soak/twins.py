"""Laws about two runs: a copy, a mirror image and a distant twin all go the same way."""

import math

from platformer.tools.soak.geometry import TOLERANCE
from platformer.tools.soak.laws import Fault, describe
from platformer.tools.soak.scenes import Scene


def check_copy(scene: Scene) -> None:
    """The twin runs to the end first, so that anything it shared with the original would show."""
    character, half = scene.start(), len(scene.buttons) // 2
    for buttons in scene.buttons[:half]:
        scene.step(character, buttons)
    paths = [
        [(scene.step(each, buttons), each.x, each.y, each.vx, each.vy, each.world) for buttons in scene.buttons[half:]]
        for each in (character.copy(), character)
    ]
    if paths[0] != paths[1]:
        raise Fault("a copy went another way")


def check_mirrored(scene: Scene) -> None:
    _check_moved(scene, -1, 0)


def check_distant(scene: Scene) -> None:
    _check_moved(scene, 1, 100_000)


def _check_moved(scene: Scene, flip: int, shift: float) -> None:
    """A mirror image is not followed from a spawn inside a solid, which is left by the left on a tie."""
    ours, theirs = scene.start(), scene.moved(flip, shift, shift)
    twin = theirs.start()
    if flip < 0 and ours.x != scene.spawn[0]:
        return
    for buttons, twin_buttons in zip(scene.buttons, theirs.buttons, strict=True):
        scene.step(ours, buttons)
        theirs.step(twin, twin_buttons)
        if math.dist((ours.x * flip + shift, ours.y + shift), (twin.x, twin.y)) > TOLERANCE:
            raise Fault(f"tick {ours.tick}: x{flip} +{shift}: {describe(ours)} became {describe(twin)}")
        for one, other in zip(ours.world.crates, twin.world.crates, strict=True) if scene.crates else ():
            middle = (one.left + one.width / 2) * flip + shift, one.top + shift
            if math.dist(middle, (other.left + other.width / 2, other.top)) > TOLERANCE:
                raise Fault(f"tick {ours.tick}: x{flip} +{shift}: crate {one.state} became {other.state}")
