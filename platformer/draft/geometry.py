"""All that is played in a draft. The shapes come as, and in the order that, its sketched map gives them.

Replays and codes are stored against this, so the same draft must always give the same geometry.
"""

from collections import defaultdict
from collections.abc import Iterator

from platformer.collision.bulk import collector_paused
from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.controller.tuning import Tuning
from platformer.draft.alphabet import HAZARDS, LADDERS, PLATFORMS
from platformer.draft.draft import Draft
from platformer.draft.forms import FULL, HAZARD_HITBOXES, LADDER, ONE_WAY, TILE, Block, Cell, Hitbox, blocks_of, runs_of
from platformer.draft.land import Land
from platformer.draft.things import Item, error_of, items_of, marks_of
from platformer.level.level import Level, Placement
from platformer.level.vocabulary import Vocabulary

Surface = tuple[float, float]
"""Grip and belt."""
PLAIN: Surface = (1.0, 0.0)

_WALL_OVERSHOOT = 32 * TILE
"""px above and below the picture. More than any bounce or lift gains."""
_HEADROOM = 96
"""px shown above a spawn that is at the very top."""


def _shape(hitbox: Hitbox, block: Block, surface: Surface = PLAIN) -> Shape:
    """A box is stretched over the block."""
    left, top, wider, taller = block.x * TILE, block.y * TILE, (block.width - 1) * TILE, (block.height - 1) * TILE
    points = tuple((left + x + (wider if x else 0), top + y + (taller if y else 0)) for x, y in hitbox.outline)
    return Shape(points, hitbox.kind, grip=surface[0], belt=surface[1])


def _in_reading_order(pieces: list[tuple[Block, Hitbox]], surface: Surface = PLAIN) -> Iterator[Shape]:
    return (_shape(hitbox, block, surface) for block, hitbox in sorted(pieces, key=lambda piece: piece[0][1::-1]))


def _tile_shapes(land: Land) -> Iterator[Shape]:
    draft = land.draft
    yield from _in_reading_order([(rungs, LADDER) for rungs in blocks_of([Block(*at) for at in draft.cells(LADDERS)])])
    pieces: dict[Surface, list[tuple[Block, Hitbox]]] = defaultdict(list)
    pieces[PLAIN] += [(run, ONE_WAY) for run in draft.runs(PLATFORMS)]
    pieces[PLAIN] += [(Block(*cell), HAZARD_HITBOXES[land.hazard_root(*cell)]) for cell in draft.cells(HAZARDS)]
    square: dict[Surface, set[Cell]] = defaultdict(set)
    for cell, form in land.forms.items():
        if form == FULL:
            square[land.materials[cell][1:]].add(cell)
        else:
            pieces[land.materials[cell][1:]].append((Block(*cell), Hitbox.of(form)))
    for surface, cells in square.items():
        pieces[surface] += [(block, Hitbox.of(FULL)) for block in blocks_of(runs_of(cells))]
    for surface in (PLAIN, *sorted(pieces.keys() - {PLAIN})):
        yield from _in_reading_order(pieces[surface], surface)


def water_shapes(land: Land) -> list[Shape]:
    return [_shape(Hitbox("water", FULL.outline), block) for block in blocks_of(runs_of(land.water))]


def edge_shapes(draft: Draft) -> list[Shape]:
    """The walls outside the left and the right edge."""
    tall = draft.height * TILE + 2 * _WALL_OVERSHOOT
    return [Shape.box(x * TILE, -_WALL_OVERSHOOT, TILE, tall) for x in (-1, draft.width)]


def playable_items(land: Land, vocabulary: Vocabulary) -> list[Item]:
    """Raises the first mistake that keeps the draft from being played."""
    draft = land.draft
    if land.mistakes:
        raise land.mistakes[0]
    marks = list(marks_of(draft, vocabulary))
    items = items_of(land, marks, vocabulary)
    spawns = sorted((mark for mark in marks if mark.entry.kind == "spawn"), key=lambda mark: mark.block[1::-1])
    if not spawns:
        raise draft.error_at(0, 0, "the picture has no spawn; put a P just above the ground")
    if len(spawns) > 1:
        raise error_of(draft, spawns[1], "this is a second spawn; keep one")
    return items


def title_of(draft: Draft, name: str) -> str:
    return " ".join(draft.header.settings.get("title", "").split())[:100] or name


@collector_paused()
def geometry_of(draft: Draft, vocabulary: Vocabulary, name: str) -> Level:
    """The level with no scenery."""
    land = Land(draft)
    items = playable_items(land, vocabulary)
    x, y = map(float, next(item.rect[:2] for item in items if item.kind == "spawn"))
    top = y - _HEADROOM if y < Tuning().height else 0.0
    return Level(
        name=name,
        bounds=(0.0, top, float(draft.width * TILE), float(draft.height * TILE)),
        spawn=(x, y),
        shapes=(*_tile_shapes(land), *water_shapes(land), *edge_shapes(draft)),
        movers=tuple(item.made for item in items if isinstance(item.made, Mover)),
        things=tuple(item.made for item in items if isinstance(item.made, Placement)),
        title=title_of(draft, name),
        district=draft.header.settings["district"],
        tuning=dict(draft.header.tuning),
    )
