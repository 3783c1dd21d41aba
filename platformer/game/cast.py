"""The things of one run, as they are now.

Rules change a thing as any Python object. Yet the route finder copies runs by the million, so a copy shares every
thing with its original, and each side takes a private clone of a thing only when its rules next get hold of it.
"""

from collections.abc import Collection, Hashable, Iterator
from typing import Any

from platformer.game.course import Course
from platformer.game.state import State
from platformer.game.thing import Fixture, Thing
from platformer.game.values import UNCHANGING, copied, rough

_FIRST_ADDED = 1_000_000
"""The index of the first thing that is added in play, which so does not depend on how many signs there are."""


class Cast:
    def __init__(self, course: Course, state: State) -> None:
        self._placed = course.things
        self._shared: dict[int, Thing] = {}
        """Things that were added or may have changed, by index. Replaced on write, like the next two."""
        self.roaming = course.tickers
        """The indexes of those that tick, were added or have been moved: the course's grid does not hold them."""
        self.gone: frozenset[int] = frozenset()
        """The indexes of the level's own things that were removed."""
        self.next_index = max(len(course.things), _FIRST_ADDED)
        self.private: dict[int, Thing] = {}
        """The clones that only this run holds."""
        self._state, self._state_is_private = state, True

    def successor(self) -> "Cast":
        """A cast that can be changed without changing this one."""
        twin = object.__new__(Cast)
        twin.__dict__ = self.__dict__.copy()
        twin._shared, twin.private, twin._state_is_private = self._shared | self.private, {}, False
        return twin

    def seen(self, index: int) -> Thing:
        """The thing, to read only."""
        return self.private.get(index) or self._shared.get(index) or self._placed[index]

    def held(self, index: int) -> Thing:
        """The thing, to read or change."""
        return self.private.get(index) or self._cloned(self.seen(index))

    def seen_state(self) -> State:
        return self._state

    def held_state(self) -> State:
        if not self._state_is_private:
            self._state, self._state_is_private = State(copied(vars(self._state), self._own)), True
        return self._state

    def has(self, index: int) -> bool:
        return index not in self.gone if index < len(self._placed) else index in self.roaming

    def add(self, thing: Thing) -> None:
        self.private[thing.index] = thing
        self.roaming += (thing.index,)
        self.next_index += 1

    def remove(self, index: int) -> None:
        if index in self.roaming:
            self.roaming = tuple(other for other in self.roaming if other != index)
        if index < len(self._placed):
            self.gone |= {index}
        else:
            self.private.pop(index, None)
            self._shared = {other: thing for other, thing in self._shared.items() if other != index}

    def added(self) -> Iterator[Thing]:
        return (self.seen(index) for index in self.roaming if index >= len(self._placed))

    def changed(self) -> list[Thing]:
        """At least the things that are there and differ from how they were placed, by index. To read only."""
        things = self._shared | self.private
        return [things[index] for index in sorted(things) if index not in self.gone]

    def key(self, counters: Collection[str]) -> Hashable:
        if not (self._shared or self.private or self.gone):
            return None
        still = [thing for thing in self.changed() if thing.index not in self.roaming]
        changed = [rough(vars(thing), counters) for thing in still if vars(thing) != vars(self._placed[thing.index])]
        return (self.gone, tuple(changed)) if self.gone or changed else None

    def _own(self, thing: Thing) -> Thing:
        """This run's version of a thing that another one refers to."""
        if thing.index < len(self._placed) or thing.index in self.roaming:
            return self.held(thing.index)
        return thing  # It was added and removed again, and has no part in the run.

    def _cloned(self, thing: Thing) -> Thing:
        if isinstance(thing, Fixture):
            return thing
        clone = self.private[thing.index] = object.__new__(type(thing))
        fields: dict[str, Any] = vars(thing).copy()
        clone.__dict__ = fields
        for name, value in fields.items():
            if type(value) not in UNCHANGING:
                fields[name] = copied(value, self._own)
        return clone
