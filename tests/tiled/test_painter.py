import itertools
from dataclasses import replace

import pygame
import pytest

from platformer.app.scenery import SceneryPainter, painter, sprites
from platformer.collision.shape import Shape
from platformer.level.level import Level
from platformer.level.scenery import Frame, Image, Sprite
from tests.tiled.helpers import (
    BLUE,
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    GREEN,
    RED,
    WHITE,
    objects,
    read,
    shape,
    tile,
    tiles,
    tileset,
)

BLACK = (0, 0, 0)


def picture(level, camera=(0, 0), tick=0, under=BLACK, size=(160, 160)):
    screen = pygame.Surface(size)
    screen.fill(under)
    SceneryPainter(level).draw_back(screen, *camera, tick)
    return screen


def colours(screen, *spots):
    return [tuple(screen.get_at(spot))[:3] for spot in spots]


def quarters(screen, x=0, y=0):
    return colours(screen, (x + 4, y + 4), (x + 12, y + 4), (x + 4, y + 12), (x + 12, y + 12))


@pytest.mark.parametrize(("across", "down", "diagonal"), list(itertools.product((0, 1), repeat=3)))
def test_flips(tmp_path, across, down, diagonal):
    gid = 4 | across * FLIP_X | down * FLIP_Y | diagonal * FLIP_DIAGONAL
    rows = [[RED, BLUE], [GREEN, BLACK]] if diagonal else [[RED, GREEN], [BLUE, BLACK]]
    expected = [colour for row in rows[:: 1 - 2 * down] for colour in row[:: 1 - 2 * across]]
    assert quarters(picture(read(tmp_path, tiles([[gid]])).level)) == expected


def test_a_tile_object_turns_about_its_bottom_left_across_a_chunks_corner(tmp_path):
    level = read(tmp_path, objects(shape("", 120, 120, 16, 16, gid=4, rotation=90))).level
    assert quarters(picture(level), 120, 120) == [BLUE, RED, BLACK, GREEN]


def test_a_big_tile_reaches_into_the_next_chunk(tmp_path):
    wide = tileset(tilewidth=48)
    level = read(tmp_path, tiles(".......1"), tilesets=[wide]).level
    assert colours(picture(level), (120, 4), (136, 4), (152, 4)) == [RED, GREEN, BLUE]


def test_shrunk_tiles_meet_without_seams(tmp_path):
    screen = picture(read(tmp_path, tiles("111 111"), size=70).level, under=WHITE)
    assert all(green == 0 for _, green, _ in colours(screen, *itertools.product(range(48), range(32))))


def test_a_collection_tile_is_a_part_of_its_image(tmp_path):
    collection = {"firstgid": 1, "tiles": [{"id": 4, "image": "sheet.png", "x": 16, "width": 16, "height": 16}]}
    assert colours(picture(read(tmp_path, tiles("5"), tilesets=[collection]).level), (4, 4), (20, 4)) == [GREEN, BLACK]


def test_a_jpeg_and_a_transparent_colour(tmp_path):
    white = pygame.Surface((16, 16))
    white.fill(WHITE)
    pygame.image.save(white, tmp_path / "sky.jpg")
    level = read(
        tmp_path, {"type": "imagelayer", "image": "sky.jpg"}, tiles("4"), tilesets=[tileset(transparentcolor="00ff00")]
    ).level
    assert quarters(picture(level)) == [RED, WHITE, BLUE, WHITE]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"opacity": 0.5}, (178, 50, 50)),
        ({"tintcolor": "#800000"}, (128, 0, 0)),
        ({"visible": False}, (100, 100, 100)),
        ({"mode": "multiply"}, (100, 0, 0)),
        ({"mode": "screen", "opacity": 0.5}, (178, 100, 100)),
    ],
)
def test_a_layers_look(tmp_path, fields, expected):
    screen = picture(read(tmp_path, tiles("1", **fields)).level, under=(100, 100, 100))
    assert colours(screen, (4, 4))[0] == pytest.approx(expected, abs=2)
    assert colours(screen, (40, 4)) == [(100, 100, 100)]


def test_animation_follows_the_tick_and_stays_under_later_layers(tmp_path):
    blinking = tileset(tile(0, animation=[{"tileid": 0, "duration": 100}, {"tileid": 1, "duration": 200}]))
    level = read(tmp_path, tiles("11"), tiles(".3"), tilesets=[blinking]).level
    seen = [colours(picture(level, tick=tick), (4, 4), (20, 4)) for tick in (5, 6, 17, 18)]
    assert seen == [[RED, BLUE], [GREEN, BLUE], [GREEN, BLUE], [RED, BLUE]]


