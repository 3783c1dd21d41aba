"""Every effect, by the name of the event or cue that plays it.

What is heard often is short and quiet. Tuneful effects keep to D, E and A, which belong to every tune's key.
"""

import numpy as np

from platformer.lamplighter.tunes import LANTERN_NOTES, LANTERN_SCALES, lantern_note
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


def _bubbles(gap: float, *frequencies: float) -> Wave:
    """A bubble's note rises as it nears the surface."""
    return mix(*((gap * n, 0.85**n * _chirp(0.06, hz, hz * 1.7)) for n, hz in enumerate(frequencies)))


def _tinkle(gap: float, *frequencies: float) -> Wave:
    modes = [(1, 1, 0.05), (1.58, 0.5, 0.03)]
    return mix(*((gap * n**1.2, 0.85**n * struck(hz, 0.16, modes)) for n, hz in enumerate(frequencies)))


def _recipes() -> dict[str, tuple[float, Wave]]:
    """Each effect's peak in decibels, and its wave."""
    latch = _rattle(0.06, 420, 330, 470, 360)
    pants = ((0, 590), (1, 520))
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
        "crouch": (-21, _swell(0.09, 300, 900) + 0.4 * _chirp(0.09, 260, 150)),
        "slide": (-16, shaped(noise(0.42, 700, 3200), 0.02, 0.2, 0.25) + 0.25 * _chirp(0.42, 520, 240)),
        "hang": (-16, mix((0, _thud(0.05, 420, 3000)), (0.05, 0.5 * _swell(0.1, 700, 1700)))),
        "pull_up": (-18, mix((0, _swell(0.18, 400, 1300)), (0.07, _chirp(0.14, 220, 250, 370)))),
        "wall_grab": (-18, _thud(0.07, 330, 4200)),
        "wall_step_left": (-21, _puff(0.08, 900, 2200) + 0.5 * _chirp(0.08, 600, 520)),
        "wall_step_right": (-21, _puff(0.08, 1300, 3000) + 0.5 * _chirp(0.08, 760, 660)),
        "tired": (-18, mix(*((0.17 * n, _swell(0.12, 900, 2000) + _chirp(0.12, hz, hz * 0.8)) for n, hz in pants))),
        "push": (-21, _swell(0.2, 180, 700) * (1 + 0.6 * tone(glide(0.2, 34)))),
        # Water
        "splash": (
            -13,
            mix((0, _chirp(0.12, 320, 110)), (0.01, _puff(0.45, 700, 4500)), (0.12, 0.4 * _bubbles(0.06, 520, 700))),
        ),
        "emerge": (-18, mix((0, _swell(0.16, 1200, 4200)), (0.08, 0.8 * _bubbles(0.05, 900, 1250, 1050)))),
        "stroke": (-21, mix((0, _swell(0.26, 250, 900)), (0.06, 0.7 * _bubbles(0.07, 340, 450)))),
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
        "crate_land": (-14, mix((0, _thud(0.16, 120, 700)), (0.01, _rattle(0.07, 230, 270)))),
        "key": (-15, mix((0, 0.6 * _tinkle(0.04, 3100, 3900)), (0.05, _phrase(band.music_box, 0.09, "E5 A5 E6")))),
        "open": (-15, mix((0, 0.5 * _swell(0.5, 150, 600)), (0, _rattle(0.05, 260, 300, 340, 390, 440, 500)))),
        "close": (-14, mix((0, 0.5 * _rattle(0.035, 500, 420, 340, 280)), (0.17, _thud(0.22, 110, 800)))),
        "switch": (-16, mix((0, _thud(0.05, 280, 2600)), (0.05, band.marimba(hertz(pitch("E5")), 0)))),
        "break": (
            -12,
            mix((0, _thud(0.14, 200, 5000)), (0, _puff(0.35, 900, 5000)), (0.04, _rattle(0.035, 1300, 880, 1600, 700))),
        ),
        "icicle": (-18, _tinkle(0.05, 2350, 2640, 2350, 2640)),
        "shatter": (-16, mix((0, _puff(0.12, 3000, 7000)), (0.01, _tinkle(0.03, 3500, 2800, 4200, 3150, 4700)))),
        "beacon": (
            -11,
            mix(
                (0, shaped(noise(1.8, 120, 900), 0.3, 1.2)),
                (0.3, 0.6 * _phrase(band.horn, 0.2, "D4 A4 D5")),
                (0.9, 0.7 * band.horn(hertz(pitch("A5")), 0.8)),
                (0.9, 0.5 * band.tower_bell(hertz(pitch("D4")), 0)),
            ),
        ),
        "pickup": (-17, _phrase(band.music_box, 0.06, "A5 E6")),
        "checkpoint": (-16, _phrase(band.harp, 0.09, "A4 D5 E5 A5")),
        "talk": (-20, mix(*((0.06 * n, _chirp(0.06, hz, hz * 1.1)) for n, hz in enumerate((440, 587, 494))))),
        "portal": (-17, 0.5 * _swell(0.5, 400, 2200) + shaped(tone(glide(0.5, 220, 440, 330, 660, 880)), 0.1, 0.3)),
        "shoot": (-17, _chirp(0.11, 1500, 700, 420) + 0.3 * _puff(0.11, 2000, 6000)),
        "hit": (-14, _thud(0.1, 480, 3600)),
        "lose": (-16, _phrase(band.clarinet, 0.2, "E4 D4 A3")),
        "leave": (-18, _phrase(band.flute, 0.1, "D5 E5 A5")),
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
