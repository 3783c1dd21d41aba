"""What is said when there is no route, and about moths."""

from platformer.finder import guide, pursuit
from platformer.finder import search as searching
from platformer.finder.allowance import Allowance
from platformer.finder.moves import COARSE, FINE
from platformer.finder.pursuit import WALLED_OFF_TICKS
from platformer.finder.verdict import route_words, status
from platformer.lamplighter import WICKHILL
from platformer.level.level import Placement
from platformer.tools.library import level_path, read_for
from tests.finder.helpers import finder_of, level_of, search

STEP = """
    ...........
    #..........
    #......#...
    #P.L...#.E.
    ###########
"""


def notes_on(level, *without, ticks):
    reports = []
    finder_of(level, *without, report=reports.append).route(Allowance(ticks=ticks))
    return [report for report in reports if report.startswith("note: ")]


def test_no_route_exists_only_once_every_state_was_tried():
    finding = search(level_of(STEP), "jump")
    assert finding.outcome.exhausted_at == FINE
    assert route_words(finding, "9 s").startswith(f"no route exists at a resolution of {FINE}; could not reach exit at")


def test_a_far_miss_ends_with_the_coarse_search():
    finding = search(level_of("#..E..#\n" + ".\n" * 12 + "#..P..#\n#######"), "jump")
    assert finding.outcome.exhausted_at == COARSE


def test_a_sealed_lantern_is_named_once_before_any_search():
    level = level_of("......###\n......#.#\n......#.#\nP..E..#L#\n#########")
    (note,) = notes_on(level, ticks=0)
    assert note.startswith("note: lantern 1 at (120, 64) seems out of reach")


def test_a_ledge_just_too_high_is_named_once_when_the_search_is_stuck_under_it(monkeypatch):
    monkeypatch.setattr(pursuit, "TURN", 1000)
    level = level_of(".\n" * 4 + "........E.\n" + ".......###\n" * 5 + ".P.....###\n##########")
    assert notes_on(level, ticks=3000) == []
    (note,) = notes_on(level, ticks=10_000)
    assert note.startswith("note: exit at (136, 80) is hard or impossible to reach from (")


def test_a_way_over_thorny_ledges_is_not_doubted():
    assert notes_on(read_for(WICKHILL, level_path("fingertips")).level, ticks=0) == []


def test_a_large_model_leaves_the_search_less_memory(monkeypatch):
    monkeypatch.setattr(searching, "LEAST_SHARE", 0.0001)
    monkeypatch.setattr(guide, "BYTES_A_MOVE", 10**9)
    assert status(search(level_of(STEP), "jump", ticks=20_000)) == "timeout"


def test_a_search_that_is_cut_short_claims_nothing():
    finding = search(level_of(STEP), "jump", ticks=100)
    assert status(finding) == "timeout"
    assert route_words(finding, "9 s").startswith("none found in 9 s")


def test_a_search_that_forgot_states_claims_nothing(monkeypatch):
    monkeypatch.setattr(searching, "MAX_WAITING", 4)
    assert status(search(level_of(STEP), "jump")) == "timeout"


def test_a_walled_off_lantern_is_named_once_the_others_are_lit():
    level = level_of("""
        .........###
        #........#.#
        #........#.#
        #L.P.E.L.#L#
        ############
    """)
    outcome = search(level, "jump").outcome
    assert (outcome.missed.kind, outcome.missed.number) == ("lantern", 2)
    assert outcome.exhausted_at == COARSE
    assert outcome.nearest[0] > 130


def test_a_lantern_beyond_the_flame_is_not_reached(monkeypatch):
    rain = Placement("rain", (48, -64, 400, 16), {"rate": 15})
    level = level_of("#P....................L.E\n" + "#" * 26, things=[rain])
    finding = search(level, "jump", "dash", ticks=20_000)
    assert "could not reach lantern 1" in route_words(finding, "9 s")
    assert route_words(finding, "9 s").endswith("before the flame failed")
    monkeypatch.setattr(pursuit, "TURN", 1000)
    (note,) = notes_on(level, "jump", "dash", ticks=20_000)
    assert "lantern 1 at (360, 16) is hard or impossible to reach before the flame fails" in note


def test_a_moth_counts_only_if_it_is_caught_unhurt():
    finder = finder_of(level_of("#...........#\n#M.P.E..^..M#\n#############"), "jump")
    near, past_the_spikes = (finder.bonus(moth, Allowance(ticks=50_000)) for moth in finder.start.moths)
    assert near.replay.play(WICKHILL, finder.start.level).caught == 1
    assert status(past_the_spikes) == "exhausted"


def test_a_sealed_exit_in_a_large_level_is_named_without_using_up_the_time():
    level = level_of("." * 120 + "###\n" + ("." * 120 + "#.#\n") * 2 + "P" + "." * 119 + "#E#\n" + "#" * 123)
    allowance = Allowance(ticks=10**6)
    finding = finder_of(level).route(allowance)
    assert route_words(finding, "9 s").startswith("walls or hazards seal the way; could not reach exit")
    assert allowance.ticks < 2 * WALLED_OFF_TICKS
