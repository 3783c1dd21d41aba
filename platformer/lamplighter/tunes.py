"""Wickhill's music and effects, and the notes that its lanterns ring."""

MAJOR_PENTATONIC = (0, 2, 4, 7, 9)
MINOR_PENTATONIC = (0, 3, 5, 7, 10)
LANTERN_SCALES = {
    "meadows": (67, MAJOR_PENTATONIC),  # G
    "market": (62, MAJOR_PENTATONIC),  # D
    "mills": (69, MINOR_PENTATONIC),  # A
    "belfry": (71, MINOR_PENTATONIC),  # B
    "harbour": (62, MAJOR_PENTATONIC),  # D
    "frost": (72, MAJOR_PENTATONIC),  # C
    "crags": (64, MINOR_PENTATONIC),  # E
}
"""The first lantern's MIDI note and the scale above it, in the key of the district's tune."""
LANTERN_NOTES = 12
DEFAULT_TUNE = "meadows"


def lantern_note(district: str, index: int) -> int:
    """The MIDI note of the lantern lit after `index` others. Past the last note, the top octave goes round again."""
    first, scale = LANTERN_SCALES.get(district, LANTERN_SCALES[DEFAULT_TUNE])
    if index >= LANTERN_NOTES:
        index = LANTERN_NOTES - len(scale) + (index - LANTERN_NOTES) % len(scale)
    octave, degree = divmod(index, len(scale))
    return first + 12 * octave + scale[degree]


_NOTES = sorted({lantern_note(district, index) for district in LANTERN_SCALES for index in range(LANTERN_NOTES)})
_EFFECTS = ("light", "renew", "flame_out", "low_flame", "gate", "moth", "honk", "refill", "recall", "icicle", "beacon")

MUSIC = {name: f"sound/music/{name}.ogg" for name in (*LANTERN_SCALES, "title", "ending")}
MUSIC["default"] = MUSIC[DEFAULT_TUNE]
SOUNDS = {name: f"sound/effects/{name}.ogg" for name in (*_EFFECTS, *(f"lantern_{note}" for note in _NOTES))}
