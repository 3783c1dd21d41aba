"""Writes a site to a folder and a zip, replacing what an earlier build wrote there and nothing else."""

import json
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path

from platformer.errors import InputError
from platformer.tools.web.files import Files, make_zip, sha256, unzip, write_folder

MANIFEST = "wickhill-files.json"
"""The hash of each file that the build wrote: how the next build tells its own files from the user's."""


def zip_beside(folder: Path) -> Path:
    return folder.with_name(folder.name + ".zip")


def _built_files(manifest: bytes) -> dict[str, str] | None:
    try:
        hashes = json.loads(manifest)["sha256"]
    except (ValueError, LookupError, TypeError):
        return None
    return hashes if isinstance(hashes, dict) else None


def _untouched_files(folder: Path) -> set[str]:
    """The files in the folder that an earlier build wrote, and that nobody has changed since."""
    manifest = folder / MANIFEST
    hashes = _built_files(manifest.read_bytes()) if manifest.is_file() else None
    if hashes is None:
        return set()
    # Walking the folder, rather than the manifest, keeps every name inside it.
    present = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*") if file.is_file()}
    return {MANIFEST} | {name for name in hashes.keys() & present if sha256(present[name].read_bytes()) == hashes[name]}


def _is_built_zip(path: Path) -> bool:
    try:
        files = unzip(path.read_bytes())
    except (OSError, zipfile.BadZipFile, zlib.error, RuntimeError):
        return False
    listed = _built_files(files.pop(MANIFEST, b""))
    return listed == {name: sha256(content) for name, content in files.items()}


def _obstacle(path: Path, content: bytes, ours: bool) -> Path | None:
    """The user's file that stands in the way of writing this one, if any does."""
    if path.exists():
        return None if ours or (path.is_file() and path.read_bytes() == content) else path
    nearest = next(parent for parent in path.parents if parent.exists())
    return None if nearest.is_dir() else nearest


def write_site(site: Files, folder: Path) -> Path:
    """Returns the zip's path. Nothing is written if any of the user's files would be lost."""
    folder = folder.resolve()
    if not folder.name:
        raise InputError(f"--out {folder} leaves no name for the zip beside it. Name a folder inside it.")
    hashes = {name: sha256(site[name]) for name in sorted(site)}
    files = site | {MANIFEST: json.dumps({"sha256": hashes}, indent=1).encode()}
    zip_path, zipped, earlier = zip_beside(folder), make_zip(files), _untouched_files(folder)

    obstacles = [_obstacle(folder / name, content, name in earlier) for name, content in files.items()]
    obstacles.append(_obstacle(zip_path, zipped, _is_built_zip(zip_path)))
    if obstacle := next(filter(None, obstacles), None):
        raise InputError(
            f"{obstacle} is in the way: `wickhill build` did not write it, or it has changed since.\n"
            "Move it, or choose another --out."
        )

    folder.mkdir(parents=True, exist_ok=True)
    # Written aside first, so that a full disk leaves the earlier site as it was.
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".wickhill-") as scratch:
        write_folder(Path(scratch, "site"), files)
        Path(scratch, "site.zip").write_bytes(zipped)
        for name in earlier - files.keys():
            stale = folder / name
            stale.unlink()
            if stale.parent != folder and not any(stale.parent.iterdir()):
                stale.parent.rmdir()
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(Path(scratch, "site", name), folder / name)
        Path(scratch, "site.zip").replace(zip_path)
    return zip_path
