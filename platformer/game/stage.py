"""The hero, the world and the things of one run, and how rules find, add and remove them."""

from collections.abc import Collection, Hashable, Iterator
from typing import Any, Self

from platformer.collision.change import MAX_SHOVE
from platformer.collision.units import CONTACT, TICKS_PER_SECOND, Rect
from platformer.collision.world import World
from platformer.controller.character import Character
from platformer.errors import InputError
from platformer.game.cast import Cast
from platformer.game.course import Course
from platformer.game.growth import grown
from platformer.game.state import State
from platformer.game.thing import Fixture, SomeThing, Thing
from platformer.game.thing_classes import create
from platformer.game.values import fields_of
from platformer.level.level import Placement

MAX_ROAMING = 5000
"""A game that adds things and never removes them is told so, before it grinds to a halt."""


class Stage:
    def __init__(self, course: Course, hero: Character, state: State) -> None:
        self.course, self.hero = course, hero
        self.tick = 0
        self.timers: dict[int, int] = {}
        """The tick at which each thing's timer started, by its index. Replaced, never changed, as copies share it."""
        self._cast = Cast(course, state)
        self._owns_cast = False

    def copy(self) -> Self:
        """A twin that continues exactly as this one would. Things that were found before must be found again."""
        self._owns_cast = False
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.hero = self.hero.copy()
        return twin

    @property
    def state(self) -> Any:
        """The variables that the game declared."""
        return self._own_cast().held_state()

    @property
    def world(self) -> World:
        """As it is now, with its doors, crates and crumbled blocks."""
        return self.hero.world

    @world.setter
    def world(self, world: World) -> None:
        self.hero.world = world

    def find(self, thing_class: type[SomeThing]) -> list[SomeThing]:
        """Every thing of this class that is there."""
        return [self.hold(thing) for thing in self._seen(thing_class)]

    def count(self, thing_class: type[Thing]) -> int:
        return sum(1 for _ in self._seen(thing_class))

    def touching(self, thing: Thing, thing_class: type[SomeThing]) -> list[SomeThing]:
        """The other things of this class within its reach."""
        reach = thing.reach
        others = (other for other in self._seen(thing_class) if other.index != thing.index)
        return [self.hold(other) for other in others if _overlap(reach, other.bounds)]

    def overlaps(self, bounds: Rect) -> bool:
        """Whether the hero is within left, top, right and bottom; lying against them does not count."""
        box, (left, top, right, bottom) = self.hero.box, bounds
        half = box.width / 2 - CONTACT
        return left - half < box.x < right + half and top + CONTACT < box.y < bottom + box.height - CONTACT

    def solid_thing_within(self, bounds: Rect) -> bool:
        """Whether a solid thing that moves, such as a crate, is there."""
        return any(box.meets(*bounds) for box in self.world.boxes.values())

    def is_in_the_way_of(self, thing: Thing) -> bool:
        """Whether the hero or any other body would be inside the thing, if it were solid."""
        bounds = thing.bounds
        if self.overlaps(bounds) or self.solid_thing_within(bounds):
            return True
        return any(other.body and _overlap(bounds, other.bounds) for other in self.seen_roaming())

    def has(self, thing: Thing) -> bool:
        """Whether it has not been removed."""
        return self._cast.has(thing.index)

    def add(self, thing_class: type[SomeThing], x: float, y: float, **attributes: Any) -> SomeThing:
        """A new thing, with the middle of its feet here. It first ticks in the next tick."""
        thing_class = grown(thing_class, self.course.setup.growth)
        cast, (width, height) = self._own_cast(), thing_class.size
        if len(cast.roaming) >= MAX_ROAMING:
            raise InputError(f"more than {MAX_ROAMING} things are about; remove each {thing_class.kind} in time")
        placement = Placement(thing_class.kind, (x - width / 2, y - height, x + width / 2, y), attributes)
        thing = create(thing_class, placement, cast.next_index, 0)
        cast.add(thing)
        thing.start(self)
        return thing

    def remove(self, thing: Thing) -> None:
        if self.has(thing):
            self._own_cast().remove(thing.index)
            self.stop_timer(thing)
            self.set_solid(thing, False)

    def start_timer(self, thing: Thing) -> None:
        """Call its `age` from the next tick on. A timer that is running starts again."""
        self.timers = {**self.timers, thing.index: self.tick}

    def stop_timer(self, thing: Thing) -> None:
        if thing.index in self.timers:
            self.timers = {index: started for index, started in self.timers.items() if index != thing.index}

    def set_solid(self, thing: Thing, solid: bool, vx: float = 0, vy: float = 0) -> None:
        """What setting `thing.solid` does at the end of the tick. A fixture, which cannot set it, calls this."""
        world, switch = self.world, self.course.switches.get(thing.index)
        in_place = switch is not None and thing.index not in self._cast.roaming
        if switch is not None and world.is_on(switch) != (solid and in_place):
            world = world.switch(switch, solid and in_place)
        if solid and not in_place:
            world = world.with_box(thing.index, *thing.rect, vx=vx, vy=vy)
        else:
            world = world.without_box(thing.index)
        if world is not self.world:
            self.world = world

    def world_around(self, thing: Thing) -> World:
        """The world without a solid thing, for the thing itself to move in."""
        switch = self.course.switches.get(thing.index)
        return (self.world if switch is None else self.world.switch(switch, False)).without_box(thing.index)

    def seen(self, index: int) -> Thing:
        """A thing as it is now, for drawing and searching: to read, and never to change."""
        return self._cast.seen(index)

    def seen_state(self) -> State:
        return self._cast.seen_state()

    def seen_roaming(self) -> list[Thing]:
        """The things that may not be where they were placed. The rest of `course.things` are, unless removed."""
        return [self._cast.seen(index) for index in self._cast.roaming]

    def hold(self, thing: SomeThing) -> SomeThing:
        """This run's own version of a thing that was placed or seen, to change."""
        return thing if isinstance(thing, Fixture) else self._own_cast().held(thing.index)  # type: ignore[return-value]

    def changed_things(self) -> dict[int, Hashable]:
        """By index, each crate, and each thing that differs from how it was placed: `gone`, or its attributes."""
        cast, placed = self._cast, self.course.things
        changes: dict[int, Hashable] = dict.fromkeys(sorted(cast.gone), "gone")
        for thing in cast.changed():
            fields = fields_of(thing)
            if thing.index >= len(placed) or fields != fields_of(placed[thing.index]):
                changes[thing.index] = (("kind", thing.kind), *sorted(fields.items()))
        return changes | {crate.key: crate.state for crate in self.world.crates}

    def things_key(self, counters: Collection[str] = ()) -> Hashable:
        """Which things are there, and what has changed in those that stand still."""
        return self._cast.key(counters)

    def _seen(self, thing_class: type[SomeThing]) -> Iterator[Any]:
        cast = self._cast
        yield from (cast.seen(thing.index) for thing in self.course.of_class(thing_class) if cast.has(thing.index))
        yield from (thing for thing in cast.added() if isinstance(thing, thing_class))

    def _own_cast(self) -> Cast:
        if not self._owns_cast:
            self._cast, self._owns_cast = self._cast.successor(), True
        return self._cast

    def _settle(self) -> None:
        """Follow up on what the rules did to the things that they held: moving one by hand, or making it solid."""
        cast, placed = self._cast, self.course.things
        roaming = set(cast.roaming)
        for index, thing in sorted(cast.private.items()):
            if index in cast.gone:
                continue
            if index not in roaming and thing.reach != placed[index].reach:
                cast.roaming = tuple(sorted((*cast.roaming, index)))
            if thing.solid or "solid" in vars(thing):
                self.set_solid(thing, thing.solid, *self._speed_of(thing))

    def _speed_of(self, thing: Thing) -> tuple[float, float]:
        """px/s at which a solid thing has moved since the world last had it. One that was put elsewhere has none."""
        box, (left, top, _, _) = self.world.boxes.get(thing.index), thing.rect
        if box is None or abs(left - box.left) + abs(top - box.top) > MAX_SHOVE:
            return 0.0, 0.0
        return (left - box.left) * TICKS_PER_SECOND, (top - box.top) * TICKS_PER_SECOND


def _overlap(one: Rect, other: Rect) -> bool:
    across = one[0] + CONTACT < other[2] and other[0] + CONTACT < one[2]
    return across and one[1] + CONTACT < other[3] and other[1] + CONTACT < one[3]
