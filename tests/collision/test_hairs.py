"""Shapes that are off by a fraction of a pixel play as they look."""

import pytest

from platformer import Shape
from tests.movement.stage import FLOOR, HOP, always_grounded, box, count, highest, lift, near, play

BANKS = [box(-99, 0, 149, 64), box(110, 0, 200, 64)]
HAIRS = [1, 0.25, 0.01]


@pytest.mark.parametrize("up", HAIRS)
@pytest.mark.parametrize("kind", ["one_way", "ladder", "solid"])
@pytest.mark.parametrize("moving", [False, True])
def test_ground_a_hair_higher_is_walked_onto(up, kind, moving):
    span = box(50, -up, 60, 32, "one_way" if moving and kind == "ladder" else kind)
    path = play(
        [*BANKS, lift(span, 0.1, 0, 0.01) if moving else span], "right:70", step_height=0 if kind == "solid" else 8
    )
    assert path[-1].x > 120
    assert (highest(path), path[-1].y) == (near(-up), 0)


def test_a_bridge_is_taken_where_the_bank_slopes_away_under_it():
    bank = Shape(((-99, 0), (50, 0), (110, 30), (-99, 30)))
    path = play([bank, box(50, -0.5, 200, 8, "one_way")], "right:70")
    assert always_grounded(path)
    assert path[-1].y == -0.5


@pytest.mark.parametrize(("lip", "ends"), [(0.05, 0), (0.9, 0), (2, -100)])
def test_a_hairline_in_a_wall_is_no_ledge(lip, ends):
    path = play([FLOOR, box(6, -200, 32, 100), box(6 - lip, -100, 32, 100)], "right:60", at=(0, -140))
    assert (path[-1].y, count(path, "land")) == (ends, 1)


def test_a_hairline_is_no_step_and_no_ceiling():
    assert highest(play([FLOOR, box(20, -99, 32, 99), box(19.75, -4, 32, 4)], "right:30")) == 0
    path = play([FLOOR, box(6, -40, 32, 40), box(5.75, -140, 32, 100)], HOP)
    assert (highest(path), count(path, "bump")) == (near(-48, 0.5), 0)


def test_a_wide_ledge_holds_by_a_hair():
    assert play([box(5.9, 0, 32, 32)], "none:30", at=(0, -20))[-1].grounded
