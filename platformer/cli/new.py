"""`wickhill new DIR`: a pack of levels for Wickhill, or with `--game` a game of one's own."""

import argparse
from pathlib import Path

from platformer.cli.tiled_project import TILED_PROJECT, project_text
from platformer.draft import parse_draft
from platformer.errors import InputError
from platformer.files import check_output, write_files
from platformer.game.script import import_game
from platformer.lamplighter import WICKHILL
from platformer.paths import shipped
from platformer.tiled.reader import level_name
from platformer.tiled.sketched import map_text
from platformer.tools.project_file import LONGEST_TITLE, PROJECT_FILE, ProjectFile, new_id, project_file_text
from platformer.tools.web.files import Files, read_folder

FIRST_LEVEL = "levels/first.tmx"
SCRIPT = "game.py"
TEMPLATE = Path(__file__).with_name("template")

_DRAFT = r"""
title: My First Level
district: meadows
1: sign {move} to run, {jump} to jump
2: sign Light every lantern to open the gate
a: mover path=4,0 speed=40 wait=0.6
---
.
.
.
.
.                               M
.
.
.                      ==+==
.                        H
.                        H
.                2   L   H
.              <<#############aaa             L    EE
.   P   1    <<###############       ##   #############
##############################^^^^^^^##^^^#############
#######################################################
#######################################################
#######################################################
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it is missing; nothing in it is overwritten")
    parser.add_argument("--game", action="store_true", help="a game of your own, and not levels for Wickhill")


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    if (folder / PROJECT_FILE).exists():
        raise InputError(f"{folder / PROJECT_FILE} exists, and is never overwritten; choose another folder")
    if not arguments.game and (folder / SCRIPT).is_file():
        raise InputError(f"{folder} holds a {SCRIPT}; add --game to give that an identity, or choose another folder")
    check_output(folder / PROJECT_FILE)
    files, settings = _game(folder) if arguments.game else _pack(folder)
    # The project's file comes last. Until it is there, `new` can be run again.
    _write(folder, files | {PROJECT_FILE: project_file_text(settings).encode()})
    target = str(folder / SCRIPT if arguments.game else folder)
    target = f'"{target}"' if any(character in target for character in " '&();") else target
    print(f"Open {folder / TILED_PROJECT} in Tiled, then:" if files else f"Added {folder / PROJECT_FILE}. Now:")
    print(f"  wickhill play {target}     reloads whenever you save")
    print(f"  wickhill check {target}    proves that it can be finished")
    print(f"  wickhill web {target}      plays it in a browser")
    return 0


def _game(folder: Path) -> tuple[Files, ProjectFile]:
    files = {name: content for name, content in read_folder(TEMPLATE).items() if "__pycache__" not in name}
    if (folder / SCRIPT).is_file() and (folder / SCRIPT).read_bytes() != files[SCRIPT]:
        return {}, ProjectFile(new_id())  # A game that was written by hand lacks only its identity.
    files[TILED_PROJECT] = project_text(import_game(TEMPLATE / SCRIPT), SCRIPT).encode()
    return files, ProjectFile(new_id(), former_names=[])


def _pack(folder: Path) -> tuple[Files, ProjectFile]:
    title = " ".join("".join(c if c.isalnum() else " " for c in folder.resolve().name).split()).title()
    title = title[:LONGEST_TITLE] or "My Levels"
    maps = sorted(path for path in folder.glob("levels/**/*") if path.suffix.lower() in (".tmx", ".tmj"))
    if maps and (folder / TILED_PROJECT).is_file():  # A project that lacks only its own file.
        levels = [path.relative_to(folder).as_posix() for path in maps]
        return {}, ProjectFile(new_id(), title, levels, former_names=list(map(level_name, maps)))
    tilesets = read_folder(shipped("assets", "tilesets"))
    files = {f"tilesets/{name}": content for name, content in tilesets.items() if name.endswith((".tsx", ".png"))}
    files |= {FIRST_LEVEL: _first_level(), TILED_PROJECT: project_text().encode()}
    return files, ProjectFile(new_id(), title, [FIRST_LEVEL], former_names=[])


def _first_level() -> bytes:
    """Sketched afresh, so that its tiles always match the tileset's."""
    return map_text(parse_draft(_DRAFT, FIRST_LEVEL), WICKHILL.vocabulary, "../tilesets/meadows.tsx").encode()


def _write(folder: Path, files: Files) -> None:
    """All of them, or none if another file is in the way. The same file, left by a `new` that was stopped, is not."""
    missing = {}
    for name, content in files.items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != content:
            if path.exists() or path.is_symlink():
                raise InputError(f"{path} exists, and is never overwritten; choose another folder")
            check_output(path)
            missing[path] = content
    write_files(missing)
