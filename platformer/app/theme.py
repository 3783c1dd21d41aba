"""The colours of the interface, by their job, and its scale."""

INK = "#12102a"
PANEL = "#1f1b45"
RAISED = "#312a63"
EDGE = "#4b3f85"
FAINT = "#7a5fa8"
QUIET = "#a7b0c9"
TEXT = "#e4e9f5"
BRIGHT = "#fff6d5"
GOLD = "#ffd166"
AMBER = "#f7942f"
EMBER = "#d9542b"
ROSE = "#de7384"

CLEAR = "#000000"
"""The colour key, which the palette lacks. A keyed blit costs a browser a sixtieth of one with alpha.

It must be black: a new surface starts so, and adding or multiplying light leaves black as it is.
"""


def scale_for(size: tuple[int, int]) -> int:
    """The whole number that text and menus are enlarged by, in a picture of this size."""
    return max(1, min(size[0] // 400, size[1] // 225))
