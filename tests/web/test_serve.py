"""`wickhill web`."""

import queue
import re
import socket
import threading
import urllib.error
import urllib.request
import webbrowser

import pytest

from platformer.tools.web.server import SiteServer
from tests.web.helpers import wickhill
from tests.web.small_module import REWRITTEN


@pytest.fixture
def serve(level, monkeypatch):
    """Runs the command until the test ends, and returns the address that it opens a browser on."""
    opened, servers, threads = queue.Queue(), [], []
    serve_forever = SiteServer.serve_forever
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(
        SiteServer, "serve_forever", lambda server: (servers.append(server), serve_forever(server, 0.02))
    )

    def start():
        threads.append(threading.Thread(target=wickhill, args=["web", level, "--port", 0], daemon=True))
        threads[0].start()
        return opened.get(timeout=120)

    yield start
    servers[0].shutdown()
    threads[0].join()


def get(url):
    with urllib.request.urlopen(url, timeout=60) as response:
        return response.headers["Content-Type"], response.read()


def test_it_serves_a_site_with_its_own_runtime_and_nothing_else(serve, level, runtime_dir, monkeypatch):
    monkeypatch.setenv("WICKHILL_RUNTIME_DIR", str(runtime_dir))
    address = serve()
    assert address.startswith("http://127.0.0.1:")
    (wasm,) = re.findall(r"runtime/[\w.]+wasm", get(address + "?level=street")[1].decode())
    assert get(address + wasm) == ("application/wasm", REWRITTEN)
    with pytest.raises(urllib.error.HTTPError, match="404"):
        get(address + level.name)


def test_a_port_that_is_taken_or_impossible_is_a_plain_error(level, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert wickhill("web", level, "--no-open", "--port", taken.getsockname()[1]) == 2
    assert "Choose another --port" in capsys.readouterr().err
    assert wickhill("web", level, "--no-open", "--port", 70000) == 2
    assert "--port must be from 0 to 65535" in capsys.readouterr().err


def test_serving_looks_up_no_host_name(monkeypatch):
    monkeypatch.delattr(socket, "getfqdn")
    with SiteServer({}) as server:
        assert server.address == f"http://127.0.0.1:{server.socket.getsockname()[1]}/"
