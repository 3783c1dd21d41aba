"""The bundled runtime as a folder: Pyodide's own files and one pygame-ce wheel."""

import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from platformer.errors import InputError
from platformer.tools.web import settings
from platformer.tools.web.files import Files, sha256, unzip, write_folder

PYODIDE_HASHES = {
    "pyodide.mjs": "510ca14305230018f50c40fb81be673afd68080e70ce7733fcce6600dd6a1714",
    "pyodide.asm.js": "356c42f69e1695397e9d8670bd3c2e678248cde76e18bdae1731e848537b47d7",
    "pyodide.asm.wasm": "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718",
    "python_stdlib.zip": "831fd1e535084b972f87c6a35275de3d236efd5166f5e77ce89497710635e73c",
    "pyodide-lock.json": "14d2c2dba101277999e17135e653d8f15389ad1437f53eae213bf0c3cdff723d",
}


@dataclass(frozen=True, slots=True)
class Runtime:
    folder: Path
    wheel: str
    """The file name of pygame-ce's wheel."""

    @property
    def pygame_version(self) -> str:
        return self.wheel.split("-")[1]

    def read(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()


def open_runtime(folder: Path) -> Runtime:
    """Raises InputError unless the folder holds a whole runtime."""

    def refusal(problem: str) -> InputError:
        return InputError(
            f"{folder} is not a browser runtime: {problem}.\n"
            "Name a folder written by `python -m platformer.tools.web.source_build DIR`, or none to fetch one."
        )

    if not folder.is_dir():
        raise refusal("there is no such folder")
    for name, expected in PYODIDE_HASHES.items():
        if not (folder / name).is_file():
            raise refusal(f"it has no {name}")
        if sha256((folder / name).read_bytes()) != expected:
            raise refusal(f"its {name} is not that of Pyodide {settings.PYODIDE_VERSION}")
    wheels = list(folder.glob("pygame_ce-*wasm32.whl"))
    if len(wheels) != 1:
        raise refusal(f"it has {len(wheels)} pygame-ce wheels, not one")
    try:
        unzip(wheels[0].read_bytes())
    except (zipfile.BadZipFile, zlib.error):
        raise refusal(f"its {wheels[0].name} is damaged") from None
    return Runtime(folder.resolve(), wheels[0].name)


def cached_runtime_folder() -> Path:
    return settings.cache_folder() / f"runtime-{settings.PYODIDE_VERSION}"


def local_runtime(folder: Path | None = None) -> Runtime | None:
    """The runtime that is named, else the cached one. A named one that is broken is an error; a cached one is not."""
    if named := folder or settings.runtime_folder():
        return open_runtime(named)
    try:
        return open_runtime(cached_runtime_folder())
    except InputError:
        return None


def store_runtime(files: Files, folder: Path) -> Runtime:
    """Each file appears whole or not at all, so that a build that is stopped leaves nothing misleading."""
    write_folder(folder, files)
    return open_runtime(folder)
