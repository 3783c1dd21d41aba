from dataclasses import replace

import pytest

from platformer import Shape
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.far_side import Storm
from platformer.level.level import Placement
from tests.app.view.helpers import Stage, floor, level_of
from tests.game.helpers import STREET, play, street, thing

POOL = Shape.box(-400, -200, 800, 200, "water")
TOWER = (*STREET, *(Shape.box(-40, -48 * storey, 80, 4, "one_way") for storey in range(1, 9)))
CLIMB = "jump:24 none:8 "


@pytest.mark.parametrize("speed", [-50, 90])
def test_a_current_carries_a_swimmer_at_its_speed_and_nobody_else(speed):
    current = Placement("current", (-400, -200, 400, 0), {"x": speed})
    wet, dry = (WICKHILL.start(street(current, shapes=(*STREET, *water), spawn=(0, -180))) for water in ([POOL], []))
    play(wet, "none:90")
    before = wet.hero.x
    play(wet, "none:60")
    play(dry, "none:90")
    assert (wet.hero.x - before, dry.hero.x) == (pytest.approx(speed, abs=1), 0)


def test_an_icicle_misses_a_runner_hits_one_who_stops_and_grows_back():
    level = street(thing("icicle", 96, -80, width=8))
    assert play(WICKHILL.start(level), "right:120") == ["icicle", "shatter"]
    run = WICKHILL.start(level)
    assert play(run, "right:47 none:60")[:3] == ["icicle", "hurt", "respawn"]
    assert "icicle" not in play(run, "none:200") and not run.timers


def test_a_roof_shelters_from_an_icicle():
    run = WICKHILL.start(street(thing("icicle", 96, -80, width=8), shapes=(*STREET, Shape.box(60, -40, 80, 8))))
    assert play(run, "right:47 none:90") == []


def chase(*more):
    return WICKHILL.start(street(Placement("storm", (-100, -500, 100, 60)), *more, shapes=TOWER))


def test_the_storm_catches_one_who_waits_and_falls_back_and_a_climber_stays_ahead():
    run = chase()
    assert play(run, "none:160").count("hurt") == 1 and run.find(Storm)[0].top > 40
    assert "hurt" not in play(chase(), CLIMB * 8)


def test_the_storm_waits_below_an_unlit_lantern():
    run = chase(thing("lantern", 60, -48, height=40))
    assert "hurt" not in play(run, CLIMB * 3 + "none:600")
    assert run.find(Storm)[0].top == -28


MOVES = {"crouch_height": 12, "ledge_grab": True, "wall_climb_ticks": 60, "dash_directions": 8}


@pytest.mark.parametrize(
    ("extra", "script", "animations"),
    [
        ([], "down:9 down+right:9 none:1 right:20 down+right:9", {"crouch", "crawl", "slide"}),
        ([Shape.box(20, -64, 50, 64)], "right+jump:50 none:5 up:30", {"hang", "pull_up"}),
        ([Shape.box(20, -400, 50, 400)], "right+up:70", {"wall_climb", "wall_climb_tired"}),
        ([Shape.box(-99, -60, 200, 60, "water")], "right:20 none:100", {"swim_under", "swim"}),
        ([], "jump:9 up+dash:9 none:70 jump:20 down+right+dash:3", {"dash_up", "dash_down_forward"}),
        ([thing("crate", 20)], "right:40", {"push"}),
    ],
)
def test_each_new_move_has_its_own_frames(extra, script, animations):
    shapes, things = ([one for one in extra if isinstance(one, kind)] for kind in (Shape, Placement))
    stage = Stage(replace(level_of(floor(), *shapes, things=things), tuning=MOVES))
    assert animations <= {stage.picture() and stage.view._lamplighter.animation for _ in stage.ticks(script)}
