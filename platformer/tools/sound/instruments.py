"""The town band. An instrument turns a frequency and a note's length into a wave, which may ring on past it."""

from collections.abc import Callable

import numpy as np

from platformer.tools.sound.synth import Wave, clock, glide, noise, shaped, struck, tone

Instrument = Callable[[float, float], Wave]


def _vibrato(frequency: float, seconds: float, depth: float) -> Wave:
    """Only long notes waver, as a player's do."""
    time = clock(seconds)
    return np.asarray(frequency * (1 + depth * np.clip(time * 3 - 0.5, 0, 1) * np.sin(2 * np.pi * 5.2 * time)))


def flute(frequency: float, seconds: float) -> Wave:
    seconds += 0.05
    breath = shaped(noise(seconds, frequency, 3 * frequency), decay=0.06)
    return shaped(tone(_vibrato(frequency, seconds, 0.005), (1, 0.28, 0.12, 0.03)) + 0.12 * breath, 0.035, 0.09, 1.6)


def clarinet(frequency: float, seconds: float) -> Wave:
    seconds += 0.03
    harmonics = (1, 0.06, 0.5, 0.08, 0.22, 0.03, 0.07)
    return shaped(tone(_vibrato(frequency, seconds, 0.003), harmonics), 0.03, 0.08, 1.4)


def accordion(frequency: float, seconds: float) -> Wave:
    """Two reeds, tuned slightly apart."""
    harmonics = (1, 0.5, 0.4, 0.18, 0.13, 0.06, 0.04)
    sharp, flat = (tone(glide(seconds, frequency * detune), harmonics) for detune in (1.003, 0.999))
    return shaped(0.4 * sharp + flat, 0.022, 0.07, 1.2)


def strings(frequency: float, seconds: float) -> Wave:
    seconds += 0.25
    harmonics = (1, 0.4, 0.2, 0.1, 0.04)
    wave = tone(_vibrato(frequency, seconds, 0.003), harmonics) + 0.4 * tone(
        glide(seconds, frequency * 1.004), harmonics
    )
    return shaped(wave, 0.25, 0.35)


def horn(frequency: float, seconds: float) -> Wave:
    """It starts dull and a little flat, and brightens as the breath arrives."""
    seconds += 0.06
    pitch = _vibrato(frequency, seconds, 0.002) * (1 - 0.015 * np.exp(-clock(seconds) / 0.03))
    bright = shaped(tone(pitch, (0, 0.4, 0.4, 0.25, 0.12, 0.05)), 0.11, 0.12, 0.9)
    return shaped(tone(pitch, (1, 0.3)) + bright, 0.03, 0.09, 2)


def harp(frequency: float, seconds: float) -> Wave:
    return struck(frequency, seconds + 0.45, [(n, n**-1.7, 0.55 / n**0.7) for n in range(1, 8)])


def lute(frequency: float, seconds: float) -> Wave:
    return struck(frequency, seconds + 0.08, [(n, np.sin(n * 0.7) / n**1.3, 0.3 / n**0.6) for n in range(1, 11)])


def marimba(frequency: float, seconds: float) -> Wave:
    return struck(frequency, seconds + 0.3, [(1, 1, 0.22), (4, 0.35, 0.05), (10, 0.08, 0.015)])


def music_box(frequency: float, seconds: float) -> Wave:
    return struck(frequency, seconds + 0.7, [(1, 1, 0.6), (2, 0.18, 0.3), (4, 0.1, 0.12), (6.27, 0.05, 0.04)])


def handbell(frequency: float, seconds: float) -> Wave:
    modes = [(1, 1, 0.5), (1.004, 0.25, 0.6), (2, 0.35, 0.3), (3, 0.3, 0.2), (4.2, 0.1, 0.08), (5.4, 0.06, 0.05)]
    return struck(frequency, seconds + 0.7, modes)


def tower_bell(frequency: float, seconds: float) -> Wave:
    """Hum, prime, fifth and upper partials. A real bell's minor third is left out, as it would fight major chords."""
    modes = [
        (0.5, 0.4, 1.6),
        (1, 1, 1.2),
        (1.5, 0.2, 0.6),
        (2, 0.7, 0.9),
        (2.006, 0.3, 1),
        (3, 0.3, 0.4),
        (4.1, 0.2, 0.2),
    ]
    return struck(frequency, seconds + 2, modes)


def bass(frequency: float, seconds: float) -> Wave:
    """Plucked, with enough overtones to be followed on a phone's speaker."""
    return struck(
        frequency, seconds + 0.05, [(1, 1, 0.7), (2, 0.65, 0.45), (3, 0.35, 0.3), (4, 0.18, 0.2), (5, 0.1, 0.1)]
    )


def drum(frequency: float, _seconds: float) -> Wave:
    skin = tone(glide(0.24, 2 * frequency, 1.15 * frequency, frequency, frequency), (1, 0.2))
    return shaped(skin + 0.3 * shaped(noise(0.24, 200, 1200), decay=0.015), decay=0.07)


def woodblock(frequency: float, _seconds: float) -> Wave:
    return struck(frequency, 0.09, [(1, 1, 0.02), (2.57, 0.4, 0.01), (4.1, 0.15, 0.006)])


def shaker(_frequency: float, _seconds: float) -> Wave:
    return shaped(noise(0.1, 3500, 7000), attack=0.014, decay=0.025)


def brush(_frequency: float, _seconds: float) -> Wave:
    return shaped(noise(0.22, 900, 4000), attack=0.008, decay=0.055)


def surf(_frequency: float, seconds: float) -> Wave:
    """A wave that takes the whole note to come in and go out."""
    return shaped(noise(seconds, 300, 1600), seconds * 0.4, seconds * 0.6)


def tambourine(_frequency: float, _seconds: float) -> Wave:
    jingles = struck(4300, 0.2, [(1, 0.4, 0.06), (1.19, 0.4, 0.05), (1.43, 0.3, 0.07), (1.71, 0.2, 0.04)])
    return jingles + shaped(noise(0.2, 3000, 7000), decay=0.035)
