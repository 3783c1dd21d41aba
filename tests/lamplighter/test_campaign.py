"""Each shipped level, under today's simulation and default tuning."""

from dataclasses import replace

import pytest

from platformer.controller.buttons import parse_script
from platformer.lamplighter import WICKHILL
from platformer.tools.library import campaign

CAMPAIGN = campaign()
NAMES = [entry.name for entry in CAMPAIGN.entries]
MASHING = ["right:1500", "right+jump:24 right:6 " * 50, "right+jump:14 right+jump+dash:10 right:16 " * 40]


def test_there_are_seven_districts_of_six():
    districts = [entry.district for entry in CAMPAIGN.entries]
    names = "meadows", "market", "mills", "belfry", "harbour", "frost", "crags"
    assert districts == [name for name in names for _ in range(6)]


@pytest.mark.parametrize("name", NAMES)
def test_its_route_finishes_unharmed_on_its_digest_and_mashing_does_not(name):
    level, route = CAMPAIGN.load_level(name), CAMPAIGN.load_route(name)
    assert route.doubts(WICKHILL, level) == []
    run, events = replace(route, tuning=WICKHILL.tuning_for(level)).start(WICKHILL, level), set()
    for buttons in route.buttons():
        run.step(buttons)
        events.update(run.events)
    assert (run.finished, run.digest(), events & {"respawn", "flame_out"}) == (True, route.digest, set())
    assert 12 <= run.tick / 60 <= 90

    for script in MASHING:
        run = WICKHILL.start(level)
        for buttons, ticks in parse_script(script):
            for _ in range(ticks):
                run.step(buttons)
        assert not run.finished
