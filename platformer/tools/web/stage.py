"""Gathers what a site or a desktop program needs of a game, and nothing else."""

import json
import re
from functools import cache
from pathlib import Path, PurePosixPath

from platformer.errors import InputError, did_you_mean
from platformer.game.catalogue import Catalogue
from platformer.game.script import PACKED_SCRIPT
from platformer.lamplighter.campaign import Campaign
from platformer.paths import shipped
from platformer.tools.catalogue_writer import catalogue_files, plain_png
from platformer.tools.drafts import is_draft
from platformer.tools.game_code import GameCode, files_in, named_by
from platformer.tools.game_files import mentions, used_files
from platformer.tools.game_lint import MEDIA
from platformer.tools.project import Project
from platformer.tools.web.browser_imports import browser_has
from platformer.tools.web.files import Files

OWN = "own"
"""The folder of an author's code and files."""
COMPILED = "assets/compiled/"

_PACKAGE = Path(__file__).resolve().parents[2]
_TOOLS = ("tiled/", "finder/", "cli/", "tools/", "_data/")
# Left in a checkout by editors, by file browsers, and by a plain `pygbag .`.
_LITTER = re.compile(r"(^|/)\.|Thumbs\.db$|-pygbag\.")
_ASSET_SUFFIXES = (".png", ".json", ".ogg")
_CONVERTED = (".wav", ".mp3", ".flac", ".aiff")


def _engine(left_out: tuple[str, ...]) -> Files:
    files = {"main.py": shipped("main.py").read_bytes()}
    for file in _PACKAGE.rglob("*.py"):
        inside = file.relative_to(_PACKAGE).as_posix()
        if not inside.startswith(left_out) and all(map(str.isidentifier, inside.removesuffix(".py").split("/"))):
            files[f"platformer/{inside}"] = file.read_bytes()
    # A checkout on Windows may have CRLF, and must give the same site.
    return {name: source.replace(b"\r\n", b"\n") for name, source in files.items()}


def _assets(with_wickhill: bool) -> Files:
    folders = ("engine", "art", "sound", "tilesets") if with_wickhill else ("engine",)
    assets = shipped("assets")
    found = (path for folder in folders for path in (assets / folder).rglob("*") if path.suffix in _ASSET_SUFFIXES)
    paths = [path for path in found if path.is_file()]
    if with_wickhill:
        paths += [assets / name for name in ("letters.json", "starter.txt", "campaign.json", "lamps.json")]
        paths += filter(is_draft, Campaign(assets).maps().values())
    named = {f"assets/{path.relative_to(assets).as_posix()}": path for path in paths}
    return {name: path.read_bytes() for name, path in named.items() if not _LITTER.search(name)}


def _check_imports(code: GameCode, left_out: tuple[str, ...], desktop: bool) -> None:
    for module, place in code.imports:
        package, _, inner = module.partition(".")
        if package == "platformer" and f"{inner}.".replace(".", "/").startswith(left_out):
            raise InputError(f"{place}: a built game has no `{module}`; import only from `platformer` itself")
        if package != "platformer" and not desktop and not browser_has(module):
            raise InputError(
                f"{place}: the browser has no `{module}`; do without it, or copy it into the game's folder"
            )


def _check_names(project: Project, code: GameCode, catalogue: Catalogue) -> None:
    """Windows and macOS forgive a wrong capital or a backslash. A browser does not."""
    folder, names = project.game.folder, files_in(project.game.folder)
    for text, place in mentions(project, code, catalogue):
        if not MEDIA.fullmatch(text) or named_by(text, names):
            continue
        if (folder / text).exists() or named_by(text.replace("\\", "/").lower(), map(str.lower, names)):
            cure = did_you_mean(text, names) or "move the file there"
            raise InputError(f"{place}: {text} is not a path within the game's folder, letter for letter; {cure}")


def _own_files(project: Project, code: GameCode, catalogue: Catalogue, desktop: bool) -> Files:
    game = project.game
    _check_names(project, code, catalogue)
    files = {path.relative_to(game.folder).as_posix(): source for path, source in code.modules.items()}
    for name in used_files(project, code, catalogue):
        content = (game.folder / name).read_bytes()
        if not desktop and PurePosixPath(name).suffix.lower() in _CONVERTED:
            from platformer.tools.web.ogg import as_ogg  # It loads numpy.

            name, content = f"{name}.ogg", as_ogg(content, name)
        files[name] = content
    files[PACKED_SCRIPT] = json.dumps({"script": code.script.name, "id": game.id, "code_hash": game.code_hash}).encode()
    return {f"{OWN}/{name}": content for name, content in files.items()}


@cache
def _check_syntax(name: str, source: bytes) -> None:
    """pygbag would pack a broken file without a word."""
    try:
        compile(source, name, "exec", dont_inherit=True)
    except SyntaxError as error:
        place = f"{name.removeprefix(f'{OWN}/')}, line {error.lineno}"
        raise InputError(f"{place}: {error.msg}. Mend it, and build again.") from None


def stage_game(catalogue: Catalogue, project: Project | None = None, desktop: bool = False) -> Files:
    """The code, the art and sound, and the catalogue's levels in their compiled form."""
    code = project.code if project else None
    with_wickhill = not code or any(module.startswith("platformer.lamplighter") for module, _ in code.imports)
    left_out = _TOOLS + (() if desktop else ("app/desktop/",)) + (() if with_wickhill else ("lamplighter/",))
    files = _engine(left_out) | _assets(with_wickhill)
    if project and code:
        _check_imports(code, left_out, desktop)
        files |= _own_files(project, code, catalogue, desktop)
    for name in (name for name in files if name.endswith(".py")):
        _check_syntax(name, files[name])
    tiles = {name: plain_png(files[name], name) for name in files if re.fullmatch(r"assets/tilesets/.*\.png", name)}
    compiled = catalogue_files(catalogue, {name.replace("assets", "..", 1): data for name, data in tiles.items()})
    return files | tiles | {COMPILED + name: content for name, content in compiled.items()}
