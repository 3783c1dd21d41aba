"""A crowd of awake walkers in Chromium: `python -m benchmarks.walkers [COUNT]`. Needs what the browser tests need."""

import argparse
import json
import sys
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.browser import STEPPED, WARM_UP_FRAMES, metric, step, watch
from platformer.tools.project import open_project
from platformer.tools.scratch import scratch_folder
from platformer.tools.web.files import write_folder
from platformer.tools.web.runtime import local_runtime
from platformer.tools.web.site import build_site
from tests.browser.helpers import Visit, launch

SCRIPT = b'from platformer import Game\n\ngame = Game("Crowd", levels=["crowd.tmj"])\n'
FLOORS, FRAMES = 8, 300


def crowd(count):
    """One screen of floors, each with a hill and two edges. Every walker is in sight, and none can reach the hero."""
    objects = [
        {"type": "spawn", "x": 8, "y": 256, "point": True},
        {"type": "solid", "y": 256, "width": 16, "height": 16},
    ]
    hill = [{"x": 0, "y": 0}, {"x": 24, "y": -8}, {"x": 48, "y": 0}]
    for y in range(40, 40 + 30 * FLOORS, 30):
        objects.append({"type": "solid", "x": 48, "y": y, "width": 416, "height": 4})
        objects.append({"type": "solid", "x": 400, "y": y, "polygon": hill})
    for number in range(count):
        place = {"x": 60 + 330 * number / count, "y": 40 + 30 * (number % FLOORS), "point": True}
        facing = {"name": "facing", "type": "int", "value": 1 if number % 3 else -1}
        objects.append({"type": "walker", **place, "properties": [facing]})
    numbered = [{"id": number, "x": 0} | one for number, one in enumerate(objects, 1)]
    layers = [{"type": "objectgroup", "name": "Things", "objects": numbered}]
    size = {"width": 30, "height": 17, "tilewidth": 16, "tileheight": 16}
    return json.dumps({"type": "map", "orientation": "orthogonal", "tilesets": [], "layers": layers} | size).encode()


def site_of(count, runtime):
    with scratch_folder() as folder:
        write_folder(folder, {"game.py": SCRIPT, "crowd.tmj": crowd(count)})
        project = open_project([folder / "game.py"])
        catalogue = project.catalogue()
        run = project.game.start(catalogue.load_level("crowd"))
        for _ in range(WARM_UP_FRAMES + FRAMES):
            run.step(0)
        assert sum(walker.body.tick == run.tick for walker in run.seen_roaming()) == count, "some are asleep or gone"
        return build_site(catalogue, runtime, project)


def processor_ms(playwright, site):
    """A frame's cost in processor time, which other programs on the machine hardly change."""
    with launch(playwright) as browser, Visit(browser, site, "?level=crowd", STEPPED) as tab:
        step(tab.load(), WARM_UP_FRAMES)
        tab.devtools.send("Performance.enable")
        before = metric(tab, "ThreadTime")
        step(tab, FRAMES)
        return 1000 * (metric(tab, "ThreadTime") - before) / FRAMES


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=200)
    count = parser.parse_args().count
    runtime = local_runtime() or sys.exit("Run `wickhill build` once, or set WICKHILL_RUNTIME_DIR.")
    site = site_of(count, runtime)
    with sync_playwright() as playwright:
        cost, empty = processor_ms(playwright, site), processor_ms(playwright, site_of(0, runtime))
        print(f"{count} walkers: {cost:.1f} ms of processor time a frame, of 16.7; {cost / empty:.1f}× that of none")
        live = watch(playwright, site, "?level=crowd", 5)
    print(f"In real time: {live.frames_a_second:.0f} frames a second, of {median(live.costs):.1f} ms each (median)")


if __name__ == "__main__":
    main()
