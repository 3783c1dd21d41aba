"""`wickhill sketch LEVEL OUT`: write a draft or a code as a Tiled map, or as text."""

import argparse
import hashlib
from pathlib import Path

from platformer.cli.one_level import add_one_level_argument, open_one_level
from platformer.draft import Draft, level_of, read_draft
from platformer.errors import InputError
from platformer.files import Kind, check_output, is_sealed, sealed, write_file, write_files
from platformer.level.vocabulary import Vocabulary
from platformer.paths import path_from, shipped
from platformer.tiled.sketched import map_text
from platformer.tools.drafts import draft_file_of

_MAP = Kind("a map exactly as it was sketched", is_sealed, (".tmx",))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_one_level_argument(parser, "a draft (.txt), a code or a link")
    parser.add_argument("out", type=Path, metavar="OUT", help="a Tiled map (.tmx) or a draft (.txt)")


def run(arguments: argparse.Namespace) -> int:
    out: Path = arguments.out
    if out.suffix.lower() not in (".tmx", ".txt"):
        raise InputError(f"{out}: end the name with .tmx for a Tiled map, or with .txt for a draft")
    project, path = open_one_level(arguments)
    draft, vocabulary = read_draft(draft_file_of(path)), project.game.vocabulary
    if out.suffix.lower() == ".txt":
        check_output(out, Kind("this very draft", draft.text().encode().__eq__))
        level_of(draft, vocabulary, out.stem)
        write_file(out, draft.text())
    else:
        check_output(out, _MAP)
        write_sketch(draft, vocabulary, out)
    return 0


def write_sketch(draft: Draft, vocabulary: Vocabulary, out: Path) -> None:
    tileset, missing = _tileset_for(draft.header.settings["district"], out.parent)
    text = map_text(draft, vocabulary, path_from(out.parent, tileset))
    write_files({**missing, out: sealed(text.encode())})


def _holds(path: Path, content: bytes) -> bool:
    # Git may change the line ends, and that is no edit.
    return path.is_file() and path.read_bytes().replace(b"\r\n", b"\n") == content.replace(b"\r\n", b"\n")


def _tileset_for(district: str, folder: Path) -> tuple[Path, dict[Path, bytes]]:
    """The .tsx that a map in this folder is to use, and the files of it that must be written.

    One that is there is used only if it is as shipped: any other may have other tiles, or other shapes for them.
    """
    files = {name: shipped("assets", "tilesets", name).read_bytes() for name in (f"{district}.tsx", f"{district}.png")}
    of_project = folder.resolve().parent / "tilesets"
    if all(_holds(of_project / name, content) for name, content in files.items()):
        return of_project / f"{district}.tsx", {}
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:8]
    for home in (folder, folder / f"{district}-{version}"):
        missing = {home / name: content for name, content in files.items() if not _holds(home / name, content)}
        if not any(path.exists() or path.is_symlink() for path in missing):
            return home / f"{district}.tsx", missing
    raise InputError(f"{home} holds an edited tileset, which is never overwritten; sketch into another folder")
