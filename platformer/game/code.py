"""A code: a draft or a level's name, and perhaps a run, as one word that can be sent in a chat.

It is a stored format, and it comes from a stranger. `docs/formats.md` gives the layout.
"""

import json
import re
import string
import struct
import time
import zlib
from dataclasses import dataclass, replace
from itertools import accumulate, islice
from operator import xor
from typing import Any

from platformer.collision.units import TICKS_PER_SECOND
from platformer.controller.buttons import ALL_BUTTONS
from platformer.errors import InputError
from platformer.game.assists import Assists
from platformer.game.game import Game
from platformer.game.replay import Replay
from platformer.game.state import NEW_GAME, Carried
from platformer.game.stored import read_json
from platformer.level.level import Level

VERSION = 1
MAX_TICKS = 10 * 60 * TICKS_PER_SECOND
MAX_BYTES = 1_000_000
"""Inflated."""
MAX_FACTS = 5000
"""In the memory that is carried into the level. Each start looks through them for every thing."""
MAX_SECONDS = 30
"""For playing a run. A level can be built to make ticks slow."""

_MARK = "Wkh"
_START = re.compile(_MARK + r"(\d)")
# No `_` or `-`, which chat apps take for italics and for places to break a line.
_DIGITS = string.digits + string.ascii_letters
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_GROUP = 11
"""Digits for eight bytes."""
_FILLER = re.compile(r"%[0-9A-Fa-f]{2}|[^0-9A-Za-z%]+|%")
_MAX_PASTED = 2 * MAX_BYTES
_MAX_STARTS = 3
_DAMAGED = "this code is damaged or cut short; copy the whole of it again"
_NO_ASSISTS = Assists()
_UNNAMED_SIMULATION = 2
"""The one that codes began with. A code names any other."""


def _spelt(data: bytes) -> str:
    digits = []
    for (number,) in struct.iter_unpack("<Q", data):
        for _ in range(_GROUP):
            number, value = divmod(number, len(_DIGITS))
            digits.append(_DIGITS[value])
    return "".join(digits)


def _bytes_of(digits: str) -> bytes:
    numbers = []
    for start in range(0, len(digits), _GROUP):
        number = 0
        for digit in digits[start : start + _GROUP][::-1]:
            number = number * len(_DIGITS) + _VALUES[digit]
        if number >> 64:
            raise InputError(_DAMAGED)
        numbers.append(number)
    return struct.pack(f"<{len(numbers)}Q", *numbers)


def wrapped(content: bytes) -> str:
    """The word that holds these bytes."""
    packed = zlib.compress(content, 9, -zlib.MAX_WBITS)
    packed += bytes(-len(packed) % 8)
    return f"{_MARK}{VERSION}{_spelt(struct.pack('<II', len(packed) // 8, zlib.crc32(packed)) + packed)}"


def _unwrapped(digits: str) -> bytes:
    """Other words may follow the code's last digit."""
    cut_short = InputError("this code is cut short; copy the whole of it again")
    if len(digits) < _GROUP:
        raise cut_short
    groups, checksum = struct.unpack("<II", _bytes_of(digits[:_GROUP]))
    if groups * 8 > MAX_BYTES:
        raise InputError(_DAMAGED)
    if len(digits) < (groups + 1) * _GROUP:
        raise cut_short
    packed = _bytes_of(digits[_GROUP : (groups + 1) * _GROUP])
    if zlib.crc32(packed) != checksum:
        raise InputError(_DAMAGED)
    try:
        return zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed, MAX_BYTES + 1)
    except zlib.error:
        raise InputError(_DAMAGED) from None


def _content_in(pasted: str) -> bytes:
    if len(pasted) > _MAX_PASTED:
        raise InputError(f"this is past the limit of {_MAX_PASTED:,} characters for a code")
    digits = _FILLER.sub("", pasted)
    errors = []
    for start in islice(_START.finditer(digits), _MAX_STARTS):
        try:
            if int(start[1]) != VERSION:
                raise InputError("this code is from a later version of the game; update it")
            return _unwrapped(digits[start.end() :])
        except InputError as error:
            errors.append(error)
    raise errors[0] if errors else InputError(f"this is not a code; one begins with {_MARK}{VERSION}")


def holds_code(pasted: str) -> bool:
    """Whether it is meant as a code or a link, whole or not."""
    return _START.search(_FILLER.sub("", pasted[:_MAX_PASTED])) is not None


def link(site: str, code: str) -> str:
    return f"{site.partition('#')[0]}#{code}"


