"""Where the bundled runtime comes from."""

import gzip
import socket
import urllib.request

import pytest
import truststore

from platformer.errors import InputError
from platformer.tools.web import obtain, settings, source_build
from platformer.tools.web.files import read_folder, write_folder
from platformer.tools.web.obtain import obtain_runtime
from platformer.tools.web.runtime import cached_runtime_folder
from platformer.tools.web.server import SiteHandler


@pytest.fixture
def published(hosted, runtime_files):
    hosted |= {f"pyodide/{name}": content for name, content in runtime_files.items()}
    return hosted


def test_a_named_folder_comes_before_the_cache(runtime_dir, runtime_files, monkeypatch):
    write_folder(cached_runtime_folder(), runtime_files)
    assert obtain_runtime(runtime_dir).folder == runtime_dir.resolve()
    assert obtain_runtime().folder == cached_runtime_folder()
    monkeypatch.setenv("WICKHILL_RUNTIME_DIR", str(runtime_dir))
    assert obtain_runtime().folder == runtime_dir.resolve()


def test_published_files_are_downloaded_once(published, runtime_files):
    assert read_folder(obtain_runtime().folder) == runtime_files
    published.clear()
    assert obtain_runtime().pygame_version == "2.5.6.dev2"


def test_a_damaged_cache_is_fetched_again(published, runtime_files):
    write_folder(cached_runtime_folder(), runtime_files | {"pyodide.asm.wasm": b"", "pygame_ce-1-wasm32.whl": b""})
    assert read_folder(obtain_runtime().folder) == runtime_files


@pytest.mark.parametrize("ending", [".wasm", ".json", ".whl"])
def test_a_download_that_does_not_match_its_hash_is_not_kept(published, ending):
    published[next(name for name in published if name.endswith(ending))] += b" "
    with pytest.raises(InputError, match=rf"{ending} does not match its SHA-256.*needs Debian"):
        obtain_runtime()
    assert not cached_runtime_folder().exists()


def test_a_silent_host_is_given_up_on(monkeypatch):
    monkeypatch.setattr(obtain, "TIMEOUT_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("WICKHILL_PYODIDE_URL", f"http://127.0.0.1:{silent.getsockname()[1]}")
        with pytest.raises(InputError, match="timed out"):
            obtain_runtime()


def test_the_source_build_comes_last_and_fills_the_cache(runtime_files, monkeypatch, capsys):
    monkeypatch.setattr(source_build, "what_is_lacking", lambda: "")
    monkeypatch.setattr(source_build, "build_runtime", lambda: runtime_files)
    obtain_runtime()
    assert read_folder(cached_runtime_folder()) == runtime_files
    assert "Could not download" in capsys.readouterr().err


def test_the_source_build_replaces_nothing_in_a_named_folder(tmp_path, monkeypatch, capsys):
    write_folder(tmp_path / "mine", {"pyodide-lock.json": b"{}"})
    monkeypatch.setattr(source_build, "build_runtime", lambda: pytest.fail("the work began"))
    monkeypatch.setattr("sys.argv", ["source_build", str(tmp_path / "mine")])
    assert source_build.main() == 2 and "pyodide-lock.json is there already" in capsys.readouterr().err


def test_the_source_build_says_that_it_needs_debian():
    with pytest.raises(InputError, match="needs Debian"):
        source_build.build_runtime()


@pytest.mark.parametrize(
    ("pattern", "content", "complaint"),
    [
        ("pyodide.mjs", None, "has no pyodide.mjs"),
        ("*.wasm", b"short", "not that of Pyodide"),
        ("*.whl", None, "0 pygame-ce wheels"),
        ("*.whl", b"short", "is damaged"),
    ],
)
def test_a_broken_named_folder_is_an_error_not_a_download(published, runtime_dir, pattern, content, complaint):
    file = next(runtime_dir.glob(pattern))
    file.unlink()
    if content:
        file.write_bytes(content)
    with pytest.raises(InputError, match=complaint):
        obtain_runtime(runtime_dir)


@pytest.mark.parametrize("address", ["127.0.0.1/cdn", "file:///cdn", 'http://127.0.0.1/"><b>', "http://"])
def test_a_setting_must_be_a_plain_web_address(address, monkeypatch):
    monkeypatch.setenv("WICKHILL_PYGBAG_CDN", address)
    with pytest.raises(InputError, match="WICKHILL_PYGBAG_CDN must be"):
        settings.pygbag_cdn()


@pytest.mark.parametrize("encoding", ["gzip", "br"])
def test_a_download_is_decoded_or_refused_by_its_encoding(published, runtime_files, monkeypatch, encoding):
    published |= {name: gzip.compress(content) for name, content in published.items()}
    end_headers = SiteHandler.end_headers
    monkeypatch.setattr(
        SiteHandler, "end_headers", lambda self: (self.send_header("Content-Encoding", encoding), end_headers(self))
    )
    if encoding == "gzip":
        assert read_folder(obtain_runtime().folder) == runtime_files
    else:
        with pytest.raises(InputError, match="sent as 'br'"):
            obtain_runtime()


def test_downloads_trust_the_systems_certificates(published, monkeypatch):
    urlopen, contexts = urllib.request.urlopen, []
    monkeypatch.setattr(
        urllib.request, "urlopen", lambda url, **how: (contexts.append(how["context"]), urlopen(url, **how))[1]
    )
    assert obtain_runtime()
    assert {type(context) for context in contexts} == {truststore.SSLContext}
