"""One attempt at a level: its tick, how it ends, and what rules can ask for."""

import hashlib
import math
import struct
from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import ClassVar, Self, TypeVar

from platformer.collision.units import Point
from platformer.collision.world import World
from platformer.controller.character import Character
from platformer.controller.crates import pushed_crate
from platformer.controller.tuning import Tuning
from platformer.errors import InputError, did_you_mean
from platformer.game.aims import Aims
from platformer.game.assists import Assists
from platformer.game.course import Course
from platformer.game.cues import Burst, Cue, Flash, Shake, Sound, Talk
from platformer.game.stage import Stage
from platformer.game.state import Carried, State, frozen_state, thawed
from platformer.game.thing import Thing
from platformer.game.values import copied, frozen, rough
from platformer.level.level import Level

Option = TypeVar("Option")

SIMULATION = 2
"""Raise this for a corrected result, or for a new rule that stored runs could meet. All others keep their digests."""
_KNOCKBACK_TICKS = 12
_THUD_SPEED = 60.0
"""px/s from which a crate is heard to land."""
_SCRAPE_TICKS = 12
_NOT_CHANGES = frozenset(
    {"course", "hero", "tick", "timers", "_cast", "_owns_cast", "level", "tuning", "assists", "carried"}
    | {"sign", "events", "happenings", "cues", "simulation"}
)

_NOT_PROGRESS = _NOT_CHANGES | {"checkpoint", "safe_until", "_draws"}


