"""A street to try rules on."""

from platformer import Game, Shape
from platformer.controller.buttons import parse_script
from platformer.level.level import Level, Placement

STREET = (Shape.box(-500, 0, 3500, 16),)


def thing(kind, x, y=0, width=16, height=16, path=(), **properties):
    return Placement(kind, (x, y - height, x + width, y), properties, path=path)


def street(*things, shapes=STREET, spawn=(0, 0), name="street", **more):
    return Level(name, (-500, -500, 3000, 200), spawn, shapes, things=things, **more)


def start(*placements, shapes=STREET, spawn=(0, 0), **game):
    return Game("Trial", **game).start(street(*placements, shapes=shapes, spawn=spawn))


def buttons_of(script, own=()):
    return [buttons for buttons, ticks in parse_script(script, own) for _ in range(ticks)]


def play(run, script):
    events = []
    for buttons in buttons_of(script, run.course.setup.buttons):
        run.step(buttons)
        events += run.events
    return events
