import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from platformer.draft import Dresser, parse_draft
from platformer.draft.forms import AIR, FULL, Block
from platformer.draft.kit import districts, kit_of
from platformer.game.replay import content_hash
from platformer.lamplighter import WICKHILL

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


def drafted(picture, *header, district="meadows"):
    return parse_draft("\n".join([f"district: {district}", *header, "---", picture]), "draft.txt")


def dressed(picture, *header, district="meadows"):
    return Dresser(drafted(picture, *header, district=district), WICKHILL.vocabulary).sheet


def cells_of(sheet, layer, *places):
    stamps = [prop.stamp for prop in sheet.kit.props.values() if prop.place in places or not places]
    tiles = {stamp.tile(*cell) for stamp in stamps for cell in stamp.cells}
    return {cell for cell, tile in sheet.layers[layer].items() if tile in tiles}


def test_the_seed_changes_the_dressing_and_never_the_play(sketched):
    assert dressed(STREET, "seed: a").layers == dressed(STREET, "seed: a").layers
    assert dressed(STREET, "seed: a").layers["Props"] != dressed(STREET, "seed: b").layers["Props"]
    assert len({content_hash(sketched("." + STREET, f"seed: {seed}")) for seed in "ab"}) == 1


@pytest.mark.parametrize("district", districts())
@pytest.mark.parametrize("seed", range(3))
def test_scattered_props_stand_on_floors_and_keep_out_of_the_way(district, seed):
    sheet = dressed(STREET, f"seed: {seed}", district=district)
    small = cells_of(sheet, "Props")
    standing = cells_of(sheet, "Props", "field", "street", "floor")
    busy = {*sheet.draft.cells("P!L^H+=E"), (10, 13), (10, 12), (43, 13), (44, 13)}
    assert standing
    assert not small & busy
    assert all(sheet.land.form(*cell) == AIR for cell in small)
    assert all(any(sheet.land.form(x, y + drop) == FULL for drop in (1, 2, 3)) for x, y in standing)
    assert not cells_of(sheet, "Props", "field", "street") & set(sheet.draft.cells(";"))
    tall = cells_of(sheet, "Buildings", "building") | cells_of(sheet, "Trees", "tree")
    assert not tall & set(sheet.draft.cells("!^E"))


@pytest.mark.parametrize("district", districts())
def test_a_lantern_has_windows_near_it(district):
    sheet = dressed(STREET, district=district)
    glazed = cells_of(sheet, "Buildings", "building", "window", "hall")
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
    parts = {tile: name for name, tile in sheet.kit.parts.items()}
    held = [parts[sheet.layers["Props"][cell]] for cell in ((1, 2), (3, 2), (3, 3), (6, 1), (10, 2))]
    assert held == ["bracket_left", "post_head", "post", "rope", "corbel"]


@pytest.mark.parametrize(
    ("name", "layer", "top"), [("windmill", "Buildings", 2), ("mill_wheel", "Buildings", 6), ("hook", "Props", 10)]
)
def test_an_asked_prop_stands_hangs_or_is_centred_on_its_letter(name, layer, top):
    sheet = dressed("\n" * 10 + ".....t.....\n" + "\n" * 5 + "P", f"t: prop {name}", district="mills")
    stamp = sheet.kit.props[name].stamp
    left = 5 - stamp.width // 2
    assert sheet.layers[layer] == {(left + column, top + row): stamp.tile(column, row) for column, row in stamp.cells}


def picture_of(scenery, block):
    return {
        (number, x, y): sprite
        for number, layer in enumerate(scenery.layers)
        for x, y in block.cells()
        if (sprite := layer.grid.sprite_at(x, y))
    }


STROKES = st.tuples(st.integers(0, 60), st.integers(6, 18), st.integers(1, 4), st.sampled_from("..##%:;,=H^L/<WI"))


@settings(max_examples=8, deadline=None, derandomize=True, database=None)
@given(st.lists(STROKES, min_size=1, max_size=4))
def test_an_edit_changes_the_picture_only_in_its_dirty_rectangle_and_shows_the_ground_as_it_is(strokes):
    draft = drafted(STREET)
    dresser = Dresser(draft, WICKHILL.vocabulary)
    before = picture_of(dresser.scenery(), draft.area)
    for x, y, size, character in strokes:
        draft = draft.painted(dict.fromkeys(Block(x, y, size, size).cells(), character))
        left, top, right, bottom = dresser.redress(draft) or (0, 0, 0, 0)
        after = picture_of(dresser.scenery(), draft.area)
        changed = {place[1:] for place, _ in before.items() ^ after.items()}
        assert all(left <= x * 16 < right and top <= y * 16 < bottom for x, y in changed)
        before = after
    sheet, fresh = dresser.sheet, Dresser(draft, WICKHILL.vocabulary).sheet
    played = {*fresh.land.forms, *draft.cells("=^+")}
    assert all(sheet.layers["Land"][cell] == fresh.layers["Land"][cell] for cell in played)
    assert sheet.layers["Ladders"] == fresh.layers["Ladders"]
    assert all(sheet.layers["Walls"][cell] == fresh.layers["Walls"][cell] for cell in draft.cells(":"))
    assert not cells_of(sheet, "Props") & (played | fresh.plan.reserved)
    standing = cells_of(sheet, "Props", "field", "street", "floor")
    assert all(any(sheet.land.form(x, y + drop) == FULL for drop in (1, 2, 3)) for x, y in standing)


def test_a_stroke_is_dressed_within_a_few_cells_and_no_change_dresses_nothing():
    draft = drafted(STREET)
    dresser = Dresser(draft, WICKHILL.vocabulary)
    assert dresser.redress(draft) is None
    left, _, right, _ = dresser.redress(draft.painted({(15, 2): "#"}))
    assert 5 * 16 <= left < right <= 25 * 16
    assert dresser.redress(draft.with_setting("seed", "new")) == (0, 0, 61 * 16, 19 * 16)


def test_a_draft_that_cannot_be_played_yet_is_still_dressed():
    sheet = dressed(".<.\n###")
    assert [mistake.column for mistake in sheet.land.mistakes] == [2]
    assert {(0, 1), (1, 1), (2, 1)} <= sheet.layers["Land"].keys()


def test_ice_belts_and_water_stay_bare():
    sheet = dressed("\n" * 9 + "P" + "." * 59 + "W" * 30 + "\n" + "I" * 30 + "]" * 30 + "#" * 30)
    assert not (sheet.layers["Props"] or sheet.layers["Trees"] or sheet.layers["Buildings"])


def test_the_manuals_draft_sketches(sketched):
    header, picture = re.search(r"```text\n(.*?)\n---\n(.*?)```", MANUAL, re.DOTALL).groups()
    level = sketched(picture, header.replace("district: meadows", ""))
    assert (level.title, len(level.movers), len(level.things)) == ("The Lane", 1, 6)


@pytest.mark.parametrize("district", districts())
def test_the_manuals_props_exist(district):
    names = re.findall(r"`(\w+)`", re.search(rf"^\| `{district}` \|(.*)", MANUAL, re.MULTILINE)[1])
    assert names
    assert set(names) <= kit_of(district).props.keys()
