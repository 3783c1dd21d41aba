"""One tick of a character: the movers move, the buttons decide, then the body moves."""

from platformer.collision.harm import hazard_met
from platformer.collision.ride import ride
from platformer.collision.units import SKIN, TICK, Point
from platformer.controller.air import fall, stop_at_ceiling
from platformer.controller.buttons import AIM, ARROWS
from platformer.controller.ground import land, lose_ground, remember_lift, run, stop_at_wall
from platformer.controller.ladders import climb, is_net, ladder_at
from platformer.controller.motion import Driven, Motion
from platformer.controller.presses import decide
from platformer.controller.safety import is_safe, is_safe_to_stand, return_to
from platformer.controller.slot import end_move, take_turn


def tick(hero: Driven, buttons: int) -> None:
    motion = hero.motion
    box = motion.box
    motion.pressed, motion.held, motion.events = buttons & ~motion.held, buttons, ()
    motion.last_x, motion.last_y, support = box.x, box.y, box.support

    push = ride(box, -motion.vy * TICK)
    if box.crushed:
        respawn(hero, "crush")
        return
    if push or box.support is not support:
        _answer_movers(motion, push, support is not None)
        support = box.support
    if support and (support.mover or motion.lift_memory or box.world.has_surfaces):
        remember_lift(motion)

    if not (motion.uses_slot and not motion.frozen and take_turn(hero)):
        steer, lean = AIM[buttons & ARROWS]
        if motion.pressed or motion.buffered or lean:
            decide(motion, steer, lean)
            if motion.move and ("dash" in motion.events or "grab" in motion.events):
                end_move(hero)
        if motion.frozen:
            motion.frozen -= 1
            return
        if box.support:
            run(motion, steer, lean)
        elif not (motion.climbing and _climb(motion, steer, lean)):
            fall(motion, steer)

    hazard = hazard_met(box, motion.last_x, motion.last_y)
    if hazard and box.tick > motion.proof_until:
        motion.hurt_by = hazard.tag
        if motion.respawn_on_hazard:
            respawn(hero, "hurt")
            return
        motion.events += ("hurt",)
    if box.y - box.height > box.world.bottom + SKIN:
        respawn(hero, "fall")
    elif (
        box.support
        and (box.x != motion.safe_x or box.y != motion.safe_y)
        and (is_safe_to_stand(box, motion.tuning) if motion.cramped else is_safe(box))
    ):
        motion.safe_x, motion.safe_y = box.x, box.y


def respawn(hero: Driven, cause: str) -> None:
    motion = hero.motion
    end_move(hero)
    motion.box.resize(motion.tuning.width, motion.tuning.height)
    motion.cramped = False
    return_to(motion.box, motion.safe_x, motion.safe_y, motion.tuning.respawn_setback)
    motion.reset()
    motion.check_slot()
    motion.frozen = motion.tuning.respawn_ticks
    motion.events += (cause, "respawn")


def _answer_movers(motion: Motion, push: Point | None, was_grounded: bool) -> None:
    if push and push[0] and push[1] > motion.box.floor_limit:
        stop_at_wall(motion, -1 if push[0] > 0 else 1)
    if push and push[1] > 0:
        stop_at_ceiling(motion)
    if motion.box.support and not was_grounded:
        land(motion)
    elif was_grounded and not motion.box.support:
        lose_ground(motion)


def _climb(motion: Motion, steer: int, lean: int) -> bool:
    """Move on the ladder, or let go if there is none in reach any more."""
    box, tuning = motion.box, motion.tuning
    ladder = ladder_at(box, lean >= 0, tuning) or ladder_at(box, True, tuning)
    if ladder is None:
        motion.climbing, motion.coyote = False, tuning.coyote_ticks
        return False
    box.facing = steer or box.facing
    # Climbing wins over stepping off, so that a diagonal on a stick or a d-pad keeps hold.
    motion.vx = 0.0 if lean and not is_net(box, ladder) else steer * tuning.climb_speed
    motion.vy = lean * tuning.climb_speed
    if not climb(box, ladder, motion.vx * TICK, motion.vy * TICK, tuning):
        motion.climbing, motion.vy = False, 0.0
    return True
