"""The buttons held in one tick, as bits of an int, and scripts of them such as `right:60 right+jump:12`."""

from collections.abc import Iterable, Sequence

from platformer.errors import InputError

LEFT, RIGHT, UP, DOWN, JUMP, DASH = 1, 2, 4, 8, 16, 32

MAX_OWN_BUTTONS = 8
"""Buttons that a game may add, such as `throw`. They are the bits above DASH."""
ALL_BUTTONS = (DASH << (MAX_OWN_BUTTONS + 1)) - 1

STEER = tuple(bool(buttons & RIGHT) - bool(buttons & LEFT) for buttons in range(16))
LEAN = tuple(bool(buttons & DOWN) - bool(buttons & UP) for buttons in range(16))
"""-1, 0 or 1 along x and along y, by `buttons & ARROWS`."""
AIM = tuple(zip(STEER, LEAN, strict=True))
ARROWS = LEFT | RIGHT | UP | DOWN

MAX_SCRIPT_TICKS = 10_000_000
"""About 46 hours."""

_BY_NAME = {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN, "jump": JUMP, "dash": DASH}


def own_button(number: int) -> int:
    """The bit of a game's own button, counted from 0."""
    if not 0 <= number < MAX_OWN_BUTTONS:
        raise InputError(f"a game can have {MAX_OWN_BUTTONS} buttons of its own at most")
    return DASH << (number + 1)


def button_bits(own: Sequence[str] = ()) -> dict[str, int]:
    """The bit of each button by its name, with a game's own after the six."""
    bits = dict(_BY_NAME)
    for number, name in enumerate(own):
        if not (isinstance(name, str) and name.isidentifier()) or name.lower() in (*bits, "none"):
            raise InputError(f"{name!r:.40} cannot name a button: use one word that is not {', '.join(bits)} or none")
        bits[name.lower()] = own_button(number)
    return bits


def parse_script(text: str, own: Sequence[str] = ()) -> list[tuple[int, int]]:
    """Each step's buttons, and for how many ticks they are held. `own` names a game's own buttons, in order."""
    steps, total, bits = [], 0, button_bits(own)
    for number, step in enumerate(text.split(), 1):
        place = f"script step {number}, {step!r:.40}"
        names, _, count = step.partition(":")
        if not (count.isascii() and count.isdigit()):
            raise InputError(f"{place}: write buttons, a colon and a whole number of ticks, as in right+jump:12")
        buttons = 0
        for name in names.lower().split("+"):
            if name not in bits and name != "none":
                raise InputError(f"{place}: {name!r:.40} is not a button; use {', '.join(bits)} or none")
            buttons |= bits.get(name, 0)
        if len(count) > 12 or (total := total + int(count)) > MAX_SCRIPT_TICKS:
            raise InputError(f"{place}: the script is past the limit of {MAX_SCRIPT_TICKS:,} ticks")
        steps.append((buttons, int(count)))
    return steps


def format_script(steps: Iterable[tuple[int, int]], own: Sequence[str] = ()) -> str:
    bits = button_bits(own)
    return " ".join(
        f"{'+'.join(name for name, bit in bits.items() if buttons & bit) or 'none'}:{ticks}" for buttons, ticks in steps
    )
