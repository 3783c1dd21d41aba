"""Crates. `play` also holds each scene to the laws of the long run, and to its mirror image."""

from itertools import pairwise

import pytest

from platformer import RIGHT, Character, Crate, Game, Shape, World
from platformer.level.level import Level, Placement
from tests.movement.stage import FLOOR, box, count, hills, lift, near, play, strides

WALL = box(120, -99, 16, 99)


def crate(x, y=-16):
    return box(x, y, 16, 16)


def places(tick):
    return [(round(each.left, 2), round(each.top, 2)) for each in tick.world.crates]


def test_it_is_pushed_evenly_and_stops_at_a_wall():
    path = play([FLOOR, WALL], "right:140", crates=[crate(20)])
    assert strides(path[20:90]) == [near(55 / 60)] * 69
    assert all(tick.x + 6 == near(tick.world.crates[0].left) for tick in path[20:])
    assert (places(path[-1]), path[-1].x) == ([(104, -16)], near(98))


def test_pushing_can_be_off_and_is_always_slower_than_a_run():
    assert places(play([FLOOR], "right:40", crates=[crate(20)], push=False)[-1]) == [(20, -16)]
    assert strides(play([FLOOR], "right:40", crates=[crate(8)], run_speed=40))[-1] == near(30 / 60)


def test_a_row_and_what_is_stacked_on_it_go_together():
    path = play([FLOOR, WALL], "right:140", crates=[crate(20), crate(36), crate(36, -32), crate(38, -60)])
    assert places(path[-1]) == [(88, -16), (104, -16), (104, -32), (104, -48)]


def test_it_follows_slopes_with_its_load():
    ground = hills((-50, 0), (40, 0), (72, -16), (104, -16), (136, 0), (400, 0))
    path = play(ground, "right:220", crates=[crate(10), crate(10, -32)])
    (x, y), upper = places(path[-1])
    assert (x > 150, y, upper) == (True, -16, (x, -32))
    assert min(strides(path[10:120])) == near(55 / 60)
    assert min(tick.world.crates[0].top for tick in path) == -32


@pytest.mark.parametrize("belt", [0, 47])
def test_it_fills_a_hole_of_its_own_width(belt):
    ground = [box(-50, 0, 90, 16, belt=belt), box(56, 0, 200, 16), box(-50, 16, 300, 16)]
    path = play(ground, "none:60 right:100", at=(-40, 0), crates=[crate(10)])
    assert (places(path[-1]), path[-1].y) == ([(40, 0)], 0)
    assert path[-1].x > 70


def test_one_that_falls_on_him_rests_there_until_he_leaves():
    path = play([FLOOR], "none:40 jump:10 right:40", crates=[crate(-8, -90)])
    assert places(path[40]) == places(path[50]) == [(-8, -40)]
    assert (places(path[-1]), count(path, "respawn")) == ([(-8, -16)], 0)


def test_on_a_lift_he_takes_up_the_one_on_his_head():
    path = play([lift(box(-30, 0, 60, 8), 0, -200, 90)], "none:60", crates=[crate(-8, -40)])
    assert (path[-1].y, places(path[-1]), count(path, "respawn")) == (near(-90), [(-8, -130)], 0)


@pytest.mark.parametrize(("dx", "dy"), [(60, 0), (0, -60), (0, 60), (36, -48)])
def test_a_stack_rides_a_mover_with_him_on_top(dx, dy):
    path = play([lift(box(-30, 0, 60, 8), 2 * dx, 2 * dy, 60)], "none:60", (0, -32), crates=[crate(-8), crate(-8, -32)])
    assert places(path[-1]) == [(dx - 8, dy - 16), (dx - 8, dy - 32)]
    assert (path[-1].x, path[-1].y, count(path, "land")) == (near(dx), near(dy - 32), 0)


def test_a_belt_brings_it_to_him_and_crushes_neither():
    path = play([box(-200, 0, 400, 16, belt=120), WALL], "none:120", crates=[crate(-60)])
    assert (places(path[-1]), path[-1].x, count(path, "respawn")) == ([(92, -16)], 114, 0)


