"""Writes a site or a program to a folder and a zip, replacing what an earlier build wrote there and nothing else."""

import json
import os
import zipfile
import zlib
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from platformer.errors import InputError
from platformer.files import check_output, write_files
from platformer.tools.web.files import Files, make_zip, sha256, unzip

MANIFEST = "wickhill-files.json"
"""The hash of each file that the build wrote: how the next build tells its own files from the user's."""
_UNFINISHED = ".wickhill-unfinished.json"
"""The old and the new hashes, while files are moved into place. So a build that is stopped blocks no other."""


def zip_beside(folder: Path) -> Path:
    return folder.with_name(folder.name + ".zip")


def _built_files(manifest: bytes) -> dict[str, str] | None:
    try:
        hashes = json.loads(manifest)["sha256"]
    except (ValueError, LookupError, TypeError):
        return None
    return hashes if isinstance(hashes, dict) else None


def _untouched_files(folder: Path) -> dict[str, str]:
    """The files in the folder that an earlier build wrote and that nobody has changed since, with their hashes."""
    # Walking the folder, rather than the manifest, keeps every name inside it.
    present = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*") if file.is_file()}
    known: set[tuple[str, str]] = set()
    if MANIFEST in present and (built := _built_files(present[MANIFEST].read_bytes())) is not None:
        known = {(name, str(digest)) for name, digest in built.items()}
        known.add((MANIFEST, sha256(present[MANIFEST].read_bytes())))
    with suppress(KeyError, ValueError, TypeError):
        known |= {(name, digest) for name, digest in json.loads(present[_UNFINISHED].read_bytes())}
    return {name: digest for name, digest in known if name in present and sha256(present[name].read_bytes()) == digest}


def _is_built_zip(path: Path) -> bool:
    try:
        files = unzip(path.read_bytes())
    except (OSError, zipfile.BadZipFile, zlib.error, RuntimeError):
        return False
    listed = _built_files(files.pop(MANIFEST, b""))
    return listed == {name: sha256(content) for name, content in files.items()}


def _refuse_obstacle(path: Path, content: bytes | None, ours: bool) -> None:
    """Refuse to write here if that would lose a file of the user's."""
    obstacle = next(place for place in (path, *path.parents) if place.exists())
    if obstacle.is_dir() if obstacle != path else ours or (path.is_file() and path.read_bytes() == content):
        return
    raise InputError(
        f"{obstacle} is in the way: no build wrote it, or it has changed since.\nMove it, or choose another --out."
    )


def check_out(folder: Path, *names: str) -> None:
    """Before the work: refuse a folder that cannot be written, or in which one of these files is the user's."""
    folder = Path(os.path.realpath(folder))  # `resolve` would raise RuntimeError at a loop of links.
    if not folder.name:
        raise InputError(f"--out {folder} leaves no name for the zip beside it. Name a folder inside it.")
    earlier = _untouched_files(folder)
    outputs = {folder / name: name in earlier for name in (MANIFEST, *names)}
    for path, ours in (outputs | {zip_beside(folder): _is_built_zip(zip_beside(folder))}).items():
        _refuse_obstacle(path, None, ours)
        check_output(path)


def write_site(site: Files, folder: Path, programs: Collection[str] = ()) -> Path:
    """Returns the zip's path. Nothing is written if any of the user's files would be lost."""
    check_out(folder)
    folder = folder.resolve()
    hashes = {name: sha256(site[name]) for name in sorted(site)}
    files = site | {MANIFEST: json.dumps({"sha256": hashes}, indent=1).encode()}
    earlier = _untouched_files(folder)
    for name, content in files.items():
        _refuse_obstacle(folder / name, content, name in earlier)

    outputs = {folder / _UNFINISHED: json.dumps([*earlier.items(), *hashes.items()]).encode()}
    outputs |= {folder / name: content for name, content in files.items()}
    write_files(
        outputs | {zip_beside(folder): make_zip(files, programs)}, programs={folder / name for name in programs}
    )
    for name in earlier.keys() - files.keys():
        (folder / name).unlink()
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # It is not empty.
                (folder / parent).rmdir()
    (folder / _UNFINISHED).unlink()
    return zip_beside(folder)
