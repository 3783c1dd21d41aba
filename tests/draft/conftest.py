from textwrap import dedent

import pytest

from platformer.cli.sketch import write_sketch
from platformer.draft import level_of, parse_draft
from platformer.game.replay import content_hash
from platformer.lamplighter import WICKHILL
from platformer.tools.library import read_for


@pytest.fixture(scope="session")
def both_ways(tmp_path_factory):
    """A draft's level, which must be the very one that its sketched map gives."""
    path = tmp_path_factory.mktemp("sketched") / "level.tmx"

    def level(draft):
        direct = level_of(draft, WICKHILL.vocabulary, "level")
        write_sketch(draft, WICKHILL.vocabulary, path)
        reading = read_for(WICKHILL, path)
        assert reading.warnings == []
        for field in ("shapes", "movers", "things", "spawn", "bounds", "title", "district", "tuning"):
            assert getattr(direct, field) == getattr(reading.level, field)
        if reading.level.scenery.layers:  # A map with no tile at all draws every shape.
            assert direct.scenery.bare_shapes == reading.level.scenery.bare_shapes
        assert content_hash(direct) == content_hash(reading.level)
        return direct

    return level


@pytest.fixture
def sketched(both_ways):
    def level(picture, *header, district="meadows"):
        text = "\n".join([f"district: {district}", *header, "---", dedent(picture).strip("\n")])
        return both_ways(parse_draft(text, "draft.txt"))

    return level
