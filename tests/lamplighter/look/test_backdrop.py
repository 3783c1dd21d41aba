from itertools import combinations

import pygame
import pytest

from platformer.lamplighter.look.backdrop import DISTRICTS, Backdrop
from tests.app.view.helpers import difference, where

UNPAINTED = (1, 255, 1)


def picture(district, x=0, y=0, warmth=0.5, tick=0):
    screen, backdrop = pygame.Surface((480, 270)), Backdrop(district)
    screen.fill(UNPAINTED)
    backdrop.warmth = warmth
    backdrop.draw(screen, x, y, tick)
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


def test_what_is_kept_between_frames_never_shows():
    screen, backdrop = pygame.Surface((480, 270)), Backdrop("mills")
    steps = [(0, 0, 0, 0.5), (17, 0, 0, 0.5), (17, -90, 0, 0.5), (17, -90, 10, 0.5), (17, -90, 10, 1), (17, -90, 19, 1)]
    for x, y, tick, warmth in steps:
        backdrop.warmth = warmth
        backdrop.draw(screen, x, y, tick)
        assert difference(screen, picture("mills", x, y, warmth, tick)) is None
