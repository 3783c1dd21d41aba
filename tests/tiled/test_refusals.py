import base64
import contextlib
import copy
import json
import random
import struct
import tracemalloc
import zlib

import pygame
import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from platformer.app.scenery import SceneryPainter
from platformer.errors import InputError
from platformer.tiled import limits, read_level
from tests.tiled.helpers import objects, read, save, scene, shape, tile, tiles, tileset, warned, xml_map


def refusal(folder, content):
    path = save(folder, content)
    with pytest.raises(InputError) as caught:
        read_level(path)
    message = str(caught.value)
    assert message.startswith(f"{path}: ") and "\n" not in message
    return message.removeprefix(f"{path}: ")


def nested(depth):
    layer = tiles("1")
    for _ in range(depth):
        layer = {"type": "group", "name": "box", "layers": [layer]}
    return layer


CASES = {
    "empty": (b"", "empty"),
    "binary": (b"\x89PNG\xff\xfe", "an image"),
    "not UTF-8": (b'{\n"a": "\xe9"}', "line 2: not UTF-8"),
    "Ogmo": ({"ogmoVersion": "3.4.0", "width": 32, "layers": []}, "Ogmo"),
    "LDtk": ({"__header__": {"fileType": "LDtk Project JSON"}, "levels": []}, "LDtk"),
    "CSV": ("\ufeff-1;-1\r\n0;1\r\n", "from_rows"),
    "Godot": ("[gd_scene format=3]", "Godot"),
    "Lua": ("return {\n}", "Lua export"),
    "a draft": ("title: Lane\n---\n..P\n###", "wickhill sketch"),
    "bad tuning name": (scene(props={"tuning.air_jump": 1}), "air_jumps"),
    "bad tuning value": (scene(props={"tuning.dash_directions": 4}), "map properties: dash_directions must be"),
    "bad grip": (scene(tiles("1", "ground", {"grip": -1})), "layer 'ground': grip must be"),
    "prose": ("hello", "neither XML nor JSON"),
    "cut json": ('{\n"layers": [\n', "line 3"),
    "cut xml": (xml_map("<layer>"), "line 5"),
    "other json": ({"name": "package"}, "not a Tiled map"),
    "a tileset": ("<tileset/>", "'tileset' file"),
    "entities": ('<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>', "entities"),
    "isometric": (scene(orientation="isometric"), "isometric"),
    "staggered": (scene(orientation="staggered"), "staggered"),
    "hexagonal": (scene(orientation="hexagonal"), "hexagonal"),
    "no tileset": (scene(tilesets=[{"firstgid": 1, "source": "gone.tsx"}]), "'gone.tsx' is missing"),
    "folder as tileset": (scene(tilesets=[{"firstgid": 1, "source": "."}]), "is missing"),
    "no template": (scene(objects({"template": "gone.tx"})), "object 1: the template 'gone.tx'"),
    "short data": (scene(tiles("11", "ground", data=[1])), "layer 'ground': its size of 2 x 1"),
    "bad id": (scene(tiles("1", data=["x"])), "`tile id`"),
    "bad zlib": (scene(tiles("1", data="AAAA", encoding="base64", compression="zlib")), "damaged"),
    "bad zstd": (scene(tiles("1", data="AAAAAAAA", encoding="base64", compression="zstd")), "damaged"),
    "unknown compression": (scene(tiles("1", data="AAAA", encoding="base64", compression="rar")), "'rar'"),
    "not a number": (scene(objects(shape("solid", float("nan")))), "object 1: `x`"),
    "too far": (scene(objects(shape("solid", 1e9, 0, 8, 8))), "object 1"),
    "bad property": (scene(objects(shape("goose", props={"speed": "fast"}))), "object 1: `speed`"),
    "property out of range": (scene(objects(shape("goose", props={"speed": -1}))), "object 1: speed must be from"),
    "bad sides": (scene(objects(shape("solid", 0, 0, 8, 8, {"sides": "lfet"}))), "did you mean `left`"),
    "bad scale": (scene(props={"scale": 0}), "`scale`"),
    "huge": (scene(width=10**9, height=10**9), "limit"),
    "huge layer": (scene(tiles("1", width=60_000, height=60_000)), "limit"),
    "deep groups": (scene(nested(limits.NESTING.most + 1)), "levels of nesting"),
    "deep json": ('{"a":' + "[" * 100_000, "levels of nesting"),
    "deep xml": (xml_map("<group>" * 100_000), "levels of nesting"),
    "many layers": (scene(*[objects()] * (limits.LAYERS.most + 1)), "limit of 1,000 layers"),
    "many objects": (scene(objects() | {"objects": [{}] * (limits.OBJECTS.most + 1)}), "limit of 100,000 objects"),
    "many properties": (scene(props=dict.fromkeys(range(1001))), "limit of 1,000 properties"),
    "many fields": ("{" + '"a":0,' * limits.JSON_FIELDS.most + '"b":0}', "limit of 2,000,000 JSON fields"),
    "many tags": (xml_map("<layer><data>" + "<tile/>" * limits.XML_TAGS.most), "limit of 4,000,000 XML tags"),
    "one long tag": (xml_map("<x " + 'a="" ' * 10_001), "different XML attributes"),
    "many names": (xml_map("".join(f'<x a{number}=""/>' for number in range(10_001))), "different XML attributes"),
    "many tilesets": (scene(tilesets=[{}] * 10_001), "limit of 10,000 tilesets"),
    "far chunk": (scene(tiles("1", "ground", x=10**9)), "layer 'ground': over the limit of 10,000,000 px"),
    "far spawn": (scene(objects(shape("spawn", 1e9))), "object 1: over the limit of 10,000,000 px"),
    "a list": ("[1]", "a JSON list"),
    "many lists": ('{"a":[' + "[]," * limits.ELEMENTS.most + "0]}", "limit of 1,000,000"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, case):
    content, cause = CASES[case]
    assert cause in refusal(tmp_path, content)


@pytest.mark.parametrize("path", ["gone.tmx", ".", "x" * 5000, "a\0b", None])
def test_a_path_that_is_no_file(path):
    with pytest.raises(InputError):
        read_level(path)


def test_a_file_over_the_limit(tmp_path):
    path = tmp_path / "big.tmx"
    with path.open("wb") as file:
        file.truncate(limits.FILE_BYTES.most + 1)
    with pytest.raises(InputError, match="limit of 67,108,864 bytes"):
        read_level(path)


@pytest.mark.parametrize(("name", "pack"), [("zlib", zlib.compress), ("zstd", zstandard.compress)])
def test_data_is_never_inflated_beyond_its_layer(tmp_path, name, pack):
    bomb = scene(
        tiles("1", "ground", data=base64.b64encode(pack(bytes(1 << 25))).decode(), encoding="base64", compression=name)
    )
    tracemalloc.start()
    message = refusal(tmp_path, bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "layer 'ground'" in message and "limit" in message and peak < 1 << 22


def test_an_image_that_would_not_fit_in_memory(tmp_path):
    png = bytearray(save(tmp_path, scene()).with_name("sheet.png").read_bytes())
    png[16:24] = struct.pack(">II", 50_000, 50_000)
    save(tmp_path, bytes(png), "sheet.png")
    assert "pixels" in refusal(tmp_path, scene(tiles("1")))


def test_a_missing_image_or_tile_is_a_warning_and_still_solid(tmp_path):
    lost = read(tmp_path, tiles("1", "ground"), tilesets=[tileset(image="gone.png")])
    assert warned(lost, "tileset 'set'", "gone.png", "placeholder") and lost.level.shapes
    assert warned(read(tmp_path, tiles("9")), "does not have")


def test_a_file_that_is_no_image_is_not_kept_nor_quoted(tmp_path):
    save(tmp_path, "private words", "notes.png")
    reading = read(tmp_path, {"type": "imagelayer", "image": "notes.png"})
    assert reading.level.scenery.images == () and warned(reading, "notes.png", "not a whole")
    assert "private" not in refusal(tmp_path, scene(tilesets=[{"firstgid": 1, "source": "notes.png"}]))


@pytest.mark.parametrize("name", ["noise.png", "noise.jpg"])
@pytest.mark.parametrize("cut_short", [False, True])
def test_only_a_whole_image_is_kept(tmp_path, name, cut_short):
    path = tmp_path / name
    pygame.image.save(pygame.image.frombytes(random.Random(1).randbytes(3 * 64 * 64), (64, 64), "RGB"), path)
    path.write_bytes(path.read_bytes()[: -1000 if cut_short else None])
    reading = read(tmp_path, {"type": "imagelayer", "image": name})
    assert warned(reading, name, "not a whole") == cut_short == (not reading.level.scenery.images)


def test_a_png_with_damaged_pixels_is_a_warning(tmp_path):
    png = bytearray(save(tmp_path, scene()).with_name("sheet.png").read_bytes())
    png[png.index(b"IDAT") + 9] ^= 1
    save(tmp_path, bytes(png), "sheet.png")
    assert warned(read(tmp_path, tiles("1")), "sheet.png", "not a whole")


def test_a_template_or_tileset_that_names_itself(tmp_path):
    save(tmp_path, '<template><object template="self.tx"/></template>', "self.tx")
    save(tmp_path, '<tileset source="self.tsx"/>', "self.tsx")
    assert refusal(tmp_path, scene(objects({"template": "self.tx"}))).startswith("template 'self.tx': a template")
    assert refusal(tmp_path, scene(tilesets=[{"source": "self.tsx"}])).startswith("tileset 'self.tsx': it only")


def test_a_maps_text_cannot_steer_the_terminal(tmp_path):
    assert "\x1b" not in refusal(tmp_path, scene(tiles("11", "\x1b[2J\n", data=[1])))


RICH = json.loads(
    json.dumps(
        scene(
            tiles("12 34", "ground", offsetx=1, parallaxx=1, tintcolor="#ffffff", opacity=1),
            {"type": "group", "layers": [{"type": "imagelayer", "image": "sheet.png", "repeatx": True, "offsety": 0}]},
            objects(
                shape("mover", 0, 0, 16, 16, {"path": 2, "speed": 9}, gid=1, rotation=10),
                shape(polyline=[(0, 0), (5, 5)]),
                shape("solid", 0, 0, 9, 9, {"sides": "top"}, ellipse=True),
                shape("ladder", 0, 0, 9, 9),
                shape("", 0, 20, 9, 9, gid=2),
                shape("", 0, 0, 9, 9, text={"text": "Hi", "color": "#ffffff"}),
            ),
            tilesets=[
                tileset(
                    tile(0, shape(polygon=[(0, 0), (9, 9), (0, 9)]), animation=[{"tileid": 1, "duration": 9}] * 2),
                    margin=0,
                    tileoffset={"x": 0, "y": 0},
                )
            ],
            props={"scale": 1, "title": "Rich"},
            parallaxoriginx=0,
        )
    )
)
ODD_VALUES = [None, True, 0, -1, 0.001, 70_000, 4e9, -4e9, 1e300, "", "x", "\ud800", [], [1], {}, {"a": 1}]


def places(value, route=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in inner:
        yield (*route, key)
        yield from places(child, (*route, key))


def with_value(route, value):
    changed = parent = copy.deepcopy(RICH)
    for key in route[:-1]:
        parent = parent[key]
    parent[route[-1]] = value
    return changed


@settings(max_examples=150, deadline=None)
@given(st.sampled_from(list(places(RICH))), st.sampled_from(ODD_VALUES))
def test_any_odd_field_is_refused_or_drawn(tmp_path_factory, route, value):
    path = save(tmp_path_factory.getbasetemp() / "odd", json.dumps(with_value(route, value)))
    with contextlib.suppress(InputError):
        level = read_level(path).level
        SceneryPainter(level).draw_back(pygame.Surface((64, 64)), 0, 0, 0)
        assert level.bounds[0] <= level.spawn[0] <= level.bounds[2]
