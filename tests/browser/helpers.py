"""Opens a site in Chromium the way itch.io embeds it: in a frame, on another origin, under a sub-path."""

import gzip
import os
import shutil
import threading
from contextlib import ExitStack, contextmanager

from platformer.tools.web.files import make_zip, sha256, unzip
from platformer.tools.web.server import SiteHandler, SiteServer

SUB_PATH = "html/1/"
PATIENCE_MS = 180_000  # tests wait on conditions, never on the clock, so this only has to outlast a busy machine
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
HOST_PAGE = """<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><body style="margin:0;height:3000px">
<iframe src="{}" style="display:block;border:0;width:100vw;height:100vh" allow="autoplay; fullscreen; gamepad">
</iframe>"""
# Display frames come only when advance() is called, and the page's clock moves only with them.
MANUAL_CLOCK = """{
  let now = performance.now(), waiting = [];
  performance.now = () => now;
  window.requestAnimationFrame = callback => waiting.push(callback);
  window.awaitsAFrame = () => waiting.length > 0;
  window.advance = (frames, hertz) => {
    while (frames--) {
      now += 1000 / hertz;
      for (const callback of waiting.splice(0)) callback(now);
    }
  };
}"""
ALL_DOWNLOADED = "document.body.dataset.downloads === 'done'"


def named(site, ending):
    """The full name, with its hash, of one of the files that come before the title."""
    return next(name for name in site if name.endswith(ending) and name.startswith(("runtime/", "game.")))


def before_title(site):
    """Bytes, as a host that compresses would send them."""
    first = (content for name, content in site.items() if not name.startswith(("later/", "licences/")))
    return sum(len(gzip.compress(content, 6)) for content in first)


def with_main(site, source):
    """The site as if it had been built with another main.py."""
    old = named(site, ".apk")
    archive = make_zip(unzip(site[old]) | {"game/assets/main.py": source.encode()})
    old_hash, new_hash = old.split(".")[1], sha256(archive)[:12]
    page = site["index.html"].replace(*(b'"size": %d,' % len(content) for content in (site[old], archive)))
    others = {name: content for name, content in site.items() if name != old}
    return others | {f"game.{new_hash}.apk": archive, "index.html": page.replace(old_hash.encode(), new_hash.encode())}


def find_chromium():
    names = [os.environ.get("WICKHILL_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, filter(None, names))), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)


class _OpenToAnyOrigin(SiteHandler):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


@contextmanager
def serving(files, cross_origin=False):
    with SiteServer(files) as server:
        if cross_origin:
            server.RequestHandlerClass = _OpenToAnyOrigin
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Visit:
    """One visitor's tab. `files` is what the site's server holds, and may be changed while the visit lasts."""

    def __init__(self, browser, site, query="", scripts=(), framed=True, **device):
        self._cleanup = ExitStack()
        self.files = {SUB_PATH + name: content for name, content in site.items()}
        self.server = self._cleanup.enter_context(serving(self.files))
        self._is_stepped = any(MANUAL_CLOCK in script for script in scripts)
        self.address = self.server.address + SUB_PATH + "index.html" + query
        if framed:
            host = {"index.html": HOST_PAGE.format(self.address).encode()}
            self.address = self._cleanup.enter_context(serving(host)).address
        context = browser.new_context(**{"viewport": {"width": 960, "height": 540}} | device)
        self._cleanup.callback(context.close)
        context.set_default_timeout(PATIENCE_MS)
        for script in scripts:
            context.add_init_script(script)
        self.page = context.new_page()
        self.devtools = context.new_cdp_session(self.page)
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def load(self):
        """Loads the page, or loads it again, and waits until the game runs or has failed."""
        self.page.goto(self.address)
        self.until("['running', 'error'].includes(document.body?.dataset.state)")
        if self._is_stepped and self.state == "running":  # Its frames take no time, in which a download could arrive.
            self.until("awaitsAFrame() && !wickhill.awaited?.(JSON.stringify('workshop'))")
        return self

    @property
    def frame(self):
        return self.page.frames[-1]

    @property
    def state(self):
        return self.frame.evaluate("document.body.dataset.state")

    @property
    def status(self):
        return self.frame.evaluate("wickhill.status")

    @property
    def text(self):
        return self.frame.inner_text("body")

    def until(self, condition):
        self.frame.wait_for_function(condition, polling=20)

    def advance(self, frames, hertz=60):
        """With MANUAL_CLOCK: shows this many display frames, and returns the game's status after them."""
        self.frame.evaluate("([frames, hertz]) => advance(frames, hertz)", [frames, hertz])
        assert self.state == "running", self.text
        return self.status

    def box(self, selector):
        return self.frame.eval_on_selector(selector, "element => element.getBoundingClientRect().toJSON()")

    def middle(self, selector):
        box = self.box(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, kind, fingers):
        """Real touch input. `kind` is Start, Move or End; `fingers` maps an id to a point."""
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def playing(visit, site, *scripts, level="street", **device):
    """A level at its first tick, on the manual clock: from here on, a frame at 60 Hz is exactly a tick."""
    game = visit(site, f"?level={level}&probe=1", [MANUAL_CLOCK, *scripts], **device).load()
    game.advance(1)
    return game
