"""Turns the mouse, fingers and a gamepad into moves of the hand and of the camera."""

from math import dist

import pygame

from platformer.app.input.pointers import MOUSE, Point, Pointer
from platformer.app.shell import Shell
from platformer.controller.buttons import DOWN, LEFT, RIGHT, UP
from platformer.workshop.bench import Bench
from platformer.workshop.camera import Place, middle_of
from platformer.workshop.hand import Hand

PAD_USE, PAD_ERASE = 0, 2
_KEY_PAN, _WHEEL_PAN, _EDGE_PAN = 6, 32, 3
"""px of the interface, for a tick or a notch."""
_EDGE = 10
"""px from the side in which a drag pans."""
_PINCH = 1.6
"""How many times farther apart two fingers must go to zoom by a step."""
_SECOND_FINGER_SECONDS = 0.4
"""A stroke that is younger when a second finger lands was the start of a pan, and is taken back."""
_CURSOR_PACES = ((40, 2), (12, 4))
"""From so many ticks of holding a direction, the ticks for each cell."""
_RAW_BUTTONS = (pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


class Controls:
    def __init__(self, shell: Shell, bench: Bench, hand: Hand) -> None:
        self._shell, self._camera, self._hand = shell, bench.camera, hand
        self.point: Point = shell.area.center
        """Where the mouse or a finger last was."""
        self.keys_held: set[int] = set()
        self._fingers: dict[int, Point] = {}
        self._is_panning = False
        self._began, self._spread = 0.0, 0.0
        self._pad_held, self._pad_ticks = 0, 0

    def let_go(self) -> None:
        self._hand.end()
        self._fingers.clear()
        self.keys_held.clear()
        self._is_panning = False

    def holds(self, pointer: Pointer) -> bool:
        """Whether a stroke or a pan is under way, which a toolbar must not take from it."""
        return pointer.finger in self._fingers or (pointer.kind == "press" and bool(self._fingers))

    def hear(self, event: pygame.Event) -> None:
        """What a `Pointer` and a `Press` leave out."""
        if event.type == pygame.KEYDOWN:
            self.keys_held.add(event.scancode)
        elif event.type == pygame.KEYUP:
            self.keys_held.discard(event.scancode)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.let_go()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._hand.begin(self._camera.place_at([length // self._shell.scale for length in event.pos]), tool="erase")
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_MIDDLE:
            self._is_panning = True
        elif event.type == pygame.MOUSEBUTTONUP and event.button in _RAW_BUTTONS:
            self._is_panning = False
            self._hand.end()
        elif event.type == pygame.JOYBUTTONUP and event.button in (PAD_USE, PAD_ERASE):
            self._hand.end()
        elif event.type == pygame.MOUSEWHEEL:
            self._turn_wheel(event.precise_x, event.precise_y, event.y)

    def _turn_wheel(self, across: float, up: float, notches: int) -> None:
        """A trackpad turns it by fractions, and `notches` counts each whole one."""
        if pygame.KSCAN_LCTRL in self.keys_held or pygame.KSCAN_RCTRL in self.keys_held:
            self._camera.zoom_by(-max(min(notches, 1), -1), self.point)
        elif pygame.KSCAN_LSHIFT in self.keys_held or pygame.KSCAN_RSHIFT in self.keys_held:
            self._camera.pan((across - up) * _WHEEL_PAN, 0)
        else:
            self._camera.pan(across * _WHEEL_PAN, -up * _WHEEL_PAN)
        self._hand.move(self._camera.place_at(self.point))

    def follow(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            self._press(pointer)
        elif pointer.kind == "move":
            if self._fingers.pop(MOUSE, None):  # It came up outside the window.
                self.let_go()
            self._move(self.point, pointer.at)
        elif pointer.finger in self._fingers:
            before = self._middle()
            self._fingers[pointer.finger] = pointer.at
            self._move(before, self._middle())
            self._pinch()
            if pointer.kind == "release":
                del self._fingers[pointer.finger]
                self._hand.end()
                self._is_panning &= bool(self._fingers)

    def _press(self, pointer: Pointer) -> None:
        self._fingers[pointer.finger] = self.point = pointer.at
        if len(self._fingers) > 1:
            is_young = self._shell.host.now() < self._began + _SECOND_FINGER_SECONDS or len(self._hand.cells) < 3
            (self._hand.cancel if is_young else self._hand.end)()
            self._is_panning, self._spread = True, 0.0
            self._pinch()
            return
        self._began, slack = self._shell.host.now(), self._shell.fingertip / 2 * self._camera.grain
        grabs = pygame.KSCAN_SPACE in self.keys_held
        self._is_panning = grabs or not self._hand.begin(self._camera.place_at(pointer.at), slack)

    def _middle(self) -> Point:
        xs, ys = zip(*self._fingers.values(), strict=True)
        return sum(xs) // len(xs), sum(ys) // len(ys)

    def _move(self, before: Point, point: Point) -> None:
        self.point = point
        if self._is_panning:
            self._camera.pan(before[0] - point[0], before[1] - point[1])
        else:
            self._hand.move(self._camera.place_at(point))

    def _pinch(self) -> None:
        if len(self._fingers) == 2:
            spread = max(dist(*self._fingers.values()), 1)
            self._spread = self._spread or spread
            if not 1 / _PINCH < spread / self._spread < _PINCH:
                self._camera.zoom_by(1 if spread < self._spread else -1, self._middle())
                self._spread = spread

    def use_pad(self, button: int) -> None:
        self._hand.begin(middle_of(self._hand.cell), tool="erase" * (button == PAD_ERASE))

    def tick(self, held: int) -> None:
        """`held` has the bits of the directions."""
        across, down = bool(held & RIGHT) - bool(held & LEFT), bool(held & DOWN) - bool(held & UP)
        if self._shell.devices.device == "pad":
            self._steer(held, across, down)
            return
        across, down = across * _KEY_PAN, down * _KEY_PAN
        if self._hand.is_busy and len(self._hand.cells) > 1:
            (x, y), inside = self.point, self._shell.area.inflate(-2 * _EDGE, -2 * _EDGE)
            across += _EDGE_PAN * ((x >= inside.right) - (x < inside.left))
            down += _EDGE_PAN * ((y >= inside.bottom) - (y < inside.top))
        if across or down:
            self._camera.pan(across, down)
            self._hand.move(self._camera.place_at(self.point))

    def _steer(self, held: int, across: int, down: int) -> None:
        held &= LEFT | RIGHT | UP | DOWN
        is_new, self._pad_held = bool(held & ~self._pad_held), held
        self._pad_ticks = self._pad_ticks + 1 if held else 0
        pace = next((pace for since, pace in _CURSOR_PACES if self._pad_ticks >= since), 0)
        if is_new or (pace and self._pad_ticks % pace == 0):
            (x, y), stride = self._hand.cell, 1 if is_new else max(round(0.5 / self._camera.zoom), 1)
            self._hand.move(middle_of((x + across * stride, y + down * stride)))
            self._camera.reveal(middle_of(self._hand.cell))

    def focus(self) -> Place:
        """The place that a zoom keeps in sight, and that a test can start from."""
        camera, hand = self._camera, self._hand
        cell = hand.cell if self._shell.devices.device == "pad" else hand.anchor
        is_seen = cell and self._shell.area.collidepoint(camera.point_of(middle_of(cell)))
        return middle_of(cell) if cell and is_seen else camera.place_at(camera.clear.center)
