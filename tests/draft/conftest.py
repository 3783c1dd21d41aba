from textwrap import dedent

import pytest

from platformer.tiled import read_level
from platformer.tools.sketch import sketch
from platformer.tools.sketch.draft import parse_draft


@pytest.fixture
def sketched(tmp_path):
    """Sketch a picture under header lines, and read the map back as the game does."""

    def level(picture, *header, district="meadows"):
        text = "\n".join([f"district: {district}", *header, "---", dedent(picture).strip("\n")])
        sketch(parse_draft(text, "draft.txt"), tmp_path / "level.tmx")
        reading = read_level(tmp_path / "level.tmx")
        assert reading.warnings == []
        return reading.level

    return level
