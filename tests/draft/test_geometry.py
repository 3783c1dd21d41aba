"""What a draft collides as, once the game has read its map."""

import pytest

from platformer.controller.buttons import LEFT, RIGHT, UP
from platformer.lamplighter import WICKHILL
from platformer.tools.art.tiles.districts import STYLES


def heights(level, *xs):
    world = WICKHILL.start(level).world
    return pytest.approx([world.ground(x, 0).y for x in xs])


def hold(level, buttons, ticks):
    run = WICKHILL.start(level)
    for _ in range(ticks):
        run.step(buttons)
    return run.hero


@pytest.mark.parametrize("district", STYLES)
def test_slopes_rise_and_fall_as_drawn(sketched, district):
    level = sketched(
        r"""
        ..............
        P/\<<>>{}.....
        ##%%&&########
        """,
        district=district,
    )
    assert heights(level, *range(16, 145, 8)) == [32, 24, 16, 24, 32, 28, 24, 20, 16, 20, 24, 28, 32, 24, 16, 24, 32]
    assert {shape.kind for shape in level.shapes if shape.bounds[:2] in ((112, 16), (128, 16))} == {"stairs"}


def test_a_steep_face_stops_a_runner(sketched):
    level = sketched(
        """
        ......
        ...().
        P..().
        ######
        """
    )
    assert heights(level, 52, 60, 68, 76) == [40, 24, 24, 40]
    assert hold(level, RIGHT, 120).x < 48


def test_a_slope_under_ground_is_a_ceiling_that_leans_as_drawn(sketched):
    world = WICKHILL.start(
        sketched(
            r"""
            #######
            ./\<<>>
            .......
            P......
            #######
            """
        )
    ).world
    ceiling = [world.ray(x, 60, 0, -60).y for x in (20, 28, 36, 44, 56, 72, 88, 104)]
    assert ceiling == pytest.approx([28, 20, 20, 28, 28, 20, 20, 28])


def test_a_ladder_climbs_through_a_one_way(sketched):
    level = sketched(
        """
        ...
        ...
        =+~
        .H.
        .H.
        PH.
        ###
        """
    )
    run = WICKHILL.start(level)
    run.hero.teleport(24, 96)
    for _ in range(180):
        run.step(UP)
    climber = run.hero
    assert (climber.y, climber.grounded) == (32, True)


@pytest.mark.parametrize(
    ("picture", "box"),
    [
        ("P.. .^. ###", (19, 25, 29, 32)),
        ("P.. .^. #=#", (19, 25, 29, 32)),
        ("P#. .^. #..", (19, 16, 29, 23)),
        ("P.. #^. #..", (16, 19, 23, 29)),
        ("P.. .^# #..", (25, 19, 32, 29)),
        ("P.. .^. #..", (20, 20, 28, 28)),
        ("P.. .*. ###", (20, 20, 28, 28)),
    ],
)
def test_a_hazard_grows_from_what_is_beside_it(sketched, picture, box):
    level = sketched(picture.replace(" ", "\n").replace("P", ".") + "\n...\n...\nP..\n###")
    assert [shape.bounds for shape in level.shapes if shape.kind == "hazard"] == [box]


def test_walls_stand_outside_both_edges_without_widening_the_level(sketched):
    level = sketched("....\n....\n.P..\n####")
    assert level.bounds == (0, 0, 64, 64)
    assert [hold(level, way, 90).x for way in (LEFT, RIGHT)] == [5, 59]


def test_things_stand_on_the_ground_or_float_in_their_cell(sketched):
    level = sketched(
        """
        ..............
        ........M.R...
        ..............
        .L..........CC
        P/#.EE.YYY1GGG
        ##############
        """,
        "1: sign Press {jump}: <up> & away",
        "Y: haycock height=120",
    )
    assert level.spawn == (8, 80)
    assert sorted((thing.kind, thing.rect) for thing in level.things) == [
        ("crumble", (192, 48, 208, 64)),
        ("crumble", (208, 48, 224, 64)),
        ("exit", (64, 32, 96, 80)),
        ("goose", (176, 64, 224, 80)),
        ("haycock", (112, 64, 160, 80)),
        ("lantern", (16, 32, 32, 72)),
        ("moth", (130, 18, 142, 30)),
        ("refill", (160, 16, 176, 32)),
        ("sign", (160, 64, 176, 80)),
    ]
    properties = {thing.kind: thing.properties for thing in level.things}
    assert properties["sign"] == {"text": "Press {jump}: <up> & away"}
    assert properties["haycock"] == {"height": 120}


def test_an_area_spans_its_corners(sketched):
    level = sketched("..w..n\n......\nP...w.\n######", "w: wind x=-60 period=4", "n: rain")
    assert [(thing.kind, thing.rect, thing.properties) for thing in level.things] == [
        ("wind", (32, 0, 80, 48), {"x": -60, "y": 0, "period": 4}),
        ("rain", (80, 0, 96, 16), {"rate": 3}),
    ]


def test_movers_keep_their_paths_and_timing(sketched):
    lift, crusher, block = sketched(
        """
        .aaa.kk.b
        .....kk..
        P........
        #########
        """,
        "a: mover path=2,0;2,-1.5 loop=true speed=50 phase=0.25",
        "k: crusher path=0,1 speed=200 return_speed=30 wait=0.5",
        "b: mover path=0,1 one_way=false",
    ).movers
    assert (lift.shape.kind, lift.shape.bounds) == ("one_way", (16, 0, 64, 8))
    assert (lift.path, lift.loop, lift.speed, lift.phase) == (((0, 0), (32, 0), (32, -24)), True, 50, 0.25)
    assert (crusher.shape.kind, crusher.shape.bounds) == ("solid", (80, 0, 112, 32))
    assert (crusher.loop, crusher.speed, crusher.return_speed, crusher.wait) == (False, 200, 30, 0.5)
    assert (block.shape.kind, block.shape.bounds) == ("solid", (128, 0, 144, 16))
