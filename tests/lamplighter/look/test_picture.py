import gc
import random
import tracemalloc
from itertools import pairwise

import pygame
import pytest

from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.look import particles
from platformer.lamplighter.look.sheets import sprite
from platformer.level.level import Placement
from platformer.tools.art.palette import FLAME, SLATE
from tests.app.view.helpers import Stage, difference, floor, lantern, level_of, thing, view_of, where

COAT = SLATE[2]


def fairground():
    """Everything at once, within a few steps."""
    things = [
        *(lantern(x) for x in (40, -60)),
        thing("exit", 400, 0, 32, 48),
        thing("moth", 20, -40),
        thing("sign", -20, text="Hello"),
        thing("haycock", 90, 0, 32),
        thing("crumble", -100, -24, 40),
        thing("goose", 170, 0, 60),
        thing("refill", 0, -50),
        thing("rain", -150, 0, 64, 96),
        Placement("wind", (100, -120, 200, -40), {"x": -80, "period": 1}),
    ]
    movers = [
        Mover(Shape.box(-40, -40, 32, 8, "one_way"), ((0, 0), (50, -40)), 40),
        Mover(Shape.box(-220, -90, 32, 32), ((0, 0), (0, 58)), 300, wait=0.3, return_speed=40),
    ]
    return level_of(floor(-260, 300), bounds=(-400, -400, 500, 100), things=things, movers=movers)


def test_drawing_never_changes_the_run():
    stage, unwatched = Stage(fairground()), WICKHILL.start(fairground())
    stage.view.viewer.debug = True
    choose = random.Random(5)
    for _ in range(150):
        held = choose.randrange(64)
        for _ in range(choose.randrange(1, 24)):
            stage.run.step(held)
            unwatched.step(held)
            stage.view.on_tick(stage.run)
        stage.picture((3.5, -8, -1, stage.run.hero.state))
        assert len(stage.view._response.particles) <= particles.LIMIT
    assert stage.run.digest() == unwatched.digest()


@pytest.mark.parametrize("kind", WICKHILL.vocabulary)
@pytest.mark.parametrize("size", [(1, 1), (37, 21), (2_000_000, 90)])
def test_every_thing_is_drawn_at_any_size(kind, size):
    extra = {"x": 50} if kind == "wind" else {}
    placed = Stage(level_of(things=[thing(kind, 100, -40, *size, **extra)])).picture()
    too_small_to_show = size == (1, 1) and kind in ("wind", "current", "crumble", "breakable", "storm")
    out_of_sight = size[0] > 480 and kind == "goose"
    assert difference(placed, Stage(level_of()).picture()) or too_small_to_show or out_of_sight


@pytest.mark.parametrize(
    ("district", "name"), [("market", "crumble"), ("frost", "crumble_ice"), ("crags", "crumble_rock")]
)
def test_a_crumbling_block_is_made_of_its_districts_stuff(district, name):
    stage = Stage(level_of(things=[thing("crumble", 152, -48)], district=district))
    drawn = stage.picture().subsurface((stage.on_screen(144, -64), (16, 16)))
    assert drawn.get_at((3, 2))[:3] == sprite(name).plain().get_at((3, 2))[:3]


@pytest.mark.parametrize("size", [(3, 3), (16, 16), (50, 27), (200, 90)])
def test_a_solid_mover_is_drawn_exactly_over_its_shape(size):
    stage = Stage(level_of(movers=[Mover(Shape.box(30, -130, *size), ((0, 0), (0, 0.25)), 1)]))
    drawn = difference(stage.picture(), Stage(level_of()).picture())
    shape = pygame.Rect(stage.on_screen(30, -130), size)
    assert drawn == shape.union(pygame.Rect(0, 0, 13, 13).move(shape.centerx - 6, shape.centery - 6))  # Its wheel.


@pytest.mark.parametrize(
    "shape",
    [
        Shape.box(30, -60, 48, 8, "one_way"),
        Shape(((30, -60), (78, -80)), "one_way", closed=False),
        Shape(((30, -60), (78, -60), (78, -90))),
        Shape.box(30, -60, 50_000, 8),
    ],
)
def test_a_mover_of_any_shape_shows_its_whole_path(shape):
    stage = Stage(level_of(movers=[Mover(shape, ((0, 0), (0, -1_000_000)), 10)]))
    drawn = difference(stage.picture(), Stage(level_of()).picture())
    assert drawn.collidepoint(stage.on_screen(60, -61 if shape.bounds[1] < -60 else -59))
    assert drawn.top < 8 or shape.bounds[2] > 480


