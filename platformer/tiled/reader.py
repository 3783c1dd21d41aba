"""From a map's file to a level."""

import os
from dataclasses import dataclass, fields
from pathlib import Path

from platformer.collision.bulk import collector_paused
from platformer.collision.units import Point, Rect, snap
from platformer.controller.tuning import Tuning, with_settings
from platformer.errors import InputError, require_number
from platformer.game.game import Game
from platformer.lamplighter import WICKHILL
from platformer.level.level import Level
from platformer.level.vocabulary import Value
from platformer.tiled import limits
from platformer.tiled.art import Art
from platformer.tiled.classes import Purpose
from platformer.tiled.contents import Contents
from platformer.tiled.document import Document
from platformer.tiled.files import Files
from platformer.tiled.geometry import union
from platformer.tiled.node import Node, naming, plain, quoted, spelling
from platformer.tiled.rules import Rules, nearest
from platformer.tiled.spawn import choose_spawn
from platformer.tiled.summary import title_of
from platformer.tiled.tags import TiledObject, described

TILE_HEIGHT = 16
"""px. For Wickhill, a map is scaled so that its tiles are this high, the size that its tuning and pictures suit."""
SCALES = (1 / 4096, 64)
HEADROOM = 96
"""px shown above the highest thing in a map that has no size of its own; more for a larger jump and body."""


@dataclass(frozen=True, slots=True)
class Reading:
    level: Level
    warnings: list[str]
    """Each names the file, the place and the cure."""
    rules: list[str]
    """The rules for other games' maps that were applied."""
    files: list[Path]
    """Every file that was read or looked for."""
    properties: dict[str, object]
    """The map's own, as they are spelt and typed in Tiled."""
    objects: tuple[TiledObject, ...]
    """Only for `load_tiled`."""


class MapError(InputError):
    """Says which files were tried, as mending any of them may mend the map."""

    files: tuple[Path, ...] = ()


def read_level(path: str | os.PathLike[str], scale: float | None = None, game: Game = WICKHILL) -> Reading:
    """Read an orthogonal Tiled map, XML or JSON, with a game's classes; raise InputError if it cannot be played.

    Lengths are multiplied by `scale`. Left out, it is the map's `scale` property. Without that, a game's maps keep
    their own pixels, and Wickhill's are scaled to tiles 16 px high.
    """
    if not isinstance(game, Game):
        raise InputError(f"game must be a Game, not {game!r:.60}")
    if game.rules is WICKHILL.rules:
        return read_map(path, scale, Purpose(game.vocabulary, game.hero.tuning, tile_height=TILE_HEIGHT))
    return read_map(path, scale, Purpose(game.vocabulary, game.hero.tuning, draws_tiles=True))


def read_map(path: str | os.PathLike[str], scale: float | None, purpose: Purpose) -> Reading:
    if not isinstance(path, (str, os.PathLike)):
        raise InputError(f"path must be the path of a Tiled map, not {path!r:.60}")
    if scale is not None:
        require_number("scale", scale, *SCALES)
    path, files = Path(path), Files()
    files.named[path] = None
    try:
        with collector_paused():
            return _read(path, scale, purpose, files)
    except InputError as problem:
        error = MapError(f"{path}: {problem}")
        error.files = tuple(files.named)
        raise error from None


def level_name(path: Path) -> str:
    """The file's name without its extensions: `cave.tmx.json` is `cave`."""
    stem = Path(path.stem)
    return stem.stem if stem.suffix.lower() == ".tmx" else path.stem


def _read(path: Path, scale: float | None, purpose: Purpose, files: Files) -> Reading:
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        problem = "this is a folder" if os.path.isdir(path) else "there is no such file"  # noqa: PTH112
        raise InputError(f"{problem}; choose a .tmx or .tmj file")
    document = Document(path, files)
    rules, settings = Rules(document.layers, files, purpose), document.settings
    tile_height = document.tile_size[1]
    if scale is None:
        scale = settings.number("scale", (purpose.tile_height or tile_height) / tile_height, *SCALES)
        if scale != 1 and not settings.has("scale"):
            rules.note(f"tiles are {tile_height} px high, so the map is scaled by {scale:.4g}")
    tuning = {} if purpose.is_library else _read_tuning(settings, purpose.tuning)
    body = with_settings(purpose.tuning, tuning)
    contents = _read_contents(document, rules, purpose, scale)
    art = Art(document, contents, scale, purpose.front)
    contents.make_shapes()
    headroom = max(HEADROOM, body.jump_height + body.height)
    area = _area(document, contents, scale, headroom)
    spawn = choose_spawn(contents, area, tile_height * scale, body, rules, files)
    bounds = _bounds(area, spawn, contents, body.height, headroom)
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
        tuning=tuning,
        rooms=tuple(contents.rooms),
    )
    if purpose.is_library:
        _warn_of_misspelt_names(document, purpose)
    else:
        rules.warn_of_what_plays_no_part()
        known = ("title", "district", "scale", *(f"tuning.{name}" for name in tuning))
        contents.unused.note(document.traits, "the map", known)
        has_our_spawn = any(not mark.rule for mark in contents.spawns)
        contents.unused.warn(is_made_for_us=has_our_spawn or bool(level.district or tuning))
    warnings = [f"{path}: {warning}" for warning in files.warnings]
    _, properties = described(document.traits)
    return Reading(level, warnings, list(rules.applied), list(files.named), properties, (*contents.objects.values(),))


