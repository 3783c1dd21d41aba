"""What any game gets from the app."""

import re
from pathlib import Path

import pygame
import pytest

from platformer import Hero, InputError, Thing, Tuning, ui
from platformer.app import font
from platformer.app.input import gamepad
from platformer.app.layer import paint_interface
from platformer.app.phrases import phrases
from platformer.app.prompts import bubble, with_buttons
from platformer.app.words import filled, sentence
from platformer.controller.buttons import DASH, own_button
from platformer.game.ghost import Ghost
from platformer.game.replay import REPLAY_WARNINGS
from platformer.game.state import Carried
from platformer.lamplighter import WICKHILL
from platformer.paths import shipped
from tests.app.helpers import FakeHost, Game
from tests.app.own_game import PLAIN, acorns, placed

THROW = own_button(0)
TTF = Path(pygame.__file__).with_name("freesansbold.ttf")


@pytest.fixture(autouse=True)
def pixel_font():
    yield
    font.use(None)
    bubble.cache_clear()


def labels(game):
    return [item.label for item in game.shell.screen.menu.items]


def run_until(game, screen):
    game.key("right", True)
    for _ in range(80):
        if game.screen == screen:
            game.key("right", False)
            return game.wait(24)
        game.wait(6)
    raise AssertionError(game.host.status)


def test_a_game_goes_from_its_intro_through_its_levels_to_its_ending_and_credits():
    game = Game(acorns(intro="Autumn. Press {jump}.", ending="You kept {score}.", credits=["Art", "Sound"]))
    assert labels(game) == ["Play", "Levels", "Open a code", "Options", "Credits", "Quit"]
    game.tap("space")
    game.wait(30)
    assert (game.screen, game.shell.screen.page) == ("intro", ["Autumn. Press Space."])
    game.tap("space")
    run_until(game, "results")
    game.choose("Next level")
    run_until(game, "ending")
    assert game.shell.screen.page == ["You kept 20."]
    game.tap("space")
    game.wait(30)
    assert game.shell.screen.page == ["Art", "Sound"]
    game.tap("space")
    assert labels(game)[0] == "New game"


def test_state_is_saved_at_the_finish_and_a_restart_returns_to_what_was_carried_in():
    first = Game(acorns(), "one")
    run_until(first, "results")
    game = Game(acorns(), host=FakeHost(first.host.storage))
    game.choose("Continue")
    assert (game.host.status["level"], game.run.state.score) == ("two", 10)
    game.play_script([(2, 25)])
    assert game.run.state.score == 20
    game.tap("r")
    assert game.run.state.score == 10


def test_a_new_game_asks_first_and_starts_with_nothing():
    game = Game(acorns(), "one")
    run_until(game, "results")
    game.choose("Levels", "Back", "New game", "New game")
    assert (game.host.status["level"], game.run.state.score) == ("one", 0) and game.record("one").finished


def test_a_game_without_a_clock_has_no_time_medal_or_ghost():
    game = Game(acorns(), "one")
    run_until(game, "results")
    assert not game.shell.screen.card and not game.record("one").medal
    assert not [key for key in game.host.storage.values if "ghost" in key]
    game.shell.open("options")
    assert not {"Clock", "Ghost"} & set(labels(game))


def test_a_collectable_stays_found():
    game = Game(acorns(collectable="coin"), "one")
    game.play_script([(2, 25)])
    assert Game(acorns(collectable="coin"), host=FakeHost(game.host.storage)).record("one").collected == {0}


def test_losing_leads_to_a_game_over_and_another_try():
    game = Game(acorns({"one": (placed("coin", 60), placed("pit", 90))}, game_over="Only {score}."), "one")
    run_until(game, "game_over")
    game.choose("Try again")
    assert (game.screen, game.run.outcome, game.run.state.score) == ("play", "", 0)


