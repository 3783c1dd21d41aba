"""Levels drawn as text, and short ways to search them."""

import json
import os
import textwrap
import time
from pathlib import Path

from platformer.cli.check import switched_off
from platformer.collision.rows import shapes_of_rows
from platformer.controller.tuning import with_settings
from platformer.draft import geometry_of, parse_draft
from platformer.finder.allowance import Allowance, OutOfRoomError
from platformer.finder.proof import Finder
from platformer.lamplighter import WICKHILL
from platformer.level.level import Level, Placement

KINDS = {"L": "lantern", "E": "exit", "M": "moth", "Y": "haycock", "C": "crumble", "R": "refill"}


def level_of(picture, movers=(), things=()):
    """`P` is the spawn; the letters of KINDS stand on the bottom of their tile; the rest is as in World.from_rows."""
    rows = textwrap.dedent(picture).strip("\n").splitlines()
    placed, spawn = [], None
    for row, text in enumerate(rows):
        for column, letter in enumerate(text):
            x, y = column * 16 + 8, row * 16 + 16
            if letter == "P":
                spawn = x, y
            elif letter in KINDS:
                width, height = WICKHILL.vocabulary[KINDS[letter]].size
                placed.append(Placement(KINDS[letter], (x - width / 2, y - height, x + width / 2, y)))
    shapes, bottom = shapes_of_rows(rows, 16, dict.fromkeys([*KINDS, "P"]))
    bounds = 0, 0, 16 * max(map(len, rows)), bottom
    return Level("test", bounds, spawn, tuple(shapes), tuple(movers), (*placed, *things))


def drafted(text):
    return geometry_of(parse_draft("district: harbour\n" + text, "test"), WICKHILL.vocabulary, "test")


def finder_of(level, *without, **options):
    return Finder(WICKHILL, level, with_settings(WICKHILL.tuning_for(level), switched_off(without)), **options)


def search(level, *without, ticks=150_000):
    return finder_of(level, *without).route(Allowance(ticks=ticks))


def story(level, finding):
    """Every event of a route, in order, as a fresh run plays it."""
    run = WICKHILL.start(level, finding.replay.tuning)
    events = []
    for held in finding.replay.buttons():
        run.step(held)
        events += run.events
    return events


def write_map(path: Path, *objects):
    """A Tiled map of rectangles, each (class, x, y, width, height); one with no size is a point."""
    fields = ("type", "x", "y", "width", "height")
    listed = [
        {"id": number, "point": not item[3], **dict(zip(fields, item, strict=True))}
        for number, item in enumerate(objects, 1)
    ]
    layer = {"id": 1, "name": "things", "type": "objectgroup", "objects": listed}
    size = {"width": 20, "height": 12, "tilewidth": 16, "tileheight": 16}
    path.write_text(json.dumps({"orientation": "orthogonal", **size, "tilesets": [], "layers": [layer]}), "utf-8")
    return path


def fatal_job(level, report):
    """Ends the worker that runs it. It is here because a spawned worker must be able to import it."""
    os._exit(9)


def cramped_job(level, report):
    if level == "large":
        raise OutOfRoomError
    return level


def endless_job(level, report):
    print(level, flush=True)
    time.sleep(60)
