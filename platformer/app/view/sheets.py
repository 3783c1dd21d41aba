"""Opens an author's pictures, and cuts sheets into frames."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from platformer.app.scenery.quick import quick
from platformer.collision.units import TICKS_PER_SECOND
from platformer.errors import InputError, did_you_mean
from platformer.game.art import Frames, Sheet


def load_picture(path: Path) -> pygame.Surface:
    try:
        return pygame.image.load(path)
    except FileNotFoundError:
        cure = did_you_mean(path.name, (other.name for other in path.parent.glob("*"))) or "paths start at game.py"
        raise InputError(f"{path}: no such picture; {cure}") from None
    except (pygame.error, OSError) as error:
        raise InputError(f"{path}: not a picture that can be opened ({error}); save it as PNG") from None


class Animation(NamedTuple):
    """A picture for each tick of one round."""

    right: list[pygame.Surface]
    left: list[pygame.Surface]

    def picture(self, age: int, facing: int) -> pygame.Surface:
        return (self.left if facing < 0 else self.right)[age % len(self.right)]


class _Cells(NamedTuple):
    pictures: list[pygame.Surface]
    ticks: list[int]
    """How long each is shown, where the file says."""
    tags: dict[str, Sequence[int]]


class Sheets:
    """The sheets of one game, each opened when it is first drawn."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._cells: dict[Sheet, _Cells] = {}
        self._animations: dict[Frames | Sheet, Animation] = {}

    def animation(self, art: Frames | Sheet) -> Animation:
        animation = self._animations.get(art)
        if animation is None:
            animation = self._animations[art] = self._animate(art[0] if isinstance(art, Sheet) else art)
        return animation

    def _animate(self, art: Frames) -> Animation:
        if not isinstance(art, Frames):
            raise InputError(f'art must come from a sheet, as in Sheet("art.png", 16, 16)[0:4], not {art!r:.60}')
        if art.sheet not in self._cells:
            path = self._folder / art.sheet.path
            self._cells[art.sheet] = _aseprite(path) if path.suffix == ".json" else _grid(path, art.sheet)
        cells, animation = self._cells[art.sheet], Animation([], [])
        for number in _numbers(art, cells):
            picture = cells.pictures[number]
            own_ticks = cells.ticks[number] if cells.ticks else TICKS_PER_SECOND // 10
            ticks = max(round(TICKS_PER_SECOND / art.fps), 1) if art.fps else own_ticks
            animation.right.extend([quick(picture)] * ticks)
            animation.left.extend([quick(pygame.transform.flip(picture, True, False))] * ticks)
        return animation


def _numbers(art: Frames, cells: _Cells) -> Sequence[int]:
    name, count = art.sheet.path, len(cells.pictures)
    if isinstance(art.cells, str):
        if art.cells not in cells.tags:
            cure = did_you_mean(art.cells, cells.tags) or "tags come from an Aseprite export, named by its .json file"
            raise InputError(f"{name} has no tag `{art.cells}`; {cure}")
        return cells.tags[art.cells]
    if not art.cells or not all(0 <= number < count for number in art.cells):
        raise InputError(f"{name} has the cells 0 to {count - 1}, and the game asks for {list(art.cells)!s:.60}")
    return art.cells


def _grid(path: Path, sheet: Sheet) -> _Cells:
    picture = load_picture(path)
    width, height = sheet.width or picture.width, sheet.height or sheet.width or picture.height
    if width > picture.width or height > picture.height:
        raise InputError(f"{path} is {picture.width} × {picture.height} px, less than a cell of {width} × {height}")
    rows, columns = range(0, picture.height - height + 1, height), range(0, picture.width - width + 1, width)
    return _Cells([picture.subsurface(x, y, width, height) for y in rows for x in columns], [], {})


def _aseprite(path: Path) -> _Cells:
    try:
        export = json.loads(path.read_bytes())
        frames = list(export["frames"].values()) if isinstance(export["frames"], dict) else export["frames"]
        image = path.with_name(export["meta"]["image"].replace("\\", "/").rpartition("/")[2])
        picture = load_picture(image)
        pictures = [_untrimmed(picture, frame) for frame in frames]
        ticks = [max(round(frame["duration"] * TICKS_PER_SECOND / 1000), 1) for frame in frames]
        return _Cells(pictures, ticks, {tag["name"]: _order(tag) for tag in export["meta"].get("frameTags", ())})
    except InputError:
        raise
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise InputError(f"{path}: not a sprite sheet as Aseprite exports it with JSON data ({error})") from None


def _untrimmed(picture: pygame.Surface, frame: Any) -> pygame.Surface:
    area, place = frame["frame"], frame["spriteSourceSize"]
    whole = pygame.Surface((frame["sourceSize"]["w"], frame["sourceSize"]["h"]), pygame.SRCALPHA)
    whole.blit(picture, (place["x"], place["y"]), (area["x"], area["y"], area["w"], area["h"]))
    return whole


def _order(tag: Any) -> list[int]:
    numbers, direction = list(range(tag["from"], tag["to"] + 1)), tag.get("direction", "forward")
    if direction.endswith("reverse"):
        numbers.reverse()
    return numbers + numbers[-2:0:-1] if direction.startswith("pingpong") else numbers
