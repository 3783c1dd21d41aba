"""Each tool, by the mouse and the keys."""

from dataclasses import replace

import pygame
import pytest

from platformer import Thing
from platformer.draft.forms import Block
from platformer.draft.kit import districts, kit_of
from platformer.lamplighter import WICKHILL
from platformer.workshop.properties import notches
from platformer.workshop.reach import arc
from platformer.workshop.settings import moves, with_district
from tests.app.helpers import streets
from tests.workshop.helpers import FLAT, Author, draft_of


def test_a_stroke_is_one_step_which_is_saved_undone_and_redone():
    author = Author()
    before = author.bench.draft
    assert not author.shelved
    author.drag((5, 8), (9, 8))
    assert author.bench.draft.rows[8][4:11] == ".#####." and author.shelved[0].draft == author.bench.draft.text()
    author.drag((6, 8), (7, 8), button=3)
    assert author.bench.draft.rows[8][4:11] == ".#..##."
    author.tap("z", "z", "z")
    assert author.bench.draft == before and [level.draft for level in author.shelved] == [before.text()]
    author.chord("z", pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
    assert author.bench.draft.rows[8][4:11] == ".#####."


def test_a_stroke_is_dressed_in_the_frame_that_it_is_made():
    author = Author()
    x, y = author.point((15, 6))
    author.hover((x, y))
    sky = author.host.screen.get_at((x, y))
    author.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    author.frame()
    assert author.host.screen.get_at((x, y)) != sky


def test_rectangle_pick_and_fill():
    author = Author()
    author.take("Land", "House")
    author.push("rectangle")
    author.drag((14, 9), (20, 5), (16, 10))
    assert [row[13:18] for row in author.bench.draft.rows[8:12]] == [".....", ".:::.", ".:::.", "....."]
    author.push("pick")
    author.drag((5, 13))
    author.push("fill")
    author.drag((15, 9))
    assert author.bench.draft.rows[10][13:18] == ".###."


def test_a_thing_settles_on_the_floor_and_is_moved_copied_and_deleted():
    author = Author()
    author.push("Lantern")
    author.drag((15, 10))
    assert author.placed("lantern") == [(Block(15, 12), "")]
    author.drag((15, 11), (20, 12))
    author.push("copy")
    assert author.placed("lantern") == [(Block(20, 12), ""), (Block(21, 12), "")]
    author.push("select")
    author.drag((20, 11))
    author.tap("delete")
    assert author.placed("lantern") == [(Block(21, 12), "")]
    author.push("erase")
    author.drag((21, 12), (21, 13))
    assert not author.placed("lantern") and author.bench.draft.at(21, 13) == "#"


def test_crates_stack_and_stay_on_top_of_water():
    author = Author(FLAT.replace("#" * 30, "#" * 20 + "W" * 5 + "#" * 5, 2))
    author.take("Things", "Crate")
    for cell in ((15, 8), (15, 9), (22, 12)):
        author.drag(cell)
    assert [block[:2] for block, _ in author.placed("crate")] == [(15, 12), (15, 11), (22, 12)]


def test_the_wheel_and_the_middle_button_pan():
    author = Author(FLAT + "#" * 100)
    author.send(pygame.MOUSEWHEEL, x=1, y=0, precise_x=1.5, precise_y=0.0)
    author.drag((20, 5), (15, 5), button=2)
    assert author.bench.camera.corner[0] == 48 + 80 and not author.bench.can_undo


def test_there_is_always_one_start():
    author = Author()
    author.take("Things", "Start")
    author.drag((6, 12))
    author.tap("c", "delete")
    assert author.placed("spawn") == [(Block(6, 12), "")]


def test_a_lift_has_stops_to_drag_a_handle_and_sliders_and_moves_meanwhile():
    author = Author()
    author.take("Things", "Lift")
    author.drag((10, 6))
    author.drag((14, 6), (16, 8))
    author.push("stop")
    author.drag((12, 7), (13, 7))
    assert author.placed("mover") == [(Block(9, 6, 4), "path=6,2;6,-1")]
    steps = len(author.bench._steps)
    author.push("tune")
    author.tap("right", "right")
    author.push("Loop", "Done")
    assert author.placed("mover")[0][1] == "path=6,2;6,-1 speed=60 loop=true" and len(author.bench._steps) == steps + 2
    clock = author.bench.scene.clock
    author.wait(6)
    assert author.bench.scene._run.tick == clock + 6


def test_a_new_sign_asks_for_its_words_and_they_stay_text():
    author = Author()
    author.take("Things", "Sign")
    author.drag((6, 12))
    author.write("a=b: {jump} \x07<b>é")
    assert author.bench.level().things[0].properties == {"text": "a=b: {jump} <b>é"}


def test_every_swatch_has_a_picture_and_can_be_put_down():
    author = Author()
    hand, studio, bench = author.editor.hand, author.editor.toolbar.studio, author.bench
    first = bench.draft
    swatches = [swatch for swatch in hand.swatches if swatch.group != "Props"] + hand.swatches[-3:]
    assert {swatch.entry.kind for swatch in swatches} >= {*WICKHILL.vocabulary, "mover", "crusher", "hazard", "prop"}
    assert len({pygame.image.tobytes(studio.picture(swatch, 40), "RGB") for swatch in swatches}) == len(swatches)
    for swatch in swatches:
        hand.take_swatch(swatch)
        hand.begin((248, 216 if swatch.character == "." else 200))
        hand.catch_up()
        assert bench.draft != first and not author.editor.checks.refusal(), swatch
        hand.cancel()
    assert not author.notices


def test_a_games_new_class_appears_unasked_with_its_slider():
    class Kite(Thing):
        lift: float = 10
        ranges = {"lift": (0, 20)}

    game = replace(WICKHILL, things=[*WICKHILL.things, Kite])
    game.folder = WICKHILL.folder
    author = Author(catalogue=replace(streets(), game=game))
    author.take("Things", "Kite")
    author.drag((6, 12))
    author.push("tune")
    author.tap(*["right"] * 5)
    assert author.placed("kite") == [(Block(6, 12), "lift=20")]


@pytest.mark.parametrize(
    ("default", "least", "most"), [(40, 1, 1000), (0, -2000, 2000), (0, 0, 600), (0, 0, 1), (-5, -9, 9)]
)
def test_a_slider_has_its_default_and_a_handful_of_legal_notches(default, least, most):
    values = notches(default, least, most)
    assert default in values and 5 <= len(values) <= 20 and least <= values[0] < values[-1] <= most


def test_the_level_menu_sets_title_district_size_and_moves():
    author = Author()
    author.push("menu", "Title")
    tiles = author.bench.scene.dresser.scenery()
    author.write("Cold Lane")
    assert author.bench.scene.dresser.scenery() == tiles
    author.push("Reshuffle")
    assert author.bench.scene.dresser.scenery() != tiles
    author.push("District", "Mills", "menu", "Moves", "Dash", "Wall climb", "Back", "Size")
    author.tap("right", "down", "right")
    author.push("Resize")
    level, draft = author.bench.level(), author.bench.draft
    assert (level.title, level.district) == ("Cold Lane", "mills")
    assert level.tuning == {"dash": False, "wall_climb_ticks": 90}
    assert (draft.width, draft.height, draft.rows[16]) == (40, 20, "#" * 40) and level.spawn == (40, 256)


def test_each_move_that_check_can_switch_off_has_a_switch():
    from platformer.cli.check import SWITCHED_OFF

    off = {field: value for fields in SWITCHED_OFF.values() for field, value in fields.items()}
    assert off.items() <= {move.field: move.off for move in moves()}.items()


def test_a_prop_gives_way_to_its_like_in_any_other_district():
    draft = draft_of("...", header="at 1,0: prop oak")
    for district in districts():
        (_, entry), *_ = with_district(draft, district).header.placements
        assert kit_of(district).props[entry.rest].place == "tree"


def test_the_reach_is_the_tunings_own():
    tuning = WICKHILL.hero.tuning
    jump, dash = arc(tuning, False), arc(tuning, True)
    assert -min(y for _, y in jump) == pytest.approx(tuning.jump_height, abs=1) and dash[-1][0] > jump[-1][0] + 40


def test_the_whole_level_comes_into_sight_and_can_be_painted_there():
    author = Author(FLAT + "#" * 200)
    author.push("map")
    assert author.shell.area.contains(author.bench.camera.rect_of(author.bench.camera.level))
    author.drag((190, 5))
    author.push("map")
    assert author.bench.draft.at(190, 5) == "#" and author.bench.camera.zoom == 1
    assert author.shell.area.collidepoint(author.point((190, 5)))


def test_a_mistake_is_marked_where_it_is():
    author = Author()
    author.push("Lantern")
    author.drag((20, 4))
    author.wait(36)
    (problem,) = author.editor.checks.problems
    assert problem.text.startswith("Lantern is not on the ground") and problem.at == (320, 40, 336, 80)
    assert "warning" in author.editor.status()["tiles"]
