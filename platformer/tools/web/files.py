"""Sets of files held in memory, and zips of them that are the same bytes every time."""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Collection, Mapping
from pathlib import Path

from platformer.files import write_files

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def read_folder(folder: Path) -> Files:
    found = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    write_files({folder / name: content for name, content in files.items()})


def unzip(content: bytes) -> Files:
    """Raises `zipfile.BadZipFile` if it is cut short or damaged. A folder's entry is an empty file ending in `/`."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def make_zip(files: Mapping[str, bytes], programs: Collection[str] = (), least_saving: int = 1) -> bytes:
    """Names are sorted; dates, permissions and the system are fixed. A file is deflated if that saves enough bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name, date_time=(2000, 1, 1, 0, 0, 0))
            mode = 0o40755 if name.endswith("/") else 0o100755 if name in programs else 0o100644
            entry.create_system, entry.external_attr = 3, mode << 16
            content = files[name]
            is_worth_it = len(content) - len(zlib.compress(content, 1)) >= least_saving
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED if is_worth_it else zipfile.ZIP_STORED)
    return buffer.getvalue()
