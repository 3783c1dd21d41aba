"""Which keys and gamepad buttons do what. Every action always has one or two, and none has two actions."""

from platformer.game.stored import Damaged, typed, whole

Bindings = dict[str, tuple[int, ...]]

ACTIONS = ("left", "right", "up", "down", "jump", "dash", "restart", "pause")
SLOTS = 2

DEFAULT_KEYS: Bindings = {
    "left": (80, 4),  # left arrow, A
    "right": (79, 7),  # right arrow, D
    "up": (82, 26),  # up arrow, W
    "down": (81, 22),  # down arrow, S
    "jump": (44, 29),  # Space, Z
    "dash": (27, 225),  # X, Shift. Signs name the first: repeated Shift opens a dialog on Windows.
    "restart": (21,),  # R
    "pause": (19,),  # P
}
"""USB scancodes, which name a key by its position whatever the layout."""

DEFAULT_PAD: Bindings = {
    "left": (14, 19),  # d-pad, stick
    "right": (15, 20),
    "up": (12, 17),
    "down": (13, 18),
    "jump": (0,),  # A
    "dash": (2, 7),  # X, right trigger
    "restart": (8,),  # Back
    "pause": (9,),  # Start
}
"""Buttons as the web's standard gamepad numbers them, then the left stick's four directions."""


def rebound(bindings: Bindings, action: str, slot: int, code: int) -> Bindings | None:
    """Put `code` in a slot. Whichever action had it gets the slot's old code; None if that would leave it bare."""
    old = bindings[action][slot : slot + 1]
    changed = {
        name: tuple(new for own in codes for new in (old if own == code else (own,)))
        for name, codes in bindings.items()
    }
    changed[action] = (*changed[action][:slot], code, *changed[action][slot + 1 :])
    return changed if all(changed.values()) else None


def read_bindings(value: object) -> Bindings:
    stored = typed(value, dict)
    bindings = {action: tuple(whole(code, 0, 511) for code in typed(stored.get(action), list)) for action in ACTIONS}
    codes = [code for own in bindings.values() for code in own]
    if len(set(codes)) < len(codes) or not all(1 <= len(own) <= SLOTS for own in bindings.values()):
        raise Damaged("each action needs one or two controls of its own")
    return bindings
