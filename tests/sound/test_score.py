import pytest

from platformer.tools.sound.instruments import harp
from platformer.tools.sound.score import Part, notes, pitch, voicing
from platformer.tools.sound.tunes import TUNES


def test_a_line_holds_rests_repeats_and_follows_the_chords():
    part = Part(harp, 0, "A4 - . 02", "C4", from_root=True)
    assert list(notes(part, ["C", "C,Em"], 4)) == [
        (0, 2, 69),
        (3, 4, 60),
        (3, 4, 67),
        (4, 6, 69),
        (7, 8, 64),
        (7, 8, 71),
    ]


def test_a_chord_takes_the_nearest_inversion():
    assert voicing("D", Part(harp, 0, "0", "G3"))[:3] == [pitch("A3"), pitch("D4"), pitch("F#4")]


def test_a_short_bar_is_refused():
    with pytest.raises(ValueError, match="2 bars of 3 quavers"):
        list(notes(Part(harp, 0, "A4 - - | B4 -"), ["C", "G"], 3))


@pytest.mark.parametrize("name", TUNES)
def test_a_melody_holds_no_note_a_semitone_above_its_chord(name):
    tune = TUNES[name]
    for section in tune.sections:
        chords, melody = section.chords.split(), section.parts[0]
        harmony = list(notes(Part(harp, 0, " ".join(["012"] * tune.bar)), chords, tune.bar))
        for step, end, note in notes(melody, chords, tune.bar):
            if end - step > 2:
                assert all((note - under) % 12 != 1 for start, _, under in harmony if step <= start < end)
