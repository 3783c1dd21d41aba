"""A run as the buttons that made it, and the JSON file that holds them."""

import hashlib
import json
import struct
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from itertools import groupby, repeat
from typing import Any
from weakref import WeakKeyDictionary

from platformer.collision.shape import Shape
from platformer.controller.buttons import MAX_OWN_BUTTONS, format_script, parse_script
from platformer.controller.tuning import Tuning, with_settings
from platformer.errors import InputError
from platformer.game.assists import Assists
from platformer.game.game import Game
from platformer.game.run import SIMULATION, Run
from platformer.game.state import NEW_GAME, Carried
from platformer.game.stored import read_json
from platformer.level.level import Level

FORMAT = 1
_STALE = "the replay is out of date and may diverge: {} has changed since it was recorded"
_LEVEL_CHANGED, _CODE_CHANGED = _STALE.format("the level"), _STALE.format("the game's code")
_DIVERGED = "the replay did not end as it was recorded"
_TOO_NEW = f"{_DIVERGED}: it was made with a later version"
_TOO_OLD = f"{_DIVERGED}: it is out of date, as a fault that it met may have been corrected since"
REPLAY_WARNINGS = _LEVEL_CHANGED, _CODE_CHANGED, _DIVERGED, _TOO_NEW, _TOO_OLD
_WORDS = "text"
"""The property that holds what a thing says, which no rule reads."""


known_hashes = WeakKeyDictionary[Level, str]()
"""A large level takes a browser more than a frame to hash, so a built game's catalogue supplies these."""


def content_hash(level: Level) -> str:
    """Covers what the simulation reads, so new art, a new title or a sign's wording leave it alone."""
    if level not in known_hashes:
        known_hashes[level] = _hash_of(level)
    return known_hashes[level]


