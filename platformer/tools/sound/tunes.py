"""The tunes, in the notation of `score`. A section's first part is its melody.

Each tune changes its lead instrument and its backing from section to section, so that it wears well.
A district's key must hold its scale in `lamplighter.tunes.LANTERN_SCALES`.
"""

from platformer.tools.sound import instruments as band
from platformer.tools.sound.score import Part, Section, Tune


def _bass(line: str) -> Part:
    return Part(band.bass, -5, line, "E2", from_root=True)


def _strings(line: str) -> Part:
    return Part(band.strings, -10, line)


def _title() -> Tune:
    """The lamplighter's theme: a slow air in G major, which climbs as the street does."""
    a = """D5 - G5 - A5 - B5 - | B5 - A5 G5 E5 - - - | E5 - G5 - C6 - B5 G5 | A5 - - - - - . . |
           D5 - G5 - A5 - B5 - | D6 - B5 A5 F#5 - - - | E5 - G5 E5 A5 - F#5 - | G5 - - - - - . ."""
    b = """E5 - - G5 C6 - B5 - | A5 - - F#5 D5 - - - | D5 - - F#5 B5 - A5 - | G5 - - F#5 E5 - - - |
           C5 - E5 - A5 - G5 E5 | D5 - G5 - B5 - - - | C6 - B5 - G5 - E5 - | F#5 - - - A5 - - ."""
    backing = (
        Part(band.harp, -5, "0 1 2 3 4 3 2 1"),
        _bass("0 - - - 0 - 2 -"),
        Part(band.brush, -23, ". . C4 . . . C4 ."),
    )
    fuller = (_strings("012 - - - - - - -"), Part(band.drum, -16, "D2 . . . . D2 . ."))
    return Tune(
        quaver=0.35,
        bar=8,
        reverb=0.3,
        sections=(
            Section("G Em C D G Bm C,D G", (Part(band.music_box, -1, a), *backing)),
            Section("C D Bm Em Am G C D", (Part(band.flute, 0, b), *backing, *fuller)),
        ),
    )


def _meadows() -> Tune:
    """An easy jig in G major, for flute and harp."""
    opening = "G4 - B4 D5 - B4 | E5 - G5 E5 - C5 | D5 - B4 G4 A4 B4 | A4 - - - . D4 | G4 - B4 D5 - G5 |"
    a_asks = opening + "G5 F#5 E5 B4 - D5 | C5 - E5 A4 B4 C5 | D5 - - - - ."
    a_answers = opening + "E5 - G5 A5 G5 E5 | D5 - C5 A4 - F#4 | G4 - - - - ."
    b_asks = """E5 - - G5 - - | F#5 - E5 D5 - B4 | C5 - - E5 - G5 | D5 - - - . B4 |
                C5 - E5 A5 - - | G5 - F#5 E5 - B4 | C5 D5 E5 G5 - E5 | F#5 - - - - ."""
    b_answers = """E5 - - B5 - - | B5 - A5 F#5 - D5 | E5 - G5 C6 - B5 | B5 - G5 D5 - . |
                   E5 - A5 C6 - A5 | B5 - G5 D5 - B4 | C5 - E5 G5 - E5 | D5 - - A4 - ."""
    asks, answers = "G C G D G Em Am D", "G C G D G C D G"
    lilt = (
        Part(band.harp, -6, "0 1 2 3 2 1"),
        _bass("0 - - 2 - ."),
        Part(band.shaker, -21, "C4 . C4 C4 . C4"),
    )
    dance = (*lilt, Part(band.drum, -13, "D2 . . G2 . . | D2 . . G2 . G2"))
    held = _strings("012 - - - - -")
    return Tune(
        quaver=0.205,
        bar=6,
        sections=(
            Section(asks, (Part(band.flute, 0, a_asks), *lilt)),
            Section(answers, (Part(band.flute, 0, a_answers), *dance)),
            Section("Em Bm C G Am Em C D", (Part(band.clarinet, -1, b_asks, transpose=-12), *dance, held)),
            Section("Em Bm C G Am G C D", (Part(band.flute, 0, b_answers), *dance, held)),
            Section(asks, (Part(band.harp, -1, a_asks), _bass("0 - - - - -"), held)),
            Section(answers, (Part(band.flute, 0, a_answers), *dance, Part(band.music_box, -9, "2 - - 1 - -", "G5"))),
        ),
    )


