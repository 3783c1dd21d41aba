import json
from itertools import combinations

import numpy as np
import pytest

from platformer.paths import shipped
from platformer.tools.art import ui
from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import NIGHT, WOOD
from platformer.tools.art.sprites import lamplighter, locks
from platformer.tools.art.ui.icons import icons
from tests.art.test_tilesets import grey, pixels_of


def test_he_fits_under_a_roof_one_tile_up_when_low():
    sprites = lamplighter.sprites()
    for name in ("crouch", "crawl", "slide"):
        assert not any(frame.opaque[:-16].any() for frame in sprites[f"lamplighter_{name}"].frames), name


def test_keys_differ_in_shape_as_well_as_colour():
    shapes = [sprite.frames[0].opaque for name, sprite in locks.sprites().items() if name.startswith("key_")]
    assert len(shapes) == 4
    assert all((a != b).sum() >= 6 for a, b in combinations(shapes, 2))


@pytest.mark.parametrize("name", ["moth", "moth-missing"])
def test_a_moth_icon_is_both_lighter_and_darker_than_a_purple_sky(name):
    icon = icons()[name]
    levels = grey(icon)[icon.opaque]
    assert (levels > grey(Canvas(1, 1, NIGHT[4])).item() + 50).mean() > 0.25
    assert (levels < grey(Canvas(1, 1, NIGHT[2])).item() - 20).mean() > 0.25


def test_the_far_side_has_eighteen_stops_and_each_is_on_the_road():
    streets = json.loads(shipped("assets", "art", "ui", "far-side.json").read_bytes())["streets"]
    assert {name: len(stops) for name, stops in streets.items()} == {"harbour": 6, "frost": 6, "crags": 6}
    picture = pixels_of(shipped("assets", "art", "ui", "far-side-warm.png"))
    assert all(tuple(picture[y, x, :3]) in WOOD[2:] for stops in streets.values() for x, y in stops)


def test_the_shipped_interface_is_what_its_source_paints(tmp_path):
    ui.bake(tmp_path)
    for fresh in tmp_path.rglob("*.png"):
        assert np.array_equal(pixels_of(fresh), pixels_of(shipped("assets") / fresh.relative_to(tmp_path))), fresh.name