def test_skipping_a_level_withholds_the_ending():
    game = Game(acorns({"one": PLAIN}, ending="The oak is safe."), "one")
    game.tap("p")
    game.choose("Assists", "Skip this level")
    assert game.screen == "ending" and "skipped" in " ".join(game.shell.screen.page)


def test_a_portal_leads_into_another_map_and_continue_returns_there():
    rooms = {
        "hall": (placed("coin", 60), placed("portal", 90, to="cellar")),
        "cellar": (placed("portal", 300, to="hall"),),
    }
    game = Game(acorns(rooms), "hall")
    game.play_script([(2, 36)])
    game.wait(6)
    again = Game(acorns(rooms), host=FakeHost(game.host.storage))
    again.choose("Continue")
    for each in (game, again):
        assert (each.host.status["level"], each.run.state.score) == ("cellar", 10) and each.run.hero.x >= 308


def test_talk_pauses_play_and_its_presses_do_not_reach_the_hero():
    game = Game(acorns({"one": (placed("talker", 28, text="Hello.\n\n" + "word " * 60),)}), "one")
    game.wait(3)
    game.tap("up")
    game.wait(12)
    tick, pages = game.run.tick, 0
    while game.screen == "talk":
        game.wait(120)
        assert game.run.tick == tick
        game.tap("space")
        pages += 1
    game.wait(3)
    assert pages == 3 and game.run.hero.grounded and game.run.tick == tick + 3


def test_a_button_of_its_own_works_by_key_pad_and_touch_and_is_named_in_signs():
    game = Game(acorns(buttons={"throw": "x"}), "one")
    game.tap("x")
    assert with_buttons("{throw}", game.shell.devices).strip("\x01") == "X"
    game.wait(1)
    game.pad(gamepad.B)
    game.wait(1)
    game.host.touched = THROW
    game.wait(1)
    assert game.shell.last_play.attempt.buttons == [THROW, 0, THROW, 0, THROW]
    assert game.host.labels[THROW] == "Throw" and game.host.shown_buttons & (THROW | DASH) == THROW


def test_a_button_of_its_own_is_rebound_and_one_that_is_added_later_finds_a_free_key():
    game = Game(acorns(buttons={"throw": "c"}))
    game.choose("Options", "Controls")
    game.tap(*["down"] * 5, "return", "v")
    keys = Game(acorns(buttons={"throw": "c", "talk": "v"}), host=FakeHost(game.host.storage)).shell.saves.options.keys
    assert (keys["throw"], keys["talk"]) == ((pygame.KSCAN_V,), (pygame.KSCAN_C,))


def test_a_key_that_the_player_never_chose_follows_the_game():
    storage = FakeHost().storage
    for buttons in ({}, {"throw": "x"}, {"throw": "v"}):
        shell = Game(acorns(buttons=buttons), host=FakeHost(storage)).shell
        shell.change_options(music=len(str(buttons)))
        assert [shell.devices.label(name).lower() for name in buttons] == list(buttons.values())


@pytest.mark.parametrize(("buttons", "said"), [({"throw": "r"}, "only key for restart"), ({"throw": "spcae"}, "space")])
def test_a_key_that_cannot_be_had_is_refused_by_name(buttons, said):
    with pytest.raises(InputError, match=said):
        acorns(buttons=buttons)


def test_a_ghost_keeps_any_state_and_stays_in_format_1_without_one():
    ghost = Ghost()
    ghost.add(1, 2, 1, "run")
    assert b'"format": 1' in ghost.dumps()
    ghost.add(3, 4, -1, "glide")
    assert Ghost.loads(ghost.dumps()).pose(2) == (3, 4, -1, "glide")


def test_a_game_adds_a_screen_to_the_title():
    class Shop(ui.PanelScreen):
        def lay_out(self):
            self.frame_menu("Shop", 160, [self.back_button()])

    game = Game(acorns(screens={"shop": Shop}, title_menu={"Shop": "shop"}))
    game.choose("Shop")
    assert game.screen == "shop"
    game.choose("Back")
    assert game.screen == "title"


