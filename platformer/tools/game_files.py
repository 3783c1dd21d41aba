"""Which files in its folder an author's game uses, besides its code and its maps."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass
from fnmatch import fnmatchcase
from pathlib import Path, PureWindowsPath

from platformer.game.catalogue import Catalogue
from platformer.game.hero import Hero
from platformer.tools.game_code import GameCode, Mention, files_in, named_by
from platformer.tools.project import Project

_MAPS = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj")


def mentions(project: Project, code: GameCode, catalogue: Catalogue) -> Iterator[Mention]:
    """Every text that may name a file: in the code, in the `Game` that it made, and in the properties of things."""
    yield from code.texts
    yield from (Mention(text, code.script.name) for text in _texts(project.game, 6))
    for entry in catalogue.entries:
        values = {value for thing in catalogue.load_level(entry.name).things for value in thing.properties.values()}
        yield from (Mention(value, entry.name) for value in values if isinstance(value, str))


def _texts(value: object, depth: int) -> Iterator[str]:
    parts: list[object] = []
    if isinstance(value, str):
        yield value
    elif isinstance(value, (type, Hero)):
        parts = [part for name, part in vars(value).items() if not name.startswith("_")]
    elif is_dataclass(value):
        parts = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, (dict, list, tuple)):
        parts = list(value.values() if isinstance(value, dict) else value)
    for part in parts if depth else ():
        yield from _texts(part, depth - 1)


def used_files(project: Project, code: GameCode, catalogue: Catalogue) -> list[str]:
    """By their paths within the folder. Maps are left out: a build compiles them, with their tiles."""
    folder = project.game.folder
    names = [name for name in files_in(folder) if not name.endswith(_MAPS)]
    texts = {mention.text for mention in mentions(project, code, catalogue)} - set(project.game.levels)
    used = {name for text in texts for name in named_by(text, names)}
    patterns = project.settings.include if project.settings else ()
    if project.game.icons:
        used |= {name for name in names if name.endswith(".png") and Path(name).parent == Path(project.game.icons)}
    used |= {name for name in names if any(fnmatchcase(name, pattern) for pattern in patterns)}
    used |= {_aseprite_picture(folder, name) for name in used if name.endswith(".json")} & set(names)
    return sorted(used)


def _aseprite_picture(folder: Path, name: str) -> str:
    with suppress(ValueError, LookupError, TypeError, OSError):
        image = PureWindowsPath(json.loads((folder / name).read_bytes())["meta"]["image"])
        return Path(name).with_name(image.name).as_posix()
    return ""
