"""Gathers what the browser needs of the game, and nothing else."""

import re
import tempfile
from pathlib import Path

from platformer.errors import InputError
from platformer.game.catalogue import Catalogue
from platformer.paths import shipped
from platformer.tools.catalogue_writer import write_catalogue
from platformer.tools.web.files import Files, read_folder

_PACKAGE = Path(__file__).resolve().parents[2]
_DESKTOP_ONLY = ("tiled/", "finder/", "cli/", "tools/", "app/desktop/", "_data/")
_ASSET_FOLDERS = ("art", "sound")
# Left in a checkout by editors, by file browsers, and by a plain `pygbag .`.
_LITTER = re.compile(r"(^|/)\.|Thumbs\.db$|-pygbag\.")


def _code() -> Files:
    files = {"main.py": shipped("main.py").read_bytes()}
    for file in _PACKAGE.rglob("*.py"):
        inside = file.relative_to(_PACKAGE).as_posix()
        if not inside.startswith(_DESKTOP_ONLY) and not _LITTER.search(inside):
            files[f"platformer/{inside}"] = file.read_bytes()
    for name, source in files.items():
        try:
            compile(source, name, "exec", dont_inherit=True)  # pygbag would pack it without a word
        except SyntaxError as error:
            raise InputError(f"{name}, line {error.lineno}: {error.msg}. Mend it, and build again.") from None
    # A checkout on Windows may have CRLF, and must give the same site.
    return {name: source.replace(b"\r\n", b"\n") for name, source in files.items()}


def stage_game(catalogue: Catalogue) -> Files:
    """The code, the art and sound, and the catalogue's levels in their compiled form."""
    files = _code()
    with tempfile.TemporaryDirectory() as scratch:
        write_catalogue(catalogue, Path(scratch, "compiled"))
        for folder in (Path(scratch, "compiled"), *(shipped("assets", name) for name in _ASSET_FOLDERS)):
            for name, content in read_folder(folder).items():
                if not _LITTER.search(name):
                    files[f"assets/{folder.name}/{name}"] = content
    return files
