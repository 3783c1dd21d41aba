"""Scenes as pictures. `@` is where the feet start: the bottom middle of its tile."""

from dataclasses import replace
from itertools import pairwise
from textwrap import dedent

import pytest

from platformer import Mover, Shape, Tuning, World
from platformer.controller.buttons import parse_script
from platformer.tools.soak.laws import check_laws
from platformer.tools.soak.scenes import Scene

BODY = Tuning(width=12, height=24, run_speed=120, jump_height=48, corner_correction=0, wall_jump=False)
FLOOR = Shape.box(-1000, 0, 3000, 32)
HOP = "jump:40 none:40"
box = Shape.box


def near(value, within=0.01):
    return pytest.approx(value, abs=within)


def ledge(*points):
    return Shape(points, "one_way", closed=False)


def lift(shape, dx, dy, speed, **settings):
    return Mover(shape, ((0, 0), (dx, dy)), speed, **settings)


def hills(*points, kind="solid"):
    """A column under each span, so that they meet in seams."""
    bottom = max(y for _, y in points) + 32
    return [Shape((a, b, (b[0], bottom), (a[0], bottom)), kind) for a, b in pairwise(points)]


def play(things, script, at=(0, 0), bottom=5000, crates=(), **tuning):
    """The character after each tick, from the spawn on.

    Every scene must also obey the laws of the long run, and go the same way in a mirror.
    """
    if isinstance(things, str):
        rows = dedent(things).strip("\n").splitlines()
        (at,) = [(line.index("@") * 16 + 8, row * 16 + 16) for row, line in enumerate(rows) if "@" in line]
        world = World.from_rows(rows, legend={"@": None})
        things, bottom = world.shapes, world.bottom
    scene = Scene(
        tuple(thing for thing in things if isinstance(thing, Shape)),
        tuple(thing for thing in things if isinstance(thing, Mover)),
        bottom,
        at,
        replace(BODY, **tuning),
        tuple(buttons for buttons, ticks in parse_script(script) for _ in range(ticks)),
        crates=tuple(crates),
    )
    check_laws(scene)
    path = _path(scene)
    for ours, theirs in zip(path, _path(scene.moved(-1, 0, 0)), strict=True):
        assert abs(ours.x + theirs.x) + abs(ours.y - theirs.y) < 0.01, f"the mirror differs at tick {ours.tick}"
    return path


def _path(scene):
    character = scene.start()
    path = [character.copy()]
    for held in scene.buttons:
        scene.step(character, held)
        path.append(character.copy())
    return path


def places(path):
    return [(round(tick.x, 2), round(tick.y, 2), tick.grounded) for tick in path]


def count(path, event):
    return sum(event in tick.events for tick in path)


def first(path, event):
    return next(tick for tick in path if event in tick.events)


def highest(path):
    return min(tick.y for tick in path)


def always_grounded(path):
    return all(tick.grounded for tick in path)


def strides(path):
    return [after.x - before.x for before, after in pairwise(path)]
