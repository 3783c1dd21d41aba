"""How long `wickhill check` takes on one core: for a 200 × 60 level, and with `--campaign` for each shipped one."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from platformer.cli.main import main as wickhill
from platformer.tools.library import shipped_levels

HERE = Path(__file__).parents[1]
LIMIT_SECONDS = 60
LIMIT_RATIO = 1.05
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


def run_check(checkout: Path, *words: str) -> tuple[str, float]:
    """What the command of that checkout prints, and its CPU seconds, start-up included."""
    (entry,) = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["project"]["scripts"].values()
    module, _, function = entry.partition(":")
    command = [sys.executable, "-B", "-c", f"import {module}; {module}.{function}()", "check", *words]
    before = os.times()
    printed = subprocess.run(command, cwd=checkout, capture_output=True, text=True, check=False).stdout
    after = os.times()
    return printed, after.children_user + after.children_system - before.children_user - before.children_system


def prove(checkout: Path, level: str) -> float:
    """CPU seconds to read a level, find its route and verify it, less those to start; infinite if none is found."""
    usage, start_up = run_check(checkout, "--help")
    printed, seconds = run_check(checkout, level, "--json", "--no-moths", *["--fresh"] * ("--fresh" in usage))
    return seconds - start_up if printed and json.loads(printed)["beatable"] else float("inf")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campaign", type=int, nargs="?", const=1000, default=0, metavar="N", help="the first N")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="time another checkout too, level by level")
    arguments = parser.parse_args()
    checkouts = [HERE, *filter(None, [arguments.against])]
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        text, large = Path(folder, "three-storeys.txt"), Path(folder, "three-storeys.tmx")
        text.write_text(draft(), encoding="utf-8")
        wickhill(["sketch", str(text), str(large)])
        for level in [str(large), *list(shipped_levels())[: arguments.campaign]]:
            rows.append([prove(checkout, level) for checkout in checkouts])
            print(f"{Path(level).stem:<20}" + "".join(f"{seconds:6.1f} s" for seconds in rows[-1]), flush=True)
    ours, *theirs = zip(*rows, strict=True)
    if arguments.campaign:
        print(f"campaign: median {statistics.median(ours[1:]):.1f} s, longest {max(ours[1:]):.1f} s")
    ratio = sum(ours) / sum(theirs[0]) if theirs else 1.0
    if theirs:
        print(f"in all, {ratio:.2f} times the CPU of {arguments.against}")
    return int(max(ours) > LIMIT_SECONDS or ratio > LIMIT_RATIO)


if __name__ == "__main__":
    sys.exit(main())
