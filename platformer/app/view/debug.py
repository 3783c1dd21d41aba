"""The simulation as it sees itself: surfaces with their normals, areas, contacts and the character's state."""

from collections.abc import Iterable

import pygame

from platformer.app.font import LINE_HEIGHT, draw_text
from platformer.app.theme import INK
from platformer.app.view.surfaces import box_of
from platformer.collision.edges import Edge, edges_of
from platformer.game.run import Run

_SOLID, _ONE_WAY, _STAIRS = "#ffffff", "#4de1ff", "#ffb347"
_AREAS = {"hazard": "#ff4d6d", "ladder": "#c9ff4d", "water": "#4d8dff"}
_THING, _BODY, _CONTACT = "#d98cff", "#4dff88", "#ffee33"
_NORMAL = 5
"""px."""


def _draw_edges(screen: pygame.Surface, edges: Iterable[Edge], left: float, top: float) -> None:
    view = screen.get_rect().inflate(2, 2)
    for edge in edges:
        if seen := view.clipline(edge.ax - left, edge.ay - top, edge.bx - left, edge.by - top):
            (ax, ay), (bx, by) = seen
            colour = _STAIRS if edge.stairs else _ONE_WAY if edge.droppable else _SOLID
            x, y = (ax + bx) / 2, (ay + by) / 2
            pygame.draw.line(screen, colour, (ax, ay), (bx, by))
            pygame.draw.line(screen, colour, (x, y), (x + edge.nx * _NORMAL, y + edge.ny * _NORMAL))


def _draw_areas(screen: pygame.Surface, run: Run, left: int, top: int) -> None:
    view = screen.get_rect(topleft=(left, top))
    for shape in run.world.shapes:
        if shape.kind in _AREAS and view.colliderect(box_of(shape.bounds)):
            pygame.draw.lines(screen, _AREAS[shape.kind], shape.closed, [(x - left, y - top) for x, y in shape.points])
    for thing in (*(run.seen(thing.index) for thing in run.course.things if run.has(thing)), *run.seen_roaming()):
        if view.colliderect(box := box_of(thing.reach)):
            pygame.draw.rect(screen, _THING, box.move(-left, -top), 1)


def _draw_character(screen: pygame.Surface, run: Run, left: int, top: int) -> None:
    character = run.hero
    box = pygame.Rect([round(length) for length in character.rect]).move(-left, -top)
    pygame.draw.rect(screen, _BODY, box, 1)
    pygame.draw.line(screen, _BODY, box.center, (box.centerx + character.vx / 8, box.centery + character.vy / 8))
    pygame.draw.circle(screen, _BODY, (character.safe_x - left, character.safe_y - top), 3, 1)
    for touching, start, end in (
        (character.grounded, box.bottomleft, box.bottomright),
        (character.ceiling, box.topleft, box.topright),
        (character.wall < 0, box.topleft, box.bottomleft),
        (character.wall > 0, box.topright, box.bottomright),
    ):
        if touching:
            pygame.draw.line(screen, _CONTACT, start, end, 2)
    lines = (
        f"{character.state}{' on a mover' * (character.carrier is not None)}  tick {run.tick}",
        f"x {character.x:.2f}  y {character.y:.2f}  gradient {character.gradient:.2f}",
        f"vx {character.vx:.0f}  vy {character.vy:.0f}  {' '.join(run.events)}",
    )
    for row, line in enumerate(lines):
        draw_text(screen, line, 6, screen.height - (len(lines) - row) * LINE_HEIGHT, _SOLID, outline=INK)


def draw_debug(screen: pygame.Surface, run: Run, left: int, top: int) -> None:
    _draw_areas(screen, run, left, top)
    _draw_edges(screen, run.world.edges, left, top)
    for mover in run.world.movers:
        moved_x, moved_y = mover.offset(run.tick)
        _draw_edges(screen, edges_of([mover.shape]), left - moved_x, top - moved_y)
    _draw_character(screen, run, left, top)
