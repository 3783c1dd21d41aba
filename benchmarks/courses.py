"""The courses that both engines run, as rows of 16 px tiles, and the buttons that run them."""

from platformer import JUMP, LEFT, RIGHT, Mover, Shape, World

FLAT = ["." * 30] * 4
HILLS = [
    "..............................",
    ".............../##\\...........",
    "..../#\\......./####\\..../\\....",
    ".../###\\...../######\\../##\\...",
]
PLATFORMS = [
    "..............................",
    "..............................",
    "...----......----......----...",
    "..............................",
]
LIFTS = [(128, 200, 40, 0), (288, 232, 0, -60)]
"""Left, top, and how far across and down each 32 × 8 px lift goes."""
LIFT_SPEED = 60
SPAWN_X, FLOOR_Y = 32, 256
COURSES = [("on the flat", FLAT, []), ("on hills", HILLS, []), ("among one-ways and movers", PLATFORMS, LIFTS)]


def room(ground: list[str], columns: int = 30, rows: int = 17) -> list[str]:
    """A walled room with `ground` along its floor. A larger one repeats the room across and down."""
    inside = ["." * 30] * (16 - len(ground)) + ground + ["#" * 30]
    walled = ["#" + row[1:-1] + "#" for row in inside]
    return [(walled[row % 17] * (columns // 30 + 1))[:columns] for row in range(rows)]


def world_of(ground: list[str], lifts: list[tuple[int, int, int, int]], *extra: Shape) -> World:
    movers = [Mover(Shape.box(x, y, 32, 8), ((0, 0), (dx, dy)), LIFT_SPEED) for x, y, dx, dy in lifts]
    world = World.from_rows(room(ground), movers=movers)
    return World((*world.shapes, *extra), movers, bottom=world.bottom)


def buttons(ticks: int) -> list[int]:
    """Run from wall to wall, with a full jump every 80 ticks."""
    return [(LEFT if tick // 240 % 2 else RIGHT) | (JUMP if tick % 80 < 25 else 0) for tick in range(ticks)]
