"""What a lit lantern does to the street: a pool of warm light on walls and ground, and windows that come on.

Multiplying light into every frame would cost more than all else together. So the scenery round a lantern is lit
once, a little in each tick, and kept as a picture to blit. An animated tile gets one for each frame.
"""

from collections import deque
from collections.abc import Callable, Iterator

import pygame

from platformer import Level, ui
from platformer.lamplighter.look.sheets import sprite
from platformer.lamplighter.look.surfaces import Patches, Pixel

_PANES = (((25, 29, 61), (247, 148, 47)), ((40, 52, 99), (255, 209, 102)))
"""The two colours that the tiles keep for dark glass (the palette's `PANE`), and what each turns into."""
_GAIN = 2
"""Multiplying can only darken, so the product is added to the scenery, this many times."""
_EXACTLY = (1, 1, 1, 255)
_WINDOW_REACH_X, _WINDOW_REACH_Y = 176, 128
_STRIP = 64
"""Rows searched for glass in one tick."""
_GLAZING_BAR = 3
"""px. Panes this close are one window."""
_TICKS_A_WINDOW = 3
_MOST_PICTURES = 64
"""Kept for one animated place. Tiles of different rhythms over one another make many."""

_Lighting = Callable[[pygame.Surface, pygame.Rect], pygame.Surface]
"""Lights a picture of the scenery, given where in the level that is."""


def takes_light(level: Level) -> bool:
    """Whether the scenery behind the character holds still, as it must if light is to be kept as a picture."""
    scenery = level.scenery
    plain = all(layer.front or (layer.parallax, layer.blend) == ((1, 1), "normal") for layer in scenery.layers)
    return plain and not scenery.dressed_movers


class _LitPatches(Patches):
    """Still pictures with holes where tiles are animated, and a picture for each look of those."""

    def __init__(self, painter: ui.SceneryPainter) -> None:
        super().__init__()
        self._painter = painter
        self._holes: list[pygame.Rect] = []
        self._fillings: list[tuple[list[ui.Animation], _Lighting, dict[tuple[object, ...], pygame.Surface]]] = []

    def add_lit(self, picture: pygame.Surface, box: pygame.Rect, lighting: _Lighting) -> None:
        animations = self._painter.animations_in(box)
        boxes = [animation.box for animation in animations]
        for area in dict.fromkeys(tuple(each.clip(box)) for each in boxes):
            hole = pygame.Rect(area)
            picture.fill(ui.theme.CLEAR, hole.move(-box.x, -box.y))
            self._holes.append(hole)
            self._fillings.append(([animations[index] for index in hole.collidelistall(boxes)], lighting, {}))
        self.add(ui.sealed(picture), box)

    def draw_at(self, screen: pygame.Surface, left: int, top: int, tick: int) -> None:
        self.draw(screen, left, top)
        for index in screen.get_rect(topleft=(left, top)).collidelistall(self._holes) if self._holes else ():
            hole, (animations, lighting, pictures) = self._holes[index], self._fillings[index]
            look = tuple(animation.frame(tick) for animation in animations)
            if look not in pictures:
                if len(pictures) == _MOST_PICTURES:
                    pictures.clear()
                pictures[look] = ui.sealed(lighting(_scenery_in(self._painter, hole, tick), hole))
            screen.blit(pictures[look], (hole.x - left, hole.y - top))