def _market() -> Tune:
    """A swung stroll in D major, for accordion over a lute's off-beats."""
    opening = "F#4 A4 D5 . D5 C#5 D5 E5 | F#5 - D5 B4 - - . . | G4 B4 E5 . E5 D5 E5 F#5 | E5 - C#5 A4 - - . . |"
    a_asks = opening + "F#5 . F#5 G5 A5 - F#5 D5 | G5 - D5 B4 - - A4 B4 | E5 . G5 . B4 C#5 D5 B4 | A4 - - - . . . ."
    a_answers = (
        opening + "F#5 . F#5 G5 A5 - F#5 A5 | B5 - G5 D5 - - E5 F#5 | G5 - E5 B4 C#5 - E5 C#5 | D5 - - . A4 . D4 ."
    )
    b = """B4 - - - D5 - G5 - | E5 - - - - . C#5 E5 | F#5 - - - C#5 - A4 - | B4 - - - - . B4 C#5 |
           D5 - B4 - G5 - - F#5 | F#5 - D5 - A4 - - . | G4 B4 E5 G5 - F#5 E5 D5 | C#5 - E5 - A4 - . ."""
    asks, answers = "D Bm Em A D G Em A", "D Bm Em A D G Em,A D"
    strum = Part(band.lute, -7, ". . 012 . . . 012 . | . . 012 . . . 012 12", "A3")
    oompah = (strum, _bass("0 - . . 2 - . ."), Part(band.brush, -18, ". . C4 . . . C4 ."))
    walking = (
        strum,
        _bass("0 - 1 - 2 - 1 -"),
        Part(band.tambourine, -19, ". . C4 . . . C4 C4"),
        Part(band.drum, -14, "D2 . . . D2 . . ."),
    )
    return Tune(
        quaver=0.232,
        bar=8,
        swing=0.24,
        reverb=0.15,
        sections=(
            Section(asks, (Part(band.accordion, -1, a_asks), *oompah)),
            Section(answers, (Part(band.accordion, -1, a_answers), *walking)),
            Section("G A F#m Bm G D Em A", (Part(band.clarinet, -1, b), *oompah, _strings("01 - - - - - - -"))),
            Section(answers, (Part(band.marimba, -1, a_answers), *walking, Part(band.clarinet, -9, "1 - - - 2 - - ."))),
        ),
    )


def _mills() -> Tune:
    """Seven quavers to the bar, like a wheel with a missing tooth: A dorian, over a marimba that never stops."""
    opening = "A4 - C5 - E5 - - | D5 - E5 - F#5 E5 D5 | E5 - C5 - A4 - - | B4 - G4 - - - . | A4 - C5 - E5 - A5 |"
    a_asks = opening + "F#5 - D5 - A4 B4 C5 | B4 - D5 - G5 - D5 | E5 - - - - - ."
    a_answers = opening + "A5 - F#5 - D5 E5 F#5 | G5 - E5 - B4 C5 B4 | A4 - - - - - ."
    b = """G5 - - - E5 - G5 | B5 - - - G5 - - | A5 - F#5 - D5 - F#5 | E5 - - - - - . |
           G5 - - - E5 - C6 | B5 - - - D6 - B5 | A5 - - - F#5 G5 A5 | B5 - G5 - E5 - ."""
    asks, answers = "Am D Am G Am D G Em", "Am D Am G Am D Em Am"
    wheel = (
        Part(band.marimba, -5, "0 2 1 2 0 2 3"),
        _bass("0 - . 0 2 - 3"),
        Part(band.woodblock, -18, ". . A5 . . E5 E5"),
    )
    works = (*wheel, Part(band.drum, -12, "A1 . . . E2 . ."), Part(band.shaker, -21, ". C4 . C4 . C4 C4"))
    return Tune(
        quaver=0.225,
        bar=7,
        sections=(
            Section(asks, (Part(band.lute, -1, a_asks), *wheel)),
            Section(answers, (Part(band.clarinet, -1, a_answers), *works)),
            Section("C G D Am C G D Em", (Part(band.flute, -1, b), *works, _strings("012 - - - - - -"))),
            Section(
                answers, (Part(band.clarinet, -1, a_answers, transpose=-12), *works, Part(band.harp, -5, a_answers))
            ),
        ),
    )


