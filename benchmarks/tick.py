"""The cost of a tick and of loading, as ratios within one run. Needs `pip install -e ".[bench]"`."""

import gc
import statistics
import time
import tracemalloc
from collections.abc import Callable

from courses import COURSES, FLOOR_Y, HILLS, SPAWN_X, buttons, room, world_of
from peer import arcade_player

from platformer import Character, Shape, Tuning, World

ROUNDS = 9
SCRIPT = buttons(1920)
ALL_MOVES = Tuning(dash_directions=8, crouch_height=12, ledge_grab=True, wall_climb_ticks=60)
POND = Shape.box(16, 16, 32, 16, "water")
"""Swimming is on only in a world with water. This is out of the way, since the peer cannot swim."""

Job = Callable[[], object]


def ratio(one: Job, other: Job) -> tuple[float, float]:
    """The median of one's CPU time over the other's, taking turns, and the other's median time."""

    def seconds(job: Job) -> float:
        gc.collect()
        start = time.process_time()
        job()
        return time.process_time() - start

    pairs = [(seconds(one), seconds(other)) for _ in range(ROUNDS)]
    return statistics.median(a / b for a, b in pairs), statistics.median(b for _, b in pairs)


def playing(*players: Callable[[int], object]) -> Job:
    def play() -> None:
        for held in SCRIPT:
            for step in players:
                step(held)

    return play


def peak_memory(job: Job) -> int:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def report(name: str, figure: float, target: str = "") -> None:
    print(f"| {name} | {figure:.2f}× | {target} |", flush=True)


def main() -> None:
    print("| Ratio | Measured | Target |\n|---|---|---|")
    tick_costs = []
    for name, ground, lifts in COURSES:
        peer = playing(arcade_player(room(ground), lifts))
        faster, seconds = ratio(peer, playing(Character(world_of(ground, lifts), SPAWN_X, FLOOR_Y).step))
        report(f"Ticks a second against Arcade, {name} with jumps", faster, "at least 8×" if ground is HILLS else "")
        with_moves = Character(world_of(ground, lifts, POND), SPAWN_X, FLOOR_Y, ALL_MOVES)
        report("The same, with every move on", ratio(peer, playing(with_moves.step))[0], "at least 12×")
        tick_costs.append(f"{seconds / len(SCRIPT) * 1e6:.1f} µs {name}")

    small, large = World.from_rows(room(HILLS)), World.from_rows(room(HILLS, 1000, 1000))
    alone = playing(Character(small, SPAWN_X, FLOOR_Y).step)
    deep_inside = Character(large, SPAWN_X + 15 * 30 * 16, FLOOR_Y + 30 * 17 * 16)
    report("A tick in 1000 × 1000 tiles against 30 × 17", ratio(playing(deep_inside.step), alone)[0], "at most 1.2×")
    del large, deep_inside

    crowd = [Character(small, SPAWN_X + 4 * number, FLOOR_Y - 64).step for number in range(100)]
    report("100 characters against one", ratio(playing(*crowd), alone)[0], "at most 110×")

    fewer, more = room(HILLS, 300, 170), room(HILLS, 1020, 500)
    loads = (lambda: World.from_rows(more), lambda: World.from_rows(fewer))
    report("Time to load ten times the tiles", ratio(*loads)[0], "at most 12×")
    report("Memory to load ten times the tiles", peak_memory(loads[0]) / peak_memory(loads[1]), "at most 12×")
    print("\nA tick here took", ", ".join(tick_costs))


if __name__ == "__main__":
    main()