class Lamplight:
    def __init__(self, painter: ui.SceneryPainter) -> None:
        self._painter = painter
        self._pools, self._windows = _LitPatches(painter), _LitPatches(painter)
        self._work: deque[Iterator[None]] = deque()

    def kindle(self, lamp: Pixel) -> None:
        self._work.appendleft(self._pool_light(lamp))
        self._work.append(self._wake_windows(lamp))

    def work(self) -> None:
        """Do one tick's share."""
        if self._work:
            try:
                next(self._work[0])
            except StopIteration:
                self._work.popleft()

    def draw(self, screen: pygame.Surface, left: int, top: int, tick: int) -> None:
        for patches in self._pools, self._windows:
            if patches.boxes:
                patches.draw_at(screen, left, top, tick)

    def _light_map(self, frame: int, box: pygame.Rect) -> pygame.Surface:
        """A new pool covers its neighbours where they overlap, so it must hold their light too."""
        pool = sprite("light_pool").plain(frame)
        light = pool.copy()
        for index in box.collidelistall(self._pools.boxes):
            other = self._pools.boxes[index]
            light.blit(pool, (other.x - box.x, other.y - box.y), None, pygame.BLEND_RGB_MAX)
        return light

    def _pool_light(self, lamp: Pixel) -> Iterator[None]:
        sheet = sprite("light_pool")
        box = pygame.Rect(lamp, (0, 0)).inflate(sheet.width, sheet.height)
        scenery = _scenery_in(self._painter, box)
        yield
        warmth, shade = self._light_map(0, box), self._light_map(1, box)
        yield from _warm(scenery, warmth, shade)

        def lighting(part: pygame.Surface, place: pygame.Rect) -> pygame.Surface:
            area = place.move(-box.x, -box.y)
            deque(_warm(part, warmth.subsurface(area), shade.subsurface(area)), 0)
            return part

        self._pools.add_lit(scenery, box, lighting)

    def _wake_windows(self, lamp: Pixel) -> Iterator[None]:
        box = pygame.Rect(lamp, (0, 0)).inflate(2 * _WINDOW_REACH_X, 2 * _WINDOW_REACH_Y)
        scenery = _scenery_in(self._painter, box)
        glass = pygame.Mask(box.size)
        for top in range(0, box.height, _STRIP):
            for dark, _ in _PANES:
                yield
                strip = scenery.subsurface(0, top, box.width, _STRIP)
                glass.draw(pygame.mask.from_threshold(strip, dark, _EXACTLY), (0, top))
        yield
        glass = glass.convolve(pygame.Mask((_GLAZING_BAR + 1, _GLAZING_BAR + 1), fill=True))
        # One that the search cut through is left for a nearer lantern.
        inside = scenery.get_rect().inflate(-2 * _GLAZING_BAR - 2, -2 * _GLAZING_BAR - 2)
        windows = [window for window in glass.get_bounding_rects() if inside.contains(window)]
        windows.sort(key=lambda window: abs(window.centerx - _WINDOW_REACH_X) + abs(window.centery - _WINDOW_REACH_Y))
        for window in windows:
            if window.move(box.topleft) not in self._windows.boxes:
                yield from [None] * _TICKS_A_WINDOW
                place = window.move(box.topleft)
                self._windows.add_lit(_lit(scenery.subsurface(window)), place, lambda part, _: _lit(part))


def _scenery_in(painter: ui.SceneryPainter, box: pygame.Rect, tick: int = 0) -> pygame.Surface:
    """Without the map's background colour, as light leaves the sky alone."""
    scenery = pygame.Surface(box.size)
    painter.draw_layers_behind(scenery, box.x, box.y, tick)
    return scenery


def _warm(scenery: pygame.Surface, warmth: pygame.Surface, shade: pygame.Surface) -> Iterator[None]:
    """Light the scenery in place, a step at a time."""
    yield
    # By brightness alone, or a green wall would only turn greener.
    light = pygame.transform.grayscale(scenery)
    yield
    light.blit(warmth, (0, 0), None, pygame.BLEND_RGB_MULT)
    for _ in range(_GAIN):
        yield
        scenery.blit(light, (0, 0), None, pygame.BLEND_RGB_ADD)
    yield
    scenery.blit(shade, (0, 0), None, pygame.BLEND_RGB_SUB)


def _lit(window: pygame.Surface) -> pygame.Surface:
    picture = pygame.Surface(window.get_size())
    for dark, bright in _PANES:
        pygame.mask.from_threshold(window, dark, _EXACTLY).to_surface(picture, setcolor=bright, unsetcolor=None)
    return picture