@pytest.mark.parametrize("rise", [-100, -50, 50, 100])
def test_feet_are_drawn_on_the_slope_under_the_middle(rise):
    stage = Stage(level_of(Shape(((-100, -rise), (100, rise), (100, 200), (-100, 200))), spawn=(0, -20))).play(
        "none:40"
    )
    assert stage.run.hero.y < -2
    assert stage.feet == stage.on_screen(0, 0)


def test_feet_stay_on_a_ledge_that_the_middle_overhangs():
    stage = Stage(level_of(floor(-100, -3), floor(y=40))).play("none:10")
    assert stage.feet == stage.on_screen(0, 0)


def test_a_leap_into_the_gate_ends_on_the_ground():
    stage = Stage(level_of(things=[thing("exit", 40, 0, 32, 48)])).play("right+jump:50")
    assert stage.run.finished
    assert stage.run.hero.y < -20
    assert stage.feet[1] == stage.on_screen(0, 0)[1]


def test_each_move_has_its_own_animation():
    walls = Shape.box(200, -400, 16, 400), Shape.box(-64, -100, 16, 100, "ladder")
    steep = Shape(((-300, -90), (-260, 0), (-300, 0)))
    stage = Stage(level_of(floor(), *walls, steep))
    script = "none:5 up:30 down:30 jump:50 none:20 left:27 none:8 up:20 jump:2 right:60 left:4"
    script += " right+jump:3 right+dash:20 right:40 right+jump:60"
    seen = {stage.view._lamplighter.animation for _ in stage.ticks(script)}
    stage.run.hero.teleport(-285, -100)
    seen |= {stage.view._lamplighter.animation for _ in stage.ticks("none:40")}
    assert seen == {
        *("idle", "run", "skid", "rise", "apex", "fall", "land", "dash"),
        *("wall_slide", "climb", "tumble", "look_up", "look_down"),
    }


def test_a_spark_flies_from_the_harm_to_safe_ground():
    stage = Stage(level_of(floor(), Shape.box(60, -8, 16, 8, "hazard")))
    next(stage for stage in stage.ticks("right+jump:6 right:90") if "hurt" in stage.run.events)
    path = []
    while stage.run.hero.state == "respawn":
        assert where(stage.picture(), COAT).count() == 0
        path.append(stage.view._response._spark)
        stage.play("none:1")
    assert abs(path[0][0] - 55) < 5
    assert abs([place for place in path if place][-1][0] - stage.run.hero.x) < 3
    assert where(stage.play("none:20").picture(), COAT).count() > 20


def test_the_glow_shrinks_as_the_flame_burns_down():
    def reach(flame):
        stage, dead = (Stage(level_of(things=[lantern(200)])) for _ in range(2))
        stage.run.flame, dead.run.flame = flame, 0
        return difference(*(each.picture().subsurface(0, 0, 300, 270) for each in (stage, dead))).width

    assert reach(1200) > reach(700) > reach(300) > reach(30)


def test_with_flashes_off_a_lantern_does_not_flare():
    def brightness(flashes):
        stage = Stage(level_of(things=[lantern(0)]))
        stage.view.viewer.flashes = flashes
        return [
            sum(pygame.transform.average_color(stage.picture(), (*stage.on_screen(-48, -100), 100, 80)))
            for _ in stage.ticks("none:30")
        ]

    calm, flaring = brightness(False), brightness(True)
    assert max(flaring) > flaring[-1] + 40
    assert max(calm) < calm[-1] + 15


@pytest.mark.parametrize(
    ("lamp", "edge"), [((900, 0), (440, 0, 40, 270)), ((-900, 0), (0, 0, 40, 270)), ((0, -900), (0, 20, 480, 40))]
)
def test_the_pointer_is_at_the_edge_nearest_an_unlit_lantern(lamp, edge):
    pointed = Stage(level_of(things=[lantern(*lamp), lantern(3000)])).picture()
    plain = Stage(level_of(things=[lantern(100, 95), lantern(3000)])).picture()
    assert where(pointed.subsurface(edge), FLAME[3]).count() > 10
    assert where(plain.subsurface(edge), FLAME[3]).count() == 0


def test_the_pointer_prefers_this_storey_to_a_nearer_lantern_on_another():
    picture = Stage(level_of(things=[lantern(0, 300), lantern(600)])).picture()
    assert where(picture.subsurface(440, 0, 40, 270), FLAME[3]).count() > 10


