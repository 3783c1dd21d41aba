import base64
import gzip
import json
import struct
import zlib
from functools import partial

import pytest
import zstandard

from platformer.tiled import read_level
from tests.tiled.helpers import (
    FLIP_X,
    boxes,
    kinds,
    objects,
    paint_sheet,
    read,
    save,
    scene,
    shape,
    tile,
    tiles,
    tileset,
    warned,
    xml_map,
)

CELLS = [0, 0, 1, 1, 1 | FLIP_X, 1]
GROUND = [("solid", 32, 0, 48, 16), ("solid", 0, 16, 48, 32)]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": partial(gzip.compress, mtime=0), "zstd": zstandard.compress}


def packed(compression):
    return base64.b64encode(PACKERS[compression](struct.pack("<6I", *CELLS))).decode()


@pytest.mark.parametrize(
    "data",
    [
        f'<data encoding="csv">\n0,0,1,\n1,{1 | FLIP_X},1\n</data>',
        "<data>" + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in CELLS) + "</data>",
        *(f'<data encoding="base64" compression="{name}">\n  {packed(name)}\n </data>' for name in PACKERS),
    ],
)
def test_every_xml_encoding(tmp_path, data):
    path = save(tmp_path, xml_map(f'<layer name="ground" width="3" height="2">{data}</layer>'), "map.tmx")
    assert boxes(read_level(path)) == GROUND


@pytest.mark.parametrize(
    "fields",
    [
        {"data": CELLS},
        {"data": [str(gid) for gid in CELLS]},
        {"data": [0, 0, 1, 1, 1 - FLIP_X, 1]},
        {"data": packed(""), "encoding": "base64"},
        *({"data": packed(name), "encoding": "base64", "compression": name} for name in PACKERS),
    ],
)
def test_every_json_encoding(tmp_path, fields):
    assert boxes(read(tmp_path, tiles("... ...", "ground", **fields))) == GROUND


def test_a_long_csv_is_not_cut_inside_a_number(tmp_path):
    layer = f'<layer name="ground"><data encoding="csv">{",".join([str(1 | FLIP_X)] * 6000)}</data></layer>'
    path = save(tmp_path, xml_map(layer, 'width="200" height="30"'), "map.tmx")
    assert boxes(read_level(path)) == [("solid", 0, 0, 3200, 480)]


def test_an_infinite_map_goes_negative_and_ignores_its_stated_size(tmp_path):
    chunks = '<chunk x="-2" y="-1" width="2" height="1">0,1</chunk><chunk x="0" y="-1" width="2" height="1">1,0</chunk>'
    body = f'<layer name="ground"><data encoding="csv">{chunks}</data></layer><layer><data encoding="csv"/></layer>'
    reading = read_level(save(tmp_path, xml_map(body, 'infinite="1" width="999999999" height="1"'), "map.tmx"))
    assert boxes(reading) == [("solid", -16, -16, 16, 0)]
    left, top, right, bottom = reading.level.bounds
    assert (left, right, bottom) == (-16, 16, 0) and top < -16


def test_groups_hand_down_offset_class_and_look(tmp_path):
    inner = tiles("1", offsetx=1, opacity=0.5, parallaxx=0.5)
    group = {"type": "group", "class": "solid", "offsetx": 4, "offsety": 8, "opacity": 0.5, "layers": [inner]}
    reading = read(tmp_path, group | {"tintcolor": "#ff0000", "parallaxx": 0.5})
    (layer,) = reading.level.scenery.layers
    assert boxes(reading) == [("solid", 5, 8, 21, 24)]
    assert (layer.tint, layer.parallax) == ((255, 0, 0, 64), (0.25, 1))


def test_every_object_shape_in_xml(tmp_path):
    body = """<objectgroup class="solid">
      <object x="1" y="2" width="3" height="4"/>
      <object x="10" y="10" width="20" height="4" rotation="90"/>
      <object width="40" height="20"><ellipse/></object>
      <object width="40" height="20"><capsule/></object>
      <object x="5"><polygon points="0,0 8,8 16,0 8,16"/></object>
      <object y="5"><polyline points="0,0 8,-2.5"/></object>
      <object width="30"/>
      <object><point/></object>
      <object width="50" height="10"><text>Hello</text></object>
    </objectgroup>"""
    level = read_level(save(tmp_path, xml_map(body), "map.tmx")).level
    assert [(each.bounds, len(each.points), each.closed) for each in level.shapes] == [
        ((1, 2, 4, 6), 4, True),
        ((6, 10, 10, 30), 4, True),
        ((0, 0, 40, 20), 24, True),
        ((0, 0, 40, 20), 26, True),
        ((5, 0, 21, 16), 4, True),
        ((0, 2.5, 8, 5), 2, False),
        ((0, 0, 30, 0), 2, False),
    ]
    assert level.scenery.layers[0].labels[0].text == "Hello"


