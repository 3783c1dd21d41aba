"""The few operations that every instrument and effect is made from. Times are in seconds, frequencies in hertz."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 22050
"""Samples a second. Nothing here is brighter than 10 kHz, and the tunes are most of the download."""


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(note: int) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def shaped(wave: Wave, attack: float = 0.004, release: float = 0.03, decay: float = np.inf) -> Wave:
    """Rise from silence and end in it, so that nothing clicks. `decay` is the time in which the level falls by e."""
    time = np.arange(len(wave)) / RATE
    edges = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(wave * np.sin(edges * np.pi / 2) ** 2 * np.exp(-time / decay))


def tone(frequency: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    """A held tone, given its frequency at each sample. Harmonics that would alias are left out."""
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    wave = np.zeros(len(phase))
    for number, level in enumerate(harmonics, 1):
        if level and number * frequency.max() < 0.45 * RATE:
            wave += level * np.sin(number * phase)
    return wave


def glide(seconds: float, *frequencies: float) -> Wave:
    """A frequency for each sample, passing through these at even intervals."""
    stops = np.linspace(0, seconds, len(frequencies))
    return np.asarray(np.exp(np.interp(clock(seconds), stops, np.log(frequencies))))


def struck(frequency: float, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """Something hit or plucked. Each mode is a ratio to `frequency`, a level and a decay time."""
    time = clock(seconds)
    wave = np.zeros(len(time))
    for ratio, level, decay in modes:
        if frequency * ratio < 0.45 * RATE:
            wave += level * np.sin(2 * np.pi * frequency * ratio * time) * np.exp(-time / decay)
    return shaped(wave, 0.003, min(seconds / 3, 0.3))


def noise(seconds: float, low: float, high: float) -> Wave:
    """A band of noise, about as loud as a unit tone, and the same on every call."""
    white = np.random.default_rng(round(low + high)).standard_normal(samples(seconds))
    frequency = np.fft.rfftfreq(len(white), 1 / RATE)
    band = (frequency / low) ** 3 / (1 + (frequency / low) ** 3) / (1 + (frequency / high) ** 4)
    wave = np.fft.irfft(np.fft.rfft(white) * band, len(white))
    return np.asarray(0.5 * wave / wave.std())


def mix(*layers: tuple[float, Wave]) -> Wave:
    """Add up waves, each from its own start time."""
    total = np.zeros(max(samples(start) + len(wave) for start, wave in layers))
    for start, wave in layers:
        total[samples(start) :][: len(wave)] += wave
    return total


def with_reverb(wave: Wave, seconds: float, wet: float) -> Wave:
    """The wave in a room that rings for `seconds`, and longer by that much."""
    room = shaped(noise(seconds, 250, 3000), attack=0.03, decay=seconds / 6)
    room *= wet / np.sqrt(np.sum(room**2))
    room[0] = 1
    length = len(wave) + len(room)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(room, size))[:length]


def looped(wave: Wave, length: int) -> Wave:
    """Fold what rings on past `length` samples onto the start, so that the join is like any other bar line."""
    return np.asarray(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0))


def loudness(wave: Wave) -> float:
    """Mean power in decibels below full scale, with deep bass discounted and treble favoured, as the ear does."""
    size = 1 << len(wave).bit_length()
    squared = np.fft.rfftfreq(size, 1 / RATE) ** 2
    weight = squared / (squared + 100**2) * (1 + 1.5 * squared / (squared + 1700**2))
    power = 2 * np.sum(np.abs(np.fft.rfft(wave, size)) ** 2 * weight) / (size * len(wave))
    return float(10 * np.log10(power + 1e-12))  # silence is -120


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))
