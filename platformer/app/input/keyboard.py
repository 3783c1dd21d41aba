"""Keys by position, and what is printed on them."""

import pygame

MENU_KEYS = {
    pygame.KSCAN_LEFT: "left",
    pygame.KSCAN_RIGHT: "right",
    pygame.KSCAN_UP: "up",
    pygame.KSCAN_DOWN: "down",
    pygame.KSCAN_RETURN: "confirm",
    pygame.KSCAN_ESCAPE: "back",
}
"""What these do in menus whatever they are bound to, so that no binding can lock a player out."""

RESERVED_KEYS = {
    pygame.KSCAN_ESCAPE: "pause",
    pygame.KSCAN_F2: "save_replay",
    pygame.KSCAN_F3: "debug",
    pygame.KSCAN_F11: "fullscreen",
}
"""These cannot be bound to anything else."""

_TWINS = {
    pygame.KSCAN_RSHIFT: pygame.KSCAN_LSHIFT,
    pygame.KSCAN_RCTRL: pygame.KSCAN_LCTRL,
    pygame.KSCAN_KP_ENTER: pygame.KSCAN_RETURN,
}
KEY_LABELS = {
    pygame.KSCAN_LEFT: "←",
    pygame.KSCAN_RIGHT: "→",
    pygame.KSCAN_UP: "↑",
    pygame.KSCAN_DOWN: "↓",
    pygame.KSCAN_RETURN: "Enter",
    pygame.KSCAN_ESCAPE: "Esc",
    pygame.KSCAN_LSHIFT: "Shift",
    pygame.KSCAN_LCTRL: "Ctrl",
}
_SCANCODES = 512
_KEYCODE_OF_SCANCODE = 1 << 30
"""SDL's keycode for a key that types nothing is its scancode with this bit."""


def position(event: pygame.Event) -> int:
    """The scancode of a key event; a key that a keyboard has twice counts as one."""
    return int(_TWINS.get(event.scancode, event.scancode))


class KeyLabels:
    def __init__(self) -> None:
        self.corrected: dict[str, str] = {}
        """By scancode, the names that presses have taught. A browser tells the layout only a press at a time."""
        self._by_system: dict[int, str] = {}

    def learn(self, event: pygame.Event) -> None:
        name = _key_name(event.key)
        if name and event.scancode not in KEY_LABELS and name != self.of(event.scancode):
            self.corrected = self.corrected | {str(event.scancode): name}

    def of(self, scancode: int) -> str:
        if name := KEY_LABELS.get(scancode) or self.corrected.get(str(scancode)):
            return name
        if scancode not in self._by_system:
            # pygame offers no look-up in the layout but this type, which turns the keycode it is indexed by
            # into a scancode.
            layout = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
            typing = (keycode for keycode in range(1, 256) if int(layout[keycode]) == scancode)
            self._by_system[scancode] = _key_name(next(typing, scancode | _KEYCODE_OF_SCANCODE))
        return self._by_system[scancode] or f"#{scancode}"


def _key_name(keycode: int) -> str:
    return pygame.key.name(keycode, use_compat=False).replace("Keypad", "Num")
