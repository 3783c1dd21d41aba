"""A move: what a game subclasses to add a glide or a pogo, and what the built-in ones are made of."""

import copy
from enum import Enum
from typing import Any, Self

_ATOMS = frozenset((bool, int, float, str, bytes, type(None)))


class Move:
    """One way of moving, beside running and jumping. A character does one move at a time.

    Each character gets its own copy, so keep what the move must remember in plain attributes of `self`.
    `hero` is the `Character`.
    """

    state = ""
    """What `hero.state` is while this runs. Empty keeps the usual states."""
    buttons: tuple[int, ...] = ()
    """The combinations of buttons that the route finder should try for it."""
    needs_lean = False
    """Whether only up or down can start it. That saves asking `start` in most ticks."""

    def start(self, hero: Any) -> object:
        """Whether to begin now. Asked in each tick in which neither this move nor an earlier one in the list runs."""
        return False

    def step(self, hero: Any) -> object:
        """One tick, the first one too. Returns whether to go on.

        Running, jumping and gravity follow as usual, unless this calls `hero.move`.
        """
        return False

    def stop(self, hero: Any) -> None:
        """Called once when it ends, whatever ends it."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        if state := self.__dict__:
            twin.__dict__ = {name: value if type(value) in _ATOMS else _copied(value) for name, value in state.items()}
        return twin

    def for_one_character(self) -> Self:
        """A copy that also has its own of each list, dict or set that was written in the class's body."""
        twin = self.copy()
        for name in dir(type(self)):
            if not name.startswith("__") and isinstance(value := getattr(type(self), name), (list, dict, set)):
                twin.__dict__.setdefault(name, copy.deepcopy(value))
        return twin

    def key(self) -> tuple[object, ...]:
        """What the route finder must tell apart. Override it to leave out a counter that only refines the state."""
        return self.memory()

    def memory(self) -> tuple[object, ...]:
        """Its attributes as one value, which prints the same on every platform."""
        return tuple([(name, _frozen(value)) for name, value in sorted(self.__dict__.items())])


def _copied(value: object) -> object:
    """What can change in place is copied. What can be hashed, such as a picture, is taken to be constant."""
    try:
        hash(value)
    except TypeError:
        return copy.deepcopy(value)
    return value


def _frozen(value: object) -> object:
    if type(value) in _ATOMS:
        return value
    if isinstance(value, (tuple, list)):
        return tuple(map(_frozen, value))
    if isinstance(value, dict):
        return tuple(map(_frozen, value.items()))
    if isinstance(value, (set, frozenset)):
        return tuple(sorted(map(_frozen, value), key=repr))
    # The text of a constant such as a function holds its address, which differs from run to run.
    return repr(value) if isinstance(value, Enum) or type(value).__hash__ is None else type(value).__name__
