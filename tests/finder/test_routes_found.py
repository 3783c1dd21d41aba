"""Levels that can be beaten, each by something that a search could miss."""

import pytest

from platformer import Game, Thing
from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.finder.allowance import Allowance
from platformer.finder.moves import HOLD
from platformer.finder.proof import Finder
from platformer.finder.repair import OldRoute
from platformer.level.level import Placement
from tests.finder.helpers import finder_of, level_of, search, story

HURDLE = """
    #..........#
    #..........#
    #....#.....#
    #P...#...E.#
    ############
"""
NEEDS = {
    "jump": (HURDLE, "jump"),
    "dash": (
        """
        .P...........E.
        ###.........###
        """,
        "dash",
    ),
    "drop": (
        """
        #####
        #...#
        #.P.#
        #---#
        #...#
        #...#
        #...#
        #.E.#
        #####
        """,
        "drop",
    ),
    "wall_jump": (
        "#####\n#...#\n#...#\n#.E.#\n" + "#...#\n" * 8 + "#.P.#\n#####",
        "wall_jump",
    ),
}


@pytest.mark.parametrize("move", NEEDS)
def test_a_level_about_a_move_is_beaten_with_it_and_not_without(move):
    picture, event = NEEDS[move]
    level = level_of(picture)
    assert event in story(level, search(level))
    assert search(level, move, ticks=8000).replay is None


def test_a_long_ladder_is_climbed_though_each_step_is_less_than_a_cell():
    level = level_of("#.E.#\n" + "#.H.#\n" * 16 + "#PH.#\n#####")
    assert "grab" in story(level, search(level, "jump", ticks=3000))
    assert search(level, "jump", "climb").outcome.exhausted_at


def test_no_button_changes_within_five_ticks():
    assert min(ticks for _, ticks in search(level_of(HURDLE)).replay.script) >= HOLD


def test_the_same_level_gives_the_same_route():
    assert search(level_of(NEEDS["wall_jump"][0])).replay == search(level_of(NEEDS["wall_jump"][0])).replay


def test_the_far_lantern_is_lit_before_a_drop_with_no_way_back():
    level = level_of("""
        ..............................
        ..............................
        .L.....................P......
        #########################.....
        ..............................
        ..............................
        ..............................
        ..............................
        ..............................
        ..............................
        ..................E........L..
        ##############################
    """)
    assert story(level, search(level, ticks=3000)).count("light") == 2


def test_a_lit_lantern_is_touched_again_when_the_flame_would_not_last():
    """The way from one end to the other is 24 s, and passes under the middle lantern."""
    side = 98
    level = level_of(
        "\n".join(
            [
                "." * side + "L",
                "." * side,
                "." * side,
                "L" + "." * (side - 1) + "P" + "." * side + "L.E",
                "#" * (2 * side + 5),
            ]
        )
    )
    events = story(level, search(level))
    assert events.count("light") == 3
    assert "flame_out" not in events


def test_more_lanterns_than_can_be_ordered_exactly():
    level = level_of("." + "L.." * 12 + "P" + "..L" * 12 + "..E\n" + "#" * 78)
    assert search(level, ticks=20_000).replay.ticks < 1.2 * (36 + 75) * 16 / 130 * 60


def test_a_ferry_that_has_just_left_is_waited_for():
    ferry = Mover(Shape.box(48, 16, 48, 8, "one_way"), ((0, 0), (560, 0)), speed=80, phase=0.25)
    level = level_of(".P" + "." * 40 + "E.\n###" + "." * 38 + "###\n.\n.", [ferry])
    assert search(level, ticks=80_000).replay.ticks > 0.75 * ferry.period


def test_a_crusher_and_a_goose_are_passed_unhurt():
    crusher = Mover(Shape.box(64, 0, 96, 32), ((0, 0), (0, 48)), speed=200, return_speed=60, wait=0.7, phase=0.1)
    goose = Placement("goose", (192, 64, 320, 80), {"speed": 90})
    level = level_of(
        "#" * 24 + "\n" + "#......................#\n" * 3 + "#P....................E#\n" + "#" * 24, [crusher], [goose]
    )
    events = story(level, search(level))
    assert events[-1] == "finish"
    assert "respawn" not in events


def test_a_crumbling_floor_is_stood_on_until_it_falls():
    level = level_of("#.#\n#P#\n#C#\n#.#\n#.#\n#.#\n#.#\n#E#\n###")
    assert "crumble" in story(level, search(level, "jump"))


def test_a_refill_is_used_to_cross_a_wide_gap():
    level = level_of("""
        .........R.........
        .P...............E.
        ###.............###
    """)
    assert "refill" in story(level, search(level))


HIGH_EXIT = "....E\n" + ".\n" * 7 + "P...{}\n######"


def test_a_haycock_and_an_updraught_reach_what_a_jump_cannot():
    bouncy = level_of(HIGH_EXIT.format("Y"))
    assert "bounce" in story(bouncy, search(bouncy))
    assert search(level_of(HIGH_EXIT.format("."), things=[Placement("wind", (48, 16, 96, 144), {"y": -150})])).replay


def test_a_new_kind_of_thing_needs_no_change_to_the_finder():
    class Geyser(Thing):
        def touch(self, run):
            run.hero.impulse(0, -600 - run.hero.vy)

    level = level_of("E\n" + ".\n" * 9 + "P\n" + "#" * 30, things=[Placement("geyser", (96, 160, 112, 176))])
    assert Finder(Game("test", things=[Geyser]), level).route(Allowance(ticks=3000)).replay


def test_a_saw_is_waited_for_and_never_stood_on():
    saw = Mover(Shape.box(80, 16, 16, 32, "hazard"), ((0, 0), (0, -48)), speed=60, wait=0.6)
    level = level_of("###########\n#.........#\n#P.......E#\n###########", [saw])
    assert "respawn" not in story(level, search(level, ticks=10_000))


def test_an_old_route_that_still_works_needs_no_search():
    old = search(level_of(HURDLE)).replay.script
    allowance = Allowance(ticks=0)
    assert finder_of(level_of(HURDLE.replace("#..........#", "#........###", 1))).route(allowance, OldRoute(old)).replay


def test_an_old_route_is_kept_up_to_the_edit():
    before, after = (
        level_of("." * 60 + "\n.\nP...#....#....#....#....#....#....#....#......." + end + "\n" + "#" * 60)
        for end in ("....E", "^^..E")
    )
    old, fresh, repair = search(before).replay.script, Allowance(), Allowance()
    finder_of(after).route(fresh)
    assert finder_of(after).route(repair, OldRoute(old)).replay.script[:8] == old[:8]
    assert repair.ticks < fresh.ticks / 2
