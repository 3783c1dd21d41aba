"""The rewriting of the runtime. The browser tests play on the real one."""

import pytest

from platformer.tools.web.shared_calls import with_shared_calls
from tests.web.small_module import PUBLISHED, REWRITTEN


def test_calls_of_one_type_share_a_relay_and_nothing_else_changes():
    assert with_shared_calls(PUBLISHED) == REWRITTEN


def test_an_unknown_instruction_is_refused_and_not_guessed_at():
    memory_fill, vector_load = b"\xfc\x0b", b"\xfd\x00"
    with pytest.raises(ValueError, match="instruction 0xfd"):
        with_shared_calls(PUBLISHED.replace(memory_fill, vector_load))
