"""The least that a pygame page can do: clear the screen, draw a box, show it."""

import asyncio

import pygame
from js import wickhill as page


async def main() -> None:
    pygame.mixer.pre_init(buffer=2048)
    pygame.init()
    screen = pygame.display.set_mode((480, 270))
    x = frames = 0
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        x += 2 * pygame.key.get_pressed()[pygame.K_RIGHT]
        screen.fill("#312a63")
        screen.fill("#ffd166", (x, 120, 16, 24))
        pygame.display.flip()
        if frames == 0:
            page.ready()
        frames += 1
        await page.nextFrame()


asyncio.run(main())
