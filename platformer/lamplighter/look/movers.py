"""Lifts and crushers, and the chains that show where they will go."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise
from math import dist, floor

import pygame

from platformer import TICKS_PER_SECOND, Mover, Shape, World, ui
from platformer.lamplighter.look.response import Response
from platformer.lamplighter.look.sheets import sprite
from platformer.lamplighter.look.surfaces import HEIGHT, WIDTH, Blit, Patches, Pixel, stretched
from platformer.lamplighter.look.water import is_box
from platformer.lamplighter.run import LampRun

_LINK = 6
"""px between the links of a chain."""
_LINKS_A_LENGTH, _MOST_LENGTHS = 16, 500
"""A chain is drawn in lengths, and for 48,000 px of a straight run at most."""
_MOST_WHEELS = 8
"""A path with more corners is a curve, and gets no wheels at them."""
_SLAM_SPEED = 2.0
"""px a tick. A block that is this fast scowls, and raises dust when it stops."""
_WARNING_TICKS = 24
_SMALLEST_FACE = 24
_FREEBOARD = 18
"""px. A mover whose top stays within this of the water is a boat."""
_LARGEST_PICTURE = 1024
"""px. A mover that is longer is drawn as a plain shape, so that no size can use up memory."""
_EDGE, _LIP = (18, 16, 42), (255, 246, 213)
_PLANK, _STONE = (227, 191, 134), (112, 120, 154)


def _is_plank(shape: Shape) -> bool:
    return shape.kind == "one_way" or "bottom" not in shape.sides


@lru_cache(maxsize=64)
def _box_picture(width: int, height: int, plank: bool) -> pygame.Surface:
    sheet = sprite("lift" if plank else "block")
    return ui.sealed(stretched(sheet.plain(), width, sheet.height if plank else height))


@lru_cache(maxsize=8)
def _boat_picture(width: int) -> pygame.Surface:
    sheet = sprite("boat")
    return ui.sealed(stretched(sheet.plain(), width, sheet.height, 16))


def _saw_for(box: pygame.Rect) -> str:
    """The sprite that is about as large as the hazard, if there is one."""
    shortest, longest = sorted(box.size)
    return "saw" if shortest >= 10 and longest <= 18 else "saw_large" if shortest >= 24 and longest <= 34 else ""


class _Figure:
    def __init__(self, mover: Mover, world: World) -> None:
        self.mover = mover
        self._offset = lru_cache(maxsize=2 * _WARNING_TICKS)(mover.offset)
        self.box = ui.box_of(mover.shape.bounds)
        self.plank, self.boxy = _is_plank(mover.shape), is_box(mover.shape)
        self.slams = (
            mover.shape.kind == "solid"
            and not self.plank
            and max(mover.speed, mover.return_speed) > _SLAM_SPEED * TICKS_PER_SECOND
        )
        self.hub = (self.box.centerx, self.box.top + 8) if self.plank and self.boxy else self.box.center
        stops = [(self.hub[0] + round(x), self.hub[1] + round(y)) for x, y in mover.path]
        keels = [(x, y - self.hub[1] + self.box.top + _FREEBOARD) for x, y in stops]
        surfaces = [world.water_top(*keel) for keel in keels]
        self.boat = all(top is not None and top >= y - _FREEBOARD for top, (_, y) in zip(surfaces, keels, strict=True))
        if self.boat:
            stops = stops[:1]  # A boat hangs from no chain.
        self.wheels = stops if 1 < len(stops) <= _MOST_WHEELS else []
        self.legs = list(pairwise([*stops, stops[0]] if mover.loop and not self.boat else stops))
        first, *others = map(ui.box_of, mover.swept_rects())
        self.area = first.unionall(others).inflate(32, 32)

    def speed(self, tick: int) -> float:
        return dist(self._offset(tick - 1), self._offset(tick))

    def moved(self, tick: int) -> Pixel:
        x, y = self._offset(tick)
        return floor(x + 0.5), floor(y + 0.5)


@lru_cache(maxsize=64)
def _chain(step_x: float, step_y: float, links: int) -> tuple[pygame.Surface, Pixel]:
    """A length of chain as one picture, and its top left from the first link."""
    link = sprite("chain")
    reach_x, reach_y = round(step_x * links), round(step_y * links)
    left, top = min(reach_x, 0) - link.width, min(reach_y, 0) - link.height
    picture = pygame.Surface((abs(reach_x) + 2 * link.width, abs(reach_y) + 2 * link.height))
    picture.fblits([link.at(0, round(step_x * at) - left, round(step_y * at) - top) for at in range(links)])
    return ui.sealed(picture), (left, top)


def _lengths_of_chain(start: Pixel, end: Pixel) -> Iterator[Blit]:
    links = max(round(dist(start, end) / _LINK), 1)
    step_x, step_y = (end[0] - start[0]) / links, (end[1] - start[1]) / links
    for link in range(0, links, _LINKS_A_LENGTH):
        picture, (x, y) = _chain(step_x, step_y, min(_LINKS_A_LENGTH, links - link))
        yield picture, (start[0] + round(step_x * link) + x, start[1] + round(step_y * link) + y)


class Movers:
    def __init__(self, run: LampRun) -> None:
        dressed = set(run.level.scenery.dressed_movers)
        self._figures = [
            _Figure(mover, run.world) for index, mover in enumerate(run.level.movers) if index not in dressed
        ]
        self._areas = [figure.area for figure in self._figures]
        self._crushers = [figure for figure in self._figures if figure.slams]
        self._chains = Patches()
        # Lifts that share a path share its chain.
        for leg in dict.fromkeys(leg for figure in self._figures for leg in figure.legs):
            for picture, place in islice(_lengths_of_chain(*leg), _MOST_LENGTHS):
                self._chains.add(picture, picture.get_rect(topleft=place))

    def raise_dust(self, run: LampRun, response: Response, left: int, top: int) -> None:
        """Where a crusher has just come to the end of its stroke."""
        view, tick = pygame.Rect(left, top, WIDTH, HEIGHT), run.tick
        for figure in self._crushers:
            if not view.colliderect(figure.area) or not figure.speed(tick - 1) >= _SLAM_SPEED > figure.speed(tick):
                continue
            (from_x, from_y), (x, y) = figure.moved(tick - 2), figure.moved(tick - 1)
            box = figure.box.move(figure.moved(tick))
            if abs(y - from_y) > abs(x - from_x):
                face = box.bottom - 2 if y > from_y else box.top + 2
                puffs = ((box.left, face, -1.2, 0.0), (box.right, face, 1.2, 0.0))
            else:
                face = box.right - 2 if x > from_x else box.left + 2
                puffs = ((face, box.top, 0.0, -1.2), (face, box.bottom, 0.0, 1.2))
            for puff in puffs:
                response.particles.add("cloud", *puff)
            if box.inflate(160, 96).collidepoint(run.hero.x, run.hero.y):
                response.thud()

    def draw(self, screen: pygame.Surface, tick: int, left: int, top: int) -> None:
        near = pygame.Rect(left, top, WIDTH, HEIGHT).collidelistall(self._areas)
        if not near:
            return
        wheels: list[Blit] = []
        bodies: list[Blit] = []
        odd_shapes = []
        for figure in map(self._figures.__getitem__, near):
            moved_x, moved_y = figure.moved(tick)
            turn = (moved_x + moved_y) // 3 % 4
            wheels += [sprite("wheel").at(turn, x - left, y - top) for x, y in figure.wheels]
            x, y = moved_x - left, moved_y - top
            if figure.mover.shape.kind == "hazard" and (saw := _saw_for(figure.box)):
                bodies.append(sprite(saw).at(tick // 2 % 4, figure.box.centerx + x, figure.box.centery + y))
            elif figure.mover.shape.kind == "hazard":
                bodies.append(ui.plain_blit(figure.mover.shape, x, y))
            elif not figure.boxy or max(figure.box.size) > _LARGEST_PICTURE:
                odd_shapes.append((figure, x, y))
            elif figure.boat:
                bodies.append((_boat_picture(figure.box.width), (figure.box.x + x, figure.box.y + y)))
            elif figure.plank:
                bodies.append(sprite("hanger").at(turn, figure.hub[0] + x, figure.hub[1] + y))
                bodies.append((_box_picture(figure.box.width, 0, True), (figure.box.x + x, figure.box.y + y)))
            else:
                bodies += self._block(figure, tick, x, y)
        self._chains.draw(screen, left, top)
        screen.fblits(wheels + bodies)
        for figure, x, y in odd_shapes:
            self._draw_outline(screen, figure, x, y)

    @staticmethod
    def _block(figure: _Figure, tick: int, x: int, y: int) -> list[Blit]:
        """It sleeps, wakes and trembles just before it strikes, and scowls as it does."""
        mood = 0
        if figure.slams:
            mood = 2 if figure.speed(tick) >= _SLAM_SPEED else int(figure.speed(tick + _WARNING_TICKS) >= _SLAM_SPEED)
        box = figure.box.move(x + (mood == 1) * (tick // 2 % 2), y)
        blits = [(_box_picture(box.width, box.height, False), box.topleft)]
        if min(box.size) >= _SMALLEST_FACE:
            blits.append(sprite("block_face").at(mood, *box.center))
        return blits

    @staticmethod
    def _draw_outline(screen: pygame.Surface, figure: _Figure, x: int, y: int) -> None:
        shape = figure.mover.shape
        points = [(round(point_x) + x, round(point_y) + y) for point_x, point_y in shape.points]
        if shape.closed:
            pygame.draw.polygon(screen, _PLANK if figure.plank else _STONE, points)
        for depth, colour in ((3, _EDGE), (2, _PLANK), (1, _PLANK), (0, _LIP))[3 * shape.closed :]:
            pygame.draw.lines(screen, colour, shape.closed, [(point_x, point_y + depth) for point_x, point_y in points])
