"""The picture's size, and the palette's colours by their job in the interface."""

WIDTH, HEIGHT = SIZE = 480, 270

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
"""The colour key, which the palette lacks. A keyed blit costs a browser a sixtieth of one with alpha."""
