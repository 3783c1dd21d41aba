import json

import pytest

from platformer.tools.web import bytecode, source_build
from platformer.tools.web.files import make_zip, sha256, write_folder
from platformer.tools.web.runtime import PYODIDE_HASHES
from tests.browser.helpers import serving
from tests.web.helpers import write_level
from tests.web.small_module import PUBLISHED


@pytest.fixture(scope="session")
def loopback():
    with serving({}) as server:
        yield server


@pytest.fixture(autouse=True)
def hosted(loopback, monkeypatch, tmp_path):
    """What the stand-in for pygbag's CDN (cdn/) and Pyodide's host (pyodide/) holds: at first, nothing."""
    loopback.site = {}
    monkeypatch.setenv("WICKHILL_PYGBAG_CDN", loopback.address + "cdn/")
    monkeypatch.setenv("WICKHILL_PYODIDE_URL", loopback.address + "pyodide/")
    monkeypatch.setenv("WICKHILL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("WICKHILL_RUNTIME_DIR", raising=False)
    monkeypatch.setattr(source_build, "DEBIAN_KEYRING", tmp_path / "not-debian")
    monkeypatch.chdir(tmp_path)
    return loopback.site


@pytest.fixture
def level(tmp_path):
    return write_level(tmp_path / "street.tmj")


@pytest.fixture
def runtime_files(monkeypatch):
    """A few bytes in the shape of a runtime, and taken for the real one."""
    name = "pygame_ce-2.5.6.dev2-cp313-cp313-pyemscripten_2025_0_wasm32.whl"
    wheel = make_zip({"pygame/__init__.py": b"", "pygame/freesansbold.ttf": b"font"})
    lock = {"info": {}, "packages": {"pygame-ce": {"file_name": name, "sha256": sha256(wheel)}}}
    files = {file: file.encode() for file in PYODIDE_HASHES}
    files["pyodide.asm.wasm"] = PUBLISHED
    files |= {"python_stdlib.zip": make_zip({"os.py": b""}), "pyodide-lock.json": json.dumps(lock).encode()}
    for file, content in files.items():
        monkeypatch.setitem(PYODIDE_HASHES, file, sha256(content))
    monkeypatch.setattr(bytecode, "NODE", "no-such-node")
    return files | {name: wheel}


@pytest.fixture
def runtime_dir(runtime_files, tmp_path):
    write_folder(tmp_path / "runtime", runtime_files)
    return tmp_path / "runtime"
