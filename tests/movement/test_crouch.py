from dataclasses import replace
from functools import partial

import pytest

from tests.movement import stage
from tests.movement.stage import FLOOR, always_grounded, box, count, hills, ledge, lift, near, strides

play = partial(stage.play, crouch_height=12)
ROOF = box(20, -60, 60, 46)


def test_a_still_crouch_lowers_the_head_and_looks_down():
    path = play([FLOOR], "down:30 none:1")
    assert (path[30].state, path[30].height, path[30].y, path[30].look) == ("crouch", 12, 0, 1)
    assert (path[31].state, path[31].height, count(path, "crouch")) == ("idle", 24, 1)


def test_under_a_low_roof_it_crawls_on_and_cannot_jump():
    path = play([FLOOR, ROOF], "down:1 down+right:50 jump:3 none:9 down+jump:3 right:90")
    assert (path[60].height, count(path, "jump"), path[-1].height) == (12, 0, 24)
    assert max(strides(path[:90])) < 1


def test_safe_ground_has_room_to_stand():
    path = play([FLOOR, ROOF, box(60, -4, 8, 4, "hazard")], "down:1 down+right:75 none:5")
    assert (count(path, "hurt"), path[-1].height, path[-1].y) == (1, 24, 0)
    assert path[-1].x <= 14


def test_safe_ground_is_not_under_a_hazard_that_only_a_crouch_clears():
    path = play([FLOOR, box(20, -30, 60, 14, "hazard")], "down:1 down+right:60 none:60")
    assert count(path, "hurt") == 1


def test_it_does_not_stand_up_into_a_press_that_is_coming_down():
    press = lift(box(-40, -60, 80, 20), 0, 26, 30, wait=5)
    path = play([FLOOR, press], "down:30 none:60")
    assert (count(path, "crush"), path[-1].height) == (0, 12)


def test_only_a_crouch_at_a_run_slides_and_the_slide_dies_to_a_crawl():
    assert count(play([FLOOR], "right:3 right+down:20"), "slide") == 0
    path = play([FLOOR], "right:10 right+down:60")
    assert (path[11].state, path[11].vx, path[-1].state, path[-1].vx) == ("slide", near(120, 3), "crouch", near(48))


@pytest.mark.parametrize("kind", ["solid", "stairs", "one_way"])
def test_a_slide_down_a_slope_beats_a_run_and_a_jump_keeps_that(kind):
    hill = hills((-50, -25), (850, 425), kind=kind)
    slide, run = (play(hill, f"right:10 {held}:30 right+jump:1", at=(0, -3)) for held in ("right+down", "right"))
    assert always_grounded(slide[:-1])
    assert slide[-2].vx > 1.2 * run[-2].vx
    assert slide[-1].vx > 1.2 * run[-1].vx


def test_a_slide_dies_sooner_uphill_and_later_on_ice():
    def ticks(things):
        return sum(tick.state == "slide" for tick in play(things, "right:70 right+down:90"))

    ice = stage.Shape.box(-1000, 0, 3000, 32, grip=0.1)
    assert 0 < ticks(hills((-50, 0), (50, 0), (450, -200))) < ticks([FLOOR]) < ticks([ice])


@pytest.mark.parametrize(
    ("grip", "way", "state"), [(0.1, "right", "slide"), (0.1, "left", "crouch"), (1, "right", "crouch")]
)
def test_a_crawl_becomes_a_slide_only_down_an_icy_hill(grip, way, state):
    hill = [replace(shape, grip=grip) for shape in hills((-400, -200), (400, 200))]
    path = play(hill, f"none:5 down+{way}:60")
    assert (path[-1].state, count(path, "slide")) == (state, state == "slide")


def test_down_and_jump_drops_through_a_one_way_and_jumps_from_other_ground():
    assert count(play([ledge((-40, 0), (40, 0))], "down:5 down+jump:5"), "drop") == 1
    last = play([FLOOR], "down:5 down+jump:5")[-1]
    assert (last.state, last.height) == ("rise", 24)


def test_a_ladder_wins():
    path = play([box(-8, 0, 16, 64, "ladder")], "down:10")
    assert (path[-1].state, count(path, "crouch")) == ("climb", 0)


def test_a_lift_carries_a_crouch_under_a_roof():
    path = play([lift(box(-20, 0, 40, 8), 200, 0, 60), ROOF], "down:30 none:80")
    assert (path[50].height, path[-1].height, path[-1].x) == (12, 24, near(110))


def test_crawling_off_an_edge_under_a_roof_stands_up_on_the_way_down():
    path = play([box(-40, 0, 80, 32), ROOF], "down:1 down+right:90")
    assert (path[-1].grounded, path[-1].height) == (False, 24)
