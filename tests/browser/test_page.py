"""Loading, failing, and fitting the screen."""

import io

import pytest
from PIL import Image

from platformer.tools.web.page import read_part
from tests.browser.helpers import SUB_PATH, named, playing, with_main

WATCH_PROGRESS = """window.shown = [];
new MutationObserver(changes => shown.push(...changes.map(change => Number(change.oldValue))))
  .observe(document, { subtree: true, attributeFilter: ["aria-valuenow"], attributeOldValue: true });"""


def test_a_failed_download_is_named_and_a_retry_starts_the_same_level_with_real_progress(visit, street):
    game = visit(street, "?level=street&probe=1", [WATCH_PROGRESS])
    name = named(street, ".wasm")
    wasm = game.files.pop(SUB_PATH + name)
    assert game.load().state == "error" and name in game.text and "HTTP 404" in game.text
    game.files[SUB_PATH + name] = wasm
    with game.frame.expect_navigation(wait_until="domcontentloaded"):
        game.frame.click("#retry")
    game.until("document.body.dataset.state === 'running'")
    assert game.status["level"] == "street" and not game.frame.is_visible("#retry")
    shown = game.frame.evaluate("shown")
    assert shown == sorted(shown) and len(set(shown)) > 5


@pytest.mark.parametrize("ending", [".mjs", ".js", ".wasm", ".zip", ".whl", ".apk"])
def test_any_file_cut_short_is_named_on_the_page(visit, street, ending):
    name = named(street, ending)
    game = visit(street | {name: street[name][:5000]}).load()
    assert game.state == "error" and name in game.text and game.frame.is_visible("#retry")


@pytest.mark.parametrize(
    ("before", "heading"), [("pass", "could not start"), ("wickhill.ready(); await asyncio.sleep(0)", "has stopped")]
)
def test_a_python_error_is_shown_as_text(visit, street, before, heading):
    main = f"async def main():\n {before}\n raise ValueError('<b>no wick</b>')\n"
    game = visit(with_main(street, f"import asyncio\nfrom js import wickhill\n{main}asyncio.run(main())")).load()
    game.until("document.body.dataset.state === 'error'")
    assert heading in game.text and "ValueError: <b>no wick</b>" in game.text and 'main.py", line 5' in game.text


def test_a_start_compiles_no_module(visit, street, node):
    main = """
import inspect, sys, js, platformer.__main__, platformer.app.browser, platformer.app.screens.play
specs = [inspect.getattr_static(module, "__spec__", None) for module in list(sys.modules.values())]
js.wickhill.fail(" ".join(f"{type(spec.loader).__name__}:{spec.name}:{spec.origin}" for spec in specs if spec))
"""
    loaded = [word.split(":") for word in visit(with_main(street, main)).load().text.split() if word.count(":") == 2]
    bundled = {name for loader, name, _ in loaded if loader == "Bundles"}
    assert {"platformer.app.browser", "pygame", "json"} <= bundled
    assert not [name for _, name, file in loaded if file.endswith(".py") and name not in bundled]
    assert not [name for _, name, _ in loaded if name.startswith(("asyncio.", "pyodide.webloop"))]


def test_the_rest_of_the_standard_library_can_be_imported_once_it_has_come(visit, street, node):
    main = """import asyncio, js
async def main():
    js.wickhill.ready()
    while js.document.body.getAttribute("data-downloads") != "done":
        await asyncio.sleep(0)
    import colorsys, json.tool
    js.wickhill.report(str(len("é".encode("utf-32")) + colorsys.rgb_to_hsv(1, 0, 0)[2]))
    await asyncio.sleep(0)
asyncio.run(main())"""
    game = visit(with_main(street, main)).load()
    game.until("wickhill.status || document.body.dataset.state === 'error'")
    assert game.status == 9, game.text


@pytest.mark.parametrize(
    ("width", "height", "ratio", "scale"), [(1920, 1080, 2, 8), (800, 480, 1.25, 2), (700, 700, 1, 700 / 480)]
)
def test_the_picture_fills_the_frame_with_crisp_pixels(visit, street, width, height, ratio, scale):
    game = playing(visit, street, viewport={"width": width, "height": height}, device_scale_factor=ratio)
    box = {side: length * ratio for side, length in game.box("#canvas").items()}
    assert (box["width"], box["height"]) == pytest.approx((480 * scale, 270 * scale), abs=1)
    assert box["left"] == pytest.approx((width * ratio - box["width"]) / 2, abs=1)
    shot = Image.open(io.BytesIO(game.page.screenshot())).convert("RGB")
    picture = shot.crop([round(box[side]) for side in ("left", "top", "right", "bottom")])
    drawn = game.frame.evaluate(
        "[...new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 480, 270).data.buffer))]"
    )
    shown = {red | green << 8 | blue << 16 | 255 << 24 for _, (red, green, blue) in picture.getcolors(1 << 24)}
    assert len(shown) > 10 and shown <= set(drawn), "smoothing has made new colours"


def test_every_pixel_is_made_opaque_at_any_size_and_after_memory_has_grown(browser):
    with browser.new_page() as page:
        page.add_script_tag(content=read_part("pixels.js"))
        shown, around = page.evaluate("""() => {
          const memory = new WebAssembly.Memory({ initial: 1 }), shown = [];
          const present = presenter({ putImageData: picture => shown.push([...picture.data]) }, memory, 4, 3, 3);
          for (const shade of [1, 2]) {
            new Uint8Array(memory.buffer).fill(shade);
            present();
            memory.grow(1);
          }
          return [shown, [3, 43].map(at => new Uint8Array(memory.buffer)[at])];
        }""")
    assert (shown, around) == ([[1, 1, 1, 255] * 9, [2, 2, 2, 255] * 9], [2, 2])


def test_fullscreen_is_offered_only_where_it_exists(visit, street):
    game = playing(visit, street)
    game.page.keyboard.press("ArrowLeft")
    assert game.frame.evaluate("wickhill.toggleFullscreen(), wickhill.canFullscreen()") == 1
    game.until("wickhill.isFullscreen()")
    iphone = "delete Document.prototype.fullscreenEnabled; delete Element.prototype.requestFullscreen"
    game = playing(visit, street, iphone)
    assert game.frame.evaluate("wickhill.toggleFullscreen(), wickhill.canFullscreen()") == 0
    assert game.advance(2)["screen"] == "play" and not game.errors
