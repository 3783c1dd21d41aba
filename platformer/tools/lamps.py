"""`python -m platformer.tools.lamps FIRST_DAY`: add a round to the schedule of today's lamp.

It searches for nothing. Each twist is fitted to a stored route, which is then played under it as the proof.
"""

import argparse
import json
import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from platformer.collision.units import TICKS_PER_SECOND
from platformer.files import write_file
from platformer.game.catalogue import Catalogue
from platformer.game.replay import Replay
from platformer.game.state import Carried
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.lamps import SCHEDULE, Lamp
from platformer.lamplighter.run import FLAME_TICKS, LampRun
from platformer.lamplighter.twists import IN_ORDER, MIRRORED, NO_DASH, SHORT_FLAME, Twist
from platformer.level.level import Level
from platformer.paths import shipped
from platformer.tools.library import campaign, read_replay

_FLAME_MARGIN = 1.4, 2
"""A person gets this many times the most flame that the route needs between two lanterns, and these seconds on top."""
_LONGEST_SHORT_FLAME = 14
"""Seconds. A longer one would hardly be felt."""


def no_dash_path(level: str) -> Path:
    return shipped("assets", "routes", "no-dash", f"{level}.replay")


def route_of(catalogue: Catalogue, lamp: Lamp) -> Replay | None:
    return read_replay(no_dash_path(lamp.level)) if lamp.route_ticks else catalogue.load_route(lamp.level)


def _played(level: Level, route: Replay, twist: Twist) -> Iterator[LampRun]:
    """The run after each tick."""
    run = replace(route, tuning=WICKHILL.tuning_for(level), carried=Carried(memory=(twist.fact,))).start(
        WICKHILL, level
    )
    assert isinstance(run, LampRun)
    for buttons in route.buttons():
        run.step(buttons)
        yield run


def is_proven(catalogue: Catalogue, lamp: Lamp) -> bool:
    """Whether its route finishes under the twist, unharmed, with a flame that lasts until the gate opens."""
    route, run = route_of(catalogue, lamp), None
    for run in _played(catalogue.load_level(lamp.level), route, lamp.twist) if route else ():
        if "respawn" in run.events or not (run.flame or run.gate_open):
            return False
    return run is not None and run.finished


def _candidates(name: str, level: Level, route: Replay) -> Iterator[Lamp]:
    burnt, lit = 0.0, []
    for run in _played(level, route, Twist()):
        lit += [lantern for event, lantern in run.happenings if event == "light"]
        burnt = burnt if run.gate_open else max(burnt, FLAME_TICKS - run.flame)
    yield Lamp(name, Twist(MIRRORED))
    seconds = math.ceil(burnt / TICKS_PER_SECOND * _FLAME_MARGIN[0] + _FLAME_MARGIN[1])
    if seconds <= _LONGEST_SHORT_FLAME:
        yield Lamp(name, Twist(SHORT_FLAME, (seconds,)))
    across = [lantern.x for lantern in lit]
    if sorted(across) not in (across, across[::-1]):  # Along one street, the order is no choice.
        yield Lamp(name, Twist(IN_ORDER, tuple(lantern.number for lantern in lit)))
    own_route = no_dash_path(name)
    yield Lamp(name, Twist(NO_DASH), read_replay(own_route).ticks if own_route.is_file() else 0)


def proven_lamps(catalogue: Catalogue) -> Iterator[Lamp]:
    for name in (entry.name for entry in catalogue.entries):
        if route := catalogue.load_route(name):
            candidates = _candidates(name, catalogue.load_level(name), route)
            yield from (lamp for lamp in candidates if is_proven(catalogue, lamp))


def spread(lamps: Sequence[Lamp], dice: random.Random) -> list[Lamp]:
    """Shuffled so that each kind of twist comes at even steps, and a level seldom twice in a week."""
    kinds = [lamp.twist.kind for lamp in lamps]
    turns = sorted(((kinds[:at].count(kind) + 0.5) / kinds.count(kind), kind) for at, kind in enumerate(kinds))
    left, order = dice.sample(lamps, len(lamps)), list[Lamp]()
    for _, kind in turns:
        recent = {lamp.level for lamp in order[-6:]}
        order.append(min((lamp for lamp in left if lamp.twist.kind == kind), key=lambda lamp: lamp.level in recent))
        left.remove(order[-1])
    return order


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m platformer.tools.lamps", description="Add a round of lamps.")
    parser.add_argument("first_day", type=date.fromisoformat, metavar="FIRST_DAY", help="such as 2027-03-01")
    day = parser.parse_args(words).first_day.isoformat()
    lamps = spread(list(proven_lamps(campaign())), random.Random(day))
    schedule = json.loads(SCHEDULE.read_bytes()) | {
        day: [(one.level, one.twist.fact, one.route_ticks) for one in lamps]
    }
    rounds = (
        f' "{first}": [\n  ' + ",\n  ".join(map(json.dumps, rows)) + "\n ]" for first, rows in sorted(schedule.items())
    )
    write_file(SCHEDULE, "{\n" + ",\n".join(rounds) + "\n}\n")
    print(f"{len(lamps)} lamps from {day}")


if __name__ == "__main__":
    main()
