"""A picture that has been made quick to blit looks the same."""

import pygame
import pytest

from platformer.app.scenery.quick import quick_passes, quick_tile


def shown(passes, flags):
    target = pygame.Surface((4, 1), flags)
    target.fill((10, 200, 30, 255), (0, 0, 3, 1))
    for surface, blend in passes:
        target.blit(surface, (0, 0), None, blend)
    return [tuple(pixel) if pixel.a else None for pixel in (target.get_at((x, 0)) for x in range(4))]


@pytest.mark.parametrize("onto", [0, pygame.SRCALPHA])
@pytest.mark.parametrize("odd", [(0, 0, 0, 255), (0, 0, 0, 0), (90, 80, 70, 0), (90, 80, 70, 128)])
def test_black_clear_and_half_clear_pixels(odd, onto):
    picture = pygame.Surface((4, 1), pygame.SRCALPHA)
    for x, pixel in enumerate([(200, 100, 50, 255), odd, (1, 2, 3, 255), odd]):
        picture.set_at((x, 0), pixel)
    expected = shown([(picture, 0)], onto)
    assert shown([(quick_tile(picture), 0)], onto) == shown(quick_passes(picture), onto) == expected
