"""The game in Chromium beside the bare page: `python -m benchmarks.browser` prints the table of docs/performance.md.

Needs what the browser tests need, and a quiet machine.
"""

import argparse
import os
import platform
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from platformer.lamplighter import WICKHILL
from platformer.tools.library import campaign
from platformer.tools.web.files import make_zip, read_folder
from platformer.tools.web.page import fill
from platformer.tools.web.runtime import local_runtime
from platformer.tools.web.site import build_site
from tests.browser.helpers import ALL_DOWNLOADED, MANUAL_CLOCK, Visit, before_title, launch

SETTLING_FRAMES = 2  # these come before the clock starts
WARM_UP_FRAMES = 90  # the browser is still optimising WebAssembly
LIGHTING_FRAMES = 30  # a lantern's light is worked out over about this many
# Times the game's share of each frame, and keeps WebAssembly's exports so that its heap can be read.
METER = """{
  const request = requestAnimationFrame, instantiate = WebAssembly.instantiate;
  window.costs = [];
  window.requestAnimationFrame = callback => request(time => {
    const start = realNow();
    callback(time);
    costs.push(realNow() - start);
  });
  WebAssembly.instantiate = async (...words) => {
    const made = await instantiate(...words);
    window.sbrk ??= made.exports?.sbrk;
    return made;
  };
}"""
REAL_CLOCK = "window.realNow = performance.now.bind(performance);"
LIVE, STEPPED = [REAL_CLOCK + METER], [REAL_CLOCK + MANUAL_CLOCK + METER]


@dataclass
class Watched:
    """Some seconds of a page running in real time."""

    load_seconds: float
    frame_ms: float
    frames_a_second: float
    costs: list[float]


def bare_site(runtime):
    bare = read_folder(Path(__file__).with_name("bare"))
    page = fill(bare["index.html"].decode(), {"wheel": runtime.wheel})
    files = {f"runtime/{name}": content for name, content in read_folder(runtime.folder).items()}
    return files | {"index.html": page.encode(), "game.apk": make_zip({"main.py": bare["main.py"]})}


def metric(tab, name):
    metrics = tab.devtools.send("Performance.getMetrics")["metrics"]
    return next(found["value"] for found in metrics if found["name"] == name)


def watch(playwright, site, query, seconds, slowdown=1, left_out=SETTLING_FRAMES):
    """In a new browser each time, so that nothing compiled or cached carries over."""
    with launch(playwright) as browser, Visit(browser, site, query, LIVE) as tab:

        def reading():
            return metric(tab, "TaskDuration"), time.perf_counter(), tab.frame.evaluate("costs.splice(0)")

        began = time.perf_counter()
        assert tab.load().state == "running", tab.text
        load_seconds = time.perf_counter() - began
        tab.page.keyboard.press("q")  # a gesture, so that sound is really mixed
        tab.until(f"costs.length > {left_out}")
        tab.devtools.send("Performance.enable")
        tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        busy_before, began, _ = reading()
        tab.page.wait_for_timeout(seconds * 1000)
        busy, ended, costs = reading()
    return Watched(load_seconds, 1000 * (busy - busy_before) / len(costs), len(costs) / (ended - began), costs)


def step(tab, frames):
    """The cost of each of the next frames, a tick each, in ms."""
    tab.advance(frames)
    return tab.frame.evaluate("costs.splice(0)")


def survey(browser, site, catalogue, name):
    """A level's whole route: its mean CPU time a frame, and the cost of each frame in which a lantern lights up."""
    route = catalogue.load_route(name)
    run, lightings = route.start(WICKHILL, catalogue.load_level(name)), []
    for buttons in route.buttons():
        run.step(buttons)
        if "light" in run.events:
            lightings.append(run.tick)
    with Visit(browser, site, f"?watch={name}", STEPPED) as tab:
        tab.load().until(ALL_DOWNLOADED)
        costs = step(tab, WARM_UP_FRAMES)
        tab.devtools.send("Performance.enable")
        before, frames = metric(tab, "ThreadTime"), route.ticks + 1 - WARM_UP_FRAMES
        costs += step(tab, frames)
        mean = 1000 * (metric(tab, "ThreadTime") - before) / frames
    print(f"{name}: {mean:.2f} ms of CPU a frame", file=sys.stderr)
    return mean, [cost for tick in lightings for cost in costs[tick : tick + LIGHTING_FRAMES]]


def entering(browser, site):
    """The longest frame from the title into the first level."""
    with Visit(browser, site, "?probe=1", STEPPED) as tab:
        tab.load().until(ALL_DOWNLOADED)
        step(tab, 2 * WARM_UP_FRAMES)
        tab.page.keyboard.press("Enter")
        costs = step(tab, 60)
        assert tab.status["screen"] == "play"
    return max(costs)


