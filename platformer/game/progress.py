"""What the player has earned. It only ever grows, so two copies merge in any order to the same result."""

from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple

from platformer.game.catalogue import Catalogue, Entry
from platformer.game.medals import GOLD


class Record(NamedTuple):
    """What was earned in one version of a level."""

    ticks: int = 0
    """The best time without assists; 0 for none."""
    assisted_ticks: int = 0
    medal: int = 0
    collected: frozenset[int] = frozenset()
    """The numbers of the collectables that were taken, on any run."""
    skipped: bool = False
    finished_otherwise: bool = False
    """Finished, but with no time that counts for this version."""

    @property
    def finished(self) -> bool:
        return bool(self.ticks or self.assisted_ticks or self.finished_otherwise)

    @property
    def passed(self) -> bool:
        return self.finished or self.skipped

    def merged(self, other: "Record") -> "Record":
        return Record(
            _better_time(self.ticks, other.ticks),
            _better_time(self.assisted_ticks, other.assisted_ticks),
            max(self.medal, other.medal),
            self.collected | other.collected,
            self.skipped or other.skipped,
            self.finished_otherwise or other.finished_otherwise,
        )

    def without_times(self) -> "Record":
        """What still holds after the level has been edited."""
        return Record(collected=self.collected, skipped=self.skipped, finished_otherwise=self.finished)


History = dict[str, Record]
"""A level's records by its version, the first seen first. An empty version is one that was never named."""


def _better_time(one: int, other: int) -> int:
    return min(one, other) or max(one, other)


class Tally(NamedTuple):
    """A whole catalogue's."""

    finished: int
    golds: int
    with_medals: int
    collected: int
    collectables: int
    ticks: int
    """The sum of the best times."""
    assisted: bool
    """Whether any of those is an assisted one."""


class Progress:
    def __init__(self, catalogue: Catalogue) -> None:
        self.histories: dict[str, History] = {}
        """By level name. Those of levels that are not in the catalogue are kept."""
        self.follow(catalogue)

    def follow(self, catalogue: Catalogue) -> None:
        self.entries = catalogue.entries
        self.versions = {entry.name: entry.version for entry in catalogue.entries}

    def of(self, entry: Entry) -> Record:
        """Times and the medal are those of the level as it is."""
        current, history = self.versions.get(entry.name, ""), self.histories.get(entry.name, {})
        records = (record if version == current else record.without_times() for version, record in history.items())
        return reduce(Record.merged, records, Record())

    def add(self, level: str, record: Record, version: str = "") -> None:
        """A record that names no version belongs to the level as it is."""
        history, version = self.histories.setdefault(level, {}), version or self.versions.get(level, "")
        history[version] = history.get(version, Record()).merged(record)

    def merge(self, histories: Mapping[str, History]) -> None:
        for level, history in histories.items():
            for version, record in history.items():
                self.add(level, record, version)

    def is_reached(self, index: int) -> bool:
        """For a game that opens its levels in order."""
        return index == 0 or any(self.of(entry).passed for entry in self.entries[index - 1 : index + 1])

    def next_to_play(self) -> Entry | None:
        return next((entry for entry in self.entries if not self.of(entry).passed), None)

    def collected(self, entry: Entry) -> int:
        return sum(number < entry.collectables for number in self.of(entry).collected)

    def tally(self, first: int | None = None) -> Tally:
        """Of every level, or of that many at the start."""
        entries = self.entries[:first]
        records = [self.of(entry) for entry in entries]
        return Tally(
            finished=sum(record.finished for record in records),
            golds=sum(record.medal == GOLD for record in records),
            with_medals=sum(entry.route_ticks > 0 for entry in entries),
            collected=sum(map(self.collected, entries)),
            collectables=sum(entry.collectables for entry in entries),
            ticks=sum(record.ticks or record.assisted_ticks for record in records),
            assisted=any(record.assisted_ticks and not record.ticks for record in records),
        )
