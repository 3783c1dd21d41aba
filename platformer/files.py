"""All writing of files, and the guard that a command calls before its work."""

import errno
import hashlib
import json
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from platformer.errors import InputError

_PARTIAL = re.compile(r"\.wickhill-(\d{1,9})-\d+\.partial")
_partial_numbers = count()
_ABANDONED_SECONDS = 3600
_SEAL = re.compile(rb"<!-- wickhill ([0-9a-f]{16}) -->\s*\Z")


def write_file(path: Path, data: bytes | str, durable: bool = False) -> None:
    """Replace the file whole, or leave it as it was. Text is written as UTF-8. `durable` also waits for the disk."""
    write_files({path: data}, durable)


def write_files(files: Mapping[Path, bytes | str], durable: bool = False, programs: Collection[Path] = ()) -> None:
    """Write every file aside, then move each into place, in order. So a full disk changes none of them.

    Folders are made, links are followed and permissions are kept. `programs` are made executable.
    An `OSError` names the file that was meant.
    """
    targets = {path: Path(os.path.realpath(path)) for path in files}
    for folder in {target.parent for target in targets.values()}:
        _clear_leftovers(folder)
    partials: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            partials[path] = _partial_in(targets[path].parent)
            _write_aside(partials[path], targets[path], data.encode() if isinstance(data, str) else data, durable)
            if path in programs:
                partials[path].chmod(0o755)
        for path, partial in partials.items():
            partial.replace(targets[path])
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        for partial in partials.values():
            with suppress(OSError):
                partial.unlink()


def free_name(path: Path, content: bytes | None = None) -> Path:
    """The first of `name`, `name-2`, `name-3`... that is not there, or that already holds this content."""
    names = chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))
    return next(one for one in names if not os.path.lexists(one) or (one.is_file() and one.read_bytes() == content))


def in_words(error: Exception) -> str:
    """An error as a command prints it: the file first, and no error number."""
    return f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else str(error)


def _partial_in(folder: Path) -> Path:
    return folder / f".wickhill-{os.getpid()}-{next(_partial_numbers)}.partial"


def _write_aside(partial: Path, target: Path, data: bytes, durable: bool) -> None:
    mode = _mode_to_keep(target)
    partial.parent.mkdir(parents=True, exist_ok=True)
    with partial.open("wb") as file:
        if mode is not None:
            with suppress(OSError):  # A memory stick has no permissions.
                partial.chmod(mode)
        file.write(data)
        if durable:
            file.flush()
            os.fsync(file.fileno())


def _mode_to_keep(target: Path) -> int | None:
    """None for a new file. A move would replace even a read-only file or a device, so those are refused here."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "It is a folder" if stat.S_ISDIR(mode) else "It is not an ordinary file")
    if not mode & 0o222 or not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "It is read-only")
    return stat.S_IMODE(mode)


def is_abandoned(scratch: Path, process: int) -> bool:
    """Whether the process that made this scratch file or folder has ended."""
    if sys.platform in ("win32", "emscripten"):  # No signal there merely asks.
        return time.time() - scratch.stat().st_mtime > _ABANDONED_SECONDS
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def _clear_leftovers(folder: Path) -> None:
    with suppress(OSError):
        for path in folder.iterdir():
            if (match := _PARTIAL.fullmatch(path.name)) and is_abandoned(path, int(match[1])):
                path.unlink()


def sealed(data: bytes) -> bytes:
    """With its own hash after its end, which shows later that nobody has edited it. For XML and pictures."""
    return data + b"<!-- wickhill %s -->\n" % _fingerprint(data)


def is_sealed(data: bytes) -> bool:
    seal = _SEAL.search(data, max(0, len(data) - 64))
    return seal is not None and seal[1] == _fingerprint(data[: seal.start()])


def _fingerprint(data: bytes) -> bytes:
    # Git may change the line ends, and that is no edit.
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16].encode()


def sealed_json(text: str) -> str:
    """The same for a JSON object, whose hash is one more field."""
    fields = json.loads(text)
    return json.dumps(fields | {"seal": _seal_of(fields)}, indent=1) + "\n"


def _seal_of(fields: dict[str, object]) -> str:
    return _fingerprint(json.dumps(fields, sort_keys=True).encode()).decode()


def is_replay(data: bytes) -> bool:
    try:
        stored = json.loads(data)
    except (ValueError, RecursionError):
        return False
    return isinstance(stored, dict) and {"format", "buttons", "digest"} <= stored.keys()


def _is_unedited_replay(data: bytes) -> bool:
    """One with no seal, as the game records them, passes."""
    return is_replay(data) and (stored := json.loads(data)).pop("seal", None) in (None, _seal_of(stored))


class Kind(NamedTuple):
    """What a command writes, and so which files it may replace."""

    name: str
    may_replace: Callable[[bytes], bool]
    suffixes: tuple[str, ...] = ()
    """The name must end in one of these, if there are any."""


REPLAY = Kind("a replay as this command wrote it", _is_unedited_replay)
PICTURE = Kind("a picture as this command wrote it", is_sealed, (".png", ".jpg", ".jpeg", ".bmp"))
GIF = Kind("a GIF as this command wrote it", is_sealed, (".gif",))
_LARGEST_OUTPUT = 1 << 30


def check_output(path: Path, kind: Kind | None = None) -> None:
    """Refuse a file that cannot be written, or that is there and is not of this kind. It leaves nothing behind."""
    target = Path(os.path.realpath(path))
    try:
        size = 0 if _mode_to_keep(target) is None else target.stat().st_size
        if kind and size and (size > _LARGEST_OUTPUT or not kind.may_replace(target.read_bytes())):
            raise InputError(f"{path} is there already, and is not {kind.name}; move it, or name another file")
        probe = _partial_in(next(folder for folder in target.parents if folder.exists()))
        probe.touch()
        probe.unlink()
    except OSError as error:
        raise InputError(f"{path} cannot be written ({error.strerror}); name another file") from None
    if kind and kind.suffixes and path.suffix.lower() not in kind.suffixes:
        raise InputError(f"{path}: end the name with {' or '.join(kind.suffixes)}")
