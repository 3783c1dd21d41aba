"""What the view of a level knows of the person who is looking at it."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from platformer.app.audio import Audio
from platformer.app.input.devices import Devices
from platformer.app.scenery import SceneryPainter
from platformer.level.level import Level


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
    mirrored: bool = False
    """Set by a view that flips its picture. Left and right are then swapped, and `covered` is as before the flip."""
    guides: bool = True
    """Whether marks that show a player the way are drawn. An editor does without."""
    painter_for: Callable[[Level], SceneryPainter] = SceneryPainter
    """An editor gives its own painter, which has the level's pictures already."""
