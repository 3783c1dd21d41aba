"""Measurements of the committed files, as a player's decoder gives them."""

from itertools import combinations

import numpy as np
import pytest

from platformer.app.view.sounds import STATE_EFFECTS
from platformer.controller import character
from platformer.game import ready
from platformer.lamplighter import run
from platformer.lamplighter.tunes import LANTERN_NOTES, LANTERN_SCALES, lantern_note
from platformer.tools.sound.effects import effects
from platformer.tools.sound.score import LOUDNESS, perform
from platformer.tools.sound.synth import hertz, loudness, mix, samples
from platformer.tools.sound.tunes import TUNES
from tests.sound.helpers import EFFECTS, ENGINE_SOUND, SOUND, decoded, spectrum

MOVEMENT = {name for _, names in STATE_EFFECTS.values() for name in names}
MENUS = {"menu_move", "menu_confirm", "menu_back", "pause", "medal"}
EVENTS = {*character.EVENTS, *ready.EVENTS, *run.EVENTS}
CUES = {"low_flame", "beacon"}
LANTERNS = {f"lantern_{lantern_note(district, index)}" for district in LANTERN_SCALES for index in range(100)}


def loudest_moment(name):
    wave = np.pad(decoded("effects", name), (0, samples(0.1)))
    return max(loudness(wave[start:][: samples(0.1)]) for start in range(0, len(wave) - samples(0.1), samples(0.05)))


def resembles(baked, source):
    """Equal but for the encoder's loss."""
    return len(baked) == len(source) and np.std(baked - source) < 0.3 * np.std(source)


def test_every_event_has_an_effect_and_every_effect_a_use():
    assert set(EFFECTS) == {*EVENTS, *MOVEMENT, *MENUS, *LANTERNS, *CUES}


def test_all_sound_fits_its_share_of_the_download():
    assert sum(path.stat().st_size for folder in (SOUND, ENGINE_SOUND) for path in folder.rglob("*.ogg")) <= 2_000_000


def test_the_effects_were_baked_from_the_present_source():
    assert [name for name, wave in effects().items() if not resembles(decoded("effects", name), wave)] == []


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_was_baked_from_the_present_source(name):
    assert resembles(decoded("music", name), perform(TUNES[name]))


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_and_ends_in_silence_and_sits_with_the_music(name):
    wave = decoded("effects", name)
    assert np.abs(wave[:8]).max() < 0.004
    assert np.abs(wave[-8:]).max() < 0.004
    assert abs(wave.mean()) < 0.002
    assert LOUDNESS - 12 < loudest_moment(name) < LOUDNESS + 9


def test_lanterns_ring_above_the_music_and_footsteps_stay_under_it():
    assert min(map(loudest_moment, LANTERNS)) > LOUDNESS + 3
    assert max(map(loudest_moment, MOVEMENT)) < LOUDNESS - 3


def test_no_two_effects_are_alike():
    def picture(name):
        frames = np.pad(decoded("effects", name), (0, 16384))[:16384].reshape(-1, 512) * np.hanning(512)
        levels = np.abs(np.fft.rfft(frames)).ravel()
        return levels / np.linalg.norm(levels)

    pictures = {name: picture(name) for name in EFFECTS}
    assert [(a, b) for a, b in combinations(EFFECTS, 2) if pictures[a] @ pictures[b] > 0.9] == []


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_long_and_keeps_its_level(name):
    wave = decoded("music", name)
    assert len(wave) > samples(40)
    assert loudness(wave) == pytest.approx(LOUDNESS, abs=0.5)
    assert [loudness(part) for part in np.array_split(wave, 8)] == pytest.approx([LOUDNESS] * 8, abs=2.5)


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_loops_without_a_click_or_a_gap(name):
    wave = decoded("music", name)
    join = np.concatenate([wave[-200:], wave[:200]])
    # A click is a sudden bend in the wave. The join must bend less than the tune itself often does.
    assert np.abs(np.diff(join[196:204], 2)).max() < np.percentile(np.abs(np.diff(wave, 2)), 90)
    assert min(join[:200].std(), join[200:].std()) > 0.002


@pytest.mark.parametrize(
    "pile",
    [
        "light gate LANTERN dash wall_jump",
        "light gate LANTERN moth land",
        "hurt honk respawn flame_out",
        "crush crumble crack respawn",
        "bounce dash refill moth",
        "break dash key open",
        "beacon finish LANTERN",
        "finish medal land menu_confirm",
    ],
)
def test_effects_in_one_tick_do_not_clip_on_the_loudest_instant_of_any_tune(pile):
    music = max(np.abs(decoded("music", name)).max() for name in TUNES)
    for lantern in LANTERNS:
        together = mix(*((0, decoded("effects", name)) for name in pile.replace("LANTERN", lantern).split()))
        assert music + np.abs(together).max() < 1


@pytest.mark.parametrize("district", LANTERN_SCALES)
def test_lanterns_rise_in_tune_with_the_district(district):
    notes = [lantern_note(district, index) for index in range(LANTERN_NOTES)]
    assert notes == sorted(set(notes))
    for note in notes:
        frequency, power = spectrum(decoded("effects", f"lantern_{note}"))
        assert frequency[power.argmax()] == pytest.approx(hertz(note), rel=0.003)

    frequency, power = spectrum(decoded("music", district))
    pitched = (frequency > 200) & (frequency < 2000)
    classes = np.round(69 + 12 * np.log2(frequency[pitched] / 440)).astype(int) % 12
    key = np.argsort(np.bincount(classes, power[pitched]))[-7:]
    assert {note % 12 for note in notes} <= set(key)
