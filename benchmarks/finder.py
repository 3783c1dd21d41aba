"""`python -m benchmarks.finder`: the time and memory that `wickhill check` takes. It needs Linux."""

import argparse
import json
import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks.finder_edits import impossible_edits, near_misses, small_edits
from platformer.cli.main import main as wickhill
from platformer.paths import shipped
from platformer.tools.library import route_path, shipped_levels

HERE = Path(__file__).parents[1]
PROOF_SECONDS, REPAIR_SECONDS, NAMING_SECONDS = 30, 1, 3
MOST_MEGABYTES = 500
SAMPLE_SECONDS = 0.02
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


class Check(NamedTuple):
    printed: str
    seconds: float
    """Of CPU, start-up included."""
    noted_after: float
    """Seconds on the clock until the first note; infinite if there was none."""
    ended_after: float
    megabytes: float

    @property
    def is_proof(self) -> bool:
        return bool(self.printed) and json.loads(self.printed)["beatable"]


def check_command(checkout: Path, *words: str | Path) -> list[str]:
    (entry,) = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["project"]["scripts"].values()
    module, _, function = entry.partition(":")
    return [sys.executable, "-c", f"import {module}; {module}.{function}()", "check", *map(str, words)]


def run_check(checkout: Path, *words: str | Path) -> Check:
    command, began, noted_after = check_command(checkout, *words), time.monotonic(), math.inf
    with subprocess.Popen(command, cwd=checkout, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        assert process.stdout
        assert process.stderr
        for line in process.stderr:
            if line.startswith("note: "):
                noted_after = min(noted_after, time.monotonic() - began)
        printed, usage = process.stdout.read(), os.wait4(process.pid, 0)[2]
    megabytes = usage.ru_maxrss * 1024 / 1e6
    return Check(printed, usage.ru_utime + usage.ru_stime, noted_after, time.monotonic() - began, megabytes)


@cache
def fresh_flag(checkout: Path) -> list[str]:
    """Release 0.1 has none, and always searches from nothing."""
    return ["--fresh"] * ("--fresh" in run_check(checkout, "--help").printed)


def prove(checkout: Path, level: str | Path) -> float:
    """Infinite if no route is found, or if something was wrongly said to seem out of reach."""
    check = run_check(checkout, level, "--json", "--no-moths", *fresh_flag(checkout))
    return check.seconds if check.is_proof and check.noted_after == math.inf else math.inf


def time_proofs(levels: Sequence[str | Path], other: Path | None) -> bool:
    """From nothing. The other checkout takes its turn at each level that it has too."""
    times, pairs = [], []
    for level in levels:
        times.append(prove(HERE, level))
        line = f"{Path(level).stem:<18}{times[-1]:5.1f} s"
        if other and (Path(level).is_absolute() or (other / "assets" / "levels" / f"{level}.tmx").exists()):
            pairs.append((times[-1], prove(other, level)))
            line += f"{pairs[-1][1]:6.1f} s"
        print(line, flush=True)
    print(f"median {statistics.median(times):.1f} s, longest {max(times):.1f} s")
    ratio = sum(ours for ours, _ in pairs) / sum(theirs for _, theirs in pairs) if pairs else 0
    if pairs:
        print(f"in all, {ratio:.2f} times the CPU of {other}")
    return max(times) <= PROOF_SECONDS and ratio <= 1


def copy_of(name: str, folder: Path) -> Path:
    """With its saved route beside it, as a designer's own map has."""
    path = shipped_levels()[name]
    if not (folder / "tilesets").exists():
        shutil.copytree(shipped("assets"), folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("sound"))
    copy = folder / path.parent.name / path.name
    shutil.copy(route_path(path), route_path(copy))
    return copy


def time_repairs(names: Sequence[str], folder: Path, was_checked: bool) -> bool:
    """Each edit is made to the level as it is shipped. Unless it `was_checked`, there is only its saved route."""
    times: dict[str, list[float]] = {}
    memory, kept = folder / "home", folder / "kept"
    for name in names:
        path, line = copy_of(name, folder), f"{name:<18}"
        kept.mkdir(exist_ok=True)
        if was_checked:
            run_check(HERE, path, "--no-moths")
            shutil.copytree(memory, kept, dirs_exist_ok=True)
        for edit, text in small_edits(path).items():
            path.write_text(text, "utf-8")
            shutil.rmtree(memory, ignore_errors=True)
            shutil.copytree(kept, memory)
            check = run_check(HERE, path, "--json", "--no-moths", "--seconds=10")
            times.setdefault(edit, []).append(check.seconds if check.is_proof else math.inf)
            line += f"  {edit} {times[edit][-1]:.2f} s"
        print(line, flush=True)
    for edit, all_times in times.items():
        in_time = f"{sum(seconds < REPAIR_SECONDS for seconds in all_times)} of {len(all_times)} in time"
        print(f"{edit}: median {statistics.median(all_times):.2f} s, longest {max(all_times):.2f} s, {in_time}")
    return all(seconds < REPAIR_SECONDS for all_times in times.values() for seconds in all_times)


def is_named_in_time(label: str, path: Path, seconds: float) -> bool:
    check = run_check(HERE, path, "--json", "--no-moths", f"--seconds={seconds}")
    verdict = json.loads(check.printed)["search"]
    named_after = min(check.noted_after, math.inf if verdict == "timeout" else check.ended_after)
    ending = f"{verdict} after {check.ended_after:.1f} s, {check.megabytes:.0f} MB"
    print(f"{label:<28}named after {named_after:.1f} s; {ending}", flush=True)
    return check.is_proof or (named_after <= NAMING_SECONDS and check.megabytes < MOST_MEGABYTES)


def time_failures(names: Sequence[str], folder: Path, seconds: float) -> bool:
    is_met = True
    for name in names:
        path = copy_of(name, folder)
        for edit, text in impossible_edits(path).items():
            path.write_text(text, "utf-8")
            is_met &= is_named_in_time(f"{name}, {edit}", path, seconds)
    return is_met


def time_near_misses(folder: Path, seconds: float) -> bool:
    is_met = True
    for name, text in near_misses().items():
        path = folder / f"{name}.txt"
        path.write_text(text, "utf-8")
        is_met &= is_named_in_time(name, path, seconds)
    return is_met


def weigh_failures(names: Sequence[str], folder: Path, seconds: float) -> bool:
    """All the levels in one command, each with a lantern too high, and each searched for all its time."""
    paths = [copy_of(name, folder) for name in names]
    for path in paths:
        path.write_text(impossible_edits(path)["too high"], "utf-8")
    command, peak = check_command(HERE, *paths, "--no-moths", "--thorough", f"--seconds={seconds}"), 0.0
    with subprocess.Popen(command, cwd=HERE) as process:
        while process.poll() is None:
            peak = max(peak, megabytes_of(process.pid))
            time.sleep(SAMPLE_SECONDS)
    print(f"all processes together peaked at {peak:.0f} MB")
    return peak < MOST_MEGABYTES


def megabytes_of(process: int) -> float:
    """With its children. What they share is counted for each."""
    with suppress(OSError):  # It may have just ended.
        own = int(Path(f"/proc/{process}/statm").read_bytes().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
        lists = Path(f"/proc/{process}/task").glob("*/children")
        return own + sum(megabytes_of(int(child)) for file in lists for child in file.read_bytes().split())
    return 0.0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    measures = "proofs", "repairs", "first-repairs", "failures", "near-misses", "memory", "large"
    parser.add_argument("what", choices=measures)
    parser.add_argument("names", nargs="*", metavar="LEVEL", help="shipped levels (default: all)")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="time another checkout's proofs too")
    parser.add_argument("--seconds", type=float, default=60, metavar="N", help="for each failure (default 60)")
    arguments = parser.parse_intermixed_args()
    names = arguments.names or list(shipped_levels())
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # An installed program has its bytecode, so the commands may keep theirs, outside the checkouts.
        os.environ |= {"WICKHILL_HOME": str(folder / "home"), "OPENBLAS_NUM_THREADS": "1"}
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(folder / "bytecode"))
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for checkout in filter(None, (HERE, arguments.against)):
            prove(checkout, "first-light")
        if arguments.what.endswith("repairs"):
            return int(not time_repairs(names, folder, was_checked=arguments.what == "repairs"))
        if arguments.what == "memory":
            return int(not weigh_failures(names, folder, arguments.seconds))
        if arguments.what == "failures":
            return int(not time_failures(names, folder, arguments.seconds))
        if arguments.what == "near-misses":
            return int(not time_near_misses(folder, arguments.seconds))
        if arguments.what == "large":
            text, names = folder / "three-storeys.txt", [folder / "three-storeys.tmx"]
            text.write_text(draft(), encoding="utf-8")
            wickhill(["sketch", str(text), str(names[0])])
        return int(not time_proofs(names, arguments.against))


if __name__ == "__main__":
    sys.exit(main())
