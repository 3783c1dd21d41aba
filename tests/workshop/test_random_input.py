"""Whatever is pressed, in any order, the editor goes on and the shelf has what it shows."""

import random

import pygame
import pytest

from tests.app.helpers import key_event
from tests.workshop.helpers import Author

KEYS = ["z", "y", "m", "j", "n", "t", "v", "b", "l", "r", "f", "e", "i", "o", "c", "1", "4", "7", "tab", "delete"]
KEYS += ["return", "escape", "left", "right", "up", "down", "space"]


def fumble(author, chance):
    tiles = list(author.host.status.get("tiles", {}).values())
    at = chance.randrange(-20, 500), chance.randrange(-20, 290)
    at = pygame.Rect(chance.choice(tiles)).center if tiles and chance.random() < 0.4 else at
    button, finger = chance.choice((1, 1, 1, 2, 3)), chance.randrange(2)
    match chance.randrange(12):
        case 0 | 1 | 2:
            author.click(at, touch=chance.random() < 0.3)
        case 3:
            author.send(chance.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)), pos=at, button=button)
        case 4 | 5:
            author.send(pygame.MOUSEMOTION, pos=at, buttons=(chance.random() < 0.7, 0, 0))
        case 6 | 7:
            author.finger(chance.choice(("down", "motion", "up", "up")), at, finger)
        case 8 | 9:
            key = chance.choice(KEYS)
            author.host.queue += [key_event(key, True), key_event(key, False)]
        case 10:
            author.pad(chance.randrange(16))
        case _:
            author.send(chance.choice((pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)), instance_id=0, button=2 * finger)
    if chance.random() < 0.5:
        author.frame()


@pytest.mark.parametrize("seed", range(2))
def test_random_input_loses_nothing(seed, steps=120):
    author, chance = Author(), random.Random(seed)
    for _ in range(steps):
        fumble(author, chance)
        if author.screen in ("title", "shelf"):
            author.shell.open("workshop")
            author.frame()
        elif author.screen == "workshop" and not author.editor.hand.is_busy:
            bench = author.bench
            assert bench.draft == bench.committed
            assert not bench.can_undo or bench.draft.text() in [level.draft for level in author.shelved]
