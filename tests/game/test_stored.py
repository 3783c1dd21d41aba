"""The JSON reader of saves, ghosts, replays, shelves and codes."""

import json

import pytest

from platformer.game.state import Carried, frozen_state, thawed
from platformer.game.stored import MAX_DEPTH, Damaged, read_json


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be"])
def test_nesting_is_read_up_to_the_limit_and_refused_past_it(encoding):
    deepest = "[" * MAX_DEPTH + "]" * MAX_DEPTH
    assert read_json(deepest.encode(encoding)) == json.loads(deepest)
    with pytest.raises(Damaged, match="levels of nesting"):
        read_json(f'{{"a": {deepest}}}'.encode(encoding))


def test_brackets_in_text_and_lists_side_by_side_are_not_nesting():
    value = ["\\", '"' + "[{" * 200, *[[]] * 200]
    assert read_json(json.dumps(value)) == value
    with pytest.raises(Damaged, match="levels of nesting"):
        read_json('["' + "]" * 200 + '",' + "[" * 200)


def test_the_deepest_state_that_a_game_can_keep_is_well_within_the_limit():
    value = 1
    for _ in range(20):
        value = {"inner": value}
    state = frozen_state({"kept": value})
    assert thawed(state[0][1], "kept") == value
    stored = json.dumps(Carried(state=state).to_json())
    margin = MAX_DEPTH // 2
    assert read_json("[" * margin + stored + "]" * margin)