def test_a_mover_pushes_him_and_the_crate_beyond_him():
    path = play([FLOOR, lift(box(-40, -40, 30, 40), 200, 0, 60)], "none:60", crates=[crate(10)])
    assert (path[-1].x, places(path[-1]), count(path, "respawn")) == (near(56), [(62, -16)], 0)


def test_it_floats_at_rest():
    path = play([FLOOR, box(40, -120, 99, 120, "water")], "none:200", crates=[crate(50, -300), crate(99)])
    assert places(path[-1]) == [(50, -126), (99, -126)]
    assert path[-1].world is path[-2].world


def test_one_that_falls_out_or_is_crushed_returns():
    path = play([box(-50, 0, 80, 16)], "right:30 left:20 none:60", bottom=60, crates=[crate(20)])
    assert max(places(tick)[0][1] for tick in path) > 40
    assert places(path[-1]) == [(20, -16)]
    path = play([FLOOR, WALL, lift(box(40, -40, 16, 40), 60, 0, 60)], "none:60", crates=[crate(70)])
    assert any(tick.world.lost for tick in path)


def test_at_rest_it_costs_nothing_and_it_wakes_when_its_floor_goes():
    hero = Character(World([FLOOR], switched=[box(40, -32, 16, 16)]).with_crate(0, 40, -48, 16, 16), 0, 0)
    hero.world = hero.world.with_crate(1, 40, -64, 16, 16)
    worlds = [hero.step() or hero.world for _ in range(4)]
    assert all(one is other and not one.awake for one, other in pairwise(worlds))
    hero.world = hero.world.switch(0, False)
    for _ in range(30):
        hero.step()
    assert places(hero) == [(40, -16), (40, -32)]


def test_in_a_game_the_thing_follows_its_box_and_a_copy_keeps_its_own():
    level = Level(
        "yard",
        (0, -99, 300, 99),
        (20, 0),
        (Shape.box(0, 0, 300, 16),),
        things=(Placement("crate", (40, -60, 56, -44), {}),),
    )
    run = Game("Yard").start(level)
    twin, events = run.copy(), set()
    for buttons in [0] * 30 + [RIGHT] * 60:
        run.step(buttons)
        events.update(run.events)
    assert run.find(Crate)[0].rect == pytest.approx(run.world.crates[0].rect)
    assert (run.find(Crate)[0].x > 80, events) == (True, {"push", "crate_land"})
    assert twin.find(Crate)[0].rect == twin.world.crates[0].rect == (40, -60, 16, 16)


def test_a_load_that_meets_an_overhang_is_not_pressed_into_its_carrier():
    overhang = Shape(((50, -40), (90, -40), (90, -20)))
    lower, upper = places(play([FLOOR, overhang], "right:120", crates=[crate(20), crate(20, -32)], height=12)[-1])
    assert lower[0] > upper[0] + 16


def test_a_jump_rids_him_of_a_crate_that_he_cannot_walk_out_from_under():
    shaft = [FLOOR, box(-24, -60, 16, 60), box(8, -60, 16, 60)]
    trapped = play(shaft, "none:40 jump:1 none:2 jump:8", crates=[crate(-8, -120)])
    assert (places(trapped[40]), places(trapped[41])) == ([(-8, -40)], [(-8, -120)])
    assert trapped[-1].y < -20
    assert places(play(shaft[:2], "none:40 jump:5", crates=[crate(-8, -120)])[-1]) == [(-8, -40)]


def test_the_short_cut_for_a_plain_push_changes_no_bit(monkeypatch):
    def played():
        ground = [*hills((-50, 0), (60, 0), (92, -16), (200, -16)), box(150, -99, 16, 99)]
        path = play(ground, "right:200", crates=[crate(20.3), crate(120, -32)])
        return [(tick.x, tick.y, tick.vx, tick.pushing, tick.world.state, tick.world.awake) for tick in path]

    quick = played()
    monkeypatch.setattr("platformer.controller.crates.push_plainly", lambda *_: False)
    assert played() == quick