def _belfry() -> Tune:
    """A waltz in B minor, high and windy. Its B section falls in rounds, as a peal does."""
    opening = "B4 - - - F#5 - | G5 - F#5 - D5 - | F#5 - - - A4 - | C#5 - - D5 E5 - | D5 - F#5 - B5 - |"
    a_asks = opening + "B5 - - A5 G5 - | E5 - G5 - B4 - | C#5 - - - - ."
    a_answers = opening + "G5 - - F#5 E5 - | F#5 - C#5 - A4 - | B4 - - - - ."
    b = """B5 A5 G5 F#5 D5 - | A5 G5 E5 D5 C#5 - | D5 - F#5 - A5 - | B5 - - - - . |
           D6 B5 G5 F#5 D5 - | A5 F#5 D5 E5 F#5 - | G5 - E5 - B4 - | C#5 - - - E5 -"""
    asks, answers = "Bm G D A Bm G Em F#m", "Bm G D A Bm Em F#m Bm"
    held, toll = _strings("012 - - - - -"), Part(band.tower_bell, -9, "0 - - - - - | . . . . . .", "F#3", True)
    drips = Part(band.shaker, -22, ". . C4 . C4 C4")
    waltz = (
        Part(band.harp, -6, "0 2 3 4 3 2", "F#3"),
        _bass("0 - - - 2 -"),
        Part(band.drum, -12, "B1 . . . . . | B1 . . . F#2 F#2"),
        drips,
    )
    return Tune(
        quaver=0.25,
        bar=6,
        reverb=0.35,
        sections=(
            Section(asks, (Part(band.music_box, 0, a_asks), _bass("0 - - - - -"), held, toll, drips)),
            Section(answers, (Part(band.flute, -1, a_answers), *waltz, toll)),
            Section("G A D Bm G D Em A", (Part(band.handbell, -1, b), *waltz, held)),
            Section(answers, (Part(band.strings, -1, a_answers), *waltz, toll, Part(band.music_box, -7, a_answers))),
        ),
    )


def _harbour() -> Tune:
    """A shanty in D mixolydian: one voice calls, and the crew answers on the heave."""
    opening = "D5 - D5 A4 - D5 | F#5 - E5 D5 - A4 | C5 - C5 G4 - C5 | E5 - D5 C5 - G4 | D5 - E5 F#5 - A5 |"
    calls = opening + "B5 - A5 G5 - D5 | E5 - C5 A4 B4 C5 | A4 - - - - ."
    answers = opening + "G5 - D5 B4 - D5 | E5 - G5 E5 D5 C5 | D5 - - - - ."
    heave = """B4 - - D5 - - | A4 - - - - F#4 | G4 - - B4 - E5 | D5 - - B4 - . |
               B4 - D5 G5 - - | F#5 - E5 D5 - A4 | C5 - - E5 - C5 | A4 - - - - ."""
    swell = (
        Part(band.lute, -7, "0 . 12 0 . 12", "A3"),
        _bass("0 - . 2 - ."),
        Part(band.drum, -13, "D2 . . A1 . . | D2 . . A1 . A1"),
    )
    sea = Part(band.surf, -21, "C4 - - - - - | - - - - - - | - - - - - - | - - - - - -")
    crew = (*swell, Part(band.woodblock, -19, ". . . D5 . ."), Part(band.clarinet, -9, "1 - - 2 - -"))
    home = "D D C C D G C D"
    return Tune(
        quaver=0.215,
        bar=6,
        sections=(
            Section("D D C C D G Am D", (Part(band.accordion, -1, calls), *swell, sea)),
            Section(home, (Part(band.accordion, -1, answers), *crew)),
            Section("G D Em Bm G D C Am", (Part(band.horn, -1, heave, transpose=-12), *swell, sea)),
            Section(home, (Part(band.flute, 0, answers), *crew)),
        ),
    )


def _frost() -> Tune:
    """A skaters' polka in C major, for music box and sleigh bells."""
    opening = "E5 G5 C6 - B5 C6 G5 - | A5 G5 F5 - A5 - C6 - | G5 E5 C5 E5 G5 - E5 - | D5 E5 F5 D5 B4 - G4 - |"
    asks = opening + "E5 G5 C6 - B5 C6 E6 - | C6 B5 A5 - E5 - A5 - | F5 A5 D6 - C6 - A5 - | B5 - G5 - D5 - . ."
    answers = opening + "E5 G5 C6 - D6 C6 G5 - | A5 C6 F6 - C6 - A5 - | G5 - B5 - D6 - B5 - | C6 - G5 - C5 - . ."
    glide = """A4 - - - C5 - E5 - | G5 - - - E5 - B4 - | A4 - C5 - F5 - A5 - | G5 - - - - - E5 - |
               F5 - - - D5 - A4 - | C5 - - - E5 - A5 - | A5 - G5 - F5 - D5 - | D5 - - - G5 - . ."""
    trot = (
        Part(band.harp, -7, ". 12 . 12 . 12 . 12"),
        _bass("0 . 2 . 0 . 2 ."),
        Part(band.tambourine, -21, "C4 . C4 C4 C4 . C4 C4"),
    )
    hooves = (*trot, Part(band.woodblock, -19, "G5 . E5 . G5 . E5 ."), Part(band.drum, -15, "C2 . . . G2 . . ."))
    return Tune(
        quaver=0.215,
        bar=8,
        reverb=0.28,
        sections=(
            Section("C F C G C Am Dm G", (Part(band.music_box, 0, asks), *trot)),
            Section("Am Em F C Dm Am Dm G", (Part(band.clarinet, -1, glide), *trot, _strings("012 - - - - - - -"))),
            Section("C F C G C F G C", (Part(band.handbell, -1, answers), *hooves)),
        ),
    )


