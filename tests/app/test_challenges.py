"""Codes in the game: sending a run, opening one, and racing it."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from platformer.app import challenge, links
from platformer.controller.buttons import RIGHT
from platformer.game.assists import Assists
from platformer.game.code import MAX_TICKS, Code, wrapped
from platformer.game.progress import Record
from platformer.game.shelf import Shelf
from platformer.game.state import Carried
from tests.app.helpers import FakeField, FakeHost, Game, MemoryStorage, streets
from tests.app.own_game import acorns

DRAFT = "title: <b>Lane</b>\ndistrict: market\n---\n" + ".\n" * 6 + ". P   L   EE\n" + "#" * 16 + "\n"
SLOW = ((0, 60), (RIGHT, 600))


def player(catalogue=None, level=None, site="", storage=None):
    host = FakeHost(storage)
    host.field = FakeField(site)
    return Game(catalogue, level, host)


def paste(game, text):
    game.choose("Open a code")
    game.host.field.entered = text
    game.wait_for_card()
    return game


def labels(game):
    return [item.label for item in game.shell.screen.menu.items]


def test_a_friend_races_a_locked_level_and_sends_a_better_time_back_and_nothing_is_unlocked():
    sender = player(level="street-3", site="https://example.org/game/")
    sender.wait(60)
    sender.finish()
    sender.choose("Challenge a friend")
    link, slow = sender.host.field.text, sender.run.tick
    assert link.startswith("https://example.org/game/#Wkh1")

    friend = paste(player(), f"beat this: {link}!")
    assert (friend.host.status["title"], friend.host.status["to_beat"]) == ("Street 3", slow)
    friend.shell.change_options(ghost=False)
    friend.choose("Play")
    poses = []
    friend.shell.screen.view.draw = lambda surface, run, ghost: poses.append(ghost)
    friend.finish()
    assert any(poses) and friend.shell.last_play.news().startswith("You win")
    friend.choose("Send your time back")
    answer = friend.host.field.text
    assert answer.startswith("Wkh1") and not friend.shell.saves.progress.histories
    friend.tap("escape", "escape", "escape")
    assert labels(friend)[0] == "Play"

    sender.send(links.LINK_FOLLOWED, text=answer)
    sender.wait_for_card()
    assert sender.host.status["to_beat"] == friend.run.tick < slow


def test_a_gamepad_works_the_buttons_of_the_pages_field():
    game = player()
    game.shell.open("share", Code(level="street-1"))
    game.pad(15, 0, 1)
    assert game.host.field.commands == ["right", "confirm"] and game.screen == "title"


def test_a_race_on_a_level_that_is_finished_already_counts_for_its_best():
    game = player()
    game.shell.saves.earn("street-1", Record(999))
    paste(game, Code(level="street-1", script=SLOW).dumps()).choose("Play")
    game.finish()
    assert game.record().ticks == game.run.tick


def test_a_draft_is_shelved_and_watched_and_its_run_sets_the_medals():
    game = paste(player(), Code(draft=DRAFT, script=SLOW).dumps())
    ticks = game.host.status["to_beat"]
    assert 60 < ticks < 200 and game.shell.screen.challenge.entry.route_ticks == ticks
    assert [level.draft for level in Shelf(game.host.storage, "wickhill").levels()] == [DRAFT]
    game.choose("Watch")
    game.wait(ticks + 60)
    assert game.screen == "card" and game.host.status["finished"]
    game.choose("Play")
    game.wait(90)
    game.finish()
    assert game.shell.last_play.shortfall().startswith("Behind by 0.5")
    game.choose("Watch replay")
    game.wait(game.run.tick + 300)
    game.choose("Back", "Open a copy")
    assert game.shell.screen.bench.draft.width == 16


def test_a_full_shelf_is_said_and_the_level_still_plays():
    game = paste(player(storage=MemoryStorage(room=0)), Code(draft=DRAFT).dumps())
    assert any("shelf" in notice for notice in game.notices)
    game.choose("Play")
    assert game.screen == "play"


def test_an_assisted_run_is_marked_and_sets_no_medals():
    card = paste(player(), Code(draft=DRAFT, script=SLOW, assists=Assists(speed=0.5)).dumps()).shell.screen
    assert card.challenge.ghost.assisted and card.challenge.entry.route_ticks == 0


def test_a_run_that_does_not_finish_is_out_of_date_and_the_level_still_plays():
    game = paste(player(), Code(level="street-2", script=((RIGHT, 5),)).dumps())
    assert "out of date" in game.shell.screen._state() and labels(game) == ["Play", "Back"]
    game.choose("Play")
    game.finish()
    assert game.run.finished


def test_a_long_run_is_checked_over_many_frames_and_given_up_at_the_limit(monkeypatch):
    clock = iter(range(10**9))
    monkeypatch.setattr(challenge.time, "perf_counter", lambda: next(clock) / 10)
    game = player()
    game.shell.open("card", Code(level="street-1", script=((0, MAX_TICKS - 600), (RIGHT, 600))))
    game.host.screen.set_clip(0, 0, 8, 8)
    game.wait(120)
    assert not game.host.status["ready"]
    game.wait_for_card()
    assert game.host.status["to_beat"] == 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hello", "not a code"),
        (Code(draft=DRAFT).dumps()[:-9], "cut short"),
        (wrapped(json.dumps({"l": "street-1", "c": {"memory": ["key red"] * 5001}}).encode()), "5,000"),
        (Code(level="nowhere").dumps(), "nowhere"),
        (Code(level="street-1", game="other").dumps(), "another game"),
    ],
)
def test_a_bad_code_is_refused_in_the_field(text, words):
    game = paste(player(), text)
    assert game.screen == "open_code" and words in game.host.field.words["problem"]


@pytest.mark.parametrize(
    ("catalogue", "code"),
    [
        (streets, Code(draft="---\n###\n")),
        (streets, Code(level="street-1", script=SLOW, assists=Assists(own=frozenset({"wings"})))),
        (acorns, Code(level="one", script=SLOW, carried=Carried((("score", "many"),)))),
    ],
)
def test_a_code_that_cannot_be_played_leaves_the_title_and_one_notice(catalogue, code):
    game = paste(player(catalogue()), code.dumps())
    assert game.screen == "title" and len(game.notices) == 1


def test_a_code_cannot_slip_a_key_into_a_run_of_wickhill():
    game = paste(player(), Code(level="street-1", carried=Carried(memory=("key gold",))).dumps())
    game.choose("Play")
    assert game.run.memory == ()


def test_a_link_pauses_the_level_that_it_interrupts_and_back_returns_there():
    game = player(level="street-1")
    game.send(links.LINK_FOLLOWED, text=Code(level="street-2").dumps())
    game.wait_for_card()
    game.choose("Back", "Resume")
    assert (game.screen, game.host.status["level"]) == ("play", "street-1")


def test_a_run_in_which_an_assist_changed_cannot_be_sent():
    game = player(level="street-1")
    game.tap("escape")
    game.choose("Assists", "Extra jump", "Back", "Resume")
    game.finish()
    game.choose("Challenge a friend")
    assert game.screen == "results"


def race_in_an_untimed_game():
    catalogue = acorns(size=(256, 144))
    game = player(catalogue, "one")
    game.shell.saves.go_to("one", Carried((("score", 5),)))
    game.tap("r")
    game.wait(30)
    game.finish()
    game.choose("Challenge a friend")
    friend = paste(player(replace(catalogue)), game.host.field.text)
    friend.choose("Play")
    friend.finish()
    assert friend.run.state.score == 15 and labels(friend)[0] == "Send your time back"
    assert not friend.shell.saves.save.starts and not friend.shell.saves.progress.histories


def test_an_authors_game_has_challenges_with_its_state_and_without_the_draft_package():
    script = f"import sys; sys.modules['platformer.draft'] = None; import {__name__} as t; t.race_in_an_untimed_game()"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
