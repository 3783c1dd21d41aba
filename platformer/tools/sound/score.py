"""A small notation for tunes, and its performance.

A line has one word for each quaver, with `|` between bars. A word is a note (`F#5`), `-` to hold the last one, `.`
for a rest, or digits that pick notes of the current chord, counted upward (`0` or `012`). A short line repeats.
Chords are one word a bar, or two joined by a comma.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from platformer.tools.sound.instruments import Instrument
from platformer.tools.sound.synth import Wave, gain, hertz, looped, loudness, mix, samples, with_reverb

LOUDNESS = -25.0
"""Of every tune, in decibels. It leaves over half of full scale for effects."""
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    level: float
    """Its loudness over a section, in decibels, against a melody at 0."""
    line: str
    lowest: str = "G3"
    """Chords are voiced upward from here, in whichever inversion is nearest."""
    from_root: bool = False
    """Count chord notes from the root instead, as a bass does: `0` root, `1` third, `2` fifth, `3` octave."""
    transpose: int = 0


@dataclass(frozen=True)
class Section:
    chords: str
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Tune:
    quaver: float
    """Seconds."""
    bar: int
    """Quavers."""
    sections: tuple[Section, ...]
    swing: float = 0.0
    """How late every second quaver is, as a share of one."""
    reverb: float = 0.22

    def time(self, step: int) -> float:
        return (step + self.swing * (step % 2)) * self.quaver


def pitch(name: str) -> int:
    """The MIDI note for a name such as `F#5`."""
    return 12 * (int(name[-1]) + 1) + SEMITONES[name[0]] + name.count("#")


def voicing(chord: str, part: Part) -> list[int]:
    root = SEMITONES[chord[0]] + chord.count("#")
    classes = {(root + interval) % 12 for interval in (0, 3 if chord.endswith("m") else 4, 7)}
    lowest = pitch(part.lowest)
    if part.from_root:
        lowest += (root - lowest) % 12
    return [note for note in range(lowest, lowest + 36) if note % 12 in classes]


def notes(part: Part, chords: list[str], bar: int) -> Iterator[tuple[int, int, int]]:
    """The first step, the step after the last and the MIDI note of all that a part plays over these chords."""
    bars = [text.split() for text in part.line.split("|")]
    if any(len(words) != bar for words in bars) or len(chords) % len(bars):
        raise ValueError(f"this line does not fill {len(chords)} bars of {bar} quavers: {part.line}")
    line = [word for words in bars for word in words] * (len(chords) // len(bars))
    for step, word in enumerate(line):
        if word in ("-", "."):
            continue
        end = next((later for later in range(step + 1, len(line)) if line[later] != "-"), len(line))
        if word.isdigit():
            changes = chords[step // bar].split(",")
            chord = voicing(changes[step % bar * len(changes) // bar], part)
            yield from ((step, end, chord[int(digit)] + part.transpose) for digit in word)
        else:
            yield step, end, pitch(word) + part.transpose


def perform(tune: Tune) -> Wave:
    """One pass of the tune, ready to loop."""
    touch = np.random.default_rng(0)

    @cache
    def sound(instrument: Instrument, note: int, seconds: float) -> Wave:
        return instrument(hertz(note), seconds)

    def play(part: Part, chords: list[str]) -> Wave:
        layers = []
        for step, end, note in notes(part, chords, tune.bar):
            # A player leans on the first beat, and is never exactly even in time or force.
            force = (1.0 if step % tune.bar == 0 else 0.85) * touch.uniform(0.88, 1.0)
            wave = sound(part.instrument, note, round(tune.time(end) - tune.time(step), 3))
            layers.append((tune.time(step) + touch.uniform(0.004, 0.014), force * wave))
        played = mix(*layers)
        return played * gain(part.level - loudness(played))

    played_parts: list[tuple[float, Wave]] = []
    steps = 0
    for section in tune.sections:
        chords = section.chords.split()
        played_parts += [(tune.time(steps), play(part, chords)) for part in section.parts]
        steps += len(chords) * tune.bar
    loop = looped(with_reverb(mix(*played_parts), 1.6, tune.reverb), samples(tune.time(steps)))
    return loop * gain(LOUDNESS - loudness(loop))
