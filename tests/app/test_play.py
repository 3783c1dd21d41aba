import json
from dataclasses import replace

import pygame
import pytest

from platformer.app.desktop.files import ReplayFolder
from platformer.controller.buttons import RIGHT
from platformer.errors import InputError
from platformer.game.medals import GOLD
from platformer.game.replay import Replay
from platformer.lamplighter import WICKHILL
from platformer.level.level import Placement
from tests.app.helpers import GROUND, FakeHost, Game, MemoryStorage, street, streets


@pytest.fixture
def game(tmp_path):
    host = FakeHost()
    host.replays = ReplayFolder(tmp_path, {})
    return Game(level="street-1", host=host)


def recorded(ticks):
    run = WICKHILL.start(street())
    for _ in range(ticks):
        run.step(RIGHT)
    return Replay.of(run, [RIGHT] * run.tick, "street-1")


def picture(game):
    game.wait(1)
    return pygame.image.tobytes(game.host.screen, "RGB")


def test_a_finish_is_saved_before_the_results_show(game):
    game.key("right", True)
    while not game.run.finished:
        game.wait(6)
    stored = json.loads(game.host.storage.values["wickhill.save"])["levels"]["street-1"]
    assert game.screen == "play"
    assert stored == {"ticks": game.run.tick, "assisted_ticks": 0, "medal": "gold", "moths": [0], "skipped": False}


def test_a_moth_is_kept_even_if_the_level_is_left(game):
    game.play_script([(RIGHT, 30)])
    game.tap("r")
    assert game.record().collected == {0} and not game.record().finished


def test_the_probe_keeps_the_finish_and_the_digest_after_the_level(game):
    assert "finished" not in game.host.status
    game.finish()
    game.choose("Town map")
    status = game.host.status
    assert (status["screen"], status["finished"], status["digest"]) == ("town", True, recorded(500).digest)


@pytest.mark.parametrize("where", ["play", "pause", "results"])
def test_one_key_restarts_at_once(game, where):
    game.play_script([(RIGHT, 40)])
    if where == "pause":
        game.tap("p")
    elif where == "results":
        game.finish()
    game.tap("r")
    assert (game.screen, game.run.lit, game.run.hero.x) == ("play", 0, 32) and game.run.tick <= 1


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
@pytest.mark.parametrize("wanted", [True, False])
def test_looking_away_pauses_unless_that_is_switched_off(game, event, wanted):
    game.shell.change_options(pause_on_lost_focus=wanted)
    game.send(event)
    game.wait(12)
    assert (game.screen, game.run.tick) == (("pause", 0) if wanted else ("play", 12))


def test_a_jump_meant_for_the_level_does_not_dismiss_the_results(game):
    game.key("right", True)
    while game.screen == "play":
        game.wait(3)
    game.tap("space")
    assert game.screen == "results"


def test_the_ghost_of_the_best_run_is_drawn_unless_it_is_switched_off(game):
    game.finish()
    pictures = []
    for shown in (True, False, False):
        again = Game(level="street-1", host=FakeHost(game.host.storage))
        again.shell.change_options(ghost=shown)
        again.wait(30)
        pictures.append(picture(again))
    assert pictures[0] != pictures[1] == pictures[2]


def test_an_assist_takes_effect_in_mid_level_and_marks_the_time_for_good(game):
    game.play_script([(RIGHT, 45), (0, 20)])
    before = game.run.hero.x, game.run.tick, game.run.lit
    game.tap("p")
    game.choose("Assists", "Endless flame", "Back", "Resume")
    assert (game.run.hero.x, game.run.tick, game.run.lit) == before and not game.run.has_flame_timer
    game.tap("p")
    game.choose("Assists", "Endless flame", "Back", "Resume")
    game.finish()
    assert game.record()[:3] == (0, game.run.tick, GOLD)


@pytest.mark.parametrize(
    "text", ["", "  ", "{", "{jump}" * 99, "word " * 5000, "x" * 5000, "日本語\n\x00\x01{dash}\n\n"]
)
def test_any_sign_can_be_read(text):
    sign = Placement("sign", (24, GROUND - 16, 40, GROUND), {"text": text})
    plain, signed = (
        picture(Game(streets(extra=(replace(sign, properties={"text": words}),)), "street-1")) for words in ("", text)
    )
    assert (plain != signed) == bool(text.strip())