class Run(Stage):
    """For rules that belong to no one thing, subclass it and write `start`, `each_tick` or `on_hurt`."""

    setbacks: ClassVar[frozenset[str]] = frozenset({"hurt", "respawn"})
    """The events that a proof of the level may not hold."""

    # These stay on the class until a run first sets them, so that a game pays to copy only what it uses.
    checkpoint: Point | None = None
    safe_until = 0
    """The tick from which things can hurt the hero again."""
    leaves_for: tuple[str, str] | None = None
    """The map that a portal led to, and the portal's label."""
    simulation = SIMULATION
    """A stored run is played under the version that recorded it, so that it never meets a rule that came later."""
    _draws = 0
    """How many random numbers have been drawn."""

    def __init__(self, level: Level, course: Course, tuning: Tuning, assists: Assists, carried: Carried) -> None:
        setup = course.setup
        own_tuning = replace(tuning, air_jumps=tuning.air_jumps + 1) if assists.extra_jump else tuning
        hero = Character(course.world, *level.spawn, own_tuning, moves=setup.moves)
        state = {name: thawed(value, name) for name, value in carried.state if name in setup.state}
        super().__init__(course, hero, State(copied(dict(setup.state), self.hold) | state))
        self.level, self.tuning, self.assists, self.carried = level, tuning, assists, carried
        self.outcome = ""
        """Empty during play; then `won`, `lost`, or `left` by a portal that leads back."""
        self.memory = carried.memory
        self.sign: Thing | None = None
        """The sign that the hero is reading."""
        self.events: tuple[str, ...] = ()
        self.happenings: tuple[tuple[str, Thing], ...] = ()
        self.cues: tuple[Cue, ...] = ()
        self._begin()

    def _begin(self) -> None:
        for thing in self.course.things if self.memory else ():
            if self._gone_fact(thing) in self.memory:
                self.remove(thing)
        for index in self.course.starters:
            if self._cast.has(index):
                self.hold(self.seen(index)).start(self)
        if self.course.setup.hurt == "checkpoint":
            self.checkpoint = self.hero.x, self.hero.y
        elif self.course.setup.hurt == "knockback":
            self.hero.respawn_on_hazard = False
        self.start()
        for thing in self.seen_roaming():
            if thing.solid:
                self.set_solid(thing, True)
        self._settle()

    def start(self) -> None:
        """Called once, after every thing's own `start`."""

    def each_tick(self) -> None:
        """Called after the hero and the things have had their turn."""

    def on_hurt(self) -> None:
        """Called once for each hurt, be it by a thing, a hazard, a crush or a fall."""

    def aims(self) -> Aims:
        """What the route finder should head for."""
        return Aims()

    def has_reached(self, thing: Thing) -> bool:
        """Whether a target or a bonus that `aims` names is done with."""
        return not self.has(thing)

    def problems(self) -> Iterable[str]:
        """Warnings about the level, by the game's own standards. Lint adds them to its own."""
        return ()

    def step(self, buttons: int) -> None:
        """One tick: the hero, the timers, the things that tick, what the hero touches, then the game's own rule."""
        self.events = self.happenings = self.cues = ()
        if self.outcome:
            return
        hero = self.hero
        self.tick += 1
        self.sign = None
        if self.assists.endless_dash and hero.state != "dash":
            hero.refill_dash()
        world = hero.box.world
        hero.step(buttons)
        if hero.box.world is not world:
            self._follow_crates(world)
        for index, started in self.timers.items():
            if index in self.timers:
                self.hold(self._cast.seen(index)).age(self, self.tick - started)
        if self._cast.roaming:
            self._tick_roaming()
        box = hero.box
        for reach, thing in self.course.touchable_near(box.x, box.y, box.width, box.height):
            if self.overlaps(reach) and thing.index not in self._cast.gone and thing.index not in self._cast.roaming:
                self.hold(thing).touch(self)
        self.each_tick()
        if hero_events := hero.events:
            self.events = hero_events + self.events
            if "respawn" in hero_events:
                self._after_respawn()
            elif "hurt" in hero_events:
                self._knock_back(None)
        if self._owns_cast:
            self._settle()

    def _follow_crates(self, before: World) -> None:
        """The world moves the crates. Their things go with them, so that rules and the picture find them there."""
        boxes, pushed = self.world.boxes, pushed_crate(self.hero.motion)
        for box in self.world.crates:
            was, there = before.boxes.get(box.key), box.key in boxes
            if was is box or not (was or there):
                continue
            crate = self.hold(self.seen(box.key))
            crate.x, crate.y, crate.visible = box.left + box.width / 2, box.top + box.height, there
            if was and there and was.fall > _THUD_SPEED and not box.fall:
                self.announce("crate_land", crate)
            elif pushed and pushed.key == box.key and box.vx and self.tick % _SCRAPE_TICKS == 0:
                self.announce("push", crate)

    def _tick_roaming(self) -> None:
        box, (across, up) = self.hero.box, self.course.setup.wake
        awake = [
            self.hold(thing)
            for thing in self.seen_roaming()
            if (type(thing).tick is not Thing.tick or type(thing).touch is not Thing.touch)
            and abs(thing.x - box.x) - thing.wake_margin < across + thing.width / 2
            and abs(thing.y - box.y) - thing.wake_margin < up + thing.height
        ]
        for solid in self.world.boxes.values():
            if (solid.vx or solid.vy) and not solid.home:
                self.hold(self.seen(solid.key))  # So that it loses its speed if it has stopped, even asleep.
        roaming = self._cast.roaming
        for thing in awake:
            if roaming is self._cast.roaming or self.has(thing):
                thing.tick(self)
        for thing in awake:
            if self.overlaps(thing.reach) and self.has(thing):
                thing.touch(self)

    def pressed(self, button: str) -> bool:
        """Whether it went down in this tick."""
        return bool(self.hero.pressed & self._bit(button))

    def held(self, button: str) -> bool:
        return bool(self.hero.held & self._bit(button))

    def _bit(self, button: str) -> int:
        bits = self.course.setup.button_bits
        if button not in bits:
            cure = did_you_mean(button, bits) or f'declare it: Game(buttons={{"{button:.40}": "c"}})'
            raise InputError(f"there is no button `{button:.40}`; {cure}")
        return bits[button]

    def hurt(self, by: Thing | None = None) -> None:
        """Do what the game says that a hurt does. For a moment after one, this does nothing."""
        hero = self.hero
        if self.tick < self.safe_until or "hurt" in hero.events or self.outcome:
            return
        if self.course.setup.hurt == "knockback":
            self.announce("hurt")
            self._knock_back(by)
        elif "respawn" not in hero.events:
            hero.hurt()

    def _knock_back(self, by: Thing | None) -> None:
        hero = self.hero
        hero.hazard_proof = self.course.setup.safe_ticks
        away = math.copysign(1, hero.x - by.x) if by and by.x != hero.x else -hero.facing
        hop = math.sqrt(hero.tuning.gravity * hero.tuning.height * 1.5)
        hero.knock_back(away * hero.tuning.run_speed, -hop, _KNOCKBACK_TICKS)
        self._after_hurt()

    def _after_respawn(self) -> None:
        if self.checkpoint:
            self.hero.teleport(*self.checkpoint)
        self._after_hurt()

    def _after_hurt(self) -> None:
        if safe_ticks := self.course.setup.safe_ticks:
            self.safe_until = self.tick + safe_ticks
        self.on_hurt()

    def win(self, at: Thing | None = None) -> None:
        self._end("won", "finish", at)

    def lose(self) -> None:
        self._end("lost", "lose")

    def leave(self, level: str, portal: str = "") -> None:
        """Go into another map. That wins this one, unless it is earlier in the game's list."""
        self.require_level(level, "the hero leaves for")
        if not self.outcome:
            self.leaves_for = level, portal
            onward = self.leads_on(level)
            self._end("won" if onward else "left", "finish" if onward else "leave")

    def require_level(self, level: str, way: str) -> None:
        names = self.course.setup.level_names
        if names and level not in names:
            cure = did_you_mean(level, names) or "list it in Game(levels=...)"
            raise InputError(f"{self.level.name}: {way} `{level:.60}`, which is no level; {cure}")

    def leads_on(self, level: str) -> bool:
        names = self.course.setup.level_names
        return self.level.name not in names or level not in names[: names.index(self.level.name)]

    def _end(self, outcome: str, event: str, at: Thing | None = None) -> None:
        if not self.outcome:
            self.outcome = outcome
            self.announce(event, at)

    @property
    def finished(self) -> bool:
        return self.outcome == "won"

    def collected(self, kind: str) -> frozenset[int]:
        """The numbers of the level's things of this kind that have been taken."""
        return frozenset(thing.number for thing in self.course.of_kind(kind) if not self.has(thing))

    def remember(self, fact: str) -> None:
        """Put a word in `memory`, which lasts through portals and ends at an exit."""
        if fact not in self.memory:
            self.memory = tuple(sorted((*self.memory, fact)))

    def carry(self) -> Carried:
        """What the next map starts from."""
        state = frozen_state(vars(self.seen_state()))
        for name, value in state:
            thawed(value, name)  # Refuses what could not be saved.
        if self.leaves_for is None:
            return Carried(state, self.carried.seed)
        gone = {self._gone_fact(self.course.things[index]) for index in self._cast.gone}
        return Carried(
            state, self.carried.seed, tuple(sorted({*self.memory, *gone})), self.level.name, self.leaves_for[1]
        )

    def _gone_fact(self, placed: Thing) -> str:
        return f"gone {self.level.name} {placed.kind} {placed.x} {placed.y}"

    def random(self, low: float = 0, high: float = 1) -> float:
        """The only chance that rules may use: a replay draws the same numbers again."""
        self._draws += 1
        source = f"{self.carried.seed} {self._draws}".encode()
        return low + (high - low) * (int.from_bytes(hashlib.sha256(source).digest()[:6], "little") / 2**48)

    def choice(self, options: Sequence[Option]) -> Option:
        return options[int(self.random(0, len(options)))]

    def announce(self, event: str, thing: Thing | None = None) -> None:
        """Add an event to this tick, for the game's `sounds`, its picture and `trace`."""
        self.events += (event,)
        if thing:
            self.happenings += ((event, thing),)

    def play(self, sound: str) -> None:
        """A WAV, MP3 or OGG file in the game's folder."""
        self.cues += (Sound(sound),)

    def burst(self, at: Thing | Character, colour: str = "white", particles: int = 10) -> None:
        self.cues += (Burst(at.x, at.y - at.height / 2, colour, particles),)

    def shake(self, pixels: float = 3) -> None:
        self.cues += (Shake(pixels),)

    def flash(self, colour: str = "white") -> None:
        self.cues += (Flash(colour),)

    def say(self, *pages: str, speaker: str = "") -> None:
        self.cues += (Talk(pages, speaker),)

    def take_over(self, old: Self) -> None:
        """Go on as another run was going, in a new version of its level or game, or under other assists."""
        self.tick = self.hero.box.tick = old.tick
        self.memory, self.checkpoint = old.memory, old.checkpoint
        state = vars(self.state)
        state |= {name: value for name, value in vars(old.state).items() if name in state}
        if old.course is self.course:
            self._cast, self.timers, self.world = old.copy()._cast, old.timers, old.world
            self._owns_cast = False
        else:
            gone = {old._gone_fact(old.course.things[index]) for index in old._cast.gone}
            for thing in self.course.things:
                if self._gone_fact(thing) in gone:
                    self.remove(thing)
        self.hero.take_over(old.hero)

    def changes(self) -> dict[str | int, Hashable]:
        """The state of the run, but for the hero and the timers: things by index, and the rest by name."""
        state = {f"state.{name}": value for name, value in frozen_state(vars(self.seen_state()))}
        own = {name: frozen(value) for name, value in sorted(vars(self).items()) if name not in _NOT_CHANGES}
        return {**state, **own, **self.changed_things()}  # type: ignore[dict-item]

    def progress(self, counters: Collection[str] = ()) -> Hashable:
        """Equal for runs that differ only in the hero, in things that move, and in attributes that count ticks."""
        own = {name: value for name, value in vars(self).items() if name not in _NOT_PROGRESS}
        return self.things_key(counters), rough(vars(self.seen_state()), counters), rough(own, counters)

    def digest(self) -> str:
        """The same on every platform for the same game, level, tuning and buttons."""
        hero, (more_numbers, words) = self.hero, self.digest_parts()
        numbers = (hero.x, hero.y, hero.vx, hero.vy, hero.safe_x, hero.safe_y, *more_numbers)
        packed = struct.pack(f"<{len(numbers)}d", *(number + 0.0 for number in numbers))  # Adding 0 makes -0 into 0.
        timers = [(self.seen(index).kind, self.seen(index).number, at) for index, at in self.timers.items()]
        text = f"{self.tick} {words} {self.finished} {hero.state} {timers}{hero.digest_text()}"
        return hashlib.sha256(packed + text.encode("utf-8")).hexdigest()[:16]

    def digest_parts(self) -> tuple[tuple[float, ...], str]:
        """What the digest covers besides the hero and the timers."""
        return (), ascii(self.changes())
