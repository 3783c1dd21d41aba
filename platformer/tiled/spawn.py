"""Chooses where the character starts."""


from platformer.collision.units import Point, Rect, snap
from platformer.tiled.contents import Contents
from platformer.tiled.files import Files
from platformer.tiled.rules import Rules

BODY_WIDTH, BODY_HEIGHT = 10.0, 22.0
FAR = 16
"""px. A spawn that has to move farther than a tile to get out of a solid was probably meant to be elsewhere."""


def choose_spawn(contents: Contents, area: Rect, rules: Rules, files: Files) -> Point:
    marks = [mark for mark in contents.spawns if not mark.rule] or contents.spawns
    if not marks:
        x, y = (area[0] + area[2]) / 2, area[1] + BODY_HEIGHT
        files.warn("", "there is no spawn; add a point of class `spawn`")
        return snap(x), snap(y)
    first = marks[0]
    if first.rule:
        rules.note(first.rule)
    if len(marks) > 1:
        files.warn(first.place, f"the first of {len(marks)} spawns is used; delete the others")
    return snap(first.feet[0]), snap(first.feet[1])
