"""The fields are shortest paths, and the model's jumps are about as long as real ones."""

import math
from dataclasses import replace

import numpy as np
import pytest

from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.controller.buttons import JUMP, RIGHT
from platformer.controller.tuning import Tuning
from platformer.finder.fields import distances
from platformer.finder.frontier import Frontier
from platformer.finder.graph import MoveIndex
from platformer.finder.grid import MAX_CELLS
from platformer.finder.guide import Guide
from platformer.finder.reach import Reach
from platformer.finder.survey import Survey
from platformer.lamplighter import WICKHILL
from platformer.level.level import Level, Placement
from platformer.tools.library import level_path, read_for
from tests.finder.helpers import search


@pytest.mark.parametrize("seed", range(3))
def test_distances_agree_with_bellman_ford(seed):
    random = np.random.default_rng(seed)
    sources, targets = random.integers(0, 200, (2, 500)).astype(np.int32)
    costs = random.integers(1, 40, 500).astype(np.float32)
    expected = np.full(200, np.inf)
    expected[[3, 7]] = 0
    for _ in range(200):
        np.minimum.at(expected, sources, expected[targets] + costs)
    order = sources.argsort()
    departures = MoveIndex(np.bincount(sources, minlength=200), targets[order], costs[order])
    assert distances(departures.reversed(), np.array([3, 7], np.int32)).tolist() == expected.tolist()


def empty_room(tuning, spawn, shapes):
    return WICKHILL.start(Level("room", (-9000, -9000, 9000, 9000), spawn, shapes), tuning)


def guide_of(run):
    survey = Survey(WICKHILL, run)
    return Guide(survey, Reach(survey))


def _model_reaches(tuning, shapes, rect):
    run = empty_room(tuning, (-40, 0), (Shape.box(-64, 0, 64, 16), *shapes))
    guide = guide_of(run)
    return guide.field((rect,))[guide.locate(run.hero)[0]] < math.inf


@pytest.mark.parametrize("tuning", [Tuning(dash=False), Tuning(dash=False, run_speed=200, jump_height=90)])
def test_the_model_crosses_the_gaps_that_a_jump_does(tuning):
    run = empty_room(tuning, (-40, 0), (Shape.box(-64, 0, 64, 16),))
    while run.hero.grounded:
        run.step(RIGHT)
    run.step(RIGHT | JUMP)
    while run.hero.y < 0:
        run.step(RIGHT | JUMP)
    reach = run.hero.x + tuning.width / 2

    def crosses(gap):
        return _model_reaches(tuning, [Shape.box(gap, 0, 96, 1)], (gap + 80, -16, gap + 96, -8))

    assert crosses(reach - 12)
    assert not crosses(reach + 40)


def test_the_model_cannot_climb_one_wall_alone():
    assert not _model_reaches(Tuning(), [Shape.box(0, -200, 32, 216)], (0, -216, 32, -200))


def test_a_vast_level_gets_larger_cells_and_is_still_searched():
    shapes = (Shape.box(0, 0, 900_000, 16),)
    level = Level("vast", (0, -500, 900_000, 64), (20, 0), shapes, things=(Placement("exit", (150, -48, 182, 0)),))
    assert guide_of(WICKHILL.start(level)).grid.numbers.size <= MAX_CELLS
    assert search(level).replay


def test_a_stray_shape_far_away_is_left_out():
    grid = guide_of(
        empty_room(Tuning(), (20, 0), (Shape.box(0, 0, 200, 16), Shape.box(900_000, -500_000, 16, 16)))
    ).grid
    assert grid.cell == 8
    assert grid.size < 2000


def test_a_stray_point_of_a_movers_path_leaves_the_cells_fine():
    lift = Mover(Shape.box(60, -90, 32, 8, "one_way"), ((0, 0), (5e6, 5e6)), 40)
    level = empty_room(Tuning(), (20, 0), (Shape.box(0, 0, 200, 16),)).level
    assert guide_of(WICKHILL.start(replace(level, movers=(lift,), bounds=(0, -200, 200, 16)))).grid.cell == 8


def test_a_crowded_patch_gives_way_to_a_worse_one_and_nothing_is_lost():
    frontier = Frontier()
    for number in range(20):
        frontier.put(f"near {number}", number, "false lead", 0)
    frontier.put("far", 200, "way round", 0)
    order = list(iter(frontier.take, None))
    assert order[0] == "near 0"
    assert order.index("far") < 10
    assert len(set(order)) == len(order) == 21


def test_a_new_field_does_not_inherit_the_landings_of_a_freed_one():
    run = WICKHILL.start(read_for(WICKHILL, level_path("sack-drop")).level)
    guide, last = guide_of(run), run.moths[-1]

    def mistimings(guide, thing):
        field = guide.near_field([thing.bounds], math.inf)
        states = range(guide.graph.ground_states + 1, len(field), 97)
        return [guide.mistiming(field, state, run.hero) for state in states]

    fresh = mistimings(guide_of(run), last)
    assert mistimings(guide, run.lanterns[0]) != fresh
    assert mistimings(guide, last) == fresh
