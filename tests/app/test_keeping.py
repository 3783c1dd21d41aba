"""What a player sees of their save."""

from dataclasses import replace

import pygame
import pytest

from platformer.app.desktop.clipboard import Clipboard
from platformer.controller.buttons import RIGHT
from platformer.game.progress import Record
from platformer.game.storage import Trouble
from platformer.lamplighter.screens import town_card
from tests.app.helpers import FakeHost, Game, MemoryStorage, streets


class Desk:
    text = ""

    def copy(self, text):
        self.text = text

    def paste(self):
        return self.text


class Field:
    """Stands for the page's."""

    entered = request = None

    def open(self, words, text="", file_name=""):
        self.request = words, text

    def answer(self):
        entered, self.entered = self.entered, None
        return entered

    def close(self):
        self.request = None


def with_(**parts):
    host = FakeHost()
    vars(host).update(parts)
    return host


def test_a_save_goes_from_a_desktop_by_the_clipboard_into_a_page():
    desktop = Game(level="street-1", host=with_(desk=Desk()))
    desktop.finish()
    desktop.choose("Town map")
    desktop.tap("escape")
    desktop.choose("Options", "Your save", "Take a copy", "Copy")
    field = Field()
    page = Game(host=with_(field=field))
    page.choose("Options", "Your save", "Bring in a save")
    field.entered = desktop.host.desk.text[:-20]
    page.frame()
    assert "cut short" in field.request[0]["problem"] and page.screen == "take_text"
    field.entered = desktop.host.desk.text
    page.frame()
    assert (page.screen, field.request) == ("save", None)
    assert page.record() == desktop.record() and page.shell.saves.ghosts.best("street-1")
    page.choose("Back", "Back")
    assert page.shell.screen.menu.items[0].label == "Continue"


def test_storage_that_will_not_last_is_told_on_the_title_with_a_way_to_keep_the_save():
    storage = MemoryStorage()
    storage.lasts = False
    game = Game(host=FakeHost(storage))
    assert game.notices == [Trouble.WILL_NOT_LAST]
    game.choose("Keep your save")
    assert game.screen == "save"


@pytest.mark.parametrize("screen", ["title", "levels", "options", "play", "pause", "results"])
def test_a_notice_covers_nothing_that_is_needed(screen):
    game = Game(streets(24), "street-1")
    if screen == "results":
        game.finish()
    elif screen != "play":
        game.shell.open(screen, *[game.shell.last_play] * (screen == "pause"))
    game.shell.notices.add(Trouble.CANNOT_SAVE)
    game.wait(2)
    assert game.shell.notices.place.collidelist(game.shell.screen.needed()) < 0


def test_a_caught_moth_is_something_to_continue():
    first = Game(level="street-1")
    first.play_script([(RIGHT, 30)])
    assert Game(host=FakeHost(first.host.storage)).shell.screen.menu.items[0].label == "Continue"


def test_a_key_keeps_its_name_on_a_french_keyboard_after_a_reload():
    game = Game()
    game.choose("Options", "Controls")
    game.tap(*["down"] * 4, "return")
    game.send(pygame.KEYDOWN, scancode=pygame.KSCAN_Q, key=pygame.K_a, mod=0)
    game.frame()
    assert Game(host=FakeHost(game.host.storage)).shell.devices.label("jump") == "A"


def test_an_assist_in_another_window_does_not_mark_this_run_or_the_next():
    game = Game(level="street-1")
    Game(host=FakeHost(game.host.storage)).choose("Options", "Assists", "Extra jump")
    game.tap("p", "p")
    game.finish()
    game.choose("Next level")
    game.finish()
    assert game.record().ticks and game.record("street-2").ticks
    assert Game(host=FakeHost(game.host.storage)).shell.saves.options.extra_jump


def test_the_card_shows_a_slower_assisted_time(monkeypatch):
    game, drawn = Game(), []
    game.shell.saves.earn("street-1", Record(60, 120))
    game.shell.open("levels", game.shell.entry("street-1"))
    monkeypatch.setattr(town_card.ui, "draw_text", lambda surface, text, *place, **style: drawn.append(text) or 0)
    game.frame()
    assert {"0:01.00", "0:02.00"} <= set(drawn)


@pytest.mark.parametrize(("second", "lamps"), [(Record(skipped=True), 1), (Record(90), 24)])
def test_the_ending_lights_the_whole_town_only_if_every_level_is_finished(second, lamps):
    game = Game(streets(2))
    game.shell.saves.earn("street-1", Record(90))
    game.shell.saves.earn("street-2", second)
    game.shell.open("ending")
    assert len(game.shell.screen.warm) == lamps


def test_reset_all_asks_and_the_first_answer_is_no():
    game = Game()
    game.choose("Options", "Controls")
    game.tap("return", "j", "up", "return")
    assert game.screen == "confirm"
    game.tap("return")
    assert (game.screen, game.shell.saves.options.keys["left"][0]) == ("controls", pygame.KSCAN_J)


def test_a_level_in_the_address_that_will_not_load_leaves_the_game_playable():
    def load(name):
        if name == "street-2":
            raise OSError("it is gone")
        return streets().load_level(name)

    game = Game(replace(streets(), load_level=load), "street-2")
    assert (game.screen, game.notices) == ("title", ["it is gone"])
    game.tap("space")
    assert game.screen == "play"


def test_a_replay_returns_to_its_results_even_after_a_change_of_assists():
    game = Game(level="street-1")
    game.play_script([(RIGHT, 20)])
    game.tap("p")
    game.choose("Assists", "Extra jump", "Back", "Resume")
    game.finish()
    results = game.shell.screen
    game.choose("Watch replay")
    assert "changed an assist" in results.menu.selected.help
    game.wait_for_results()
    assert game.shell.screen is results and not game.notices


def test_a_restart_just_after_the_gate_still_tells_of_a_new_best():
    game = Game()
    game.shell.saves.earn("street-1", Record(200))
    game.shell.open("loading", game.shell.entry("street-1"))
    game.key("right", True)
    game.frame()
    while not game.run.finished:
        game.wait(6)
    game.tap("r")
    assert game.run.tick <= 1 and "New best" in game.notices[0] and game.record().ticks < 200


def test_a_file_that_is_dropped_on_the_window_is_taken(tmp_path):
    game, taken = Game(host=with_(desk=Clipboard())), []
    (tmp_path / "code.txt").write_text("hello")
    game.shell.open("take_text", "Open", taken.append)
    for name in ("missing.txt", "code.txt"):
        game.send(pygame.DROPFILE, file=str(tmp_path / name))
    game.frame()
    assert (taken, game.screen) == (["hello"], "title") and "missing.txt" in game.notices[0]
