"""What the view of a level knows of the person who is looking at it."""

from dataclasses import dataclass

import pygame

from platformer.app.audio import Audio
from platformer.app.input.devices import Devices


@dataclass
class Viewer:
    """The play screen changes these at any time, so a view reads them at each use."""

    title: str
    devices: Devices
    audio: Audio
    shake: bool = True
    flashes: bool = True
    clock: bool = True
    debug: bool = False
    assisted: bool = False
    offers_assists: bool = False
    owned: frozenset[int] = frozenset()
    """The numbers of the collectables that were taken on earlier runs."""
    covered: tuple[pygame.Rect, ...] = ()
    """The parts of the picture that touch buttons lie over."""
