"""What a draft collides as, both directly and through its map."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from platformer.controller.buttons import LEFT, RIGHT, UP
from platformer.draft import geometry_of, parse_draft, read_draft
from platformer.draft.kit import districts
from platformer.draft.loose import loosened
from platformer.game.replay import content_hash
from platformer.lamplighter import WICKHILL
from platformer.level.vocabulary import ThingClass
from tests.corpus.test_corpus import FACTS, RELEASE, facts_of


def heights(level, *xs):
    world = WICKHILL.start(level).world
    return pytest.approx([world.ground(x, 0).y for x in xs])


def hold(level, buttons, ticks):
    run = WICKHILL.start(level)
    for _ in range(ticks):
        run.step(buttons)
    return run.hero


@pytest.mark.parametrize("district", districts())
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


@pytest.mark.parametrize("name", FACTS["drafts"])
def test_a_draft_of_the_first_release_gives_the_same_level(both_ways, name):
    assert facts_of(both_ways(read_draft(RELEASE / "drafts" / name))) == FACTS["drafts"][name]


def test_placed_things_overlap_and_each_has_its_own_properties(sketched):
    level = sketched(
        "....\n....\n....\n.H.P\n####",
        "at 1,3: key colour=red",
        "at 1,3: key colour=blue",
        "at 1,3: sign Up: x=1",
        "at 2,0 to 2,3: door colour=red",
        "at 3,2 to 0,0: wind x=5",
    )
    assert [(thing.kind, thing.rect, *thing.properties.values()) for thing in level.things] == [
        ("wind", (0, 0, 64, 48), 5, 0, 0),
        ("sign", (16, 48, 32, 64), "Up: x=1"),
        ("key", (18, 50, 30, 62), "red"),
        ("key", (18, 50, 30, 62), "blue"),
        ("door", (32, 0, 48, 64), "red"),
    ]


def test_doors_switches_and_breakables_by_letter(sketched):
    level = sketched("D.......\nD.......\nD.BB....\nD.BB.SSP\n########")
    assert [(thing.kind, thing.rect) for thing in level.things if thing.kind != "breakable"] == [
        ("door", (0, 0, 16, 64)),
        ("switch", (80, 60, 112, 64)),
    ]
    assert sum(thing.kind == "breakable" for thing in level.things) == 4


def test_a_class_that_a_game_adds_is_placed_unasked():
    vocabulary = {
        "current": ThingClass("", (64, 64), defaults={"x": 0.0}),
        "icicle": ThingClass("", (8, 16), stands=False, defaults={"count": 1, "melts": False}),
    }
    draft = parse_draft("district: mills\nc: current x=9\ni: icicle count=2 melts=true\n---\nc.ii\nPc..", "")
    assert [(thing.rect, thing.properties) for thing in geometry_of(draft, vocabulary, "").things] == [
        ((0, 0, 32, 32), {"x": 9}),
        ((36, 0, 44, 16), {"count": 2, "melts": True}),
        ((52, 0, 60, 16), {"count": 2, "melts": True}),
    ]


def test_ice_and_belts_reach_their_slopes_and_movers(sketched):
    level = sketched(
        "a.......\nP/Ii[]b.\n########", "i: ice grip=0.3", "b: belt speed=-25", "a: mover path=1,0 belt=10 grip=0.5"
    )
    surfaces = {shape.bounds[0] // 16: (shape.grip, shape.belt) for shape in level.shapes if shape.bounds[1] == 16}
    assert surfaces == {1: (0.1, 0), 2: (0.1, 0), 3: (0.3, 0), 4: (1, -60), 5: (1, 60), 6: (1, -25)}
    assert (level.movers[0].shape.grip, level.movers[0].shape.belt) == (0.5, 10)


def water_in(level):
    boxes = [[int(side) // 16 for side in shape.bounds] for shape in level.shapes if shape.kind == "water"]
    return {(x, y) for left, top, right, bottom in boxes for x in range(left, right) for y in range(top, bottom)}


def test_water_fills_the_cells_of_things_and_slopes_and_never_climbs(sketched):
    level = sketched("P..H........\n#\\WHMW<<>>..\n##WH^W######\n############")
    assert water_in(level) == {*((x, 1) for x in range(1, 8)), *((x, 2) for x in range(2, 6))}


def test_placed_water_lies_over_anything_but_square_ground(sketched):
    assert water_in(sketched("P...\n#,/#\n####", "at 0,1 to 3,2: water")) == {(1, 1), (2, 1)}


def test_a_hazard_on_a_path_moves(sketched):
    (saw,) = sketched(".s..\nP...\n####", "s: hazard path=2,0 speed=70").movers
    assert (saw.shape.kind, saw.shape.bounds, saw.speed) == ("hazard", (18, 2, 30, 14), 70)


def test_the_header_turns_moves_on(sketched):
    level = sketched(
        "..\n..\nP.\n##", "tuning.ledge_grab: true", "tuning.dash_directions: 8", "tuning.crouch_height: 12"
    )
    tuning = WICKHILL.start(level).tuning
    assert (tuning.ledge_grab, tuning.dash_directions, tuning.crouch_height) == (True, 8, 12)


def test_an_old_draft_keeps_its_own_meaning_of_a_letter_that_now_has_one(sketched):
    level = sketched("...\nPWI\n###", "W: wind x=4", "I: moth")
    assert [thing.kind for thing in level.things] == ["wind", "moth"]
    assert {(shape.kind, shape.grip) for shape in level.shapes} == {("solid", 1)}


PIECES = st.sampled_from([*"....###%&/\\=~+H^*:;,_!LYEGCWWI[]KDabw", "<<", ">>"])


@settings(max_examples=15, deadline=None, derandomize=True, database=None)
@given(st.lists(st.lists(PIECES, max_size=9), max_size=8))
def test_any_picture_gives_the_level_of_its_map_and_of_its_loosened_copy(both_ways, rows):
    header = "district: mills\na: mover path=1.3,0;0,0 loop=true\nb: crusher path=0,2 loop=true\nw: rain\n---"
    draft = parse_draft("\n".join([header, *map("".join, rows), "P"]), "draft.txt")
    level, loose = both_ways(draft), loosened(draft, WICKHILL.vocabulary)
    assert content_hash(geometry_of(loose, WICKHILL.vocabulary, "")) == content_hash(level)
    assert set("".join(loose.rows)) <= {".", *(material.character for material in loose.materials())}