@pytest.mark.parametrize(
    ("alignment", "bounds"),
    [("unspecified", (100, 68, 164, 100)), ("topleft", (100, 100, 164, 132)), ("center", (68, 84, 132, 116))],
)
def test_a_tile_object_hangs_from_its_alignment(tmp_path, alignment, bounds):
    reading = read(
        tmp_path, objects(shape("solid", 100, 100, 64, 32, gid=1)), tilesets=[tileset(objectalignment=alignment)]
    )
    assert boxes(reading) == [("solid", *bounds)]


def test_a_tile_object_stretches_flips_and_turns_its_tiles_shape(tmp_path):
    item = shape("", 100, 100, 32, 32, gid=1 | FLIP_X, rotation=90)
    reading = read(tmp_path, objects(item), tilesets=[tileset(tile(0, shape("", 0, 12, 4, 4)))])
    assert boxes(reading) == [("solid", 100, 124, 108, 132)]


def test_a_big_tile_stands_on_its_cell_with_its_tilesets_offset(tmp_path):
    big = tileset(tile(0, shape("", 0, 0, 32, 32)), size=32, tileoffset={"x": 2, "y": 3})
    assert boxes(read(tmp_path, tiles(".. .1"), tilesets=[big])) == [("solid", 18, 3, 50, 35)]
    fitted = tileset(tile(0, shape("", 0, 0, 32, 32)), size=32, tilerendersize="grid")
    assert boxes(read(tmp_path, tiles(".. .1"), tilesets=[fitted])) == [("solid", 16, 16, 32, 32)]


def test_an_xml_template_in_a_json_map_uses_its_own_tileset(tmp_path):
    save(tmp_path, tileset(tile(1, type="one_way"), image="../sheet.png", type="tileset"), "parts/set.tsj")
    template = '<template><tileset firstgid="7" source="set.tsj"/><object gid="8" width="16" height="16"/></template>'
    save(tmp_path, template, "parts/plank.tx")
    instances = objects({"template": "parts/plank.tx", "y": 16}, {"template": "parts/plank.tx", "y": 64, "width": 48})
    assert boxes(read(tmp_path, instances)) == [("one_way", 0, 0, 16, 16), ("one_way", 0, 48, 48, 64)]


def test_an_instance_overrides_some_of_its_templates_properties(tmp_path):
    save(tmp_path, {"type": "template", "object": shape("crumble", 0, 0, 16, 16, {"delay": 1, "away": 4})}, "c.tj")
    body = """<objectgroup><object template="c.tj">
      <properties><property name="away" type="float" value="9"/></properties></object></objectgroup>"""
    (thing,) = read_level(save(tmp_path, xml_map(body), "map.tmx")).level.things
    assert thing.properties == {"delay": 1, "away": 9}


def test_members_of_a_class_typed_property_count(tmp_path):
    body = """<objectgroup><object width="8" height="8"><properties><property name="body" type="class">
      <properties><property name="collides" type="bool" value="true"/></properties>
    </property></properties></object></objectgroup>"""
    assert kinds(read_level(save(tmp_path, xml_map(body), "map.tmx"))) == ["solid"]
    assert kinds(read(tmp_path, objects(shape("", 0, 0, 8, 8, {"body": {"collides": True}})))) == ["solid"]


@pytest.mark.parametrize(("folders", "expected"), [(["."], ["solid"]), (["other"], [])])
def test_class_defaults_come_from_a_project_that_lists_the_maps_folder(tmp_path, folders, expected):
    wall = {"name": "Wall", "type": "class", "members": [{"name": "solid", "type": "bool", "value": True}]}
    save(tmp_path, {"folders": folders, "propertyTypes": [wall]}, "game.tiled-project")
    assert kinds(read(tmp_path / "maps", objects(shape("Wall", 0, 0, 8, 8)))) == expected


