"""Building a model keeps within the time and the memory, and a hopeless level is not searched for long."""

from dataclasses import replace
from itertools import count

import pytest

from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.finder import allowance as allowances
from platformer.finder import graph, pursuit
from platformer.finder.allowance import Allowance, Memory, OutOfRoomError
from platformer.finder.proof import Finder
from platformer.finder.verdict import route_words, status
from platformer.lamplighter import WICKHILL
from platformer.level.level import Level, Placement
from tests.finder.helpers import drafted, level_of

FLAT = ".\n.\nP....L....E.\n############"


def in_the_sky(letter, rows):
    return level_of(f".....{letter}\n" + ".\n" * rows + "P.........E.\n############")


def hasty(level, ticks=100_000):
    """The finding, and the ticks that were searched."""
    allowance = Allowance(ticks=ticks)
    return Finder(WICKHILL, level, thorough=False).route(allowance), allowance.ticks


@pytest.mark.parametrize(
    ("level", "verdict"),
    [(in_the_sky("L", 12), "unlikely"), (level_of("......###\n......#.#\n......#.#\nP..E..#L#\n#########"), "sealed")],
    ids=["too high", "walled off"],
)
def test_a_hopeless_lantern_is_named_with_no_search(level, verdict):
    finding, ticks = hasty(level)
    assert (status(finding), finding.outcome.missed.kind, ticks) == (verdict, "lantern", 0)


@pytest.mark.parametrize(("rows_up", "verdict"), [(12, "unlikely"), (0, "found")])
def test_a_door_opens_only_if_its_key_is_in_reach(rows_up, verdict):
    rows = "#" * 12, "# K    #   #", *["#      #   #"] * rows_up, *["#      D   #"] * 2, "#P     D EE#", "#" * 12
    finding, ticks = hasty(drafted("tuning.wall_jump: false\n---\n" + "\n".join(rows)))
    assert (status(finding), ticks > 0) == (verdict, verdict == "found")


def test_a_near_miss_is_searched_until_the_search_is_stuck_too(monkeypatch):
    monkeypatch.setattr(pursuit, "TURN", 200)
    finding, ticks = hasty(in_the_sky("L", 5))
    assert status(finding) == "unlikely"
    assert 200 * pursuit.TURNS_IN_DOUBT <= ticks < 5000
    assert status(Finder(WICKHILL, in_the_sky("L", 5)).route(Allowance(ticks=5000))) == "timeout"


def test_a_moth_far_out_of_reach_is_not_searched_for():
    finder, allowance = Finder(WICKHILL, in_the_sky("M", 12), thorough=False), Allowance(ticks=100_000)
    assert finder.route(Allowance()).replay
    assert (status(finder.bonus(finder.start.moths[0], allowance)), allowance.ticks) == ("unlikely", 0)


def test_a_shaft_between_the_columns_of_the_model_seals_nothing():
    walls = (0, 0, 46, 64), (58, 0, 46, 64), (-16, 0, 16, 144), (104, 0, 16, 144), (0, 128, 104, 16)
    shapes, gate = tuple(Shape.box(*wall) for wall in walls), Placement("exit", (36, 80, 68, 128))
    assert status(hasty(Level("shaft", (-16, -64, 120, 144), (52, -8), shapes, things=(gate,)))[0]) == "found"


def test_a_jump_higher_than_the_model_follows_is_searched_for():
    level = replace(in_the_sky("L", 18), tuning={"jump_height": 320})
    assert status(hasty(level, ticks=0)[0]) == "timeout"


def test_a_gap_that_a_fast_mover_might_fling_the_hero_over_is_searched():
    picture = ".\n.P" + "." * 32 + "E.\n###" + "." * 30 + "###"
    movers = (Mover(Shape.box(48, 32, 32, 8, "one_way"), ((0, 0), (64, 0)), speed=speed) for speed in (40, 400))
    assert [status(hasty(level_of(picture, [mover]), ticks=0)[0]) for mover in movers] == ["unlikely", "timeout"]


@pytest.mark.parametrize("seconds", [1, 20, 100])
def test_the_clock_stops_the_building_of_a_model(monkeypatch, seconds):
    clock = count()
    monkeypatch.setattr(allowances, "time", type("Time", (), {"monotonic": clock.__next__}))
    finding = Finder(WICKHILL, level_of(FLAT)).route(Allowance(seconds))
    assert next(clock) == seconds + 1
    assert route_words(finding, "9 s") == "none found in 9 s; the time ran out while the level was being measured"


def test_a_model_too_large_for_the_memory_is_made_coarser_unless_other_workers_could_make_room(monkeypatch):
    monkeypatch.setattr(graph, "BYTES_A_PLACE", 500_000)
    with pytest.raises(OutOfRoomError):
        Finder(WICKHILL, level_of(FLAT)).route(Allowance(memory=Memory(workers=2)))
    assert Finder(WICKHILL, level_of(FLAT)).route(Allowance(ticks=50_000, memory=Memory(250))).replay
