"""Wickhill's own rule: a flame that burns down, and lanterns that renew it and open the gate."""

from collections.abc import Collection, Hashable, Iterator
from dataclasses import replace
from typing import Self

from platformer import DOWN, TICKS_PER_SECOND, UP, Aims, Run, Thing
from platformer.lamplighter.twists import IN_ORDER, NO_DASH, SHORT_FLAME, Twist

EVENTS = ("light", "renew", "flame_out", "gate", "moth", "honk", "refill", "recall", "icicle")
"""What Wickhill announces, besides the engine's events."""
FLAME_TICKS = 20 * TICKS_PER_SECOND
RECALL_TICKS = TICKS_PER_SECOND
"""Holding down this long with a dead flame returns to the last lantern, so that no drop can strand a player."""
START_OVER_TICKS = 2 * TICKS_PER_SECOND
"""Holding up this long in the shut gate returns to the start, so that a lantern above a drop can be reached again."""
MOST_MOTHS = 3
"""What the town map and the results screen have room for."""

_QUIET_RENEWAL_TICKS = TICKS_PER_SECOND
"""A flame that has burned for less is renewed with no event, or standing at a lantern would chime without end."""
_HEARTH_REACH = 24
"""px around the spawn, which relights a dead flame until the first lantern is lit."""
_SIMULATION_WITHOUT_START_OVER = 1
_MOVED_BY_DOWN = ("slide", "swim")


class LampRun(Run):
    setbacks = frozenset({"respawn", "recall", "flame_out"})

    # These stay on the class in a run with no twist, which then pays nothing to copy them.
    twist = Twist()
    full_flame = FLAME_TICKS
    order: tuple[int, ...] = ()
    """The lanterns' numbers, if they must be lit in an order."""
    starting_over = 0
    """Ticks for which up has been held in the shut gate."""

    def start(self) -> None:
        if (twist := Twist.among(self.memory)).kind:
            self._take_twist(twist)
        self.has_flame_timer = bool(self.lanterns) and "endless_flame" not in self.assists.own
        self.flame: float = self.full_flame
        self.burn_rate = self.next_burn_rate = 1.0
        self.lit = self.caught = 0
        """A bit for each lantern and for each moth, by its number."""
        self.recalling = 0
        self.hearth = self.hero.x, self.hero.y

    def _take_twist(self, twist: Twist) -> None:
        """A mirrored run needs nothing here: the view flips the picture, and the play screen the buttons."""
        self.twist = twist
        if twist.kind == SHORT_FLAME:
            self.full_flame = min(twist.numbers[0] * TICKS_PER_SECOND, FLAME_TICKS)
        elif twist.kind == NO_DASH:
            self.hero.tuning = replace(self.hero.tuning, dash=False)
        elif twist.kind == IN_ORDER and sorted(twist.numbers) == list(range(len(self.lanterns))):
            self.order = twist.numbers

    def may_light(self, lantern: Thing) -> bool:
        """Whether it is dark, and its turn has come."""
        return not self.lit >> lantern.number & 1 and (
            not self.order or self.order[self.lit.bit_count()] == lantern.number
        )

    @property
    def lanterns(self) -> tuple[Thing, ...]:
        return self.course.of_kind("lantern")

    @property
    def moths(self) -> tuple[Thing, ...]:
        return self.course.of_kind("moth")

    @property
    def exits(self) -> tuple[Thing, ...]:
        return self.course.of_kind("exit")

    @property
    def gate_open(self) -> bool:
        return self.lit + 1 == 1 << len(self.lanterns)

    @property
    def is_at_shut_gate(self) -> bool:
        for gate in self.exits:
            if self.overlaps(gate.bounds):
                return not self.gate_open
        return False

    def collected(self, kind: str) -> frozenset[int]:
        return frozenset(moth.number for moth in self.moths if self.caught >> moth.number & 1)

    def each_tick(self) -> None:
        self.burn_rate, self.next_burn_rate = self.next_burn_rate, 1.0
        if (self.hero.held & UP or self.starting_over) and self.simulation != _SIMULATION_WITHOUT_START_OVER:
            self._ask_to_start_over()
        if not self.has_flame_timer:
            return
        if not self.flame:
            self._seek_a_light()
        elif self.flame > self.burn_rate:
            self.flame -= self.burn_rate
        else:
            self.flame = 0
            self.announce("flame_out")

    def _ask_to_start_over(self) -> None:
        self.starting_over = self.starting_over + 1 if self.hero.held & UP and self.is_at_shut_gate else 0
        if self.starting_over >= START_OVER_TICKS:
            self.hearth, self.starting_over = self.level.spawn, 0
            self._recall()

    def _recall(self) -> None:
        self.hero.teleport(*self.hearth)
        self.flame, self.recalling = self.full_flame, 0
        self.announce("recall")

    def _seek_a_light(self) -> None:
        hero = self.hero
        is_moved = hero.state in _MOVED_BY_DOWN or (hero.state == "crouch" and hero.vx != 0)
        self.recalling = self.recalling + 1 if hero.held & DOWN and not is_moved else 0
        if self.recalling >= RECALL_TICKS:
            self._recall()
        elif not self.lit and abs(hero.x - self.hearth[0]) + abs(hero.y - self.hearth[1]) < _HEARTH_REACH:
            self.flame, self.recalling = self.full_flame, 0
            self.announce("renew")

    def renew_flame(self, lantern: Thing, event: str) -> None:
        if event == "light" or self.flame < self.full_flame - _QUIET_RENEWAL_TICKS:
            self.announce(event, lantern)
        self.flame, self.recalling = self.full_flame, 0
        self.hearth = lantern.x, lantern.y

    def take_over(self, old: Self) -> None:
        super().take_over(old)
        lit = {lantern.rect for lantern in old.lanterns if old.lit >> lantern.number & 1}
        caught = {moth.rect for moth in old.moths if old.caught >> moth.number & 1}
        self.lit = sum(1 << lantern.number for lantern in self.lanterns if lantern.rect in lit)
        self.caught = sum(1 << moth.number for moth in self.moths if moth.rect in caught)
        if self.has_flame_timer:
            self.flame = old.flame
        if self.lit:
            self.hearth = old.hearth

    def aims(self) -> Aims:
        return Aims(self.exits, self.lanterns, self.moths, fuel="flame" if self.has_flame_timer else "")

    def has_reached(self, thing: Thing) -> bool:
        return bool((self.lit if thing.kind == "lantern" else self.caught) >> thing.number & 1)

    def progress(self, counters: Collection[str] = ()) -> Hashable:
        """Without the flame, which the route finder weighs by itself."""
        return self.lit, self.caught, self.things_key(counters)

    def problems(self) -> Iterator[str]:
        if len(self.moths) > MOST_MOTHS:
            yield f"there are {len(self.moths)} moths, and the screens show {MOST_MOTHS}; remove some"

    def digest_parts(self) -> tuple[tuple[float, ...], str]:
        """As stored replays have it. Doors, keys and crates add to it only in a level where they have changed."""
        changed = self.changed_things()
        return (self.flame,), f"{self.lit:x} {self.caught:x}{ascii(changed) if changed else ''}"
