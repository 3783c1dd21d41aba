"""How long `wickhill check` takes on one core: for a 200 × 60 level, and with `--campaign` for each shipped one."""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

from platformer.cli.main import main as wickhill
from platformer.controller.tuning import Tuning
from platformer.finder.allowance import Allowance
from platformer.finder.proof import Finder
from platformer.tiled import read_level
from platformer.tools.library import shipped_levels

LIMIT_SECONDS = 60
COLUMNS, ROWS = 200, 60
HEADER = """district: mills
a: mover path=14,0 speed=60 wait=0.5
b: mover path=0,-19 speed=70 wait=1
c: mover path=-9,0 speed=55 phase=0.3
d: mover path=8,0 speed=45
e: mover path=-12,0;-12,-4;0,-4 speed=60 loop=true
k: crusher path=0,3 speed=200 return_speed=40 wait=0.4
j: crusher path=0,3 speed=200 return_speed=40 wait=0.4 phase=0.4
---
"""


def draft() -> str:
    """Three storeys, crossed in turn to the right, left and right, with eight lanterns and eight movers."""
    cells = [["."] * COLUMNS for _ in range(ROWS)]

    def put(floor: int, column: int, *rows: str) -> None:
        """The last of `rows` is the floor's own."""
        for row, text in enumerate(rows, floor - len(rows) + 1):
            cells[row][column : column + len(text)] = text

    def pit(floor: int, column: int, top: str) -> None:
        put(floor + 2, column, top, "." * len(top), "^" * len(top))

    low, middle, high = 55, 36, 17
    for floor in (low, middle, high):
        put(floor + 4, 0, *["#" * COLUMNS] * 5)
    for floor, column in zip([low] * 3 + [middle] * 3 + [high] * 2, (50, 120, 188, 180, 110, 30, 60, 135), strict=True):
        cells[floor - 1][column] = "L"

    put(low - 1, 3, "P")
    put(low - 1, 14, "..<<###\\.", "<<######\\")
    pit(low, 30, "......##.......")
    pit(low, 60, "aaa...............")
    put(low - 1, 90, "GGGGGGGGGG..GGGGGGGGGG")
    pit(low, 130, "....CC.....CC.....CC....")
    put(low - 1, 165, *["..........###"] * 2, "YY........###")
    put(middle + 4, 194, *["......"] * 5)
    put(low - 1, 195, "bbb")

    pit(middle, 140, "ddd.......................ccc")
    put(middle - 4, 80, *["#" * 18] * 10, *["##kkk###jjj###kkk#"] * 2)
    pit(middle, 45, "..................eee")
    put(middle - 3, 3, *["##...##"] * 16)
    put(high + 4, 5, *["..."] * 5)
    put(middle - 1, 0, *["#####"] * 2)

    pit(high, 25, ".........##.........")
    put(high - 1, 90, "=+=###", *[".H.###"] * 8)
    pit(high, 105, "...====....====....")
    pit(high, 150, ".........###.........")
    put(high - 1, 194, "EE")
    return HEADER + "\n".join("".join(row) for row in cells)


def prove(path: Path) -> float:
    """Print, and return, the CPU seconds to read a level, find its route and verify it; infinite if none is found."""
    began = time.process_time()
    finder = Finder(read_level(path).level, Tuning(), path.stem)
    allowance = Allowance(ticks=3_000_000)
    replay = finder.route(allowance).replay
    seconds = time.process_time() - began
    route = f"a route of {replay.ticks / 60:.1f} s" if replay else "no route"
    print(f"{path.stem:<18}{seconds:5.1f} s of CPU, {allowance.ticks:7,} ticks simulated: {route}", flush=True)
    return seconds if replay else float("inf")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campaign", action="store_true", help="also prove each shipped level")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        text, level = Path(folder, "three-storeys.txt"), Path(folder, "three-storeys.tmx")
        text.write_text(draft(), encoding="utf-8")
        wickhill(["sketch", str(text), str(level)])
        times = [prove(level)]
    if arguments.campaign:
        times += [prove(path) for path in shipped_levels().values()]
        print(f"campaign: median {statistics.median(times[1:]):.1f} s, longest {max(times[1:]):.1f} s")
    return int(max(times) > LIMIT_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
