"""Today's lamp: one level of the campaign for each UTC date, with a twist. `assets/lamps.json` is the schedule."""

import json
from datetime import UTC, date, datetime
from functools import cache
from typing import NamedTuple

from platformer import shipped
from platformer.lamplighter.twists import Twist

SCHEDULE = shipped("assets", "lamps.json")


class Lamp(NamedTuple):
    level: str
    twist: Twist
    route_ticks: int = 0
    """The length of its own route; 0 if the level's route proves it."""

    @property
    def name(self) -> str:
        """In the save. A level has at most one for each kind of twist, however many days go by."""
        return f"lamp.{self.level}.{self.twist.kind}"


class Round(NamedTuple):
    """From its first day, its lamps come in turn, over and over, until a later round begins."""

    first_day: date
    lamps: tuple[Lamp, ...]


@cache
def rounds() -> tuple[Round, ...]:
    """The earliest first."""
    return tuple(
        Round(date.fromisoformat(day), tuple(Lamp(level, Twist.among([fact]), ticks) for level, fact, ticks in rows))
        for day, rows in sorted(json.loads(SCHEDULE.read_bytes()).items())
    )


def today() -> date:
    return datetime.now(UTC).date()


def lamp_of(day: date) -> Lamp:
    first_day, lamps = next((one for one in reversed(rounds()) if one.first_day <= day), rounds()[0])
    return lamps[(day - first_day).days % len(lamps)]


def scheduled(level: str, twist: Twist) -> Lamp | None:
    """The lamp of some day, if this is one."""
    return next((lamp for one in rounds() for lamp in one.lamps if lamp[:2] == (level, twist)), None)
