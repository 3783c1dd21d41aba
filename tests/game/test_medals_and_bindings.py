from hypothesis import given
from hypothesis import strategies as st

from platformer.game.bindings import ACTIONS, DEFAULT_KEYS, read_bindings, rebound
from platformer.game.medals import clock_text, gain_text, medal_for, medal_ticks


def test_medal_times_are_whole_seconds_with_room_for_a_person():
    assert [ticks / 60 for ticks in medal_ticks(30 * 60)] == [82, 55, 41]


def test_matching_a_time_earns_its_medal():
    bronze, silver, gold = medal_ticks(1234)
    assert [medal_for(ticks, 1234) for ticks in (gold, gold + 1, silver + 1, bronze + 1)] == [3, 2, 1, 0]


def test_a_level_with_no_route_has_no_medals():
    assert medal_for(1, 0) == 0


def test_a_time_is_minutes_seconds_and_hundredths():
    assert [clock_text(ticks) for ticks in (0, 59, 4035, 60 * 6000)] == ["0:00.00", "0:00.98", "1:07.25", "100:00.00"]


def test_taking_another_actions_key_swaps_them():
    space, x = DEFAULT_KEYS["jump"][0], DEFAULT_KEYS["dash"][0]
    swapped = rebound(DEFAULT_KEYS, "jump", 0, x)
    assert (swapped["jump"][0], swapped["dash"][0]) == (x, space)


def test_an_actions_only_key_cannot_be_taken_for_nothing():
    assert rebound(DEFAULT_KEYS, "restart", 1, DEFAULT_KEYS["pause"][0]) is None


codes = st.sampled_from([5, 6, *(code for own in DEFAULT_KEYS.values() for code in own)])


@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(0, 1), codes), max_size=40))
def test_no_rebinding_leaves_an_action_bare_or_a_key_with_two_actions(changes):
    bindings = DEFAULT_KEYS
    for change in changes:
        bindings = rebound(bindings, *change) or bindings
    assert read_bindings({action: list(own) for action, own in bindings.items()}, DEFAULT_KEYS) == bindings


@given(st.integers(1, 3000), st.integers(1, 500))
def test_a_gain_is_the_difference_of_the_times_shown(after, gain):
    shown = [int(clock_text(ticks)[2:].replace(".", "")) for ticks in (after + gain, after)]
    assert int(gain_text(after + gain, after).replace(".", "")) == shown[0] - shown[1]
