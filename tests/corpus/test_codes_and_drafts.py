"""The codes and drafts of the second release still open, whole. See README.md in this folder."""

import json
from pathlib import Path

import pytest

from platformer.draft import level_of, read_draft
from platformer.draft.sharing import SHARED, draft_in
from platformer.game.code import Code
from platformer.lamplighter import WICKHILL
from platformer.tools.library import level_path, read_for
from tests.corpus.test_corpus import facts_of

RELEASE = Path(__file__).parent / "release-2"
FACTS = json.loads((RELEASE / "facts.json").read_bytes())


def facts_of_draft(name):
    return facts_of(level_of(read_draft(RELEASE / "drafts" / name), WICKHILL.vocabulary, name))


def facts_of_code(name):
    code = Code.loads((RELEASE / "codes" / name).read_text(encoding="ascii"))
    draft = code.draft and draft_in(code, WICKHILL)
    level = level_of(draft, WICKHILL.vocabulary, SHARED) if draft else read_for(WICKHILL, level_path(code.level)).level
    replay = code.replay(WICKHILL, level)
    run = replay and {"ticks": replay.ticks, "digest": replay.digest, "speed": replay.assists.speed}
    return {"level": facts_of(level), "run": run}


@pytest.mark.parametrize("name", FACTS["drafts"])
def test_a_draft_gives_the_same_level(name):
    assert facts_of_draft(name) == FACTS["drafts"][name]


@pytest.mark.parametrize("name", FACTS["codes"])
def test_a_code_gives_the_same_level_and_run(name):
    assert facts_of_code(name) == FACTS["codes"][name]