@pytest.mark.parametrize(
    ("version", "origin"), [("", -80), ("1.8.2", 80), ("1.10.2", 80), ("1.10.91", -80), ("1.11.0", -80)]
)
def test_the_parallax_origin_has_the_sign_of_the_editor_that_saved_the_map(tmp_path, version, origin):
    level = read(tmp_path, tiles("..1", parallaxx=0.5), parallaxoriginx=origin, tiledversion=version).level
    assert colours(picture(level), (31, 4), (32, 4)) == [BLACK, RED]
    assert colours(picture(level, (20, 0)), (21, 4), (22, 4)) == [BLACK, RED]


def test_an_image_layer_repeats_one_way(tmp_path):
    level = read(tmp_path, {"type": "imagelayer", "image": "sheet.png", "repeatx": True}).level
    assert colours(picture(level, (-6400, 0)), (4, 4), (84, 4), (4, 20)) == [RED, GREEN, BLACK]


def test_a_picture_stretched_over_a_whole_map_is_drawn_a_part_at_a_time(tmp_path):
    level = read(tmp_path, objects(shape("", -100_000, 100_000, 200_000, 200_000, gid=4))).level
    assert quarters(picture(level, (-8, -8))) == [RED, GREEN, BLUE, BLACK]


def test_a_thin_picture_longer_than_sdl_can_scale(tmp_path):
    level = read(tmp_path, objects(shape("", 0, 8, 70_000, 8, gid=2))).level
    assert colours(picture(level), (99, 4), (99, 12)) == [GREEN, BLACK]


def test_a_tile_is_converted_alone_and_a_large_picture_once_however_small_the_cache(tmp_path, monkeypatch):
    art = pygame.Surface((300, 300))
    art.fill(RED)
    art.fill(BLUE, (0, 0, 8, 8))
    pygame.image.save(art, tmp_path / "art.png")
    sizes, convert = [], sprites._converted
    monkeypatch.setattr(sprites, "SPRITE_PIXELS", 1)
    monkeypatch.setattr(sprites, "_converted", lambda *what: sizes.append(what[1].size) or convert(*what))
    cutter = sprites.Sprites((Image((tmp_path / "art.png").read_bytes(), "#{:02x}{:02x}{:02x}".format(*BLUE)),))
    for side in (16, 300, 16, 300):
        frame = Frame(0, 0, 0, side, side)
        cut = cutter.surface(sprites.Piece(Sprite((frame,), 0, 0, 0, side, side), 0, 0), frame)
        shown = pygame.Surface(cut.size, pygame.SRCALPHA)
        shown.blit(cut, (0, 0))
        assert (cut.size, shown.get_at((4, 4)).a, shown.get_at((12, 12))) == ((side, side), 0, (*RED, 255))
    assert sizes == [(16, 16), (300, 300)]


@pytest.mark.parametrize("district", ["", "mills"])
def test_a_front_layer_is_drawn_apart_and_the_background_fills(tmp_path, district):
    level = read(
        tmp_path, tiles("1", props={"front": True}), backgroundcolor="#0000ff", props={"district": district}
    ).level
    screen = picture(level)
    assert colours(screen, (4, 4)) == [BLUE]
    SceneryPainter(level).draw_front(screen, 0, 0, 0)
    assert colours(screen, (4, 4)) == [RED]


def test_a_mover_carries_its_own_art(tmp_path):
    lift = shape("mover", 0, 16, 16, 16, {"path": 2, "speed": 60}, gid=2)
    level = read(tmp_path, objects(lift, shape(polyline=[(0, 0), (99, 0)]))).level
    assert level.scenery.dressed_movers == (0,)
    assert colours(picture(level, tick=50), (4, 4), (54, 4)) == [BLACK, GREEN]


def test_a_things_tile_is_drawn_where_it_is_asked_for_and_can_face_the_other_way(tmp_path):
    level = read(tmp_path, objects(shape("sign", 0, 16, 16, 16, gid=4))).level
    screen = picture(level)
    assert quarters(screen) == [BLACK] * 4
    SceneryPainter(level).draw_sprite(screen, level.things[0].sprite, 48, 16, 0)
    SceneryPainter(level).draw_sprite(screen, level.things[0].sprite, 88, 16, 0, mirrored=True)
    assert (quarters(screen, 40), quarters(screen, 80)) == ([RED, GREEN, BLUE, BLACK], [GREEN, RED, BLACK, BLUE])


