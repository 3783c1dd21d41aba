"""Every effect, by the name of the event or cue that plays it.

What is heard often is short and quiet. Tuneful effects keep to D, E and A, which belong to every tune's key.
"""

import numpy as np

from platformer.app.audio import LANTERN_NOTES, LANTERN_SCALES, lantern_note
from platformer.tools.sound import instruments as band
from platformer.tools.sound.score import pitch
from platformer.tools.sound.synth import Wave, gain, glide, hertz, mix, noise, shaped, struck, tone

REEDY = (1, 0.7, 0.9, 0.5, 0.45, 0.2, 0.12)


def _chirp(seconds: float, *frequencies: float) -> Wave:
    return shaped(tone(glide(seconds, *frequencies), (1, 0.25, 0.12)), decay=seconds / 2)


def _puff(seconds: float, low: float, high: float) -> Wave:
    return shaped(noise(seconds, low, high), decay=seconds / 4)


def _swell(seconds: float, low: float, high: float) -> Wave:
    return shaped(noise(seconds, low, high), seconds * 0.35, seconds * 0.65)


def _thud(seconds: float, frequency: float, grit: float) -> Wave:
    return _chirp(seconds, frequency, frequency / 2) + 0.8 * _puff(seconds, grit / 4, grit)


def _rattle(gap: float, *frequencies: float) -> Wave:
    """Knocks that slow down and die away."""
    return mix(*((gap * n**1.15, 0.85**n * band.woodblock(hz, 0)) for n, hz in enumerate(frequencies)))


def _phrase(instrument: band.Instrument, gap: float, names: str) -> Wave:
    return mix(*((gap * n, instrument(hertz(pitch(name)), gap)) for n, name in enumerate(names.split())))


def _honk(seconds: float, frequency: float) -> Wave:
    return shaped(tone(glide(seconds, 0.8 * frequency, frequency, frequency, 0.88 * frequency), REEDY), 0.012)


def _recipes() -> dict[str, tuple[float, Wave]]:
    """Each effect's peak in decibels, and its wave."""
    latch = _rattle(0.06, 420, 330, 470, 360)
    return {
        # The lamplighter
        "step_left": (-20, _thud(0.06, 210, 1500)),
        "step_right": (-20, _thud(0.06, 250, 1900)),
        "climb_left": (-19, band.woodblock(390, 0)),
        "climb_right": (-19, band.woodblock(470, 0)),
        "skid": (-18, _swell(0.18, 900, 2600) + 0.3 * _chirp(0.18, 900, 620)),
        "wall_slide": (-23, _swell(0.22, 500, 1800)),
        "jump": (-15, _chirp(0.13, 270, 440, 560) + 0.2 * _puff(0.13, 600, 2400)),
        "wall_jump": (-15, mix((0, 0.7 * _thud(0.05, 300, 2400)), (0.02, _chirp(0.13, 360, 600, 740)))),
        "air_jump": (-17, _chirp(0.18, 440, 700, 590, 1050) + 0.3 * _swell(0.18, 1500, 4000)),
        "land": (-14, _thud(0.11, 170, 1100)),
        "dash": (
            -14,
            mix((0, _puff(0.2, 1800, 5000) + 0.5 * _chirp(0.2, 900, 260)), (0.02, 0.6 * _swell(0.22, 500, 1800))),
        ),
        "drop": (-17, _chirp(0.12, 430, 230) + 0.35 * _swell(0.12, 400, 1400)),
        "grab": (-16, _rattle(0.04, 540, 680)),
        "bump": (-15, struck(190, 0.12, [(1, 1, 0.035), (2.3, 0.6, 0.025), (3.9, 0.3, 0.012)])),
        "hurt": (-11, shaped(tone(glide(0.24, 620, 380, 450, 190), REEDY), decay=0.1) + _puff(0.24, 1200, 4000)),
        "fall": (-17, _chirp(0.38, 980, 640, 200)),
        "crush": (-12, mix((0, _thud(0.3, 140, 900)), (0.02, 0.7 * _rattle(0.03, 310, 240, 190)))),
        "respawn": (-19, _phrase(band.marimba, 0.05, "D4 A4 D5")),
        # The flame. `light` is the wick catching; the lantern's note sounds with it.
        "light": (-21, mix((0, _puff(0.06, 2500, 6000)), (0.02, 0.7 * _swell(0.35, 250, 1100)))),
        "renew": (-17, _swell(0.3, 350, 1500) + 0.5 * shaped(tone(glide(0.3, 330, 440, 440, 440)), 0.08, 0.2)),
        "low_flame": (
            -15,
            mix((0, _chirp(0.09, 330, 294)), (0.15, 0.7 * _chirp(0.1, 294, 220)), (0, 0.3 * _puff(0.2, 2000, 5000))),
        ),
        "flame_out": (-15, mix((0, 0.7 * _puff(0.6, 1500, 4500)), (0.05, _phrase(band.flute, 0.16, "A4 E4 D4")))),
        "recall": (-16, mix((0, 0.4 * _swell(0.5, 600, 2500)), (0, _phrase(band.harp, 0.06, "A5 E5 D5 A4 D5")))),
        # The town. The gate waits for the last lantern's note to sound first.
        "gate": (-14, mix((0.2, latch), (0.42, 0.6 * band.tower_bell(hertz(pitch("D4")), 0)))),
        "moth": (-15, _phrase(band.music_box, 0.055, "A5 D6 E6 A6 E6 A6")),
        "bounce": (-14, _chirp(0.3, 130, 330, 260, 440, 380, 520) + 0.4 * _puff(0.3, 1500, 4500)),
        "crack": (-16, _rattle(0.028, 1500, 1050, 1800, 1240)),
        "crumble": (-14, mix((0, _puff(0.4, 200, 1300)), (0.02, _rattle(0.04, 700, 520, 810, 430, 600, 350)))),
        "restore": (-21, _rattle(0.035, 350, 470, 620)),
        "honk": (-16, mix((0, _honk(0.11, 390)), (0.14, _honk(0.17, 440)))),
        "refill": (-16, mix((0, 0.6 * _chirp(0.08, 700, 1320)), (0.04, _phrase(band.marimba, 0.05, "E6 A6")))),
        "finish": (
            -12,
            mix((0, _phrase(band.harp, 0.08, "D4 A4 D5 E5 A5")), (0.42, band.handbell(hertz(pitch("D6")), 0.5))),
        ),
        # Menus
        "menu_move": (-16, band.woodblock(hertz(pitch("A5")), 0)),
        "menu_confirm": (-17, _phrase(band.marimba, 0.07, "D5 A5")),
        "menu_back": (-19, _phrase(band.marimba, 0.07, "D5 A4")),
        "pause": (-18, _phrase(band.lute, 0.08, "A4 E4 A4")),
        "medal": (-13, _phrase(band.handbell, 0.11, "A5 A5 D6 E6 A6")),
    }


def effects() -> dict[str, Wave]:
    recipes = _recipes()
    for note in {lantern_note(district, index) for district in LANTERN_SCALES for index in range(LANTERN_NOTES)}:
        # High notes sound louder than low ones of the same peak.
        recipes[f"lantern_{note}"] = (-12 - (note - 62) / 8, band.handbell(hertz(note), 0.4))
    # The silence at each end takes the encoder's smear, which would otherwise be cut off as a click.
    return {name: np.pad(wave * gain(peak) / np.abs(wave).max(), 128) for name, (peak, wave) in recipes.items()}