def test_the_pointer_turns_to_the_gate_and_to_a_light_for_a_dead_flame():
    def side(stage):
        counts = [where(stage.picture().subsurface(x, 0, 40, 270), FLAME[3]).count() for x in (0, 440)]
        return "left" if counts[0] > counts[1] else "right"

    stage = Stage(level_of(things=[lantern(0), lantern(1500), thing("exit", -1500)])).play("right:240")
    assert side(stage) == "right"
    stage.run.flame = 0
    assert side(stage) == "left"
    assert side(Stage(level_of(things=[lantern(0), thing("exit", -1500)])).play("none:60")) == "left"


def test_a_restart_looks_like_a_first_start():
    stage = Stage(fairground()).play("right+jump:50 left+dash:90")
    assert stage.run.lit
    stage.run = WICKHILL.start(stage.run.level)
    stage.view.restart(stage.run)
    assert difference(stage.play("right:30").picture(), Stage(fairground()).play("right:30").picture()) is None


def test_warming_up_spreads_the_first_frames_work_and_changes_nothing(monkeypatch):
    cold, stage, rendered = Stage(fairground()).picture(), Stage(fairground()), []
    render = stage.view.painter._render
    monkeypatch.setattr(stage.view.painter, "_render", lambda *chunk: rendered.append(chunk) or render(*chunk))
    counts = [len(rendered) for _ in stage.view.warm_up(pygame.Surface((480, 270)))] + [len(rendered)]
    assert difference(stage.picture(), cold) is None
    assert len(rendered) > 12
    assert max(after - before for before, after in pairwise([*counts, len(rendered)])) <= 2


def test_once_warmed_up_the_first_lantern_decodes_no_picture(monkeypatch):
    sprite.cache_clear()
    stage, decoded, load = Stage(fairground()), [], pygame.image.load
    list(stage.view.warm_up(pygame.Surface((480, 270))))
    stage.picture()
    monkeypatch.setattr(pygame.image, "load", lambda path: decoded.append(load(path)) or decoded[-1])
    while not stage.run.lit:
        stage.play("right:1").picture()
        assert stage.run.tick < 300
    stage.play("none:2").picture()
    assert not decoded


def test_restarts_do_not_pile_up_memory():
    level = fairground()
    stage = Stage(level)

    def attempts(count):
        for _ in range(count):
            stage.run = WICKHILL.start(level)
            stage.view.restart(stage.run)
            stage.play("right:30").picture()
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        settled = attempts(5)
        assert attempts(30) - settled < 8000
    finally:
        tracemalloc.stop()


def test_the_ghost_and_the_debug_overlay_show_only_when_asked():
    stage = Stage(level_of())
    plain = stage.picture()
    assert difference(plain, stage.picture((100, -50, 1, "run"))).collidepoint(stage.on_screen(100, -60))
    stage.view.viewer.debug = True
    assert (
        stage.picture().get_at(stage.on_screen(100, 0))
        == pygame.Color("white")
        != plain.get_at(stage.on_screen(100, 0))
    )


def test_the_ghost_does_not_fade_from_frame_to_frame():
    stage = Stage(level_of())
    first, *_, last = [stage.picture((100, -50, -1, "apex")) for _ in range(4)]
    assert difference(first, last) is None


def test_a_view_of_a_run_under_way_shows_what_is_lit():
    stage = Stage(level_of(things=[lantern(0)])).play("right:40")
    stage.view = view_of(stage.run)
    assert stage.picture().get_at(stage.on_screen(0, -33))[:3] in FLAME[3:]


def test_a_moth_that_is_already_owned_looks_so_in_the_level_and_in_its_own_place_in_the_hud():
    def seen(*owned):
        stage = Stage(level_of(things=[thing("moth", 120, -40), thing("moth", 60, -40)]))
        stage.view.viewer.owned = frozenset(owned)
        hud = pygame.Surface((480, 270))
        stage.view.draw_counts(hud, stage.run)
        return stage.picture(), hud

    (right_moth, right_icon), (left_moth, left_icon) = (map(difference, seen(), seen(number)) for number in (0, 1))
    assert left_moth.centerx < right_moth.centerx and left_icon.centerx < right_icon.centerx


@pytest.mark.parametrize("way", ["left", "right"])
def test_at_the_edge_of_a_level_he_and_his_flame_stay_in_the_picture(way):
    walls = Shape.box(-316, -500, 16, 600), Shape.box(300, -500, 16, 600)
    stage = Stage(level_of(floor(), *walls, bounds=(-300, -300, 300, 60))).play(f"{way}:200")
    (art, (x, _)), (_, (flame_x, _)) = stage.view._lamplighter.blits(stage.run, 0, *stage.view.corner)
    drawn = art.get_bounding_rect().move(x, 0)
    assert drawn.left >= 0 and drawn.right <= 480 and 0 < flame_x < 470
