from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.controller.buttons import RIGHT, parse_script
from platformer.finder.allowance import Allowance
from platformer.finder.errands import Errands
from platformer.finder.polish import polish
from platformer.finder.trail import follow
from platformer.lamplighter import WICKHILL
from tests.finder.helpers import level_of

STREET = ".P....L.......L......E.\n#######################"
FIDGETY = parse_script("right:20 left:10 jump:12 none:40 right:45 right+jump:8 right+dash:5 none:30 left:10 right:200")


def polished(level, script, ticks=100_000):
    start = WICKHILL.start(level)
    assert list(follow(start, script))[-1][1].finished
    tidy = polish(
        Errands(WICKHILL, start).next_goal(for_later=False), script, Allowance(ticks=ticks), lambda news: None
    )
    assert list(follow(start, tidy))[-1][1].finished
    return tidy


def test_a_level_street_is_just_run_along():
    assert {buttons for buttons, _ in polished(level_of(STREET), FIDGETY)} == {RIGHT}


def test_with_no_budget_the_route_is_kept():
    assert polished(level_of(STREET), FIDGETY, ticks=0) == FIDGETY


def test_a_ferry_is_not_watched_going_round():
    ferry = Mover(Shape.box(16, 16, 48, 8, "one_way"), ((0, 0), (240, 0)), speed=120, wait=1)
    level = level_of("P" + "." * 19 + "E\n#" + "." * 18 + "###\n.\n.", [ferry])
    tidy = polished(level, parse_script("none:670 right:15 none:160 right:70"))
    assert sum(ticks for _, ticks in tidy) < 1.5 * ferry.period
