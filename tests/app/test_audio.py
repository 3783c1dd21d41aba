import shutil

import pygame
import pytest

from platformer import Game
from platformer.app.audio import FADE_STEP, PAUSED_MUSIC, Audio
from platformer.app.main import run_game
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.tunes import LANTERN_NOTES, lantern_note
from tests.app import helpers
from tests.app.helpers import FakeHost, streets
from tests.sound.helpers import SOUND


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def loaded_tunes(monkeypatch):
    paths, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (paths.append(path), load(path)))
    return paths


def tune_paths(*names):
    return [str(SOUND / "music" / f"{name}.ogg") for name in names]


def after_frames(audio, frames):
    for _ in range(frames):
        audio.update()
    return audio


def test_the_device_opens_after_the_first_picture_and_before_the_first_tick():
    loop = run_game(streets(), FakeHost(), "street-1")
    loop.send(None)
    assert pygame.mixer.get_init() is None
    loop.send(None)
    assert pygame.mixer.get_init() and loop.cr_frame.f_locals["shell"].last_play.attempt.run.tick == 0


def test_a_game_that_starts_in_a_level_opens_no_sound_once_its_clock_runs(monkeypatch, loaded_tunes):
    game = helpers.Game(level="street-1")
    assert loaded_tunes == tune_paths("meadows")
    monkeypatch.delattr(pygame.mixer, "Sound")
    game.host.queue.append(helpers.key_event("right", True))
    while not game.run.lit:
        game.frame()
        assert game.run.tick < 100


def test_a_tune_that_was_asked_for_before_the_device_opened_is_played():
    audio = Audio(WICKHILL)
    audio.play_music("title")
    audio.play("menu_move")
    after_frames(audio, 3)
    assert pygame.mixer.music.get_busy()


def test_no_device_means_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    audio = Audio(WICKHILL)
    audio.play_music("title")
    after_frames(audio, 5).play("medal")
    assert pygame.mixer.get_init() is None


def test_a_lost_or_damaged_file_is_named_and_the_game_goes_on(tmp_path):
    game = Game("Trial", music="damaged.ogg", sounds={"jump": "lost.wav"})
    game.folder = tmp_path
    (tmp_path / "damaged.ogg").write_bytes(b"damaged")
    shutil.copy(SOUND / "effects" / "gate.ogg", tmp_path / "converted.wav.ogg")
    audio = Audio(game)
    audio.play_music("title")
    with pytest.warns(UserWarning) as warnings:
        after_frames(audio, 90).play("jump")
    assert sorted("lost.wav" in str(warning.message) for warning in warnings) == [False, True]
    assert not pygame.mixer.get_busy() and not pygame.mixer.music.get_busy()
    audio.play("converted.wav")
    assert pygame.mixer.get_busy()


def test_a_tune_fades_out_before_the_next_and_is_not_restarted(loaded_tunes):
    audio = Audio(WICKHILL)
    for _ in range(2):
        audio.play_music("mills")
        after_frames(audio, 30)
    audio.play_music("belfry")
    after_frames(audio, 10)
    assert loaded_tunes == tune_paths("mills")
    assert 0 < pygame.mixer.music.get_volume() < 1
    after_frames(audio, 40)
    assert loaded_tunes == tune_paths("mills", "belfry")
    assert pygame.mixer.music.get_volume() == 1


def test_the_old_tune_fades_while_a_level_loads(loaded_tunes):
    game = helpers.Game()
    for _ in range(30):
        game.single_frame()
    game.shell.open("loading", game.shell.entry("street-1"))
    for _ in range(round(1 / FADE_STEP) + 1):
        game.single_frame()
    assert loaded_tunes == tune_paths("title", "meadows")


@pytest.mark.parametrize("district", ["", "moon"])
def test_a_foreign_district_gets_the_default_tune_and_its_scale(district, loaded_tunes):
    audio = Audio(WICKHILL)
    audio.play_music(district)
    after_frames(audio, 3)
    assert loaded_tunes == tune_paths("meadows")
    assert lantern_note(district, 3) == lantern_note("meadows", 3)


def test_volumes_apply_and_a_pause_lowers_the_music():
    audio = Audio(WICKHILL)
    audio.play_music("title")
    audio.set_volumes(0.5, 0.25)
    after_frames(audio, 30).play("gate")
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.25
    for paused, volume in [(True, 0.5 * PAUSED_MUSIC), (False, 0.5)]:
        audio.pause(paused)
        after_frames(audio, 30)
        assert pygame.mixer.music.get_volume() == pytest.approx(volume, abs=0.01)


def test_a_repeated_effect_does_not_pile_up():
    audio = after_frames(Audio(WICKHILL), 2)
    for _ in range(10):
        audio.play("gate")
    assert pygame.mixer.Channel(0).get_sound().get_num_channels() == 2


def test_lanterns_past_the_scale_go_round_its_top_octave():
    notes = [lantern_note("mills", index) for index in range(LANTERN_NOTES + 10)]
    assert notes[LANTERN_NOTES:] == notes[LANTERN_NOTES - 5 : LANTERN_NOTES] * 2