def test_a_broken_project_is_only_a_warning(tmp_path):
    save(tmp_path, "{", "game.tiled-project")
    assert warned(read(tmp_path), "game.tiled-project", "line 1")


def test_json_from_before_tiled_1_2(tmp_path):
    old = tileset(
        tiles={"0": {"objectgroup": objects(shape("", 0, 4, 16, 12))}}, tileproperties={"1": {"ladder": "true"}}
    )
    reading = read(tmp_path, tiles("12"), tilesets=[old], properties={"title": "Old"})
    assert boxes(reading) == [("solid", 0, 4, 16, 16), ("ladder", 16, 0, 32, 16)]
    assert reading.level.title == "Old"


def test_tiled_1_9_writes_class_for_type(tmp_path):
    assert kinds(read(tmp_path, objects({"class": "hazard", "width": 8, "height": 8}))) == ["hazard"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("form", ["xml", "json"])
def test_a_file_as_windows_saves_it(tmp_path, encoding, form):
    title = '<properties><property name="title" value="Étage"/></properties>'
    xml = xml_map(title + '<layer name="ground"><data encoding="csv">\n0,0,1,\n1,1,1\n</data></layer>')
    text = json.dumps(scene(tiles("..1 111", "ground"), props={"title": "Étage"}), indent=1, ensure_ascii=False)
    content = (xml if form == "xml" else text).replace("\n", "\r\n").encode(encoding)
    reading = read_level(save(tmp_path, content, "Étage 1 (copy).TMX"))
    assert (boxes(reading), reading.level.title, reading.level.name) == (GROUND, "Étage", "Étage 1 (copy)")


def test_xml_may_declare_an_older_encoding_or_a_dtd_or_start_late(tmp_path):
    text = xml_map('<properties><property name="title" value="Étage"/></properties>')
    latin = text.replace("UTF-8", "ISO-8859-1").encode("latin-1")
    for content in (latin, text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map'), "\n " + text):
        assert read_level(save(tmp_path, content, "map.tmx")).level.title == "Étage"


def test_references_with_backslashes_wrong_case_and_other_accents(tmp_path):
    paint_sheet(tmp_path / "Art" / "E\u0301te\u0301 tiles.png")
    save(tmp_path, tileset(image="..\\ART\\\u00e9t\u00e9 Tiles.PNG"), "sets/Set.tsj")
    reading = read(tmp_path, tiles("1", "ground"), tilesets=[{"firstgid": "1", "source": "SETS\\set.TSJ"}])
    assert (reading.warnings, len(reading.level.scenery.images)) == ([], 1)


def test_a_path_from_another_machine_falls_back_to_the_file_beside_the_map(tmp_path):
    reading = read(tmp_path, tiles("1"), tilesets=[tileset(image="C:\\Users\\me\\sheet.png")])
    assert warned(reading, "is not there") and len(reading.level.scenery.images) == 1


def test_numbers_and_booleans_as_strings(tmp_path):
    item = shape("", "8", " 8.5", "1e1", "4", {"collides": "True"}, visible="true")
    assert boxes(read(tmp_path, objects(item), width="20", infinite="false")) == [("solid", 8, 8.5, 18, 12.5)]


def test_an_embedded_image(tmp_path):
    paint_sheet(tmp_path / "inline.png")
    data = (tmp_path / "inline.png").read_bytes()
    text = base64.b64encode(data).decode()
    body = f'<imagelayer><image format="png"><data encoding="base64">{text}</data></image></imagelayer>'
    assert read_level(save(tmp_path, xml_map(body), "map.tmx")).level.scenery.images[0].data == data


def test_a_map_is_scaled_to_16_px_tiles_unless_told_otherwise(tmp_path):
    path = save(tmp_path, scene(tiles("1", "ground"), size=64))
    assert boxes(read_level(path)) == [("solid", 0, 0, 16, 16)]
    assert boxes(read_level(path, scale=1)) == [("solid", 0, 0, 64, 64)]
    assert boxes(read(tmp_path, tiles("1", "ground"), size=64, props={"scale": 0.5})) == [("solid", 0, 0, 32, 32)]