@pytest.mark.parametrize("rotation", [90, 180, -90])
@pytest.mark.parametrize("flips", [0, FLIP_X, FLIP_Y])
def test_a_turned_thing_looks_as_it_does_in_tiled(tmp_path, rotation, flips):
    tile_object = shape("", 40, 40, 16, 16, gid=4 | flips, rotation=rotation)
    level = read(tmp_path, objects(tile_object | {"type": "sign"})).level
    left, top, right, bottom = level.things[0].rect
    screen = picture(level)
    SceneryPainter(level).draw_sprite(screen, level.things[0].sprite, (left + right) / 2, bottom, 0)
    assert quarters(screen, int(left), int(top)) == quarters(
        picture(read(tmp_path, objects(tile_object)).level), int(left), int(top)
    )


def test_after_an_edit_only_the_chunks_that_it_touched_are_rendered_again(tmp_path, monkeypatch):
    scenery, screen = SceneryPainter(read(tmp_path, tiles("..1.........1")).level), pygame.Surface((256, 64))
    for _ in range(20):
        scenery.draw_back(screen, 0, 0, 0)
    rendered, render = [], scenery._render
    monkeypatch.setattr(scenery, "_render", lambda *place: rendered.append(place[1:]) or render(*place))
    scenery.refresh(read(tmp_path, tiles("..2.........1")).level, (32, 4, 48, 16))
    scenery.draw_back(screen, 0, 0, 0)
    assert colours(screen, (36, 4), (196, 4)) == [GREEN, RED] and rendered == [(0, 0)]


def test_a_missing_image_shows_a_placeholder(tmp_path):
    screen = picture(read(tmp_path, tiles("1"), tilesets=[tileset(image="gone.png")]).level)
    assert colours(screen, (0, 0)) != [BLACK] == colours(screen, (20, 0))


def test_a_text_object_is_written(tmp_path):
    level = read(tmp_path, objects(shape("", 0, 0, 99, 20, text={"text": "Hello", "color": "#00ff00"}))).level
    assert GREEN in colours(picture(level), *itertools.product(range(30), range(10)))


def test_only_visible_shapes_that_no_art_covers_are_drawn_plainly(tmp_path):
    covered, bare = shape("solid", 0, 0, 16, 16), shape("solid", 48, 0, 16, 16)
    hidden, outside = bare | {"visible": False}, shape("solid", -16, 0, 16, 16)
    layers = tiles("1"), objects(covered, bare, hidden, outside)
    assert read(tmp_path, *layers).level.scenery.bare_shapes == (1,)
    assert read(tmp_path, *layers, props={"district": "meadows"}).level.scenery.bare_shapes == (0, 1)


def test_an_image_layer_covers_another_games_collision_but_not_our_classes(tmp_path):
    shapes = objects(shape("", 0, 0, 16, 16), shape("solid", 16, 0, 16, 16), name="collision")
    assert read(tmp_path, {"type": "imagelayer", "image": "sheet.png"}, shapes).level.scenery.bare_shapes == (1,)


def test_each_kind_of_plain_shape_looks_different_even_far_from_its_corners():
    empty = Level("plain", (0, 0, 99, 99), (0, 0))
    kinds = ("solid", "one_way", "ladder", "hazard", "water")
    levels = [empty, *(replace(empty, shapes=(Shape.box(4, 4, 16, 9e6, kind),)) for kind in kinds)]
    assert len({pygame.image.tobytes(picture(level, (0, 5_000_000)), "RGB") for level in levels}) == len(levels)


def test_scrolling_renders_one_chunk_a_frame_at_most_and_memory_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(painter, "CHUNK_PIXELS", 60 * painter.CHUNK**2)
    scenery, screen = SceneryPainter(read(tmp_path, tiles([[1] * 200] * 60)).level), pygame.Surface((480, 270))
    for _ in range(30):
        scenery.draw_back(screen, 0, 0, 0)
    rendered, render = [], scenery._render
    monkeypatch.setattr(scenery, "_render", lambda *place: rendered.append(frame) or render(*place))
    for frame in range(250):
        scenery.draw_back(screen, 8 * frame, 2 * frame, frame)
    assert len(rendered) == len(set(rendered)) > 60
    assert scenery._chunks.pixels <= painter.CHUNK_PIXELS


def test_an_animated_picture_longer_than_sdl_can_scale(tmp_path):
    blinking = tileset(tile(0, animation=[{"tileid": 0, "duration": 100}, {"tileid": 1, "duration": 200}]))
    level = read(tmp_path, objects(shape("", 0, 6, 70_000, 6, gid=1)), tilesets=[blinking]).level
    assert [colours(picture(level, tick=tick), (99, 3), (99, 9)) for tick in (5, 6)] == [[RED, BLACK], [GREEN, BLACK]]
