"""Finds a bundled runtime: a named folder, the cache, Pyodide's published files, or a build from source."""

import gzip
import http.client
import io
import json
import shutil
import ssl
import urllib.request
import zlib
from pathlib import Path
from typing import Any

import truststore

from platformer.errors import InputError
from platformer.tools.web import settings, source_build
from platformer.tools.web.files import Files, sha256
from platformer.tools.web.report import say, step
from platformer.tools.web.runtime import PYODIDE_HASHES, Runtime, cached_runtime_folder, local_runtime, store_runtime

TIMEOUT_SECONDS = 8
"""Of silence, not of the whole download: a slow line still finishes."""
LARGEST_FILE = 32_000_000


class DownloadError(Exception):
    pass


def _open(url: str) -> Any:
    """With the system's root certificates: python.org's Python on macOS has none of its own."""
    request = urllib.request.Request(url, headers={"Accept-Encoding": "gzip"})
    return urllib.request.urlopen(
        request, timeout=TIMEOUT_SECONDS, context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    )


def _decoded(body: bytes, encoding: str) -> bytes:
    if encoding == "identity":
        return body
    if encoding != "gzip":
        raise ValueError(f"it was sent as {encoding!r:.40}, though gzip was asked for")
    return gzip.GzipFile(fileobj=io.BytesIO(body)).read(LARGEST_FILE)


def _download(url: str, expected_hash: str) -> bytes:
    body = bytearray()
    try:
        with _open(url) as response:
            size = int(response.headers.get("Content-Length", 0)) or None
            with step(f"Downloading {url}", size) as advance:
                while len(body) <= LARGEST_FILE and (chunk := response.read(1 << 16)):
                    body += chunk
                    advance(len(chunk))
            content = _decoded(bytes(body), response.headers.get("Content-Encoding", "identity").lower())
    except (OSError, http.client.HTTPException, ValueError, EOFError, zlib.error) as error:
        raise DownloadError(f"{url}: {getattr(error, 'reason', error)}") from error
    if sha256(content) != expected_hash:
        raise DownloadError(f"{url} does not match its SHA-256")
    return content


def download_published(address: str) -> Files:
    """Pyodide's files are checked against our hashes, and its lock file then vouches for the wheel."""
    files = {name: _download(address + name, expected) for name, expected in PYODIDE_HASHES.items()}
    wheel = json.loads(files["pyodide-lock.json"])["packages"]["pygame-ce"]
    return files | {wheel["file_name"]: _download(address + wheel["file_name"], wheel["sha256"])}


def obtain_runtime(folder: Path | None = None) -> Runtime:
    if runtime := local_runtime(folder):
        return runtime
    try:
        files = download_published(settings.pyodide_url())
    except DownloadError as error:
        if lack := source_build.what_is_lacking():
            raise InputError(
                f"could not download the browser runtime ({error}), and building it needs {lack}.\n"
                "Check the connection, or pass --runtime-dir or --runtime pygbag."
            ) from None
        say(f"Could not download the browser runtime ({error}).")
        files = source_build.build_runtime()
    shutil.rmtree(cached_runtime_folder(), ignore_errors=True)  # what is there is broken, and may hold another wheel
    return store_runtime(files, cached_runtime_folder())
