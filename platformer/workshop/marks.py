"""What is drawn over the level while it is edited: the cursor, handles, the trail, the reach and mistakes."""

from itertools import pairwise

import pygame

from platformer.app import theme
from platformer.app.art import draw_icon, draw_plate
from platformer.app.font import draw_text
from platformer.app.words import tr
from platformer.draft.alphabet import KEEP_CLEAR
from platformer.draft.forms import TILE, Block, Cell
from platformer.game.lint import Problem
from platformer.workshop.bench import Bench
from platformer.workshop.hand import Hand, corner_of
from platformer.workshop.pieces import Piece, box_of
from platformer.workshop.reach import arc
from platformer.workshop.settings import tuning_of

_DASH = "#5aa9c4"


def problem_box(problem: Problem) -> pygame.Rect | None:
    if not problem.at:
        return None
    left, top, right, bottom = problem.at
    return pygame.Rect(left, top, right - left, bottom - top)


def _corners(surface: pygame.Surface, rect: pygame.Rect, colour: str) -> None:
    arm = max(min(4, rect.width // 3, rect.height // 3), 1)
    for shade, (x, y, width, height) in ((theme.INK, rect.move(1, 1)), (colour, rect)):
        for corner_x, dx in ((x - 1, arm), (x + width, -arm)):
            for corner_y, dy in ((y - 1, arm), (y + height, -arm)):
                pygame.draw.lines(
                    surface, shade, False, [(corner_x + dx, corner_y), (corner_x, corner_y), (corner_x, corner_y + dy)]
                )


def _dot(surface: pygame.Surface, point: tuple[int, int], colour: str) -> None:
    # Unlike a fill, this is not moved into the picture when it lies just outside.
    pygame.draw.rect(surface, theme.INK, (point[0], point[1], 2, 2))
    pygame.draw.rect(surface, colour, (point[0] - 1, point[1] - 1, 2, 2))


def draw_unseen(surface: pygame.Surface, bench: Bench) -> None:
    """The edges of what the game draws no edge for: areas, and air that is kept clear."""
    for piece in bench.pieces:
        if bench.kinds.is_area(piece.entry.kind):
            _corners(surface, bench.camera.rect_of(piece.box), theme.QUIET)
    for run in bench.draft.runs(KEEP_CLEAR):
        if (rect := bench.camera.rect_of(box_of(run))).colliderect(surface.get_rect()):
            for cell in run.cells() if bench.camera.zoom >= 0.5 else ():
                _dot(surface, (bench.camera.rect_of(box_of(Block(*cell))).centerx, rect.centery), theme.FAINT)


def draw_trail(surface: pygame.Surface, bench: Bench) -> None:
    camera = bench.camera
    seen = pygame.Rect(camera.corner, (surface.width * camera.grain, surface.height * camera.grain))
    for place in filter(seen.collidepoint, bench.trail[:: max(round(camera.grain), 1)]):
        _dot(surface, camera.point_of(place), theme.BRIGHT)
    for place in bench.mishaps:
        draw_icon(surface, "tool-mishap", *camera.point_of(place))


def draw_reach(surface: pygame.Surface, bench: Bench, cell: Cell) -> None:
    """From the floor at the cell, to each side."""
    tuning = tuning_of(bench.draft, bench.shell.game.hero.tuning)
    box = box_of(Block(cell[0], bench.kinds.floor_near(bench.draft, cell)))
    arcs = [(True, _DASH, "Dash")] * tuning.dash + [(False, theme.GOLD, "Jump")]
    for way, edge in ((-1, box.left), (1, box.right)):
        for dashes, colour, name in arcs:
            points = [bench.camera.point_of((edge + way * x, box.bottom + y)) for x, y in arc(tuning, dashes)]
            for point in points[:: max(round(2 * bench.camera.grain), 1)]:
                _dot(surface, point, colour)
            if points and bench.camera.zoom >= 1:
                draw_text(
                    surface, tr(name), points[-1][0], points[-1][1] + 4, colour, align="centre", outline=theme.INK
                )


def draw_problems(surface: pygame.Surface, bench: Bench, problems: list[Problem]) -> None:
    for box in filter(None, map(problem_box, problems)):
        rect = bench.camera.rect_of(box)
        _corners(surface, rect.inflate(2, 2), theme.ROSE)
        draw_icon(surface, "tool-warning", rect.centerx, rect.top - 10)


def draw_selection(surface: pygame.Surface, bench: Bench, piece: Piece) -> None:
    camera = bench.camera
    rect = camera.rect_of(piece.box)
    _corners(surface, rect.inflate(2, 2), theme.GOLD)
    stops = [camera.point_of(piece.place_of(stop)) for stop in piece.stops]
    for start, end in pairwise([rect.center, *stops]):
        pygame.draw.line(surface, theme.GOLD, start, end)
    for number, (x, y) in enumerate(stops, 1):
        _corners(surface, rect.move_to(center=(x, y)), theme.AMBER)
        if surface.get_rect().contains(knob := pygame.Rect(x - 6, y - 6, 13, 13)):
            draw_plate(surface, knob, theme.GOLD, theme.INK)
            draw_text(surface, str(number), x + 1, y - 3, theme.INK, align="centre")
    if bench.kinds.stretches(piece.entry.kind):
        draw_icon(surface, "tool-stretch", *camera.point_of(corner_of(piece)))


def draw_cursor(surface: pygame.Surface, bench: Bench, hand: Hand) -> None:
    """Where a press would land. A thing shows the room that it would take."""
    block, entry = Block(*hand.cell), hand.swatch.entry
    box = box_of(block)
    if hand.is_busy and hand.tool == "rectangle":
        block = Block.around([hand.cells[0], hand.cell])
        rect = bench.camera.rect_of(box := box_of(block))
        size = f"{block.width} × {block.height}"
        draw_text(surface, size, rect.centerx, rect.top - 12, theme.BRIGHT, align="centre", outline=theme.INK)
    elif hand.tool == "brush" and entry.kind and not hand.is_busy:
        room = box_of(bench.kinds.settled(bench.draft, entry, bench.kinds.first_block(entry.kind, *hand.cell)))
        thing_class = bench.kinds.classes.get(entry.kind)
        if thing_class and thing_class.stands and room.size == (TILE, TILE):
            room = pygame.Rect((0, 0), thing_class.size).move_to(midbottom=room.midbottom)
        _corners(surface, bench.camera.rect_of(room), theme.AMBER)
    _corners(surface, bench.camera.rect_of(box), theme.ROSE if hand.tool == "erase" else theme.BRIGHT)


def draw_anchor(surface: pygame.Surface, bench: Bench, cell: Cell) -> None:
    """Where a test from here would start."""
    x, y = bench.camera.rect_of(box_of(Block(cell[0], bench.kinds.floor_near(bench.draft, cell)))).midbottom
    draw_icon(surface, "tool-here", x + 3, y - 7)