def memory(browser, site, name, route_ticks, minutes):
    """MB in use after one run of the route, after more minutes of it, and after 100 restarts on top."""
    with Visit(browser, site, f"?watch={name}&probe=1", STEPPED) as tab:

        def replay(times, ticks):
            for _ in range(times):
                tab.page.keyboard.press("r")
                step(tab, ticks)
                assert tab.status["tick"] <= ticks
            tab.devtools.send("HeapProfiler.collectGarbage")
            javascript = tab.devtools.send("Runtime.getHeapUsage")["usedSize"]
            return (tab.frame.evaluate("sbrk(0)") + javascript) / 1e6

        tab.load().until(ALL_DOWNLOADED)
        step(tab, 1)
        return replay(1, route_ticks), replay(-(-minutes * 3600 // route_ticks), route_ticks), replay(100, 30)


def compared(figure, game, bare, unit, target):
    ratio = median(ours / theirs for ours, theirs in zip(game, bare, strict=True))
    return figure, f"{median(game):.2f} {unit}, **{ratio:.2f}×**", f"{median(bare):.2f} {unit}", target


def measure(playwright, runtime, arguments):
    catalogue = campaign()
    site, bare = build_site(catalogue, runtime), bare_site(runtime)
    with patch("platformer.tools.web.site.with_shared_calls", lambda module: module):
        as_published = build_site(catalogue, runtime)
    ticks = {entry.name: entry.route_ticks for entry in catalogue.entries}
    with launch(playwright) as browser:
        levels = {name: survey(browser, site, catalogue, name) for name in arguments.levels or ticks}
        busiest = max(levels, key=levels.get)
        lighting = [cost for _, costs in levels.values() for cost in costs]
        entry = median(entering(browser, site) for _ in range(3))
        megabytes = memory(browser, site, busiest, ticks[busiest], arguments.minutes)
    pages = (site, f"?watch={busiest}"), (bare, ""), (as_published, f"?watch={busiest}")
    seconds = min(8, (ticks[busiest] - WARM_UP_FRAMES) / 60 - 1)
    rounds = [[watch(playwright, *page, seconds) for page in pages] for _ in range(arguments.rounds)]
    sides = list(zip(*rounds, strict=True))
    costs = [cost for watched in sides[0] for cost in watched.costs]
    throttled = [watch(playwright, *page, seconds, 4, WARM_UP_FRAMES) for page in pages[:2]]
    *frames, _ = ([watched.frame_ms for watched in side] for side in sides)
    *loads, loads_as_published = ([watched.load_seconds for watched in side] for side in sides)
    return [
        compared(f"Main-thread time a frame, in the busiest level (`{busiest}`)", *frames, "ms", "1.5×"),
        compared("Time to the first frame of that level", *loads, "s", "0.5×"),
        compared("The same, if the build does not rewrite the runtime", loads_as_published, loads[1], "s", ""),
        (
            "The game's own work in a frame: median, 99th percentile",
            f"{median(costs):.1f}, {quantiles(costs, n=100)[98]:.1f} ms",
            "",
            "",
        ),
        ("Frames a second, CPU throttled 4×", *(f"{watched.frames_a_second:.0f}" for watched in throttled), "60"),
        (
            "Frames in which a lantern lights up, in all levels: 99th percentile, longest",
            f"{quantiles(lighting, n=100)[98]:.1f}, {max(lighting):.0f} ms",
            "",
            "",
        ),
        ("Longest frame on entering a level from the title", f"{entry:.0f} ms", "", ""),
        (
            f"Memory after one run, {arguments.minutes} more minutes, 100 restarts",
            "{:.1f}, {:.1f}, {:.1f} MB".format(*megabytes),
            "",
            "no growth",
        ),
        ("The whole site", *(f"{sum(map(len, files.values())) / 1e6:.1f} MB" for files in (site, bare)), "18 MB"),
        ("Before the title, gzipped", *(f"{before_title(files) / 1e6:.2f} MB" for files in (site, bare)), "6.5 MB"),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", metavar="LEVEL", nargs="*", help="look for the busiest among these only")
    parser.add_argument("--rounds", type=int, default=5, help="pairs of runs, of which the median is taken")
    parser.add_argument("--minutes", type=int, default=10, help="of play for the memory figure, run at full speed")
    arguments = parser.parse_args()
    runtime = local_runtime() or sys.exit("Run `wickhill build` once, or set WICKHILL_RUNTIME_DIR.")
    with sync_playwright() as playwright:
        rows = measure(playwright, runtime, arguments)
        with launch(playwright) as browser:
            print(
                f"Chromium {browser.version}, headless with no GPU, on {os.cpu_count()} {platform.machine()} cores.\n"
            )
    for row in [("Figure", "Wickhill", "Bare page", "Target"), ("---",) * 4, *rows]:
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
