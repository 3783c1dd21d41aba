"""A run as the buttons that made it, and the JSON file that holds them."""

import hashlib
import json
import struct
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from itertools import groupby, repeat
from typing import Any

from platformer.collision.shape import Shape
from platformer.controller.buttons import format_script, parse_script
from platformer.controller.tuning import Tuning, with_settings
from platformer.errors import InputError
from platformer.game.assists import Assists
from platformer.game.game import Game
from platformer.lamplighter.run import LampRun
from platformer.level.level import Level

FORMAT = 1
SIMULATION = 1
"""Raise this when the same level, tuning and buttons come to give another result."""


def content_hash(level: Level) -> str:
    """Covers what the simulation reads, so new art, a new title or a sign's wording leave it alone."""
    summary = hashlib.sha256()

    def add(words: str, *numbers: float) -> None:
        summary.update(f"{words} {len(numbers)};".encode())
        summary.update(struct.pack(f"<{len(numbers)}d", *(number + 0.0 for number in numbers)))

    def add_shape(shape: Shape) -> None:
        add(f"{shape.kind} {shape.sides} {shape.closed}", *(length for point in shape.points for length in point))

    add("level", *level.spawn, level.bounds[3])
    for shape in level.shapes:
        add_shape(shape)
    for mover in level.movers:
        add_shape(mover.shape)
        add("mover", mover.speed, mover.wait, mover.loop, mover.return_speed, mover.phase)
        add("path", *(length for point in mover.path for length in point))
    for thing in level.things:
        if thing.kind != "sign":
            add(thing.kind, *thing.rect, *(value for value in thing.properties.values() if not isinstance(value, str)))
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

    @classmethod
    def of(cls, run: LampRun, buttons: Iterable[int], level: str) -> "Replay":
        """Record a run, given the buttons of each tick that brought it to where it is."""
        script = tuple((held, len(list(ticks))) for held, ticks in groupby(buttons))
        return cls(level, content_hash(run.level), run.tuning, run.assists, SIMULATION, script, run.digest())

    @property
    def ticks(self) -> int:
        return sum(ticks for _, ticks in self.script)

    def buttons(self) -> Iterator[int]:
        for held, ticks in self.script:
            yield from repeat(held, ticks)

    def start(self, game: Game, level: Level) -> LampRun:
        return game.start(level, self.tuning, self.assists)

    def play(self, game: Game, level: Level) -> LampRun:
        run = self.start(game, level)
        for held in self.buttons():
            if run.finished:
                break
            run.step(held)
        return run

    def warnings(self, level: Level) -> list[str]:
        warnings = []
        if self.level_hash != content_hash(level):
            warnings.append("the level has changed since this was recorded, so the replay may diverge")
        if self.simulation != SIMULATION:
            warnings.append(f"it was recorded with simulation {self.simulation}, not {SIMULATION}, so it may diverge")
        return warnings

    def dumps(self) -> str:
        stored = {
            "format": FORMAT,
            "level": self.level,
            "level_hash": self.level_hash,
            "simulation": self.simulation,
            "digest": self.digest,
            "buttons": format_script(self.script),
            "assists": asdict(self.assists),
            "tuning": asdict(self.tuning),
        }
        return json.dumps(stored, indent=1) + "\n"

    @classmethod
    def loads(cls, text: str | bytes, source_name: str) -> "Replay":
        """Bytes may be UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
        try:
            return cls._from_json(json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text))
        except json.JSONDecodeError as error:
            raise InputError(f"{source_name}: line {error.lineno}: not a whole replay ({error.msg})") from None
        except InputError as error:
            raise InputError(f"{source_name}: {error}") from None
        except (ValueError, RecursionError):
            raise InputError(f"{source_name}: not a replay; a replay is JSON text") from None

    @classmethod
    def _from_json(cls, stored: object) -> "Replay":
        if not isinstance(stored, dict) or "format" not in stored:
            raise InputError("not a replay: it has no `format`")
        if _field(stored, "format", int) > FORMAT:
            raise InputError(f"replay format {stored['format']} is newer than this version reads; update Wickhill")
        assists = _field(stored, "assists", dict)
        if unknown := [name for name in assists if name not in Assists.__dataclass_fields__]:
            raise InputError(f"{unknown[0]!r:.60} is not an assist")
        return cls(
            _field(stored, "level", str),
            _field(stored, "level_hash", str),
            with_settings(Tuning(), _field(stored, "tuning", dict)),
            Assists(**assists),
            _field(stored, "simulation", int),
            tuple(parse_script(_field(stored, "buttons", str))),
            _field(stored, "digest", str),
        )


def _field(stored: dict[str, Any], name: str, kind: type) -> Any:
    if not isinstance(stored.get(name), kind):
        wanted = {int: "a whole number", str: "text", dict: "an object"}[kind]
        raise InputError(f"the replay's `{name}` is missing, or is not {wanted}")
    return stored[name]
