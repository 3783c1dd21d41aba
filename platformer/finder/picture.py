"""Draws a whole level, with the ground that a search reached and the routes that it found."""

import io
import math
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

import pygame

from platformer.app.font import draw_text
from platformer.app.scenery import SceneryPainter
from platformer.collision.units import TICKS_PER_SECOND, Point, Rect
from platformer.files import sealed, write_file
from platformer.finder.moves import Step
from platformer.finder.proof import Finding
from platformer.game.run import Run

MAX_SIDE = 8192
MAX_AREA = 24_000_000
"""px. A larger level is drawn smaller, as shapes without its art."""
RULER = 160
Colour = tuple[int, int, int]
BONUS_WAY = (222, 115, 132)
BONUS = (247, 165, 131)
ROUTE = (255, 246, 213)
TARGET = (255, 209, 102)
LADDER = (217, 84, 43)
EXIT = (176, 212, 122)
OUTLINE = (18, 16, 42)
SKY = (49, 42, 99)
MOVING = (90, 169, 196)
WATER = (47, 99, 136)
GROUND = (71, 76, 107)
STAIRS = (112, 120, 154)
PLAIN = (167, 176, 201)
REACHED = (80, 255, 130)
MISSED = (255, 60, 70)
SHAPE_COLOURS = {"solid": GROUND, "stairs": STAIRS, "one_way": PLAIN, "ladder": LADDER, "hazard": MISSED}
SHAPE_COLOURS |= {"water": WATER}


def draw_picture(start: Run, route: Finding | None, bonuses: list[Finding], path: Path) -> None:
    picture = _Picture(start)
    picture.draw_level()
    findings = [*bonuses, route] if route else bonuses
    for finding in findings:
        picture.draw_ground(finding.outcome.ground)
    for finding in bonuses:
        picture.draw_finding(finding, BONUS_WAY)
    if route:
        picture.draw_finding(route, ROUTE)
    picture.draw_things()
    buffer = io.BytesIO()
    pygame.image.save(picture.surface, buffer, path.name)
    write_file(path, sealed(buffer.getvalue()))


class _Picture:
    def __init__(self, start: Run) -> None:
        self._start, self._level = start, start.level
        left, top, right, bottom = start.level.bounds
        self._left, self._top = math.floor(left), math.floor(top)
        width, height = right - left, bottom - top
        self._scale = min(1.0, MAX_SIDE / max(width, height), math.sqrt(MAX_AREA / (width * height)))
        self.surface = pygame.Surface((math.ceil(width * self._scale), math.ceil(height * self._scale)))

    def _at(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self._left) * self._scale), round((y - self._top) * self._scale)

    def _box(self, rect: Rect) -> pygame.Rect:
        (left, top), (right, bottom) = self._at(*rect[:2]), self._at(*rect[2:])
        return pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))

    def _label(self, text: str, x: int, y: int, colour: Colour) -> None:
        draw_text(self.surface, text, x, y, colour, outline=OUTLINE)

    def _outline(self, points: Iterable[Point], closed: bool, colour: Colour, filled: bool) -> None:
        corners = [self._at(x, y) for x, y in points]
        if closed and filled:
            pygame.draw.polygon(self.surface, colour, corners)
        else:
            pygame.draw.lines(self.surface, colour, closed, corners)

    def draw_level(self) -> None:
        self.surface.fill(SKY)
        painter = SceneryPainter(self._level)
        with_art = painter.has_art and self._scale == 1
        if with_art:
            painter.draw_back(self.surface, self._left, self._top, 0)
            painter.draw_front(self.surface, self._left, self._top, 0)
        for shape in self._level.shapes:
            if not with_art or shape.kind == "hazard":
                self._outline(shape.points, shape.closed, SHAPE_COLOURS[shape.kind], filled=not with_art)
        for mover in self._level.movers:
            left, top, right, _ = mover.shape.bounds
            for x, y in mover.path:
                self._outline(((a + x, b + y) for a, b in mover.shape.points), mover.shape.closed, MOVING, not (x or y))
            self._outline((((left + right) / 2 + x, top + y) for x, y in mover.path), mover.loop, MOVING, False)
        self._draw_rulers()

    def _draw_rulers(self) -> None:
        """World px along the top and the left, since every message gives places in them."""
        left, top, right, bottom = self._level.bounds
        step = RULER * math.ceil(1 / self._scale)
        for x in range(math.ceil(left / step) * step, int(right), step):
            self._label(f"|{x}", self._at(x, top)[0], 0, PLAIN)
        for y in range(math.floor(top / step + 1) * step, int(bottom), step):
            self._label(f"-{y}", 0, self._at(left, y)[1] - 4, PLAIN)

    def draw_things(self) -> None:
        named: set[tuple[str, float, float]] = set()
        aims = self._start.aims()
        groups = (aims.exits, EXIT), (aims.targets, TARGET), (aims.bonuses, BONUS)
        numbered = {thing: colour for things, colour in groups for thing in things or ()}
        for thing in self._start.course.things:
            box, colour = self._box(thing.bounds), numbered.get(thing, PLAIN)
            pygame.draw.rect(self.surface, colour, box, 1)
            left, top, right, _ = thing.bounds
            # A row of blocks is named once.
            if thing in numbered or (thing.kind, left, top) not in named:
                number = f" {thing.number + 1}" if thing in numbered and thing.kind != "exit" else ""
                self._label(thing.kind + number, box.left, box.top - 11, colour)
            named.add((thing.kind, right, top))
        x, y = self._start.hero.x, self._start.hero.y
        half, height = self._start.hero.width / 2, self._start.hero.height
        pygame.draw.rect(self.surface, ROUTE, self._box((x - half, y - height, x + half, y)))

    def draw_ground(self, ground: Iterable[Point]) -> None:
        for x, y in ground:
            self.surface.fill(REACHED, self._box((x - 4, y, x + 4, y + 2)))

    def draw_finding(self, finding: Finding, colour: Colour) -> None:
        outcome = finding.outcome
        self._draw_way(outcome.script or outcome.attempt, colour)
        if not finding.replay:
            if outcome.missed:
                pygame.draw.rect(self.surface, MISSED, self._box(outcome.missed.bounds).inflate(10, 10), 3)
            pygame.draw.circle(self.surface, MISSED, self._at(*outcome.nearest), 9, 2)

    def _draw_way(self, script: list[Step], colour: Colour) -> None:
        """The body's middle, with a dot each second: dots close together are a wait."""
        run = self._start.copy()
        middle = run.hero.height / 2
        points, colours = [self._at(run.hero.x, run.hero.y - middle)], []
        for buttons, ticks in script:
            for _ in range(ticks):
                run.step(buttons)
                points.append(self._at(run.hero.x, run.hero.y - middle))
                colours.append(MOVING if run.hero.state == "dash" else colour)
        if colours:
            pygame.draw.lines(self.surface, OUTLINE, False, points, 4)  # So that it shows on a bright map too.
        for (start, end), ink in zip(pairwise(points), colours, strict=True):
            pygame.draw.line(self.surface, ink, start, end, 2)
        for point in points[TICKS_PER_SECOND::TICKS_PER_SECOND]:
            pygame.draw.circle(self.surface, colour, point, 3)
