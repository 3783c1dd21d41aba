"""Random terrain, things, tunings and buttons."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from platformer.collision.mover import Mover
from platformer.collision.shape import SIDES, Shape
from platformer.collision.units import Point, Rect
from platformer.collision.world import World
from platformer.controller.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP
from platformer.controller.character import Character
from platformer.controller.tuning import Tuning
from platformer.errors import InputError
from platformer.tools.soak.geometry import apart

WIDTH, HEIGHT, TILE = 320, 192, 16
_DOOR_TICKS = 37


@dataclass(frozen=True)
class Scene:
    shapes: tuple[Shape, ...]
    movers: tuple[Mover, ...]
    bottom: float
    spawn: Point
    tuning: Tuning
    buttons: tuple[int, ...]
    doors: tuple[Shape, ...] = ()
    """Switched solids that open and close by the clock."""
    breakables: tuple[Shape, ...] = ()
    crates: tuple[Shape, ...] = ()
    """Each a box."""
    facing: int = 1

    @cached_property
    def world(self) -> World:
        world = World(self.shapes, self.movers, bottom=self.bottom, switched=self.doors + self.breakables)
        for key, crate in enumerate(self.crates):
            world = world.with_crate(key, _sized(crate.bounds))
        return world

    def start(self) -> Character:
        character = Character(self.world, *self.spawn, self.tuning)
        character.facing = self.facing
        character.teleport(*self.spawn)  # Again, since its facing can decide the way out of a solid.
        character.breakable = frozenset(range(len(self.doors), len(self.world.switched)))
        return character

    def step(self, character: Character, buttons: int) -> None:
        """A tick, after which one door may open, or close if there is no body in it."""
        character.step(buttons)
        if character.box.tick % _DOOR_TICKS == 0 and self.doors:
            world, number = character.world, character.tick // _DOOR_TICKS % len(self.doors)
            bodies = (character.rect, *(box.rect for box in world.boxes.values()))
            doorway = self.doors[number].bounds
            if world.is_on(number) or all(apart(doorway, (x, y, x + w, y + h), 0.01) for x, y, w, h in bodies):
                character.world = world.switch(number, not world.is_on(number))

    def moved(self, flip: int, dx: float, dy: float) -> "Scene":
        """The same scene with x multiplied by `flip`, 1 or -1, and then shifted."""

        def point(at: Point) -> Point:
            return at[0] * flip + dx, at[1] + dy

        def shape(old: Shape) -> Shape:
            swap = {"left": "right", "right": "left"} if flip < 0 else {}
            sides = tuple(swap.get(side, side) for side in old.sides)
            return replace(old, points=tuple(map(point, old.points)), sides=sides, belt=old.belt * flip)

        def held(buttons: int) -> int:
            return buttons ^ (LEFT | RIGHT) if flip < 0 and buttons & (LEFT | RIGHT) in (LEFT, RIGHT) else buttons

        movers = tuple(replace(old, shape=shape(old.shape), path=tuple(map(point, old.path))) for old in self.movers)
        shapes, buttons = tuple(map(shape, self.shapes)), tuple(map(held, self.buttons))
        doors, breakables, crates = (tuple(map(shape, each)) for each in (self.doors, self.breakables, self.crates))
        bottom, spawn, facing = self.bottom + dy, point(self.spawn), self.facing * flip
        return Scene(shapes, movers, bottom, spawn, self.tuning, buttons, doors, breakables, crates, facing)


def _sized(bounds: Rect) -> tuple[float, float, float, float]:
    return bounds[0], bounds[1], bounds[2] - bounds[0], bounds[3] - bounds[1]


def random_scene(random: Random, ticks: int) -> Scene:
    shapes = [Shape.box(-TILE, -400, TILE, HEIGHT + 400), Shape.box(WIDTH, -400, TILE, HEIGHT + 400)]
    shapes += random.choice((_tiles, _hills))(random)
    for _ in range(random.randint(0, 10)):
        shapes += _attempt(random.choice((_polygon, _polyline, _box, _box)), random)
    movers = [
        _mover(random, shape)
        for _ in range(random.choice((0, 0, 1, 2, 4)))
        for shape in _attempt(random.choice((_polygon, _box, _box)), random)
        if shape.kind != "ladder"
    ]
    spawn = random.uniform(20, WIDTH - 20), random.uniform(-30, HEIGHT / 2)
    scene = Scene(tuple(shapes), tuple(movers), HEIGHT + 64, spawn, _tuning(random), _buttons(random, ticks))
    # Crates are rarer, since a scene with them takes three times as long.
    shares = {_with_moves: 0.6, _with_surfaces: 0.35, _with_water: 0.35, _with_switched: 0.35, _with_crates: 0.2}
    for extra, share in shares.items():
        if random.random() < share:
            scene = extra(scene, random)
    return scene


def _with_moves(scene: Scene, random: Random) -> Scene:
    tuning = replace(
        scene.tuning,
        dash_directions=random.choice((2, 8, 8)),
        crouch_height=scene.tuning.height * random.choice((0, 0.5, random.uniform(0.2, 0.9))),
        ledge_grab=random.random() < 0.7,
        wall_climb_ticks=random.choice((0, 30, 200)),
    )
    return replace(scene, tuning=tuning)


def _with_surfaces(scene: Scene, random: Random) -> Scene:
    def coated(shape: Shape) -> Shape:
        belt = random.choice((0, 0, 60, -60, random.uniform(-300, 300)))
        return replace(shape, grip=random.choice((1, 0.1, random.uniform(0.02, 3))), belt=belt)

    movers = tuple(replace(mover, shape=coated(mover.shape)) for mover in scene.movers)
    return replace(scene, shapes=tuple(map(coated, scene.shapes)), movers=movers)


def _with_water(scene: Scene, random: Random) -> Scene:
    pools = [replace(shape, kind="water") for shape in _attempt(_polygon, random)]
    for _ in range(random.randint(1, 3)):
        left, top = _length(random, -40, WIDTH - 40), _length(random, 40, HEIGHT - 16)
        pools.append(Shape.box(left, top, _length(random, 16, WIDTH), _length(random, 8, 140), "water"))
    return replace(scene, shapes=(*scene.shapes, *pools), tuning=replace(scene.tuning, swim=random.random() < 0.9))


def _with_switched(scene: Scene, random: Random) -> Scene:
    def blocks() -> tuple[Shape, ...]:
        return tuple(_block(random, HEIGHT - TILE, 64) for _ in range(random.randint(0, 4)))

    return replace(scene, doors=blocks(), breakables=blocks())


def _with_crates(scene: Scene, random: Random) -> Scene:
    """Each starts clear of the others and of all that is solid."""
    crates: list[Shape] = []
    for _ in range(random.randint(1, 8)):
        crate = _block(random, HEIGHT - 2 * TILE, 24)
        in_a_solid = scene.world.overlaps(_sized(crate.bounds))
        if not in_a_solid and all(apart(crate.bounds, other.bounds, -0.001) for other in crates):
            crates.append(crate)
    return replace(scene, crates=tuple(crates), tuning=replace(scene.tuning, push=random.random() < 0.9))


def _block(random: Random, lowest: float, largest: float) -> Shape:
    width, height = (random.choice((TILE, _length(random, 4, largest))) for _ in range(2))
    return Shape.box(_length(random, 0, WIDTH - width), _length(random, 0, lowest), width, height)


def _attempt(make: Callable[[Random], Shape], random: Random) -> list[Shape]:
    """Random points may enclose nothing."""
    try:
        return [make(random)]
    except InputError:
        return []


def _length(random: Random, low: float, high: float) -> float:
    """Half of all lengths are multiples of 4, since real levels line up, and exact ties are where faults hide."""
    length = random.uniform(low, high)
    return math.ceil(length / 4) * 4 if random.random() < 0.5 else length


def _tiles(random: Random) -> list[Shape]:
    outlines = [
        ((0, 0), (1, 0), (1, 1), (0, 1)),
        *(((0, 1), (1, 0), (1, 1)), ((0, 0), (1, 1), (0, 1)), ((0, 0), (1, 0), (1, 1)), ((0, 0), (1, 0), (0, 1))),
        *(((0, 1), (1, 0.5), (1, 1)), ((0, 1), (0, 0.5), (1, 0), (1, 1)), ((0.5, 1), (1, 0), (1, 1))),
        ((0, 0.5), (1, 0.5), (1, 1), (0, 1)),
    ]
    shapes, crowding = [], random.uniform(0.03, 0.25)
    for row in range(HEIGHT // TILE):
        floor = row == HEIGHT // TILE - 1
        for column in range(WIDTH // TILE):
            if random.random() < (0.93 if floor else crowding * row / 6):
                outline = outlines[0] if floor or random.random() < 0.4 else random.choice(outlines)
                points = tuple(((column + x) * TILE, (row + y) * TILE) for x, y in outline)
                shapes.append(Shape(points, "one_way" if random.random() < 0.15 else "solid"))
    return shapes


def _hills(random: Random) -> list[Shape]:
    shapes, x, y = [], 0.0, HEIGHT - 32.0
    while x < WIDTH:
        next_x = x + _length(random, 2, 64)
        next_y = min(max(y + random.choice((0, 0.5, 1, 1, 3)) * random.choice((-1, 1)) * (next_x - x), 64), HEIGHT - 8)
        kind = "stairs" if random.random() < 0.15 else "solid"
        shapes.append(Shape(((x, y), (next_x, next_y), (next_x, HEIGHT), (x, HEIGHT)), kind))
        x, y = next_x, min(next_y + random.choice((0, 0, 0, -8, 8, -3)), HEIGHT - 8)
    return shapes


def _polygon(random: Random) -> Shape:
    """Convex: its corners lie in order on an ellipse."""
    x, y, wide, tall = random.uniform(0, WIDTH), random.uniform(0, HEIGHT), random.uniform(4, 50), random.uniform(4, 40)
    count = random.randint(3, 7)
    angles = [(corner + random.uniform(0, 0.8)) * math.tau / count for corner in range(count)]
    points = tuple((x + wide * math.cos(angle), y + tall * math.sin(angle)) for angle in angles)
    return Shape(points, random.choice(("solid", "solid", "solid", "one_way", "stairs")))


def _polyline(random: Random) -> Shape:
    points = [(_length(random, 0, WIDTH), _length(random, 0, HEIGHT))]
    for _ in range(random.randint(1, 4)):
        x, y = points[-1]
        points.append((x + _length(random, 1, 60), y + random.choice((0, _length(random, -40, 40)))))
    return Shape(tuple(points), random.choice(("one_way", "one_way", "solid")), closed=False)


def _box(random: Random) -> Shape:
    kind = random.choice(("solid", "solid", "solid", "one_way", "one_way", "ladder", "hazard"))
    sides = tuple(random.sample(SIDES, random.randint(1, 3))) if kind == "solid" and random.random() < 0.3 else SIDES
    width, height = (
        (16, _length(random, 30, 120)) if kind == "ladder" else (_length(random, 1, 80), _length(random, 1, 40))
    )
    return Shape.box(_length(random, 0, WIDTH), _length(random, 0, HEIGHT), width, height, kind, sides)


def _mover(random: Random, shape: Shape) -> Mover:
    path = [(0.0, 0.0)]
    for _ in range(random.randint(1, 3)):
        across, down = random.choice(((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)))
        path.append((path[-1][0] + across * _length(random, 8, 120), path[-1][1] + down * _length(random, 8, 120)))
    speed = random.uniform(10, random.choice((100, 100, 300, 1500)))
    return Mover(shape, tuple(path), speed, random.choice((0, 0.3)), random.random() < 0.3)


def _tuning(random: Random) -> Tuning:
    if random.random() < 0.3:
        return Tuning()
    return Tuning(
        width=_length(random, 2, 24),
        height=_length(random, 4, 40),
        run_speed=random.uniform(5, random.choice((200, 200, 1500))),
        jump_height=random.uniform(8, 150),
        gravity=random.uniform(300, 5000),
        max_fall_speed=random.uniform(60, random.choice((500, 20_000))),
        dash_speed=random.uniform(100, random.choice((500, 500, 20_000))),
        max_slope=random.choice((45, 45, random.uniform(0, 85))),
        step_height=random.choice((0, 8, random.uniform(0, 18))),
        corner_correction=random.choice((0, 4.5)),
        air_jumps=random.choice((0, 0, 2)),
        wall_jump=random.random() < 0.7,
    )


def _buttons(random: Random, ticks: int) -> tuple[int, ...]:
    buttons = [RIGHT]
    while len(buttons) < ticks:
        held = random.choice((0, LEFT, LEFT, RIGHT, RIGHT)) | random.choice((0, 0, 0, 0, UP, DOWN))
        held |= random.choice((0, 0, JUMP)) | random.choice((0, 0, 0, 0, DASH))
        buttons += [held] * random.choice((1, 2, 5, 12, 30, 50))
    return tuple(buttons[:ticks])
