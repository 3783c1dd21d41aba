"""From a map's file to a level."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformer.collision.bulk import collector_paused
from platformer.collision.units import Point, Rect, snap
from platformer.errors import InputError, require_number
from platformer.level.level import Level
from platformer.tiled import limits
from platformer.tiled.art import Art
from platformer.tiled.contents import Contents
from platformer.tiled.document import Document
from platformer.tiled.files import Files
from platformer.tiled.geometry import union
from platformer.tiled.rules import Rules
from platformer.tiled.spawn import BODY, choose_spawn
from platformer.tiled.summary import title_of

TILE_HEIGHT = 16
"""px. A map is scaled so that its tiles are this high, the size that the default tuning suits."""
SCALES = (1 / 4096, 64)
HEADROOM = 96
"""px shown above the highest thing in a map that has no size of its own: a jump and a body."""


@dataclass(frozen=True, slots=True)
class Reading:
    level: Level
    warnings: list[str]
    """Each names the file, the place and the cure."""
    rules: list[str]
    """The rules for other games' maps that were applied."""
    files: list[Path]
    """Every file that was read or looked for."""


class MapError(InputError):
    """Says which files were tried, as mending any of them may mend the map."""

    files: tuple[Path, ...] = ()


def read_level(path: str | os.PathLike[str], scale: float | None = None) -> Reading:
    """Read an orthogonal Tiled map, XML or JSON; raise InputError if it cannot be played.

    Lengths are multiplied by `scale`. Left out, it is the map's `scale` property, or what makes a tile 16 px high.
    """
    if not isinstance(path, (str, os.PathLike)):
        raise InputError(f"path must be the path of a Tiled map, not {path!r:.60}")
    if scale is not None:
        require_number("scale", scale, *SCALES)
    path, files = Path(path), Files()
    files.named[path] = None
    try:
        with collector_paused():
            level, rules = _read(path, scale, files)
    except InputError as problem:
        error = MapError(f"{path}: {problem}")
        error.files = tuple(files.named)
        raise error from None
    return Reading(level, [f"{path}: {warning}" for warning in files.warnings], list(rules.applied), list(files.named))


def level_name(path: Path) -> str:
    """The file's name without its extensions: `cave.tmx.json` is `cave`."""
    stem = Path(path.stem)
    return stem.stem if stem.suffix.lower() == ".tmx" else path.stem


def _read(path: Path, scale: float | None, files: Files) -> tuple[Level, Rules]:
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        problem = "this is a folder" if os.path.isdir(path) else "there is no such file"  # noqa: PTH112
        raise InputError(f"{problem}; choose a .tmx or .tmj file")
    document = Document(path, files)
    rules, settings = Rules(document.layers, files), document.settings
    if scale is None:
        scale = settings.number("scale", TILE_HEIGHT / document.tile_size[1], *SCALES)
        if scale != 1 and not settings.has("scale"):
            rules.note(f"tiles are {document.tile_size[1]} px high, so the map is scaled by {scale:.4g}")
    contents = _read_contents(document, rules, scale)
    art = Art(document, contents, scale)
    contents.make_shapes()
    area = _area(document, contents, scale)
    spawn = choose_spawn(contents, area, rules, files)
    bounds = _bounds(area, spawn, contents)
    level = Level(
        name=level_name(path),
        bounds=bounds,
        spawn=spawn,
        shapes=tuple(contents.shapes),
        movers=tuple(contents.movers),
        things=tuple(contents.things),
        title=title_of(settings, level_name(path)),
        district=settings.text("district").strip().lower()[:100],
        scenery=art.scenery(bounds),
    )
    return level, rules


def _read_contents(document: Document, rules: Rules, scale: float) -> Contents:
    files = document.files
    unspent = files.budget.copy()
    contents = Contents(document, rules, scale)
    if not contents.has_ground:
        guessed = rules.guess_ground()
        if guessed:
            files.budget = unspent
            contents = Contents(document, rules, scale)
        outcome = f", so the ground is taken from {guessed}" if contents.has_ground else ""
        files.warn("", f"nothing is solid{outcome}; give the class `solid` to a layer, a tile or an object")
    rules.warn_of_unknown_classes()
    return contents


def _played_rects(contents: Contents) -> list[Rect]:
    swept = [rect for mover in contents.movers for rect in mover.swept_rects()]
    return [*(shape.bounds for shape in contents.shapes), *(thing.rect for thing in contents.things), *swept]


def _area(document: Document, contents: Contents, scale: float) -> Rect:
    """The map's stated size; for an infinite map, the box round what is in it."""
    width, height = (side * scale for side in document.tile_size)
    if all(document.size):
        return 0.0, 0.0, document.size[0] * width, document.size[1] * height
    rects = _played_rects(contents)
    for layer in document.layers:
        x, y = (side * scale for side in layer.offset)
        for row, strips in layer.rows.items() if layer.parallax == (1, 1) else ():
            (first, head), (last, tail) = strips[0], strips[-1]
            left = first + (len(head) - len(head.lstrip(b"\0"))) // 4
            right = last + (len(tail.rstrip(b"\0")) + 3) // 4
            rects.append((x + left * width, y + row * height, x + right * width, y + (row + 1) * height))
    left_px, top, right_px, bottom = union(rects or [(0.0, 0.0, width, height)])
    # The lowest floor may be a line, and standing on it must not count as a fall.
    floors = [shape.bounds[3] + TILE_HEIGHT for shape in contents.shapes if not shape.closed]
    return left_px, top - HEADROOM, right_px, max([bottom, *floors])


def _bounds(area: Rect, spawn: Point, contents: Contents) -> Rect:
    """A map that is played outside its own area grows to hold all that is in it; one played on top of it, upward."""
    x, y = spawn
    if not (area[0] <= x <= area[2] and area[1] <= y <= area[3]):
        area = union(
            [area, (x - TILE_HEIGHT, y - HEADROOM, x + TILE_HEIGHT, y + TILE_HEIGHT), *_played_rects(contents)]
        )
    elif y - BODY.height < area[1]:
        area = area[0], y - HEADROOM, area[2], area[3]
    limits.DISTANCE.check(max(map(abs, area)), "")
    left, top, right, bottom = map(snap, area)
    return left, top, right, bottom
