"""Catches rules that read something outside the run, which would silently break replays and the route finder."""

from collections.abc import Callable, Sequence

from platformer.game.run import Run

_TICKS_BETWEEN_DETOURS = 15
_CURE = (
    "It depends on something outside the run, such as a global variable, `random` or the clock. "
    "Keep such a value on the thing or in `run.state`, and use `run.random()` for chance"
)


def hidden_state(start: Callable[[], Run], buttons: Sequence[int]) -> str:
    """Play the buttons in two runs, and name what first differs between them; empty if nothing does.

    One run is also copied now and then, as the route finder would, and the copy is played and thrown away.
    """
    plain, copied = start(), start()
    for held in buttons:
        if plain.outcome:
            break
        if plain.tick % _TICKS_BETWEEN_DETOURS == 0:
            copied.copy().step(held)
            copied = copied.copy()
        plain.step(held)
        copied.step(held)
        if plain.digest() != copied.digest():
            return f"{_culprit(plain, copied)} came out differently in two plays, at tick {plain.tick}. {_CURE}"
    return ""


def _culprit(one: Run, other: Run) -> str:
    ours, theirs = one.changes(), other.changes()
    differing = [name for name in {**ours, **theirs} if ours.get(name) != theirs.get(name)]
    things = [(one if name in ours else other).seen(name) for name in differing if isinstance(name, int)]
    # A thing that changed only the state, or the hero, has just met the hero.
    things = things or [thing for thing in (*one.course.things, *one.seen_roaming()) if one.overlaps(thing.reach)]
    names = [f"`{name}`" for name in differing if isinstance(name, str)]
    return " and ".join([f"{type(thing).__name__} ({thing})" for thing in things[:1]] + names[:1]) or "the hero"
