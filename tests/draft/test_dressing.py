import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from platformer.errors import InputError
from platformer.game.replay import content_hash
from platformer.tools.art.tiles.districts import STYLES
from platformer.tools.art.tiles.forms import AIR, FULL
from platformer.tools.art.tiles.style import Place
from platformer.tools.art.tiles.tileset import tileset_of
from platformer.tools.sketch import dress
from platformer.tools.sketch.draft import parse_draft

MANUAL = (Path(__file__).parents[2] / "docs" / "sketching.md").read_text(encoding="utf-8")
STREET = "\n" * 10 + "\n".join(
    [
        r"........................../&&&&&\...............%%%%%%%%%%%%%",
        r"...........................:::::................;;;;;;;;;;;;;",
        r"...........................:::::.....==+==......;;;;;;;;;;;;;",
        r"...........................:::::.......H........;;;;;;;;;;;;;",
        r".P..!!....L.........^^^....::L::.......H...EE...;;;;;L;;;;;;;",
        *["#" * 61] * 4,
    ]
)


def dressed(picture, *header, district="meadows"):
    return dress(parse_draft("\n".join([f"district: {district}", *header, "---", picture]), "draft.txt"))


def cells_of(sheet, layer, *places):
    stamps = [prop.stamp for prop in sheet.tileset.props.values() if prop.place in places]
    tiles = {stamp.tile(*cell) for stamp in stamps for cell in stamp.cells}
    return {cell for cell, tile in sheet.layers[layer].items() if tile in tiles}


def test_the_seed_changes_the_dressing_and_never_the_play(sketched):
    assert dressed(STREET, "seed: a").layers == dressed(STREET, "seed: a").layers
    assert dressed(STREET, "seed: a").layers["Props"] != dressed(STREET, "seed: b").layers["Props"]
    assert len({content_hash(sketched("." + STREET, f"seed: {seed}")) for seed in "ab"}) == 1


@pytest.mark.parametrize("district", STYLES)
@pytest.mark.parametrize("seed", range(3))
def test_scattered_props_stand_on_floors_and_keep_out_of_the_way(district, seed):
    sheet = dressed(STREET, f"seed: {seed}", district=district)
    small = cells_of(sheet, "Props", *Place)
    standing = cells_of(sheet, "Props", Place.FIELD, Place.STREET, Place.FLOOR)
    busy = {*sheet.draft.cells("P!L^H+=E"), (10, 13), (10, 12), (43, 13), (44, 13)}
    assert standing
    assert not small & busy
    assert all(sheet.land.form(*cell) == AIR for cell in small)
    assert all(any(sheet.land.form(x, y + drop) == FULL for drop in (1, 2, 3)) for x, y in standing)
    assert not cells_of(sheet, "Props", Place.FIELD, Place.STREET) & set(sheet.draft.cells(";"))
    tall = cells_of(sheet, "Buildings", Place.BUILDING) | cells_of(sheet, "Trees", Place.TREE)
    assert not tall & set(sheet.draft.cells("!^E"))


@pytest.mark.parametrize("district", STYLES)
def test_a_lantern_has_windows_near_it(district):
    sheet = dressed(STREET, district=district)
    glazed = cells_of(sheet, "Buildings", Place.BUILDING, Place.WINDOW, Place.HALL)
    for x, y in sheet.draft.cells("L"):
        assert any(abs(x - other_x) + abs(y - other_y) < 7 for other_x, other_y in glazed)


def test_a_background_goes_on_behind_what_is_in_its_midst_and_no_farther():
    walls = dressed("..::::\n.====:\n..:L::\nP#####").walls
    assert [x for x in range(6) if (x, 1) in walls] == [2, 3, 4, 5]
    assert walls[3, 2] == "house"
    assert (0, 3) not in walls


def test_a_gable_rises_to_a_point_and_splits_under_a_low_ceiling():
    def skyline(picture):
        walls = dressed(picture).layers["Walls"]
        return [sum((x, y) in walls for y in range(3)) for x in range(1, 6)]

    assert skyline("\n\n\n.:::::.P\n#######") == [1, 2, 3, 2, 1]
    assert skyline("#######\n\n\n.:::::.P\n#######") == [1, 1, 1, 2, 1]


def test_a_platform_is_held_up_by_whatever_is_near():
    sheet = dressed("......#..:::\n............\n#=.==.=..:=:\n.........:::\nP..##....:::\n#........:::\n" + "." * 12)
    parts = {tile: name for name, tile in sheet.tileset.parts.items()}
    held = [parts[sheet.layers["Props"][cell]] for cell in ((1, 2), (3, 2), (3, 3), (6, 1), (10, 2))]
    assert held == ["bracket_left", "post_head", "post", "rope", "corbel"]


@pytest.mark.parametrize(
    ("name", "layer", "top"), [("windmill", "Buildings", 2), ("mill_wheel", "Buildings", 6), ("hook", "Props", 10)]
)
def test_an_asked_prop_stands_hangs_or_is_centred_on_its_letter(name, layer, top):
    sheet = dressed("\n" * 10 + ".....t.....\n" + "\n" * 5 + "P", f"t: prop {name}", district="mills")
    stamp = sheet.tileset.props[name].stamp
    left = 5 - stamp.width // 2
    assert sheet.layers[layer] == {(left + column, top + row): stamp.tile(column, row) for column, row in stamp.cells}


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.lists(st.lists(st.sampled_from([*"....###%&/\\{}=~+H^*:;,_!LY", "<<", ">>"]), max_size=9), max_size=8))
def test_any_picture_is_dressed_or_refused_by_place_and_only_what_was_drawn_collides(rows):
    try:
        sheet = dressed("\n".join([*map("".join, rows), "P"]))
    except InputError as error:
        assert re.match(r"draft.txt, line \d+, column \d+: . cannot be a ceiling", str(error))
        return
    hitboxes = sheet.tileset.atlas.hitboxes
    colliding = {cell for layer in sheet.layers.values() for cell, tile in layer.items() if tile in hitboxes}
    assert colliding == set(sheet.draft.cells("#%&/\\{}<>=~+H^*"))


def test_the_manuals_draft_sketches(sketched):
    header, picture = re.search(r"```text\n(.*?)\n---\n(.*?)```", MANUAL, re.DOTALL).groups()
    level = sketched(picture, header.replace("district: meadows", ""))
    assert (level.title, len(level.movers), len(level.things)) == ("The Lane", 1, 6)


@pytest.mark.parametrize("district", STYLES)
def test_the_manuals_props_exist(district):
    names = re.findall(r"`(\w+)`", re.search(rf"^\| `{district}` \|(.*)", MANUAL, re.MULTILINE)[1])
    assert names
    assert set(names) <= tileset_of(district).props.keys()
