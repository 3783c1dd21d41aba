"""The buttons held in one tick, as bits of an int, and scripts of them such as `right:60 right+jump:12`."""

from collections.abc import Iterable

from platformer.errors import InputError

LEFT, RIGHT, UP, DOWN, JUMP, DASH = 1, 2, 4, 8, 16, 32

MAX_SCRIPT_TICKS = 10_000_000
"""About 46 hours."""

_BY_NAME = {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN, "jump": JUMP, "dash": DASH}


def parse_script(text: str) -> list[tuple[int, int]]:
    """Each step's buttons, and for how many ticks they are held."""
    steps, total = [], 0
    for number, step in enumerate(text.split(), 1):
        place = f"script step {number}, {step!r:.40}"
        names, _, count = step.partition(":")
        if not (count.isascii() and count.isdigit()):
            raise InputError(f"{place}: write buttons, a colon and a whole number of ticks, as in right+jump:12")
        buttons = 0
        for name in names.lower().split("+"):
            if name not in _BY_NAME and name != "none":
                raise InputError(f"{place}: {name!r:.40} is not a button; use {', '.join(_BY_NAME)} or none")
            buttons |= _BY_NAME.get(name, 0)
        if len(count) > 12 or (total := total + int(count)) > MAX_SCRIPT_TICKS:
            raise InputError(f"{place}: the script is past the limit of {MAX_SCRIPT_TICKS:,} ticks")
        steps.append((buttons, int(count)))
    return steps


def format_script(steps: Iterable[tuple[int, int]]) -> str:
    return " ".join(
        f"{'+'.join(name for name, bit in _BY_NAME.items() if buttons & bit) or 'none'}:{ticks}"
        for buttons, ticks in steps
    )