def test_a_screen_of_its_own_plays_a_level_that_is_not_in_the_catalogue_and_gets_the_player_back():
    other = acorns({"daily": PLAIN})

    def first(shell):
        shell.open("play", other.entries[0], other.load_level("daily"), None, lambda: shell.open("credits"))

    game = Game(acorns(credits="Me"), first=first)
    run_until(game, "credits")
    assert game.run.finished and not game.shell.saves.save.starts


def tour(game):
    """Shows each of the engine's screens."""
    shell = game.shell
    yield
    game.tap("space")
    game.wait(30)
    yield
    game.tap("space")
    game.wait(20)
    for name, *arguments in [
        ("pause", shell.last_play),
        ("assists", shell.last_play.skip),
        ("options",),
        ("controls",),
        ("save",),
        ("confirm", "«Go»", "«Sure»", print),
        ("game_over", shell.last_play),
        ("levels",),
    ]:
        shell.open(name, *arguments)
        game.wait(20)
        yield
    shell.show(shell.last_play)
    run_until(game, "results")
    yield


@pytest.mark.parametrize("size", [(256, 144), (320, 180), (480, 270), (640, 360), (1280, 720)])
def test_every_menu_fits_the_picture_at_any_size(size):
    host = FakeHost()
    host.resize(size)
    host.screen.set_clip(0, 0, 8, 8)
    game = Game(acorns(size=size, intro="Hello", timed=True, buttons={"throw": "c"}), host=host)
    for _ in tour(game):
        screen, area = game.shell.screen, game.shell.area
        assert area.contains(getattr(screen, "rect", area)), screen.name
        assert not hasattr(screen, "menu") or area.contains(screen.menu.rect), screen.name


def test_every_word_of_the_menus_can_be_replaced(monkeypatch):
    drawn, render = set(), font._rendered
    game = Game(acorns(words=dict.fromkeys(phrases(), "«»"), intro="«»", hud="", timed=True))
    monkeypatch.setattr(font, "_rendered", lambda text, *style: drawn.add(text) or render(text, *style))
    game.host.screen.set_clip(0, 0, 8, 8)
    list(tour(game))
    monkeypatch.undo()
    words = {word for text in drawn for word in re.findall("[A-Za-z]{3,}", text)}
    assert words <= {"Acorn", "Dash", "One", "Two", "Sure"} and len(drawn) > 10


def test_the_words_that_wickhill_replaces_are_the_menus():
    assert set(WICKHILL.words) <= set(phrases())


def test_a_ttf_is_fitted_to_the_menus_and_a_file_that_is_none_is_named():
    font.use(TTF)
    surface = ui.blank(60, 30)
    ui.draw_text(surface, "HЖ", 2, 10, "white")
    assert (surface.get_bounding_rect().top, surface.get_bounding_rect().height) == (10, 8)
    assert font.missing("Жук 語") == "語"
    with pytest.raises(InputError, match=r"README\.md"):
        font.use(shipped("README.md"))


def test_in_a_large_picture_a_ttf_is_drawn_at_full_size():
    font.use(TTF, sharpness=3)
    picture = ui.blank(1280, 720)
    paint_interface(picture, lambda layer: layer.blit(bubble("O"), (10, 10)))
    rows = {pygame.image.tobytes(picture.subsurface(30, y, 90, 1), "RGB") for y in range(51, 75)}
    assert len(rows) > 8, "enlarged letters repeat each row three times"