@dataclass(frozen=True)
class Code:
    level: str = ""
    """The name of one of the game's levels. It is looked up among them, and is never a path."""
    draft: str = ""
    """Or else the text of a draft."""
    game: str = ""
    """The identity of an author's game; empty for the game that is shipped."""
    script: tuple[tuple[int, int], ...] = ()
    """The run, if there is one. It is played with the level's own tuning."""
    assists: Assists = _NO_ASSISTS
    carried: Carried = NEW_GAME
    simulation: int = _UNNAMED_SIMULATION

    def with_run(self, replay: Replay, game: Game, level: Level) -> "Code":
        """Refuses a run that does not finish the level."""
        replay.require_game(game)
        code = replace(
            self, script=replay.script, assists=replay.assists, carried=replay.carried, simulation=replay.simulation
        )
        code._check_run()
        if (played := code.replay(game, level)) is None:
            other_tuning = replay.tuning != game.tuning_for(level)
            reason = "it was made with another tuning" if other_tuning else "record one that does"
            raise InputError(f"the run does not finish {level.title or level.name}; {reason}")
        return replace(code, script=played.script)

    def require_game(self, game: Game) -> None:
        if self.game != game.id:
            raise InputError(f"this code is for another game than {game.title}; open it in that game")

    def unplayed_replay(self, game: Game, level: Level) -> Replay:
        """For a caller that plays it a little in each frame. Its digest and its length prove nothing."""
        self.require_game(game)
        empty = Replay.of(game.start(level, None, self.assists, self.carried), (), level.name)
        return replace(empty, script=self.script, simulation=self.simulation)

    def replay(self, game: Game, level: Level) -> Replay | None:
        """Play the run, up to the finish. None if there is no run, or if it does not finish and so is out of date."""
        unplayed = self.unplayed_replay(game, level)
        run, deadline = unplayed.start(game, level), time.monotonic() + MAX_SECONDS
        for buttons in unplayed.buttons():
            if run.outcome:
                break
            if time.monotonic() > deadline:
                raise InputError(f"the run is past the limit of {MAX_SECONDS} seconds for checking it")
            run.step(buttons)
        return Replay.of(run, islice(unplayed.buttons(), run.tick), level.name) if run.finished else None

    def dumps(self) -> str:
        self._check_run()
        usual = _NO_ASSISTS.to_json()
        assists = {name: value for name, value in self.assists.to_json().items() if value != usual.get(name)}
        carried = self.carried != NEW_GAME and self.carried.to_json()
        script = [step for step in self.script if step[1]]
        simulation = self.simulation != _UNNAMED_SIMULATION and self.simulation
        fields = {"l": self.level, "g": self.game, "n": len(script), "a": assists, "c": carried, "s": simulation}
        head = json.dumps({name: value for name, value in fields.items() if value}, separators=(",", ":"))
        # Few buttons change at a time, and like numbers side by side deflate best.
        held = [buttons for buttons, _ in script]
        numbers = [*map(xor, held, [0, *held]), *(ticks for _, ticks in script)]
        content = f"{head}\n{self.draft}{''.join(map(chr, numbers))}".encode(errors="replace")
        _check_size(content)
        return wrapped(content)

    @classmethod
    def loads(cls, pasted: str) -> "Code":
        """From a code or a link, with any spaces in it and any words around it."""
        content = _content_in(pasted)
        _check_size(content)
        try:
            head, _, rest = content.decode().partition("\n")
            code = cls._from_parts(read_json(head), rest)
        except (ValueError, TypeError, OverflowError):
            raise InputError("this code holds no level that can be read; ask for a new one") from None
        code._check_run()
        return code

    @classmethod
    def _from_parts(cls, head: Any, rest: str) -> "Code":
        match {"l": "", "g": "", "n": 0, "a": {}, "c": {}, "s": _UNNAMED_SIMULATION} | head:
            case {
                "l": str(level),
                "g": str(game),
                "n": int(steps),
                "a": dict(assists),
                "c": carried,
                "s": int(version),
            }:
                end = len(rest) - 2 * steps
                if 0 <= end <= len(rest) and bool(level) != bool(end):
                    numbers = [ord(character) for character in rest[end:]]
                    script = tuple(zip(accumulate(numbers[:steps], xor), numbers[steps:], strict=True))
                    played_with = Assists.from_json(assists), Carried.from_json(carried), version
                    return cls(level, rest[:end], game, script, *played_with)
        raise ValueError

    def _check_run(self) -> None:
        if len(self.script) > MAX_TICKS or sum(ticks for _, ticks in self.script) > MAX_TICKS:
            raise InputError("the run is past the limit of ten minutes for a code")
        if len(self.carried.memory) > MAX_FACTS:
            raise InputError(f"the run is past the limit of {MAX_FACTS:,} things remembered from other maps")
        if any(buttons > ALL_BUTTONS for buttons, _ in self.script):
            raise InputError("the run presses buttons that no game has")


def _check_size(content: bytes) -> None:
    if len(content) > MAX_BYTES:
        raise InputError(f"the level is past the limit of {MAX_BYTES:,} bytes for a code")
