import numpy as np
import pytest
from PIL import Image

from platformer.paths import shipped
from platformer.tools.art import backdrops, sprites


def pixels(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA"))


@pytest.mark.parametrize(("painter", "folder"), [(sprites, "sprites"), (backdrops, "backdrops")])
def test_the_shipped_pictures_are_what_their_source_paints(tmp_path, painter, folder):
    painter.bake(tmp_path)
    fresh, kept = tmp_path / "art" / folder, shipped("assets", "art", folder)
    names = {path.relative_to(fresh) for path in fresh.rglob("*.*")}
    assert names == {path.relative_to(kept) for path in kept.rglob("*.*")}
    for name in names:
        if name.suffix == ".png":
            assert np.array_equal(pixels(fresh / name), pixels(kept / name)), name
        else:
            assert (fresh / name).read_text(encoding="utf-8") == (kept / name).read_text(encoding="utf-8")


def test_black_is_clear_and_clear_is_black_in_all_but_light_maps():
    for folder in ("sprites", "backdrops"):
        for path in shipped("assets", "art", folder).rglob("*.png"):
            if not path.name.startswith(("glow_", "light_")):
                rgba = pixels(path)
                assert np.array_equal(rgba[..., :3].any(axis=2), rgba[..., 3] > 0), path.name
