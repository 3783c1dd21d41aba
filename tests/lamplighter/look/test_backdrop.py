from itertools import combinations

import pygame
import pytest

from platformer.lamplighter.look.backdrop import DISTRICTS, Backdrop
from tests.app.view.helpers import where

UNPAINTED = (1, 255, 1)


def picture(district, x=0, y=0, warmth=0.5):
    screen, backdrop = pygame.Surface((480, 270)), Backdrop(district)
    screen.fill(UNPAINTED)
    backdrop.warmth = warmth
    backdrop.draw(screen, x, y, 0)
    return screen


@pytest.mark.parametrize("district", [*DISTRICTS, "", "../elsewhere"])
def test_it_covers_the_screen_from_anywhere(district):
    for x, y in ((0, 0), (-777, 50), (1999, -300), (4500, -2000), (9_999_999, -9_999_999)):
        screen = picture(district, x, y)
        assert where(screen, UNPAINTED).count() == where(screen, (0, 0, 0)).count() == 0


def test_each_district_has_its_own():
    for one, other in combinations(map(picture, DISTRICTS), 2):
        assert pygame.mask.from_threshold(one, (0, 0, 0), (1, 1, 1, 255), other).count() < 480 * 270 / 5


@pytest.mark.parametrize("district", [name for name in DISTRICTS if name != "crags"])  # Nobody lives on the crags.
def test_distant_windows_come_on_with_warmth(district):
    cold, half, warm = (sum(pygame.image.tobytes(picture(district, warmth=w), "RGB")[::3]) for w in (0, 0.5, 1))
    assert cold < half < warm