def _hash_of(level: Level) -> str:
    summary = hashlib.sha256()

    def add(words: str, *numbers: float) -> None:
        summary.update(f"{words} {len(numbers)};".encode())
        summary.update(struct.pack(f"<{len(numbers)}d", *(number + 0.0 for number in numbers)))

    def add_shape(shape: Shape) -> None:
        add(f"{shape.kind} {shape.sides} {shape.closed}", *(length for point in shape.points for length in point))
        if (shape.grip, shape.belt) != (1, 0):
            add("surface", shape.grip, shape.belt)

    add("level", *level.spawn, level.bounds[3])
    for shape in level.shapes:
        add_shape(shape)
    for mover in level.movers:
        add_shape(mover.shape)
        add("mover", mover.speed, mover.wait, mover.loop, mover.return_speed, mover.phase)
        add("path", *(length for point in mover.path for length in point))
    for thing in level.things:
        if thing.kind != "sign":
            values = [value for name, value in thing.properties.items() if name != _WORDS]
            texts = "".join(ascii(value) for value in values if isinstance(value, str))
            numbers = [value for value in values if not isinstance(value, str)]
            add(thing.kind + texts, *thing.rect, *numbers, *(length for point in thing.path for length in point))
    for name, value in sorted(level.tuning.items()):
        add(f"tuning.{name}", float(value))
    return summary.hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class Replay:
    level: str
    """A shipped level's name, or a path relative to the replay's file."""
    level_hash: str
    tuning: Tuning
    assists: Assists
    simulation: int
    script: tuple[tuple[int, int], ...]
    digest: str
    game: str = ""
    """The identity of an author's game; empty for the game that is shipped."""
    code_hash: str = ""
    own_buttons: tuple[str, ...] = ()
    carried: Carried = NEW_GAME

    @classmethod
    def of(cls, run: Run, buttons: Iterable[int], level: str) -> "Replay":
        """Record a run, given the buttons of each tick that brought it to where it is."""
        script = tuple((held, len(list(ticks))) for held, ticks in groupby(buttons))
        setup = run.course.setup
        of_game = setup.game_id, setup.code_hash, setup.buttons, run.carried
        level_hash = content_hash(run.level)
        return cls(level, level_hash, run.tuning, run.assists, run.simulation, script, run.digest(), *of_game)

    @property
    def ticks(self) -> int:
        return sum(ticks for _, ticks in self.script)

    def buttons(self) -> Iterator[int]:
        for held, ticks in self.script:
            yield from repeat(held, ticks)

    def start(self, game: Game, level: Level) -> Run:
        self.require_game(game)
        run = game.start(level, self.tuning, self.assists, self.carried)
        if self.simulation < SIMULATION:
            run.simulation = self.simulation
        return run

    def require_game(self, game: Game) -> None:
        if self.game != game.id:
            cure = "name its game.py before it" if self.game else "leave out game.py"
            raise InputError(f"this is a replay of another game than {game.title}; {cure}")
        if unknown := sorted(self.assists.own - game.assists.keys()):
            raise InputError(f"the replay's {unknown[0]!r:.60} is not an assist of {game.title}")

    def play(self, game: Game, level: Level) -> Run:
        run = self.start(game, level)
        for held in self.buttons():
            if run.outcome:
                break
            run.step(held)
        return run

    def doubts(self, game: Game, level: Level) -> list[str]:
        """What is known before it is played."""
        changed = {
            _LEVEL_CHANGED: self.level_hash != content_hash(level),
            _CODE_CHANGED: self.code_hash != game.code_hash,
        }
        return [doubt for doubt, has_changed in changed.items() if has_changed]

    def divergence(self, result: Run) -> str:
        """Why the run that it led to is not the one that was recorded; empty if it is."""
        if result.digest() == self.digest:
            return ""
        if self.simulation == SIMULATION:
            return _DIVERGED
        return _TOO_NEW if self.simulation > SIMULATION else _TOO_OLD

    def dumps(self) -> str:
        stored: dict[str, object] = {
            "format": FORMAT,
            "level": self.level,
            "level_hash": self.level_hash,
            "simulation": self.simulation,
            "digest": self.digest,
            "buttons": format_script(self.script, self.own_buttons),
            "assists": self.assists.to_json(),
            "tuning": asdict(self.tuning),
        }
        if self.game or self.own_buttons or self.carried != NEW_GAME:
            stored |= {"game": self.game, "code_hash": self.code_hash, "own_buttons": self.own_buttons}
            stored["carried"] = self.carried.to_json()
        return json.dumps(stored, indent=1) + "\n"

    @classmethod
    def loads(cls, text: str | bytes, source_name: str) -> "Replay":
        """Bytes may be UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
        try:
            return cls._from_json(read_json(text))
        except json.JSONDecodeError as error:
            raise InputError(f"{source_name}: line {error.lineno}: not a whole replay ({error.msg})") from None
        except InputError as error:
            raise InputError(f"{source_name}: {error}") from None
        except ValueError:
            raise InputError(f"{source_name}: not a replay; a replay is JSON text") from None

    @classmethod
    def _from_json(cls, stored: object) -> "Replay":
        if not isinstance(stored, dict) or "format" not in stored:
            raise InputError("not a replay: it has no `format`")
        if _field(stored, "format", int) > FORMAT:
            raise InputError(f"replay format {stored['format']} is newer than this version reads; update Wickhill")
        assists = _field(stored, "assists", dict)
        stored = {"game": "", "code_hash": "", "own_buttons": [], "carried": {}} | stored
        own_buttons = tuple(map(str, _field(stored, "own_buttons", list)[:MAX_OWN_BUTTONS]))
        return cls(
            _field(stored, "level", str),
            _field(stored, "level_hash", str),
            with_settings(Tuning(), _field(stored, "tuning", dict)),
            Assists.from_json(assists),
            _field(stored, "simulation", int),
            tuple(parse_script(_field(stored, "buttons", str), own_buttons)),
            _field(stored, "digest", str),
            _field(stored, "game", str),
            _field(stored, "code_hash", str),
            own_buttons,
            Carried.from_json(stored["carried"]),
        )


def _field(stored: dict[str, Any], name: str, kind: type) -> Any:
    if not isinstance(stored.get(name), kind):
        wanted = {int: "a whole number", str: "text", dict: "an object", list: "a list"}[kind]
        raise InputError(f"the replay's `{name}` is missing, or is not {wanted}")
    return stored[name]