class TestLive:
    @pytest.fixture
    def game(self):
        self.edits = []
        return Game(acorns(), "one", reload=lambda: self.edits.pop() if self.edits else None)

    def test_new_code_goes_on_from_the_same_place_at_its_own_size(self, game):
        game.play_script([(2, 22), (0, 12)])
        x = game.run.hero.x
        self.edits.append(acorns(size=(320, 180), hero=Hero(Tuning(run_speed=60))))
        game.wait(1)
        assert (game.run.hero.x, game.run.state.score, game.run.tuning.run_speed) == (x, 10, 60)
        assert game.host.screen.size == (320, 180)

    def test_a_version_that_cannot_start_leaves_the_last_good_one_playing(self, game):
        class Coin(Thing):
            def start(self, run):
                run.state.scroe += 1

        good = game.shell.game
        self.edits.append(acorns(things=[Coin]))
        game.wait(6)
        assert "did you mean `score`" in game.live.error and game.shell.game is good and game.run.tick == 6

    def test_a_mistake_in_play_stops_the_run_until_it_is_mended(self, game):
        class Coin(Thing):
            def touch(self, run):
                raise ValueError("no purse")

        self.edits.append(acorns(things=[Coin]))
        game.play_script([(2, 60)])
        tick = game.run.tick
        assert "no purse" in game.live.error and tick < 30
        self.edits.append(acorns())
        game.wait(6)
        assert not game.live.error and (game.run.tick, game.run.state.score) == (tick + 6, 10)

    def test_sliders_change_the_tuning_in_play_and_print_it_as_code(self, game, capsys):
        game.tap("f4", "k", "k", "l")
        game.play_script([(2, 12)])
        assert game.screen == "tuning" and game.run.hero.vx == 143
        game.tap("f4")
        assert capsys.readouterr().out == "Tuning(run_speed=143, dash=False)  # Changed: run_speed=143\n"
        game.tap("r")
        run_until(game, "results")
        assert game.run.tuning.run_speed == 143 and not game.record("one").ticks

    def test_a_map_that_is_gone_from_the_game_leads_to_the_first(self, game):
        self.edits.append(acorns({"other": PLAIN}))
        game.wait(1)
        assert game.host.status["level"] == "other"


def test_playing_an_early_level_again_does_not_move_continue_back():
    game = Game(acorns(dict.fromkeys(("one", "two", "three", "four"), PLAIN)), "one")
    shell, entries = game.shell, game.shell.catalogue.entries
    for entry, score in zip((*entries[:2], entries[0]), (10, 20, 5), strict=True):
        ui.journey.note_next(shell, entry, Carried((("score", score),)))
    assert ui.journey.place_to_continue(shell).name == "three"
    assert [dict(ui.journey.carried_into(shell, entry).state)["score"] for entry in entries[1:3]] == [5, 20]
    ui.journey.enter(shell, entries[1], Carried(came_from="one"))
    assert ui.journey.place_to_continue(shell).name == "three"
    ui.journey.enter(shell, entries[1], Carried(came_from="three"))
    assert ui.journey.place_to_continue(shell).name == "two"
    ui.journey.start_anew(shell)
    assert ui.journey.place_to_continue(shell).name == "one"


def test_signs_and_talk_show_the_state():
    things = placed("talker", 28, text="You have {score:03}."), placed("sign", 200, text="{score} so far")
    game = Game(acorns({"one": things}, state={"score": 7}), "one")
    game.wait(3)
    play = game.shell.screen
    game.tap("up")
    game.wait(12)
    assert game.shell.screen.page == ["You have 007."]
    game.run.hero.teleport(208, game.run.hero.y)
    game.run.step(0)
    play.view.on_tick(game.run)
    assert play.view.captions.laid_out((480, 270), game.run, (0, 0), 1, [])[0][0] == "7 so far"


def test_a_blank_may_have_a_key_or_a_format_and_is_left_alone_if_it_cannot_be_filled():
    state = {"bag": {"keys": 2}, "time": 1.25, "row": [4, 5]}
    assert filled("{bag[keys]} {time:.1f} {row[1]:02d}", state) == "2 1.2 05"
    left_alone = "{bag[gems]} {time:999999999} {time.real} {bag:d} {nothing} {}"
    assert filled(left_alone, state) == left_alone


def test_the_warnings_about_a_replay_can_be_translated():
    assert {sentence(warning) for warning in REPLAY_WARNINGS} <= set(phrases())
