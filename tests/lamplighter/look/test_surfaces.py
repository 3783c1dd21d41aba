import pygame
import pytest

from platformer.lamplighter.look.surfaces import HEIGHT, WIDTH, tiled


@pytest.mark.parametrize("box", [(5, 7, 40, 9), (-1003, -611, 1200, 700), (-37, 100, 9000, 9000), (-900, 0, 600, 16)])
def test_a_tiled_rectangle_of_any_size_repeats_from_its_own_corner(box):
    art, screen, box = pygame.Surface((16, 12)), pygame.Surface((WIDTH, HEIGHT)), pygame.Rect(box)
    for x in range(16):
        for y in range(12):
            art.set_at((x, y), (x, y, 255))
    screen.blit(*tiled(art, *box))
    for x in (*range(0, WIDTH, 7), WIDTH - 1):
        for y in (*range(0, HEIGHT, 5), HEIGHT - 1):
            expected = ((x - box.x) % 16, (y - box.y) % 12, 255) if box.collidepoint(x, y) else (0, 0, 0)
            assert screen.get_at((x, y))[:3] == expected
