"""The workshop in Chromium, on a level of 216 x 30 tiles. Run: python -m benchmarks.workshop

Each figure is the CPU time of the page's main thread, so a busy machine changes it little. Needs what the browser
tests need.
"""

import json
from random import Random
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from benchmarks.browser import metric
from benchmarks.dressing import large_draft
from platformer.game.shelf import Shelf, Shelved
from platformer.tools.library import campaign
from platformer.tools.web.runtime import local_runtime
from platformer.tools.web.site import build_site
from tests.app.helpers import MemoryStorage
from tests.browser.author import MouseAuthor
from tests.browser.helpers import Visit, launch
from tests.browser.test_touch import on_picture

FRAME_MS = 1000 / 60
STROKES, TESTS = 12, 5


def frame_cost(tab):
    before = metric(tab, "ThreadTime")
    tab.frame.evaluate("advance(1, 60)")
    return 1000 * (metric(tab, "ThreadTime") - before)


def stroke_costs(tab, random):
    """The frame after each move of the brush, which is the one that shows it dressed."""
    x, y, costs = random.randrange(40, 340), random.randrange(50, 200), []
    tab.page.mouse.move(*on_picture(tab, x, y))
    tab.page.mouse.down()
    for step in range(5):
        tab.page.mouse.move(*on_picture(tab, x + 16 * step, y))
        costs.append(frame_cost(tab))
    tab.page.mouse.up()
    tab.advance(1)
    return costs


def start_cost(author, pause, column):
    """From the key to the test's first picture, so many frames after an edit."""
    tab = author.tab
    author.drag((column, 15), (column, 24))
    tab.advance(pause)
    tab.page.keyboard.press("Enter")
    cost = frame_cost(tab)
    assert tab.status["screen"] == "trial"
    tab.page.keyboard.press("Escape")
    author.settle()
    return cost


def main():
    catalogue, storage, random = campaign(), MemoryStorage(), Random(1)
    Shelf(storage, catalogue.save_key).keep(Shelved(large_draft().with_setting("title", "Large").text()))
    shelf = f"Object.assign(localStorage, {json.dumps({key: data.decode() for key, data in storage.values.items()})})"
    site = build_site(catalogue, local_runtime())
    with sync_playwright() as playwright, launch(playwright) as browser:
        author = MouseAuthor(lambda *words: Visit(browser, *words), site, shelf)
        with author.tab as tab:
            author.load()
            tab.devtools.send("Performance.enable")
            author.push("Workshop", "1 Large", "Edit")
            tab.advance(60)
            idle = median(frame_cost(tab) for _ in range(30))
            strokes = [cost for _ in range(STROKES) for cost in stroke_costs(tab, random)]
            at_once, later = (
                [start_cost(author, pause, 8 + pause // 4 + n) for n in range(TESTS)] for pause in (0, 40)
            )
    stroke, slow = median(strokes), quantiles(strokes, n=20)[-1]
    print(f"a frame with no edit: {idle:.1f} ms")
    print(f"a brush stroke, dressed: {stroke:.0f} ms or {stroke / FRAME_MS:.1f} frames; one in 20 takes {slow:.0f} ms")
    print(
        f"a test starts in {median(at_once):.0f} ms straight after an edit, and in {median(later):.0f} ms after a pause"
    )


if __name__ == "__main__":
    main()
