"""A game: its rules, its things and its look, as plain data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any
from weakref import WeakKeyDictionary

from platformer.controller.buttons import button_bits
from platformer.controller.tuning import Tuning, with_settings
from platformer.errors import InputError, did_you_mean, require_number
from platformer.game.assists import Assists
from platformer.game.bindings import usual_keys
from platformer.game.course import Course, Setup
from platformer.game.growth import grown, growth_for
from platformer.game.hero import Hero
from platformer.game.ready import READY_THINGS
from platformer.game.run import Run
from platformer.game.state import NEW_GAME, Carried, frozen_state, thawed
from platformer.game.thing import Thing
from platformer.game.thing_classes import describe, refuse_misspelt_hooks
from platformer.level.level import Level
from platformer.level.vocabulary import Vocabulary

HURTS = ("safe_ground", "checkpoint", "knockback")
_NO_ASSISTS = Assists()


@dataclass(eq=False)
class Game:
    title: str
    _: KW_ONLY
    levels: Sequence[str] = ()
    """Maps in the game's folder, in the order of play."""
    hero: Hero = field(default_factory=Hero)
    things: Sequence[type[Thing]] = ()
    ready: Sequence[type[Thing]] = READY_THINGS
    """The ready things that maps may place too. One of `things` replaces the one of the same kind."""
    rules: type[Run] = Run
    state: Mapping[str, Any] = field(default_factory=dict)
    """Each variable of `run.state`, as a new game starts it. It is carried from level to level, and saved."""
    buttons: Mapping[str, str] = field(default_factory=dict)
    """The game's own, each with the name of its usual key: `{"throw": "c"}`."""
    hurt: str = "safe_ground"
    safe_ticks: int = 60
    """How long things cannot hurt the hero again after a hurt."""
    size: tuple[int, int] = (480, 270)
    """Of the picture, in px. Things are awake within this far of the hero."""

    hud: str | Callable[[Any, Any], None] = ""
    """Text with `{names}` of the state in it, or a function that is given the run and the picture."""
    view: str | Callable[..., Any] = "platformer.app.view.view:View"
    """What draws a level: a subclass of `ui.View`, or its `"module:Class"`."""
    backdrop: Sequence[str] = ()
    """Pictures behind the map, from far to near."""
    music: str | Mapping[str, str] = ""
    """One file, or files by a level's name, its district, `title`, `ending` or `default`."""
    sounds: Mapping[str, str] = field(default_factory=dict)
    """A file for each event."""

    timed: bool = False
    """Whether it has a clock, best times, medals and ghosts."""
    collectable: str = ""
    """The kind of thing, such as `gem`, that stays found in the save once it has been removed."""
    assists: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """The game's own, each with a label and a line of help. Rules find those that are on in `run.assists.own`."""

    title_picture: str = ""
    font: str = ""
    font_size: int = 0
    """A TTF and its size in px. With no size, it is made as tall as the engine's own font."""
    icons: str = ""
    """A folder of PNG files for `ui.draw_icon`. One that is named as one of the engine's replaces it."""
    cursor: Sequence[str] = ()
    """Icons that are shown in turn beside a menu's chosen item."""
    words: Mapping[str, str] = field(default_factory=dict)
    """The game's own words for any of the menus', by their English."""
    screens: Mapping[str, str | Callable[..., Any]] = field(default_factory=dict)
    """By name, screens that replace the engine's or add to them: subclasses of `ui.Screen`, or `"module:Class"`."""
    title_menu: Mapping[str, str] = field(default_factory=dict)
    results_menu: Mapping[str, str] = field(default_factory=dict)
    """More entries for those menus: a label, and the name of the screen that it opens."""
    intro: Sequence[str] = ()
    ending: Sequence[str] = ()
    game_over: Sequence[str] = ()
    credits: Sequence[str] = ()

    # Whoever loads the game sets these three, before its first run.
    id: str = field(default="", init=False)
    """From the project's file. Saves and replays go by it."""
    folder: Path = field(default=Path(), init=False)
    code_hash: str = field(default="", init=False)

    def __post_init__(self) -> None:
        for name in ("levels", "backdrop", "cursor", "intro", "ending", "game_over", "credits"):
            if isinstance(getattr(self, name), str):
                setattr(self, name, [getattr(self, name)])
        if self.hurt not in HURTS:
            cure = did_you_mean(str(self.hurt), HURTS) or f"use one of {', '.join(HURTS)}"
            raise InputError(f"hurt={self.hurt!r:.60} is not known; {cure}")
        if not isinstance(self.hero, Hero):
            raise InputError("hero must be a Hero, such as Hero(Tuning(dash=False), idle=art[0])")
        if not isinstance(self.rules, type) or not issubclass(self.rules, Run):
            raise InputError(f"rules must be a subclass of Run, not {self.rules!r:.60}")
        refuse_misspelt_hooks(self.rules, ("start", "each_tick", "on_hurt"))
        require_number("safe_ticks", self.safe_ticks, 0, 3600)
        for length in self.size:
            require_number("size", length, 64, 4096)
        for name, value in frozen_state(self.state):
            thawed(value, name)
        self._button_bits = button_bits(tuple(self.buttons))
        usual_keys(self.buttons)
        require_number("font_size", self.font_size, 0, 200)
        for name, words in self.assists.items():
            if isinstance(words, str) or len(words) != 2:
                raise InputError(f'assists: give `{name}` a label and a line of help: ("Label", "What it does.")')
        self._growth, self._classes = growth_for(self.hero.tuning), dict[str, Any]()
        for thing in list[Any]((*self.ready, *self.things)):
            describe(thing)  # Refuses a mistake in the author's own class.
            self._classes[thing.kind] = grown(thing, self._growth)
        self.vocabulary: Vocabulary = {kind: describe(thing) for kind, thing in self._classes.items()}
        self._courses = WeakKeyDictionary[Level, Course]()

    @cached_property
    def _setup(self) -> Setup:
        names = tuple(PurePosixPath(path).stem for path in self.levels)
        rules = self.hero.moves, tuple(self.buttons), self._button_bits, self.hurt, self.safe_ticks, self.size
        return Setup(self._classes, self._growth, self.state, *rules, names, self.id, self.code_hash)

    @property
    def tunes(self) -> Mapping[str, str]:
        return {"default": self.music} if isinstance(self.music, str) else self.music

    def tune(self, name: str) -> str:
        """The file of the tune of this name, or else of the default one."""
        return self.tunes.get(name, self.tunes.get("default", ""))

    def tuning_for(self, level: Level) -> Tuning:
        return with_settings(self.hero.tuning, level.tuning) if level.tuning else self.hero.tuning

    def start(
        self, level: Level, tuning: Tuning | None = None, assists: Assists = _NO_ASSISTS, carried: Carried = NEW_GAME
    ) -> Run:
        """A new run. The level's course is built only once, so that a restart is instant."""
        if level not in self._courses:
            self._courses[level] = Course(level, self._setup)
        return self.rules(level, self._courses[level], tuning or self.tuning_for(level), assists, carried)