def _read_tuning(settings: Node, base: Tuning) -> dict[str, Value]:
    """The map's `tuning.FIELD` properties. They are in the px that are played, so they are never scaled."""
    names = {plain(f"tuning.{setting.name}"): setting.name for setting in fields(Tuning)}
    given: dict[str, Value] = {}
    for key in settings.fields:
        if key in names and settings.has(key):
            is_flag = isinstance(getattr(base, names[key]), bool)
            own = Node({spelling(key): settings.fields[key]}, settings.place)
            given[names[key]] = own.flag(spelling(key)) if is_flag else own.number(spelling(key))
        elif key.startswith("tuning.") and key not in names:
            given[spelling(key).partition(".")[2]] = 0  # Refused below, with the nearest name.
    with naming(settings.place):
        tuning = with_settings(base, given)
    return {name: getattr(tuning, name) for name in given}


def _read_contents(document: Document, rules: Rules, purpose: Purpose, scale: float) -> Contents:
    files = document.files
    unspent = files.budget.copy()
    contents = Contents(document, rules, purpose, scale)
    if not contents.has_ground:
        guessed = rules.guess_ground()
        if guessed:
            files.budget = unspent
            contents = Contents(document, rules, purpose, scale)
        if contents.has_ground or not any(mover.shape.kind != "hazard" for mover in contents.movers):
            outcome = f", so the ground is taken from {guessed}" if contents.has_ground else ""
            cure = "give the class `solid` to a layer, a tile or an object"
            files.warn(
                "", f"nothing is solid{outcome}; {'list its layers in `solid=`' if purpose.is_library else cure}"
            )
    return contents


def _warn_of_misspelt_names(document: Document, purpose: Purpose) -> None:
    """A name that is like none is let pass, as one call may serve many maps, and not all have ladders."""
    there = set()
    for layer in document.layers:
        tiles = [placed.tile for placed in layer.tiles.values()]
        sources = [layer.traits, *(tile.traits for tile in tiles), *(each for tile in tiles for each, _ in tile.shapes)]
        sources += [each for item in layer.objects for each in item.sources]
        there |= {*layer.names, *(each.tiled_class for each in sources), *(each.name for each in sources)}
    for name in (*purpose.told, *purpose.front):
        if plain(name) not in map(plain, there) and (meant := nearest(name, sorted(there))):
            document.files.warn("", f"nothing in the map is called {quoted(name)}; did you mean {quoted(meant)}?")


def _played_rects(contents: Contents) -> list[Rect]:
    swept = [rect for mover in contents.movers for rect in mover.swept_rects()]
    return [*(shape.bounds for shape in contents.shapes), *(thing.rect for thing in contents.things), *swept]


def _area(document: Document, contents: Contents, scale: float, headroom: float) -> Rect:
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
    return left_px, top - headroom, right_px, max([bottom, *floors])


def _bounds(area: Rect, spawn: Point, contents: Contents, body_height: float, headroom: float) -> Rect:
    """A map that is played outside its own area grows to hold all that is in it; one played on top of it, upward."""
    x, y = spawn
    if not (area[0] <= x <= area[2] and area[1] <= y <= area[3]):
        area = union(
            [area, (x - TILE_HEIGHT, y - headroom, x + TILE_HEIGHT, y + TILE_HEIGHT), *_played_rects(contents)]
        )
    elif y - body_height < area[1]:
        area = area[0], y - headroom, area[2], area[3]
    limits.DISTANCE.check(max(map(abs, area)), "")
    left, top, right, bottom = map(snap, area)
    return left, top, right, bottom
