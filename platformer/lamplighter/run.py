"""One attempt at a level: the character, the flame, and the state of every thing."""

import hashlib
import struct
from dataclasses import replace

from platformer.collision.units import CONTACT, TICKS_PER_SECOND, Rect
from platformer.controller import character
from platformer.controller.buttons import DOWN
from platformer.controller.character import DEFAULT_TUNING, Character
from platformer.controller.tuning import Tuning
from platformer.game.assists import Assists
from platformer.lamplighter.course import course_of
from platformer.lamplighter.things import Thing
from platformer.level.level import Level

EVENTS = (
    *character.EVENTS,
    *("light", "renew", "flame_out", "gate", "moth", "bounce", "crack", "crumble", "restore", "honk", "refill"),
    *("recall", "finish"),
)
FLAME_TICKS = 20 * TICKS_PER_SECOND
RECALL_TICKS = TICKS_PER_SECOND
"""Holding down this long with a dead flame returns to the last lantern, so that no drop can strand a player."""

_QUIET_RENEWAL_TICKS = TICKS_PER_SECOND
"""A flame that has burned for less is renewed with no event, or standing at a lantern would chime without end."""
_HEARTH_REACH = 24
"""px around the spawn, which relights a dead flame until the first lantern is lit."""
_NO_ASSISTS = Assists()


class LampRun:
    def __init__(self, level: Level, tuning: Tuning = DEFAULT_TUNING, assists: Assists = _NO_ASSISTS) -> None:
        self.level, self.tuning, self.assists = level, tuning, assists
        self._course = course = course_of(level)
        self.world = course.world
        if assists.extra_jump:
            tuning = replace(tuning, air_jumps=tuning.air_jumps + 1)
        self.hero = Character(course.world, *level.spawn, tuning)
        self.has_flame_timer = bool(course.lanterns) and not assists.endless_flame
        self.tick = 0
        self.finished = False
        self.flame: float = FLAME_TICKS
        self.burn_rate = 1.0
        self.lit = self.caught = 0
        self.timers: dict[int, int] = {}
        """The tick at which each waiting thing started, by its index. Replaced, never changed, as copies share it."""
        self.sign: Thing | None = None
        self.events: tuple[str, ...] = ()
        self.happenings: tuple[tuple[str, Thing], ...] = ()
        self.recalling = 0
        self._hearth = self.hero.x, self.hero.y

    @property
    def things(self) -> tuple[Thing, ...]:
        return self._course.things

    @property
    def lanterns(self) -> tuple[Thing, ...]:
        return self._course.lanterns

    @property
    def moths(self) -> tuple[Thing, ...]:
        return self._course.moths

    @property
    def exits(self) -> tuple[Thing, ...]:
        return self._course.exits

    @property
    def gate_open(self) -> bool:
        return self.lit + 1 == 1 << len(self._course.lanterns)

    def step(self, buttons: int) -> None:
        """One tick. A finished run stands still."""
        self.events, self.happenings = (), ()
        if self.finished:
            return
        player = self.hero
        self.tick += 1
        self.sign, self.burn_rate = None, 1.0
        if self.assists.endless_dash and player.state != "dash":
            player._motion.can_dash = True
        player.step(buttons)
        for index, started in self.timers.items():
            self._course.things[index].age(self, self.tick - started)
        box = player._box
        for thing in self._course.things_near(box.x, box.y, box.width, box.height):
            if self.overlaps(thing.reach):
                thing.touch(self)
        if self.has_flame_timer:
            self._burn(buttons)
        self.events = player._motion.events + self.events

    def _burn(self, buttons: int) -> None:
        if self.flame:
            self.flame = max(self.flame - self.burn_rate, 0)
            if not self.flame:
                self.events += ("flame_out",)
            return
        player = self.hero
        self.recalling = self.recalling + 1 if buttons & DOWN else 0
        if self.recalling >= RECALL_TICKS:
            player.teleport(*self._hearth)
            self.flame, self.recalling = FLAME_TICKS, 0
            self.events += ("recall",)
        elif not self.lit and abs(player.x - self._hearth[0]) + abs(player.y - self._hearth[1]) < _HEARTH_REACH:
            self.flame, self.recalling = FLAME_TICKS, 0
            self.events += ("renew",)

    def overlaps(self, rect: Rect) -> bool:
        box = self.hero._box
        half = box.width / 2 - CONTACT
        return rect[0] - half < box.x < rect[2] + half and rect[1] + CONTACT < box.y < rect[3] + box.height - CONTACT

    def announce(self, event: str, thing: Thing) -> None:
        self.events += (event,)
        self.happenings += ((event, thing),)

    def renew_flame(self, lantern: Thing, event: str) -> None:
        if event == "light" or self.flame < FLAME_TICKS - _QUIET_RENEWAL_TICKS:
            self.announce(event, lantern)
        self.flame, self.recalling = FLAME_TICKS, 0
        self._hearth = (lantern.rect[0] + lantern.rect[2]) / 2, lantern.rect[3]

    def start_timer(self, thing: Thing) -> None:
        self.timers = {**self.timers, thing.index: self.tick}

    def stop_timer(self, thing: Thing) -> None:
        self.timers = {index: started for index, started in self.timers.items() if index != thing.index}

    def copy(self) -> "LampRun":
        twin = object.__new__(LampRun)
        twin.__dict__ = self.__dict__.copy()
        twin.hero = self.hero.copy()
        return twin

    def carried_over(self, level: Level, assists: Assists) -> "LampRun":
        """This attempt, continued in a new version of its level or under other assists."""
        run = LampRun(level, self.tuning, assists)
        run.tick = run.hero._box.tick = self.tick
        run.hero._take_over(self.hero)
        lit = {lantern.rect for lantern in self.lanterns if self.lit >> lantern.number & 1}
        caught = {moth.rect for moth in self.moths if self.caught >> moth.number & 1}
        run.lit = sum(1 << lantern.number for lantern in run.lanterns if lantern.rect in lit)
        run.caught = sum(1 << moth.number for moth in run.moths if moth.rect in caught)
        if run.has_flame_timer:
            run.flame = self.flame
        if run.lit:
            run._hearth = self._hearth
        return run

    def key(self) -> tuple[object, ...]:
        """Equal for runs that differ only in place, speed, flame and the clock."""
        return self.lit, self.caught, tuple(self.timers), self.hero._key()

    def digest(self) -> str:
        """The same on every platform for the same level, tuning and buttons."""
        player = self.hero
        numbers = (player.x, player.y, player.vx, player.vy, player.safe_x, player.safe_y, self.flame)
        packed = struct.pack(f"<{len(numbers)}d", *(number + 0.0 for number in numbers))  # Adding 0 makes -0 into 0.
        # Not by index, which counts signs: a new sign must not change a digest.
        timers = [(self.things[index].kind, self.things[index].number, at) for index, at in self.timers.items()]
        counts = f"{self.tick} {self.lit:x} {self.caught:x} {self.finished} {player.state} {timers}"
        return hashlib.sha256(packed + counts.encode("utf-8")).hexdigest()[:16]
