"""Hands what the devices do to the screen that is showing."""

import math

import pygame

from platformer.app import links
from platformer.app.input.devices import Press
from platformer.app.input.pointers import Pointer
from platformer.app.shell import Shell

_ATTENTION_LOST = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.JOYDEVICEREMOVED)
_DOUBLE_TAP_SECONDS = 0.4
_DOUBLE_CLICK_REACH = 4
"""px. For a finger it is the size of a fingertip."""


class Dispatcher:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._fingertip = shell.fingertip
        self._tap_that_led_here = (0, 0), -math.inf

    def read_devices(self) -> None:
        shell, devices = self._shell, self._shell.devices
        for event in shell.host.events():
            self._note(event)
            shell.screen.hear(event)
            for happening in devices.read(event):
                if devices.key_labels.corrected != shell.saves.options.key_names:
                    shell.change_options(key_names=devices.key_labels.corrected)
                self._hand_over(happening)
        for press in devices.read_touch(shell.host.touch_buttons()):
            self._hand_over(press)
        if shell.fingertip != self._fingertip and not devices.pointers.down:  # Nothing may move under a finger.
            self._fingertip, shell.is_stale = shell.fingertip, True
            shell.screen.lay_out()

    def _note(self, event: pygame.Event) -> None:
        shell = self._shell
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            shell.close()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            shell.sync()
        elif event.type == links.LINK_FOLLOWED:
            shell.screen.look_away()
            links.follow(shell, event.text)
        elif event.type in _ATTENTION_LOST and shell.saves.options.pause_on_lost_focus and not shell.is_live:
            # An author goes to and fro between an editor and the game, and wants to see each save at once.
            shell.screen.look_away()

    def _hand_over(self, happening: Press | Pointer) -> None:
        if isinstance(happening, Pointer):
            self._point(happening)
        elif happening.action != "fullscreen":
            self._shell.screen.press(happening)
        elif self._shell.host.owns_window:  # A browser has F11 for itself.
            self._shell.toggle_fullscreen()

    def _point(self, pointer: Pointer) -> None:
        shell, (place, time) = self._shell, self._tap_that_led_here
        is_near = math.dist(place, pointer.at) <= max(shell.fingertip, _DOUBLE_CLICK_REACH)
        if pointer.kind == "press" and is_near and shell.host.now() < time + _DOUBLE_TAP_SECONDS:
            # The second half of a double tap was aimed at a screen that is gone.
            shell.devices.pointers.down.pop(pointer.finger, None)
            return
        showing = shell.screen
        showing.point(pointer)
        if shell.screen is not showing:
            self._tap_that_led_here = pointer.at, shell.host.now()
