import random
from dataclasses import FrozenInstanceError
from itertools import product

import pytest

from platformer import InputError, Shape, World
from platformer.collision import edge_grid
from platformer.collision.tiling import Tiling


def ends(found):
    return [(edge.ax, edge.ay, edge.bx, edge.by, edge.faces) for edge, _ in found]


def test_crowded_lines_give_the_same_edges_in_the_same_order(monkeypatch):
    chance = random.Random(1)
    rows = ["".join(chance.choices("#./-", (4, 4, 1, 1), k=40)) for _ in range(30)]
    usual = World.from_rows(rows)
    monkeypatch.setattr(edge_grid, "CROWDED", 1)
    crowded = World.from_rows(rows)
    for _ in range(50):
        x, y = chance.randrange(0, 600, 8), chance.randrange(0, 440, 8)
        found = [world.terrain.edge_grid.near(x, y, x + 64, y + 64) for world in (usual, crowded)]
        assert ends(found[0]) == ends(found[1]) != []


def test_a_box_has_the_same_edges_whichever_corner_comes_first():
    def edges(turn):
        boxes = [Shape.box(*rect).points for rect in ((0, 0, 8, 8), (8, 0, 8, 4), (4, 2, 20, 4), (0, 8, 8, 8))]
        world = World(Shape(points[turn:] + points[:turn]) for points in boxes)
        return sorted(ends((edge, 0) for edge in world.edges))

    assert edges(0) == edges(1) != []


@pytest.mark.parametrize("corners", [((0, 0), (8, 0), (8, 8), (0, 8)), ((1, 8), (4, -2), (7, 5))])
@pytest.mark.parametrize("cell_width", [16, 0.3])
def test_a_moved_or_tiled_shape_is_the_shape_made_there(corners, cell_width):
    def ice(dx, dy):
        return Shape([(x + dx, y + dy) for x, y in corners], "one_way", grip=0.1, belt=3, tag="ice")

    tiling = Tiling(ice(0, 0), 2, 5, cell_width, 8)
    for columns, rows in product((1, -3), (-1, 4)):
        made = ice(columns * cell_width, rows * 8)
        for copy in tiling.at(2 + columns, 5 + rows), ice(0, 0).moved(columns * cell_width, rows * 8):
            assert (copy, hash(copy), copy.bounds) == (made, hash(made), made.bounds)
            with pytest.raises(FrozenInstanceError):
                copy.kind = "solid"
    for too_far in (lambda: ice(0, 0).moved(1e7, 0), lambda: tiling.at(10**8, 0), lambda: tiling.at(2, -(10**7))):
        with pytest.raises(InputError):
            too_far()
