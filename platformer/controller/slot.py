"""The slot in which moves run, ahead of the usual running and jumping."""

from platformer.controller.air import fall
from platformer.controller.buttons import DOWN, UP
from platformer.controller.ground import stride
from platformer.controller.motion import Driven, Motion
from platformer.controller.size import grow

_UP_OR_DOWN = UP | DOWN


def take_turn(hero: Driven) -> bool:
    """Run the first move that goes on or starts. Returns whether the body has made this tick's move."""
    motion = hero.motion
    motion.moved = False
    if motion.cramped and not motion.crouching:
        grow(motion)
    if motion.stunned:
        _coast(motion)
        return True
    motion.in_slot, upright = True, not (motion.held & _UP_OR_DOWN or motion.cramped)
    try:
        for move in motion.moves:
            if move is not motion.move:
                if (upright and move.needs_lean) or not move.start(hero):
                    continue
                end_move(hero)
                motion.move = move
            if move.step(hero):
                break
            end_move(hero)
            if motion.moved:
                break
    finally:
        motion.in_slot = False
    return motion.moved


def end_move(hero: Driven) -> None:
    if move := hero.motion.move:
        hero.motion.move = None
        move.stop(hero)


def _coast(motion: Motion) -> None:
    """Knocked back: it keeps its speed, and the buttons do nothing."""
    motion.stunned -= 1
    if motion.box.support:
        stride(motion)
    else:
        motion.forced = 1
        fall(motion, 0)
    motion.check_slot()
