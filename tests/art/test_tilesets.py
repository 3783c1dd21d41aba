from itertools import product
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from platformer.draft.forms import AIR, FULL, TILE
from platformer.paths import shipped
from platformer.tools.art.canvas import Canvas, grown
from platformer.tools.art.palette import COLOURS, PANE
from platformer.tools.art.tiles import bake
from platformer.tools.art.tiles.atlas import COLUMNS
from platformer.tools.art.tiles.districts import STYLES
from platformer.tools.art.tiles.patches import nearest_patch
from platformer.tools.art.tiles.style import Place
from platformer.tools.art.tiles.tileset import CORE, tileset_of

pytestmark = pytest.mark.xdist_group("tilesets")  # On one worker, so that `tileset_of` paints each only once.

FLOOR = (AIR,) * 3 + (FULL,) * 6


class Baked:
    """A district's committed picture, with the names of its tiles."""

    def __init__(self, district):
        self.tileset = tileset_of(district)
        self.path = shipped("assets", "tilesets", f"{district}.png")
        self.sheet = Canvas.from_pixels(pixels_of(self.path))

    def tile(self, number, columns=1, rows=1):
        return self.sheet.cropped(number % COLUMNS * TILE, number // COLUMNS * TILE, columns * TILE, rows * TILE)

    def stamp(self, stamp):
        return self.tile(stamp.first, stamp.width, stamp.height)


def pixels_of(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA"))


def grey(canvas):
    return canvas.pixels[..., :3] @ np.array([0.299, 0.587, 0.114])


@pytest.fixture(scope="module", params=STYLES)
def baked(request):
    return Baked(request.param)


def test_the_committed_files_match_a_fresh_bake(tmp_path):
    bake(tmp_path)
    committed = shipped("assets", "tilesets")
    for district in STYLES:
        png, tsx = f"{district}.png", f"{district}.tsx"
        assert np.array_equal(pixels_of(tmp_path / "tilesets" / png), pixels_of(committed / png)), png
        fresh, old = (folder.joinpath(tsx).read_text(encoding="utf-8") for folder in (tmp_path / "tilesets", committed))
        assert fresh.splitlines() == old.splitlines(), tsx


def test_every_pixel_is_clear_or_a_palette_colour(baked):
    used = np.unique(baked.sheet.pixels.view(np.uint32)).view(np.uint8).reshape(-1, 4)
    assert {tuple(colour) for colour in used.tolist()} <= {(0, 0, 0, 0), *((*colour, 255) for colour in COLOURS)}


def test_ground_looks_as_it_collides_to_a_pixel(baked):
    for number, hitbox in baked.tileset.atlas.hitboxes.items():
        if hitbox.kind == "solid":
            picture = baked.tile(number)
            shape = picture.polygon(hitbox.outline)
            assert not (picture.opaque & ~grown(shape)).any(), number
            assert not (shape & ~grown(picture.opaque)).any(), number


def test_a_hazard_hurts_only_well_inside_its_picture(baked):
    for number in (number for variants in baked.tileset.hazards.values() for number in variants):
        picture = baked.tile(number)
        shape = picture.polygon(baked.tileset.atlas.hitboxes[number].outline)
        assert picture.opaque[shape].mean() > 0.7
        assert shape.sum() < 0.75 * picture.opaque.sum()


def test_what_is_stood_on_has_a_lit_lip_and_solid_ground_a_dark_core(baked):
    tileset = baked.tileset
    floors = [number for material in tileset.style.materials for number in tileset.ground[material, FLOOR]]
    for number in (*floors, *tileset.platforms.values()):
        assert grey(baked.tile(number))[0].min() > 180
    for material in tileset.style.materials:
        assert grey(baked.tile(tileset.ground[material, CORE][0])).mean() < 60


def test_a_one_way_is_thin(baked):
    assert not any(baked.tile(number).opaque[TILE // 2 :].any() for number in baked.tileset.platforms.values())


def test_no_background_has_a_level_line_as_bright_as_a_lip(baked):
    tileset = baked.tileset
    fronts = [stamp for storeys, gable in tileset.fronts for stamp in (*storeys, gable)]
    stamps = [*fronts, *tileset.back_walls.values(), tileset.water, *(prop.stamp for prop in tileset.props.values())]
    for stamp in stamps:
        bright = grey(baked.stamp(stamp)) > 150
        assert not np.lib.stride_tricks.sliding_window_view(bright, 6, axis=1).all(axis=2).any(), stamp.first


def test_glass_is_in_every_building_but_a_ruin_and_in_nothing_that_collides(baked):
    tileset = baked.tileset
    for name, prop in tileset.props.items():
        if prop.place in (Place.BUILDING, Place.WINDOW):
            assert baked.stamp(prop.stamp).where(PANE[0]).any() == (name != "ruin"), name
    for number, colour in product(tileset.atlas.hitboxes, PANE):
        assert not baked.tile(number).where(colour).any()


def test_no_two_props_share_a_name(baked):
    assert len(baked.tileset.props) == len(baked.tileset.style.props)


def test_each_terrain_set_paints_all_47_shapes_with_solid_tiles(baked):
    terrains = ElementTree.parse(baked.path.with_suffix(".tsx")).findall("wangsets/wangset")
    assert [terrain.get("name") for terrain in terrains] == ["Earth", "Masonry", "Roof", "Ice", "Belt"]
    for terrain in terrains:
        tiles = terrain.findall("wangtile")
        assert len({tile.get("wangid") for tile in tiles}) == 47
        for tile in tiles:
            number, open_above = int(tile.get("tileid")), tile.get("wangid").startswith("0")
            assert baked.tileset.atlas.hitboxes[number].kind == "solid"
            assert (grey(baked.tile(number))[0, 2:-2].min() > 180) == open_above


def test_a_square_cell_gets_the_tile_for_its_own_sides():
    for around in product((FULL, AIR), repeat=8):
        patch = (*around[:4], FULL, *around[4:])
        assert nearest_patch(patch)[1::2] == patch[1::2]
