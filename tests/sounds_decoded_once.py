"""Every game that a test starts loads every effect, and decoding them is a fifth of such a test's time."""

from functools import cache
from pathlib import Path

import pygame
from pygame.mixer import Sound

from platformer.paths import shipped


@cache
def _samples(file, mixer_format):
    return Sound(file).get_raw()


class SoundDecodedOnce(Sound):
    """Only shipped files are remembered, as no test changes them."""

    def __init__(self, *source, **named):
        if source and isinstance(source[0], str) and Path(source[0]).is_relative_to(shipped("assets")):
            super().__init__(buffer=_samples(source[0], pygame.mixer.get_init()))
        else:
            super().__init__(*source, **named)
