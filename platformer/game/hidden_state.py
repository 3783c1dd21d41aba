"""Catches rules that read something outside the run, which would silently break replays and the route finder."""

import sys
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from platformer.errors import InputError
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


@contextmanager
def refusing_changed_globals(files: Collection[Path]) -> Iterator[None]:
    """Two plays can agree and both be wrong: a global that counts a boss's wounds is past the limit in both."""
    before = dict(_globals(files))
    yield
    after = dict(_globals(files))
    if name := next((name for name, value in before.items() if after.get(name) != value), ""):
        cure = "Keep the value on the thing, on your rules or in `run.state`"
        raise InputError(f"{name} changed in play, and is no part of a run, so replays would break. {cure}")


def _globals(files: Collection[Path]) -> Iterator[tuple[str, str]]:
    """The plain values of these modules, and of their classes and objects. A dict that only grows may be a cache."""
    for module in list(sys.modules.values()):
        file = getattr(module, "__dict__", {}).get("__file__")
        if file and Path(file) in files:
            for name, value in _plain_values("", vars(module), module.__name__, 3):
                yield f"{Path(file).name}: `{name}`", value


def _plain_values(prefix: str, values: Mapping[Any, Any], module: str, depth: int) -> Iterator[tuple[str, str]]:
    for name, value in list(values.items()) if depth else ():
        if str(name).startswith("__"):
            continue
        owner = value if isinstance(value, type) else type(value)
        if isinstance(value, (int, float, str, list, set, tuple)):
            yield f"{prefix}{name}", repr(value)
        elif isinstance(value, dict):
            yield from _plain_values(f"{prefix}{name}.", value, module, depth - 1)
        elif owner.__module__ == module or owner is SimpleNamespace:
            yield from _plain_values(f"{prefix}{name}.", getattr(value, "__dict__", {}), module, depth - 1)
