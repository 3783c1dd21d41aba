"""From a catalogue of levels to the files of a site."""

import json
import posixpath
from collections.abc import Collection
from urllib.parse import quote

from platformer.game.catalogue import Catalogue
from platformer.lamplighter import WICKHILL
from platformer.paths import shipped
from platformer.tools import covers
from platformer.tools.game_code import GameCode
from platformer.tools.project import Project
from platformer.tools.web import page, settings
from platformer.tools.web.browser_imports import UNUSED_IN_STDLIB
from platformer.tools.web.bytecode import Bytecode, compiled, placed, precompile
from platformer.tools.web.files import Files, make_zip, read_folder, sha256, unzip
from platformer.tools.web.pack import ARCHIVE, ARCHIVE_ROOT, pack
from platformer.tools.web.pieces import later_pieces
from platformer.tools.web.runtime import Runtime
from platformer.tools.web.shared_calls import with_shared_calls
from platformer.tools.web.stage import stage_game

# The game has a font of its own, and pygame's is under the GPL. Pyodide's wheel also carries examples and tests.
_UNUSED_IN_PYGAME = ("pygame/freesansbold.ttf", "pygame/pygame_icon_mac.bmp", "pygame/examples/", "pygame/tests/")
_STDLIB, _PACKAGES, _GAME = "lib/python3.13/", "lib/python3.13/site-packages/", f"game/{ARCHIVE_ROOT}"
_WORTH_INFLATING = 20_000
"""Bytes saved. Inflating even a tiny file takes a browser half a millisecond, between the frames of play."""


class _Downloads:
    """The files that the page fetches. Each is named by its content, so that two builds can never be mixed."""

    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, content: bytes) -> dict[str, object]:
        """Returns what the loader must know of it."""
        (stem, ending), digest = posixpath.splitext(name), sha256(content)[:12]
        url = f"{stem}.{digest}{ending}"
        self.files[url] = content
        return {"url": url, "size": len(content), "hash": digest}

    def add_zip(
        self, name: str, files: Files, needs: Collection[str] = (), wishes: Collection[str] = ()
    ) -> dict[str, object]:
        uses = {"needs": sorted(needs), "wishes": sorted(wishes)}
        return self.add(name, make_zip(files, least_saving=_WORTH_INFLATING)) | uses


def _pygame(runtime: Runtime, bytecode: Bytecode) -> Files:
    wheel = unzip(runtime.read(runtime.wheel))
    return compiled({name: wheel[name] for name in wheel if not name.startswith(_UNUSED_IN_PYGAME)}, bytecode.pygame)


def _stdlib(runtime: Runtime, bytecode: Bytecode) -> Files:
    stdlib = unzip(runtime.read("python_stdlib.zip")) | {
        "sitecustomize.py": page.read_part("sitecustomize.py").encode()
    }
    return compiled({name: stdlib[name] for name in stdlib if not UNUSED_IN_STDLIB.match(name)}, bytecode.stdlib)


def _bundle(
    catalogue: Catalogue, runtime: Runtime, staged: Files, code: GameCode | None
) -> tuple[Files, dict[str, object]]:
    """The runtime and the game as files to download, and the loader's list of them."""
    downloads, bytecode = _Downloads(), precompile(runtime, staged)
    game, stdlib, later = compiled(staged, bytecode.game), _stdlib(runtime, bytecode), []
    for piece in later_pieces(catalogue, game, code):
        files = placed({name: game.pop(name) for name in piece.names}, _GAME, piece.kind)
        later.append(downloads.add_zip(f"later/{piece.kind}.apk", files, piece.needs, piece.wishes))
    # Python reads the rest straight from its zip, if it ever needs one.
    spare = {"lib/stdlib.zip": make_zip({name: stdlib.pop(name) for name in stdlib.keys() - bytecode.stdlib})}
    stdlib = placed(stdlib, _STDLIB, "stdlib") | bytecode.generated
    if bytecode.stdlib and not code:  # It is known what the engine imports, but not what an author's code may.
        later.append(downloads.add_zip("later/python_stdlib.zip", spare))
    else:
        stdlib |= spare
    first = [
        downloads.add_zip("runtime/python_stdlib.zip", stdlib),
        downloads.add_zip(f"runtime/{runtime.wheel}", placed(_pygame(runtime, bytecode), _PACKAGES, "pygame")),
        downloads.add_zip(ARCHIVE, placed(game, _GAME, "game")),
    ]
    parts = {
        "loader": downloads.add("runtime/pyodide.mjs", runtime.read("pyodide.mjs")),
        "glue": downloads.add("runtime/pyodide.asm.js", runtime.read("pyodide.asm.js")),
        "wasm": downloads.add("runtime/pyodide.asm.wasm", with_shared_calls(runtime.read("pyodide.asm.wasm"))),
    }
    return downloads.files, {**parts, "first": first, "later": later}


def _shared_sample_rate(staged: Files) -> int:
    """0 unless every sound has the same. An Ogg Vorbis file gives it in its first header."""
    sounds = (content for name, content in staged.items() if name.lower().endswith(".ogg"))
    rates = {int.from_bytes(ogg[40:44], "little") if ogg[28:35] == b"\x01vorbis" else 0 for ogg in sounds}
    return rates.pop() if len(rates) == 1 else 0


def _licences(runtime: Runtime | None) -> Files:
    texts = {"wickhill.txt": shipped("LICENSE").read_bytes()}
    if runtime is None:
        texts["README.txt"] = shipped("web", "notice-pygbag.txt").read_bytes()
    else:
        versions = {"pyodide": settings.PYODIDE_VERSION, "pygame": runtime.pygame_version}
        texts["README.txt"] = (page.fill(page.read_part("notice-bundled.txt"), versions) + "\n").encode()
        texts |= read_folder(shipped("web", "licences"))
    return {f"licences/{name}": text.replace(b"\r\n", b"\n") for name, text in texts.items()}


def build_site(
    catalogue: Catalogue, runtime: Runtime | None, project: Project | None = None, address: str = ""
) -> Files:
    """With no runtime, the page takes one from pygbag's CDN. `project` has the code of an author's game."""
    staged, icon = stage_game(catalogue, project), covers.icon(catalogue.game)
    packed = pack(staged, page.template("bundled" if runtime else "pygbag"), icon)
    files = {"favicon.png": icon} | _licences(runtime)
    if catalogue.game is not WICKHILL:
        files[page.LOADING_PICTURE] = covers.png_of(covers.title_card(catalogue))
    # The archive is zipped again in either case, because pygbag's holds dates and the file system's order.
    if runtime is None:
        index = page.finish(packed.page, catalogue.game, catalogue.title, address, {})
        return files | {"index.html": index.encode(), ARCHIVE: make_zip(packed.archive)}

    bundle, downloads = _bundle(catalogue, runtime, staged, project.code if project else None)
    values = {
        "downloads": downloads | {"pictures": [name for name in files if name.endswith(".png")]},
        "visited_key": quote(f"{catalogue.save_key}.visited"),
        "sample_rate": _shared_sample_rate(staged),
        "lock": {"info": json.loads(runtime.read("pyodide-lock.json"))["info"], "packages": {}},
        "boot": page.read_part("boot.py"),
    }
    index = page.finish(packed.page, catalogue.game, catalogue.title, address, values)
    return files | bundle | {"index.html": index.encode(), "offline.js": page.read_part("offline.js").encode()}