def test_the_debug_key_changes_the_picture_and_not_the_run():
    pictures, digests = set(), set()
    for key in ("f3", "f4"):
        game = Game(level="street-1")
        game.tap(key)
        pictures.add(picture(game))
        digests.add(game.run.digest())
    assert (len(pictures), len(digests)) == (2, 1)


def test_a_replay_is_saved_in_mid_run_and_from_the_results_and_both_play_true(game, tmp_path):
    game.play_script([(RIGHT, 20)])
    game.tap("space", "f2")
    game.finish()
    game.choose("Save replay")
    replays = {path: Replay.loads(path.read_bytes(), path.name) for path in tmp_path.glob("*.replay")}
    assert sorted(replay.play(WICKHILL, street()).finished for replay in replays.values()) == [False, True]
    for path, replay in replays.items():
        assert replay.play(WICKHILL, street()).digest() == replay.digest
        assert any(path.name in notice for notice in game.notices)


def test_a_replay_that_cannot_be_written_says_so(game, tmp_path):
    (tmp_path / "file").touch()
    game.host.replays = ReplayFolder(tmp_path / "file", {})
    game.wait(3)
    game.tap("f2")
    assert "could not be saved" in game.notices[0]


def test_watching_ignores_the_keys_and_earns_nothing():
    replay = recorded(500)
    game = Game(level="street-1", watch=replay)
    game.key("left", True)
    game.send(pygame.WINDOWFOCUSLOST)
    game.wait_for_results()
    assert game.host.status["digest"] == replay.digest and not game.host.storage.values and not game.notices


def test_a_replay_that_stops_short_or_diverges_says_so():
    game = Game(level="street-1", watch=replace(recorded(20), level_hash="old", digest="other"))
    game.wait_for_results()
    assert game.host.status["finished"] is False
    assert "may diverge" in game.notices[0] and "did not end as" in game.notices[-1]


def test_a_run_can_be_watched_from_its_results(game):
    game.tap("space")
    game.finish()
    digest = game.host.status["digest"]
    game.choose("Watch replay")
    assert game.run.tick == 0
    game.wait_for_results()
    assert game.host.status["digest"] == digest


def test_with_no_room_to_save_the_game_says_so_once_and_plays_on():
    game = Game(level="street-1", host=FakeHost(MemoryStorage(room=0)))
    game.finish()
    assert len(game.notices) == 1 and "no room to save" in game.notices[0]
    game.wait(400)
    game.choose("Next level")
    game.finish()
    assert not game.notices and game.record("street-2").finished


class TestReload:
    @pytest.fixture
    def game(self, tmp_path):
        self.edits, host = [], FakeHost()
        host.replays = ReplayFolder(tmp_path, {})
        game = Game(level="street-1", host=host, reload=lambda: self.edits.pop() if self.edits else None)
        game.play_script([(RIGHT, 45), (0, 20)])
        return game

    def test_the_character_stays_where_it_is_in_the_new_level(self, game):
        x, longer = game.run.hero.x, street(length=260)
        self.edits.append(replace(streets(), load_level=lambda name: longer))
        game.wait(1)
        assert (game.run.level, game.run.hero.x, game.run.lit) == (longer, x, 1)
        game.tap("r")
        assert game.run.level is longer

    def test_a_broken_save_shows_over_the_last_good_version_until_it_is_mended(self, game):
        level = game.run.level
        self.edits.append(InputError("street.tmx: line 4: no spawn"))
        game.play_script([(RIGHT, 6)])
        assert "line 4" in game.live.error and game.run.level is level and game.run.tick == 71
        self.edits.append(streets())
        game.wait(1)
        assert not game.live.error

    def test_a_reload_ends_the_recording_and_earns_no_time(self, game, tmp_path):
        self.edits.append(streets(length=260))
        game.finish()
        game.tap("f2")
        replay = Replay.loads(next(tmp_path.glob("*.replay")).read_bytes(), "it")
        assert replay.ticks == 65 and replay.play(WICKHILL, street()).digest() == replay.digest
        assert not game.record().finished and game.shell.saves.ghosts.best("street-1") is None

    def test_going_to_the_editor_does_not_pause(self, game):
        game.send(pygame.WINDOWFOCUSLOST)
        game.frame()
        assert game.screen == "play"
