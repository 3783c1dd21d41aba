"""A save as JSON. `docs/formats.md` describes its fields."""

import json
from typing import Any, NamedTuple

from platformer.errors import InputError
from platformer.game.game import Game
from platformer.game.medals import MEDALS
from platformer.game.options import Options, read_options
from platformer.game.progress import History, Record
from platformer.game.state import Carried
from platformer.game.stored import Damaged, laid_over, read_document, typed, whole

FORMAT = 1


class Save(NamedTuple):
    histories: dict[str, History]
    options: Options
    starts: dict[str, Carried]
    """By level, what the hero last carried into it."""
    resume: str
    """The level that the hero last carried something into."""
    as_read: dict[str, Any]
    """Written back under the rest, so that a field which this version does not know is kept."""

    @classmethod
    def new(cls, game: Game) -> "Save":
        return cls({}, read_options({}, game), {}, "", {})

    @classmethod
    def loads(cls, data: bytes, game: Game) -> "Save":
        document = read_document(data, FORMAT)
        levels, field = typed(document.get("levels"), dict), _collected_field(game)
        try:
            starts = {name: Carried.from_json(start) for name, start in typed(document.get("starts", {}), dict).items()}
        except InputError as error:
            raise Damaged(str(error)) from error
        histories = {name: _read_history(level, field) for name, level in levels.items()}
        options = read_options(document.get("options"), game)
        return cls(histories, options, starts, typed(document.get("resume", ""), str), document)

    def holds(self, other: "Save") -> bool:
        return self._replace(as_read={}) == other._replace(as_read={})

    def dumps(self, game: Game) -> bytes:
        levels = {name: _history_json(history, _collected_field(game)) for name, history in self.histories.items()}
        document = laid_over(self.as_read, {"format": FORMAT, "levels": levels, "options": self.options.to_json()})
        usual = read_options({}, game)
        for device in ("keys", "pad") if game.buttons else ():
            if getattr(self.options, device) == getattr(usual, device):
                del document["options"][device]  # So that an author who changes a button's usual key sees it change.
        if self.resume or self.starts:
            document |= {"resume": self.resume, "starts": {name: one.to_json() for name, one in self.starts.items()}}
        return json.dumps(document).encode()


def _collected_field(game: Game) -> str:
    return f"{game.collectable}s" if game.collectable else "collected"


def _read_history(value: object, field: str) -> History:
    level = typed(value, dict)
    versions = {typed(level.get("version", ""), str): level} | typed(level.get("later_versions", {}), dict)
    return {version: _read_record(typed(record, dict), field) for version, record in versions.items()}


def _read_record(record: dict[str, Any], field: str) -> Record:
    stored = _record_json(Record(), field) | record
    if stored["medal"] not in MEDALS:
        raise Damaged(f"{stored['medal']!r:.40} is no medal")
    return Record(
        whole(stored["ticks"]),
        whole(stored["assisted_ticks"]),
        MEDALS.index(stored["medal"]),
        frozenset(whole(number) for number in typed(stored[field], list)),
        typed(stored["skipped"], bool),
    )


def _history_json(history: History, field: str) -> dict[str, Any]:
    (version, first), *later = history.items()
    level = _record_json(first, field) | ({"version": version} if version else {})
    return level | ({"later_versions": {name: _record_json(record, field) for name, record in later}} if later else {})


def _record_json(record: Record, field: str) -> dict[str, Any]:
    times = {"ticks": record.ticks, "assisted_ticks": record.assisted_ticks, "medal": MEDALS[record.medal]}
    return times | {field: sorted(record.collected), "skipped": record.skipped}
