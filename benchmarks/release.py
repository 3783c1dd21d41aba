"""The cost of a tick, and of a run's step and copy, against another checkout: `python benchmarks/release.py DIR`.

Both are loaded into one process and take short turns, so that a busy machine slows them alike.
"""

import argparse
import importlib
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

ROUNDS = 9
TURN = 120
"""Ticks that one side plays before the other has its turn."""
LEVELS = ("first-light", "goose-fair", "great-wheel", "sack-drop", "will-o-the-wisp")

Turn = Callable[[], object]
Jobs = dict[str, Callable[[], Iterator[Turn]]]


def jobs_of(checkout: Path) -> Jobs:
    """Import this checkout's package, in place of any other."""
    for name in [name for name in sys.modules if name.partition(".")[0] in ("platformer", "courses")]:
        del sys.modules[name]
    sys.path.insert(0, str(checkout))
    engine, courses, library = map(importlib.import_module, ("platformer", "courses", "platformer.tools.library"))
    catalogue = library.campaign()
    routes, game = [(catalogue.load_level(name), catalogue.load_route(name)) for name in LEVELS], []
    if hasattr(catalogue, "game"):
        game = [catalogue.game]
    else:  # A release from before there could be other games. It gives a route as text.
        loads = importlib.import_module("platformer.game.replay").Replay.loads
        routes = [(level, loads(text, "a route")) for level, text in routes]
    worlds = [courses.world_of(ground, lifts) for _, ground, lifts in courses.COURSES]

    def turns(step: Callable[[int], object], buttons: list[int]) -> Iterator[Turn]:
        for start in range(0, len(buttons), TURN):
            yield lambda start=start: [step(held) for held in buttons[start : start + TURN]]  # type: ignore[misc]

    def ticks() -> Iterator[Turn]:
        for world in worlds:
            yield from turns(engine.Character(world, courses.SPAWN_X, courses.FLOOR_Y).step, courses.buttons(1920))

    def steps() -> Iterator[Turn]:
        for level, route in routes:
            yield from turns(route.start(*game, level).step, list(route.buttons()))

    def copies() -> Iterator[Turn]:
        for level, route in routes:
            run: Any = route.start(*game, level)
            for turn in turns(run.step, list(route.buttons())):
                turn()
                yield lambda run=run: [run.copy() and None for _ in range(TURN)]  # type: ignore[misc]

    return {"A tick with no move on": ticks, "Wickhill's `Run.step`": steps, "Wickhill's `Run.copy`": copies}


def ratio(ours: Iterator[Turn], theirs: Iterator[Turn]) -> float:
    seconds = [0.0, 0.0]
    for number, pair in enumerate(zip(ours, theirs, strict=True)):
        for side in (0, 1) if number % 2 else (1, 0):
            start = time.process_time()
            pair[side]()
            seconds[side] += time.process_time() - start
    return seconds[0] / seconds[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="the folder that holds the other `platformer` package")
    other = parser.parse_args().checkout
    if not (other / "platformer" / "__init__.py").is_file():
        parser.error(f"{other} holds no `platformer` package")
    theirs, ours = jobs_of(other), jobs_of(Path(__file__).parents[1])
    print("| Cost against the other checkout | Measured |\n|---|---|")
    for name in ours:
        print(f"| {name} | {statistics.median(ratio(ours[name](), theirs[name]()) for _ in range(ROUNDS)):.2f}× |")


if __name__ == "__main__":
    main()
