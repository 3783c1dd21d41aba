"""Builds the bundled runtime from package registries alone: `python -m platformer.tools.web.source_build [DIR]`.

Pyodide comes from npm, Emscripten from conda-forge, pygame-ce's source from PyPI and SDL's from Debian 12,
each through its ordinary client as this machine has it set up. Without DIR, it fills the user's cache.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from platformer.errors import InputError
from platformer.files import Kind, check_output, write_file
from platformer.tools.web import settings
from platformer.tools.web.files import Files, make_zip, read_folder, write_folder
from platformer.tools.web.report import say, step
from platformer.tools.web.runtime import PYODIDE_HASHES, cached_runtime_folder, open_runtime, store_runtime

# These must agree with the Emscripten and the Python that Pyodide's lock file names.
EMSCRIPTEN, PYTHON, WHEEL_TAG = "4.0.9", "3.13", "cp313-cp313-pyemscripten_2025_0_wasm32"
PYGAME = "2.5.7"  # the release that pygbag 0.9.3 serves
DEBIAN_KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
DEBIAN_SOURCES = ("libsdl2", "libsdl2-image", "libsdl2-mixer", "libsdl2-ttf", "freetype")
SDL_FOLDERS = """. atomic audio audio/emscripten audio/disk audio/dummy cpuinfo dynapi events file
haptic haptic/dummy hidapi joystick joystick/emscripten power power/emscripten render
render/software render/opengles2 sensor sensor/dummy stdlib thread thread/generic timer timer/unix
video video/emscripten video/dummy video/yuv2rgb loadso/dlopen filesystem/emscripten locale
locale/emscripten misc misc/emscripten"""
FREETYPE_UNITS = """base/ftsystem base/ftinit base/ftdebug base/ftbase base/ftbbox base/ftbitmap
base/ftglyph base/ftstroke base/ftsynth base/ftmm autofit/autofit bdf/bdf cache/ftcache cff/cff
cid/type1cid gzip/ftgzip lzw/ftlzw pcf/pcf pfr/pfr psaux/psaux pshinter/pshinter psnames/psnames
raster/raster sdf/sdf sfnt/sfnt smooth/smooth svg/svg truetype/truetype type1/type1 type42/type42
winfonts/winfnt"""
COMPILE_FLAGS = "-O2 -w -DNDEBUG -fPIC -fwasm-exceptions -fwrapv-pointer -sSUPPORT_LONGJMP=wasm -sUSE_SDL=0"
# -O0 at link time only skips wasm-opt, which conda-forge pins too old for this Emscripten.
LINK_FLAGS = "-O0 -g0 -fwasm-exceptions -sSIDE_MODULE=2 -sWASM_BIGINT -sEXPORTED_FUNCTIONS=_PyInit_base"

Unit = tuple[Path, list[str]]
"""A C file and its flags."""


@dataclass(frozen=True, slots=True)
class _Workshop:
    """The scratch folders, and commands run with the toolchain first on their PATH."""

    toolchain: Path
    sources: Path
    include: Path
    objects: Path

    def run(self, *command: str | Path, cwd: Path | None = None) -> str:
        path = f"{self.toolchain / 'bin'}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(
            command,
            cwd=cwd,
            env=os.environ | {"PATH": path},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            log = self.objects.with_name("failure.log")
            write_file(log, f"{command}\n{done.stdout}\n{done.stderr}")
            raise InputError(f"building the browser runtime stopped at `{Path(command[0]).name}`; see {log}")
        return done.stdout


def what_is_lacking() -> str:
    """What this machine lacks for the build, in words; empty if nothing."""
    if not (DEBIAN_KEYRING.is_file() and shutil.which("apt-get")):
        return "Debian"
    return " and ".join(tool for tool in ("micromamba", "npm", "node") if not shutil.which(tool))


def _install_toolchain(shop: _Workshop) -> None:
    if (shop.toolchain / "bin/unearth").exists():
        return
    shutil.rmtree(shop.toolchain, ignore_errors=True)
    packages = f"emscripten={EMSCRIPTEN}", f"python={PYTHON}", "cython", "pip"
    shop.run("micromamba", "create", "-y", "-p", shop.toolchain, "-c", "conda-forge", *packages)
    # `pip download` would configure a native build just to fetch the source.
    shop.run(shop.toolchain / "bin/python", "-m", "pip", "install", "unearth")


def _download_debian_sources(shop: _Workshop) -> None:
    """Uses a source list of its own on this machine's mirror, so that the system's apt stays untouched."""
    folder = shop.sources
    targets = shop.run("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)").split()
    mirror = next((uri for uri in targets if uri.rstrip("/").endswith("/debian")), None)
    if mirror is None:
        raise InputError("building the browser runtime needs Debian, but apt's sources name no Debian mirror")
    (folder / "lists/partial").mkdir(parents=True)
    source_list = folder / "sources.list"
    write_file(source_list, f"deb-src [signed-by={DEBIAN_KEYRING}] {mirror} bookworm main\n")
    places = {
        "Etc::sourcelist": source_list,
        "Etc::sourceparts": "-",
        "State::lists": folder / "lists",
        "Cache": folder,
    }
    options = [f"-oDir::{name}={place}" for name, place in places.items()]
    shop.run("apt-get", *options, "update")
    shop.run("apt-get", *options, "source", "--download-only", *DEBIAN_SOURCES, cwd=folder)


def _download_sources(shop: _Workshop) -> None:
    folder = shop.sources
    if (folder / "complete").exists():
        return
    shutil.rmtree(folder, ignore_errors=True)
    _download_debian_sources(shop)
    shop.run("npm", "pack", f"pyodide@{settings.PYODIDE_VERSION}", cwd=folder)
    shop.run("unearth", "--no-binary", f"pygame-ce=={PYGAME}", "--download", folder)
    for archive in [*folder.glob("*.orig.tar.?z"), *folder.glob("*.tgz"), *folder.glob("pygame_ce-*.tar.gz")]:
        shop.run("tar", "xf", archive, cwd=folder)
    write_file(folder / "complete", "")


def _write_python_headers(shop: _Workshop) -> None:
    """The toolchain's own headers, with pyconfig.h rewritten from Pyodide's settings."""
    write_folder(shop.include, read_folder(shop.toolchain / f"include/python{PYTHON}"))
    dump = "import json, sysconfig; json.dumps(sysconfig.get_config_vars())"
    script = f"require('./package').loadPyodide().then(python => console.log(python.runPython('{dump}')))"
    values = json.loads(shop.run("node", "-e", script, cwd=shop.sources))
    config = shop.include / "pyconfig.h"
    names = sorted(set(re.findall(r"#\s*(?:define|undef) (\w+)", config.read_text(encoding="utf-8"))))
    defines = "".join(f"#define {name} {values[name]}\n" for name in names if values.get(name))
    write_file(config, f"#pragma once\n#define _GNU_SOURCE 1\n{defines}")


def _translate_cython(shop: _Workshop, pygame: Path, name: str) -> Path:
    translated = shop.objects / f"sdl2_{name}.c"
    source = pygame / f"cython/pygame/_sdl2/{name}.pyx"
    shop.run("cython", "-3", "--module-name", f"pygame._sdl2.{name}", "-I", pygame / "cython", source, "-o", translated)
    return translated


def _units(shop: _Workshop) -> list[Unit]:
    libraries = "SDL2", "SDL2_image", "SDL2_mixer", "SDL2_ttf", "freetype"
    sdl, image, mixer, ttf, freetype = (next(shop.sources.glob(f"{name}-2*/")) for name in libraries)
    pygame = shop.sources / f"pygame_ce-{PYGAME}/src_c"
    major, minor, patch = PYGAME.split(".")
    groups: list[tuple[list[Path], str, list[Path]]] = [
        (
            [pygame / name for name in ("base.c", "bitmask.c", "rotozoom.c", "SDL_gfx/SDL_gfxPrimitives.c")]
            + [_translate_cython(shop, pygame, name) for name in ("audio", "mixer", "sdl2", "video")],
            f"-DBUILD_STATIC=1 -DPG_MAJOR_VERSION={major} -DPG_MINOR_VERSION={minor} -DPG_PATCH_VERSION={patch}"
            ' -DPG_VERSION_TAG=""',
            [shop.include, pygame, pygame / "include", image, mixer / "include", ttf, freetype / "include"],
        ),
        (
            [file for folder in SDL_FOLDERS.split() for file in sorted((sdl / "src" / folder).glob("*.c"))],
            "",
            [sdl / "src/video/khronos"],
        ),
        (
            [file for file in sorted(image.glob("IMG*.c")) if file.stem not in ("IMG_xxx", "IMG_WIC")],
            "-DUSE_STBIMAGE -DLOAD_PNG -DLOAD_JPG -DLOAD_BMP -DLOAD_GIF",
            [],
        ),
        (
            sorted([*mixer.glob("src/*.c"), *mixer.glob("src/codecs/*.c")]),
            "-DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB",
            [mixer / "include", mixer / "src", mixer / "src/codecs"],
        ),
        ([ttf / "SDL_ttf.c"], "-DTTF_USE_HARFBUZZ=0", [freetype / "include"]),
        (
            [freetype / f"src/{unit}.c" for unit in FREETYPE_UNITS.split()],
            "-DFT2_BUILD_LIBRARY",
            [freetype / "include"],
        ),
    ]
    return [
        (file, [*defines.split(), *(f"-I{folder}" for folder in [sdl / "include", *folders])])
        for files, defines, folders in groups
        for file in files
    ]


def _compile_module(shop: _Workshop, units: list[Unit]) -> Path:
    def compile_unit(number: int, unit: Unit) -> Path:
        file, flags = unit
        compiled = shop.objects / f"{number}.o"
        # The builder's home folder must not end up in a published game.
        hide_paths = f"-ffile-prefix-map={shop.sources.parent}=."
        shop.run("emcc", "-c", file, "-o", compiled, hide_paths, *COMPILE_FLAGS.split(), *flags)
        advance(1)
        return compiled

    with step(f"Compiling {len(units)} files", len(units)) as advance, ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(compile_unit, range(len(units)), units))
    module = shop.objects / "base.cpython-313-wasm32-emscripten.so"
    with step("Linking"):
        shop.run("emcc", *objects, next(shop.toolchain.rglob("pic/libhtml5.a")), *LINK_FLAGS.split(), "-o", module)
    return module


def _wheel(python_files: Path, module: Path) -> bytes:
    files = {
        f"pygame/{file.relative_to(python_files).as_posix()}": file.read_bytes()
        for file in python_files.rglob("*")
        if file.suffix in (".py", ".ttf", ".bmp") and not file.parent.name.startswith("__")
    }
    info = f"pygame_ce-{PYGAME}.dist-info"
    files[f"pygame/{module.name}"] = module.read_bytes()
    files[f"{info}/METADATA"] = f"Metadata-Version: 2.1\nName: pygame-ce\nVersion: {PYGAME}\n".encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {WHEEL_TAG}\n".encode()
    return make_zip(files)


def build_runtime() -> Files:
    """The scratch folder is kept after a failure, so that the next try starts with its downloads."""
    if lack := what_is_lacking():
        raise InputError(f"building the browser runtime needs {lack}; `wickhill build` can download one instead")
    scratch = settings.cache_folder() / "source-build"
    say(f"Building the browser runtime from source: a few minutes, and 2.2 GB in {scratch} until it is done.")
    shop = _Workshop(*(scratch / name for name in ("toolchain", "sources", "include", "objects")))
    shop.objects.mkdir(parents=True, exist_ok=True)
    with step("Installing Emscripten"):
        _install_toolchain(shop)
    with step("Downloading sources"):
        _download_sources(shop)
    with step("Preparing headers and bindings"):
        _write_python_headers(shop)
        shop.run("embuilder", "--pic", "build", "libhtml5")
        units = _units(shop)
    wheel = _wheel(shop.sources / f"pygame_ce-{PYGAME}/src_py", _compile_module(shop, units))
    files = {name: (shop.sources / "package" / name).read_bytes() for name in PYODIDE_HASHES}
    shutil.rmtree(scratch)
    return files | {f"pygame_ce-{PYGAME}-{WHEEL_TAG}.whl": wheel}


def _refuse_to_replace(folder: Path) -> None:
    for path in (*(folder / name for name in PYODIDE_HASHES), *folder.glob("*.whl")):
        check_output(path, Kind("part of a whole runtime", lambda _: False))


def main() -> int:
    parser = argparse.ArgumentParser(description="Build the bundled browser runtime from source, unless it is there.")
    parser.add_argument("folder", metavar="DIR", nargs="?", type=Path, default=cached_runtime_folder())
    folder = parser.parse_args().folder
    try:
        open_runtime(folder)
    except InputError:
        try:
            if folder != cached_runtime_folder():
                _refuse_to_replace(folder)
            store_runtime(build_runtime(), folder)
        except (InputError, OSError) as error:
            say(f"wickhill: {error}")
            return 2
    print(folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
