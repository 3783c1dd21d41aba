"""Which keys and gamepad buttons do what. Every action always has one or two, and none has two actions."""

from collections.abc import Iterable, Mapping

from platformer.errors import InputError, did_you_mean
from platformer.game.stored import Damaged, listed, typed, whole

Bindings = dict[str, tuple[int, ...]]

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

_DEFAULTS = DEFAULT_KEYS, DEFAULT_PAD

ACTIONS = tuple(DEFAULT_KEYS)
"""Those that every game has."""

_SCANCODES = {name: code for code, name in enumerate("abcdefghijklmnopqrstuvwxyz1234567890", 4)}
_SCANCODES |= {"enter": 40, "tab": 43, "space": 44, "ctrl": 224, "shift": 225, "alt": 226}
_SPARE_PAD_BUTTONS = (1, 3, 5, 4, 6, 10, 11, 16)
"""B, Y, the shoulders, the left trigger, the sticks' clicks and Home, for a game's own buttons."""


def usual_keys(own_buttons: Mapping[str, str]) -> Bindings:
    """The default keys of a game. One of its own buttons takes its key from an action that has two."""
    keys = dict(DEFAULT_KEYS)
    for action, name in own_buttons.items():
        if action.lower() in keys:
            raise InputError(f"buttons: every game has `{action}` already; choose another name")
        if (code := _SCANCODES.get(str(name).lower())) is None:
            cure = did_you_mean(str(name), _SCANCODES) or "use a letter, a digit, space, enter, tab, shift, ctrl or alt"
            raise InputError(f"buttons: {name!r:.40} is not a key; {cure}")
        for owner, codes in keys.items():
            keys[owner] = tuple(own for own in codes if own != code)
            if not keys[owner]:
                raise InputError(f"buttons: `{name}` is the only key for {owner}; choose another for {action}")
        keys[action.lower()] = (code,)
    return keys


def usual_pad(own_buttons: Iterable[str]) -> Bindings:
    return DEFAULT_PAD | {name.lower(): (code,) for name, code in zip(own_buttons, _SPARE_PAD_BUTTONS, strict=False)}


def rebound(bindings: Bindings, action: str, slot: int, code: int) -> Bindings | None:
    """Put `code` in a slot. Whichever action had it gets the slot's old code; None if that would leave it bare."""
    old = bindings[action][slot : slot + 1]
    changed = {
        name: tuple(new for own in codes for new in (old if own == code else (own,)))
        for name, codes in bindings.items()
    }
    changed[action] = (*changed[action][:slot], code, *changed[action][slot + 1 :])
    return changed if all(changed.values()) else None


def read_bindings(value: object, usual: Bindings) -> Bindings:
    """A button that the game has gained since gets its usual control, or else one that is free."""
    stored, bindings, taken = typed(value, dict), {}, set[int]()
    if len(stored) == len(ACTIONS) and {name: listed(stored.get(name, ())) for name in ACTIONS} in _DEFAULTS:
        return usual  # The player never chose these: they were stored before the game had buttons of its own.
    for action in usual:
        codes = tuple(whole(code, 0, 511) for code in listed(stored.get(action, ())))
        if not 1 <= len(set(codes) - taken) == len(codes) <= SLOTS:
            if action in ACTIONS:
                raise Damaged("each action needs one or two controls of its own")
            spares = (*usual[action], *(code for own in usual.values() for code in own), *range(4, 40))
            codes = (next(code for code in spares if code not in taken),)
        bindings[action] = codes
        taken.update(codes)
    return bindings
