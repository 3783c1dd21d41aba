"""What the player has earned. It only ever grows, so two copies merge in any order to the same result."""

from typing import Any, NamedTuple

from platformer.game.catalogue import Catalogue, Entry
from platformer.game.medals import GOLD, MEDALS
from platformer.game.stored import Damaged, typed, whole

CAMPAIGN_KEY = "wickhill"


class Record(NamedTuple):
    """One level's."""

    ticks: int = 0
    """The best time without assists; 0 for none."""
    assisted_ticks: int = 0
    medal: int = 0
    moths: frozenset[int] = frozenset()
    """The numbers of those caught, on any run."""
    skipped: bool = False

    @property
    def finished(self) -> bool:
        return bool(self.ticks or self.assisted_ticks)

    @property
    def passed(self) -> bool:
        return self.finished or self.skipped

    def merged(self, other: "Record") -> "Record":
        return Record(
            _better_time(self.ticks, other.ticks),
            _better_time(self.assisted_ticks, other.assisted_ticks),
            max(self.medal, other.medal),
            self.moths | other.moths,
            self.skipped or other.skipped,
        )

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"medal": MEDALS[self.medal], "moths": sorted(self.moths)}


def _better_time(one: int, other: int) -> int:
    return min(one, other) or max(one, other)


def read_record(value: object) -> Record:
    stored = Record().to_json() | typed(value, dict)
    if stored["medal"] not in MEDALS:
        raise Damaged(f"{stored['medal']!r:.40} is no medal")
    return Record(
        whole(stored["ticks"]),
        whole(stored["assisted_ticks"]),
        MEDALS.index(stored["medal"]),
        frozenset(whole(moth) for moth in typed(stored["moths"], list)),
        typed(stored["skipped"], bool),
    )


class Tally(NamedTuple):
    """A whole catalogue's."""

    finished: int
    golds: int
    with_medals: int
    moths_caught: int
    moths: int
    ticks: int
    """The sum of the best times."""
    assisted: bool
    """Whether any of those is an assisted one."""


class Progress:
    def __init__(self, catalogue: Catalogue) -> None:
        self.entries = catalogue.entries
        self.is_campaign = catalogue.save_key == CAMPAIGN_KEY
        self.records: dict[str, Record] = {}
        """By level name. Records of levels that are no longer in the catalogue are kept."""

    def of(self, entry: Entry) -> Record:
        return self.records.get(entry.name, Record())

    def add(self, name: str, record: Record) -> None:
        self.records[name] = self.records.get(name, Record()).merged(record)

    def is_open(self, index: int) -> bool:
        """The campaign opens a level at a time; a designer's levels are all open."""
        if index == 0 or not self.is_campaign:
            return True
        return any(self.of(entry).passed for entry in self.entries[index - 1 : index + 1])

    def next_to_play(self) -> Entry | None:
        return next((entry for entry in self.entries if not self.of(entry).passed), None)

    def moths_caught(self, entry: Entry) -> int:
        return sum(moth < entry.moths for moth in self.of(entry).moths)

    def tally(self) -> Tally:
        records = [self.of(entry) for entry in self.entries]
        return Tally(
            finished=sum(record.finished for record in records),
            golds=sum(record.medal == GOLD for record in records),
            with_medals=sum(entry.route_ticks > 0 for entry in self.entries),
            moths_caught=sum(map(self.moths_caught, self.entries)),
            moths=sum(entry.moths for entry in self.entries),
            ticks=sum(record.ticks or record.assisted_ticks for record in records),
            assisted=any(record.finished and not record.ticks for record in records),
        )
