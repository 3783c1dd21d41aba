"""From a catalogue of levels to the files of a site."""

import json

from platformer.game.catalogue import Catalogue
from platformer.lamplighter import WICKHILL
from platformer.paths import shipped
from platformer.tools import covers
from platformer.tools.project import Project
from platformer.tools.web import page, settings
from platformer.tools.web.browser_imports import UNUSED_IN_STDLIB
from platformer.tools.web.bytecode import Bytecode, compiled, precompile
from platformer.tools.web.files import Files, make_zip, read_folder, sha256, unzip
from platformer.tools.web.pack import ARCHIVE, ARCHIVE_ROOT, pack
from platformer.tools.web.runtime import Runtime
from platformer.tools.web.stage import stage_game

# The game has a font of its own, and pygame's is under the GPL. Pyodide's wheel also carries examples and tests.
_UNUSED_IN_PYGAME = ("pygame/freesansbold.ttf", "pygame/pygame_icon_mac.bmp", "pygame/examples/", "pygame/tests/")


def _runtime_files(runtime: Runtime, bytecode: Bytecode) -> dict[str, tuple[str, bytes]]:
    """Each file's name and content, by its part in the loader."""
    wheel = unzip(runtime.read(runtime.wheel))
    wheel = {name: content for name, content in wheel.items() if not name.startswith(_UNUSED_IN_PYGAME)}
    stdlib = unzip(runtime.read("python_stdlib.zip"))
    stdlib = {name: content for name, content in stdlib.items() if not UNUSED_IN_STDLIB.match(name)}
    copied = {"loader": "pyodide.mjs", "glue": "pyodide.asm.js", "wasm": "pyodide.asm.wasm"}
    return {part: (f"runtime/{name}", runtime.read(name)) for part, name in copied.items()} | {
        "stdlib": ("runtime/python_stdlib.zip", make_zip(compiled(stdlib, bytecode.stdlib))),
        "pygame": (f"runtime/{runtime.wheel}", make_zip(compiled(wheel, bytecode.pygame))),
    }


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

    bytecode = precompile(runtime, staged)
    archive = compiled(packed.archive, {ARCHIVE_ROOT + name: content for name, content in bytecode.game.items()})
    parts = _runtime_files(runtime, bytecode) | {"game": (ARCHIVE, make_zip(archive))}
    values = {
        # The hash keeps a browser from mixing cached files of an older build with this one's.
        "downloads": {
            part: {"url": f"{name}?{sha256(content)[:8]}", "size": len(content)}
            for part, (name, content) in parts.items()
        },
        "lock": {"info": json.loads(runtime.read("pyodide-lock.json"))["info"], "packages": {}},
        "boot": page.read_part("boot.py"),
    }
    index = page.finish(packed.page, catalogue.game, catalogue.title, address, values)
    return files | dict(parts.values()) | {"index.html": index.encode()}
