"""`wickhill web`: builds the site, serves it to this machine and opens a browser."""

import argparse
import contextlib
import threading
import webbrowser

from platformer.cli.build import add_site_arguments, check_site_out, make_site, save_site, to_release
from platformer.errors import InputError, require_number
from platformer.tools.web.server import SiteServer

# A browser keeps saves by port, so the default is a fixed one.
DEFAULT_PORT = 8000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_site_arguments(parser)
    parser.add_argument("--port", metavar="N", type=int, help=f"default: {DEFAULT_PORT}, or any that is free")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")


def _listen(port: int | None) -> SiteServer:
    if port is None:
        with contextlib.suppress(OSError):
            return SiteServer({}, DEFAULT_PORT)
        return SiteServer({})
    require_number("--port", port, 0, 65535)
    try:
        return SiteServer({}, port)
    except OSError as error:
        raise InputError(f"cannot serve on port {port}: {error.strerror}. Choose another --port.") from None


def run(arguments: argparse.Namespace) -> int:
    if arguments.out:
        check_site_out(arguments.out)
    project, catalogue = to_release(arguments)
    with _listen(arguments.port) as server:
        site = make_site(project, catalogue, arguments)
        if arguments.out:
            save_site(site, arguments.out)
        server.site = site
        print(f"Serving on {server.address} until Ctrl+C", flush=True)
        if not arguments.no_open:
            # Some browsers hold the call until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0