def _crags() -> Tune:
    """A climb in E minor, three long steps and two short to the bar. Its summit quotes the lamplighter's theme."""
    opening = "E4 - - B4 - - A4 - B4 - | G4 - - E4 - - G4 - C5 - | D5 - - A4 - - F#4 - A4 - | B4 - - - - - F#4 - . . |"
    asks = (
        opening + "E4 - - B4 - - E5 - D5 - | E5 - - C5 - - G4 - C5 - | C5 - - A4 - - E5 - C5 - | B4 - - - - - - - . ."
    )
    answers = opening + "G4 - - B4 - - E5 - F#5 - | G5 - - E5 - - C5 - E5 - | F#5 - - D5 - - A4 - D5 - |"
    answers += "E5 - - - - - - - . ."
    summit = """D5 - - G5 - - A5 - B5 - | B5 - - A5 - G5 E5 - - - | E5 - - G5 - - C6 - B5 G5 |
                A5 - - - - - F#5 - . . | D5 - - G5 - - A5 - B5 - | D6 - - B5 - A5 F#5 - - - |
                E5 - - G5 - - C6 - E6 - | D6 - - A5 - - F#5 - . ."""
    climb = (
        Part(band.lute, -6, "0 1 2 0 1 2 0 2 1 2", "E3"),
        _bass("0 - - 0 - - 2 - 0 -"),
        Part(band.drum, -11, "E2 . . B1 . . E2 . B1 ."),
    )
    gale = (*climb, _strings("012 - - - - - - - - -"), Part(band.brush, -20, ". . C4 . . C4 . C4 . C4"))
    return Tune(
        quaver=0.172,
        bar=10,
        reverb=0.3,
        sections=(
            Section("Em C D Bm Em C Am Bm", (Part(band.horn, -1, asks), *climb)),
            Section("G Em C D G Bm C D", (Part(band.flute, 0, summit), *gale)),
            Section("Em C D Bm Em C D Em", (Part(band.horn, 0, answers), *gale)),
        ),
    )


def _ending() -> Tune:
    """The title's theme turned into a waltz in C major, for the whole band, with every lantern lit."""
    a = """G4 - C5 - D5 - | E5 - - D5 C5 - | A4 - C5 - F5 - | D5 - - - - . |
           G4 - C5 - E5 - | G5 - - E5 B4 - | A4 - C5 D5 - B4 | C5 - - - - ."""
    b = """A5 - - G5 F5 - | G5 - D5 - B4 - | G5 - - F5 E5 - | E5 - C5 - A4 - |
           F5 - - E5 D5 - | E5 - G5 - C6 - | A5 - F5 - C5 - | D5 - - - B4 -"""
    home = "C Am F G C Em F,G C"
    waltz = (Part(band.harp, -6, "0 . 123 . 123 .", "E3"), _bass("0 - - - - ."), Part(band.brush, -21, ". . C4 . C4 ."))
    everyone = (*waltz, _strings("012 - - 012 - -"), Part(band.drum, -14, "C2 . . . . ."))
    bells = (
        Part(band.music_box, -7, a, transpose=12),
        Part(band.tower_bell, -10, "0 - - - - - | . . . . . .", "F3", True),
    )
    return Tune(
        quaver=0.29,
        bar=6,
        reverb=0.3,
        sections=(
            Section(home, (Part(band.clarinet, -1, a), *waltz)),
            Section("F G Em Am Dm C F G", (Part(band.flute, 0, b), *everyone)),
            Section(home, (Part(band.accordion, -1, a), *everyone, *bells)),
        ),
    )


TUNES = {
    "title": _title(),
    "meadows": _meadows(),
    "market": _market(),
    "mills": _mills(),
    "belfry": _belfry(),
    "harbour": _harbour(),
    "frost": _frost(),
    "crags": _crags(),
    "ending": _ending(),
}
