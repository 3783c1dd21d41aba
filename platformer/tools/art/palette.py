"""The colours of the baked art. Each ramp runs from dark to light: cold dusk against warm light.

The game cannot import `tools`, so `app/theme.py` and `app/view/` repeat the few that they need.
"""

Colour = tuple[int, int, int]


def _ramp(codes: str) -> tuple[Colour, ...]:
    return tuple((int(code[0:2], 16), int(code[2:4], 16), int(code[4:6], 16)) for code in codes.split())


NIGHT = _ramp("12102a 1f1b45 312a63 4b3f85 7a5fa8")
AFTERGLOW = _ramp("a8568c de7384 f7a583")
FLAME = _ramp("8f2f2b d9542b f7942f ffd166 fff6d5")
LEAF = _ramp("14303a 1e4f4a 33785a 66a865 b0d47a")
WOOD = _ramp("2e1c2b 553235 855142 b98456 e3bf86")
STONE = _ramp("2b2d45 474c6b 70789a a7b0c9 e4e9f5")
SLATE = _ramp("1e3558 2f6388 5aa9c4")
MAUVE = _ramp("432a4d 684564")
HAZE = _ramp("3d3474 624f97 915a9c")
"""Steps between the night's colours, for skies and far hills."""
MIST = _ramp("2c4470 4f7399")

PANE = _ramp("191d3d 283463")
"""Reserved for the glass of dark windows, and its glint. The game finds these pixels to turn windows on."""

COLOURS = (*NIGHT, *AFTERGLOW, *FLAME, *LEAF, *WOOD, *STONE, *SLATE, *MAUVE, *HAZE, *MIST, *PANE)
