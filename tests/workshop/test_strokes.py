import random

import pytest

from platformer.draft.land import Land
from platformer.workshop import strokes
from tests.workshop.helpers import draft_of

FIELD = draft_of(*["." * 8] * 4, "#" * 8)


def lined(start, end, character="#", ground="#", draft=FIELD):
    return " ".join(strokes.painted(draft, strokes.line(draft, start, end, character, ground)).rows[:4])


@pytest.mark.parametrize(
    ("start", "end", "picture"),
    [
        ((1, 3), (3, 1), r"........ .../.... ../#.... ./##...."),
        ((3, 1), (1, 3), r"........ .../.... ../#.... ./##...."),
        ((1, 4), (4, 1), r"........ .../.... ../#.... ./##...."),
        ((1, 1), (3, 3), r"........ .\...... .#\..... .##\...."),
        ((0, 3), (5, 1), r"........ ....<<.. ..<<##.. <<####.."),
        ((7, 3), (2, 1), r"........ ..>>.... ..##>>.. ..####>>"),
        ((1, 3), (2, 0), r"..(..... ..(..... .(#..... .(#....."),
        ((1, 2), (7, 1), r"........ ........ .####### .#######"),
        ((2, 3), (2, 1), r"........ ..#..... ..#..... ..#....."),
    ],
)
def test_a_line_takes_the_nearest_legal_angle_with_ground_under_it(start, end, picture):
    assert lined(start, end) == picture


def test_stairs_are_at_45_degrees_on_the_last_ground_and_planks_stay_level():
    assert lined((1, 3), (7, 2), "}", "%") == "........ ........ ..{..... .{%....."
    assert lined((1, 2), (4, 0), "=") == "........ ........ .====... ........"


def test_a_slope_is_cut_into_a_cliff():
    cliff = draft_of("." * 8, *["..######"] * 3, "#" * 8)
    assert lined((2, 3), (4, 1), draft=cliff) == "........ ..../### .../#### ../#####"


def test_air_fills_like_a_pit_and_land_fills_whole():
    pit = draft_of("......", "#..#.#", "#..#.#", "######")
    assert strokes.painted(pit, strokes.flood(pit, (1, 1), "W")).rows == ("......", "#WW#.#", "#WW#.#", "######")
    assert strokes.painted(pit, strokes.flood(pit, (0, 3), "%")).rows == ("......", "%..%.%", "%..%.%", "%%%%%%")


def test_a_ladder_goes_through_a_plank_whichever_comes_first():
    assert strokes.painted(draft_of("=H"), {(0, 0): "H", (1, 0): "="}).rows == ("++",)


def test_no_stroke_leaves_half_a_slope():
    chance, draft = random.Random(1), draft_of(*["." * 12] * 8)
    for _ in range(600):
        start, end = ((chance.randrange(12), chance.randrange(8)) for _ in range(2))
        character = chance.choice("#.<>()/{=")
        paint = (
            strokes.line(draft, start, end, character, "#")
            if chance.random() < 0.5
            else strokes.dab(draft, start, character)
        )
        draft = strokes.painted(draft, paint)
        assert not [mistake for mistake in Land(draft).mistakes if "takes two" in mistake.problem], draft.text()
