"""What comes after the title, and the second visit."""

from platformer.tools.library import campaign
from platformer.tools.web.server import SiteHandler
from tests.browser.helpers import ALL_DOWNLOADED, SUB_PATH, before_title, named, with_main

STORED = """async home => (await (await caches.open(`wickhill ${new URL(home, location)}`)).keys())
  .map(request => request.url.split("/").pop())"""


def withhold(game, start):
    return {name: game.files.pop(name) for name in list(game.files) if name.startswith(SUB_PATH + start)}


def saying(site, word):
    """Another build, which only reports a word."""
    main = f"""import asyncio, js
async def main():
    js.wickhill.report('"{word}"')
    js.wickhill.ready()
    while True:
        await asyncio.sleep(0)
asyncio.run(main())"""
    return with_main(site, main)


def test_the_title_takes_at_most_six_and_a_half_megabytes(site, node):
    assert before_title(site) <= 6.5e6


def test_the_first_level_needs_nothing_more_and_a_linked_level_only_its_own(visit, site):
    game = visit(site, "?probe=1")
    withhold(game, "later/")
    game.load().page.keyboard.press("Enter")
    game.until("wickhill.status.screen === 'play' && wickhill.status.tick > 10")

    game = visit(site, f"?level={campaign().entries[-1].name}&probe=1")
    for kind in "effects", "tune", "workshop", "python_stdlib":
        withhold(game, f"later/{kind}.")
    game.load().until("wickhill.status.screen === 'play' && wickhill.status.tick > 10")


def test_a_linked_level_has_its_sounds_fetched_early_and_other_pieces_paced(visit, site):
    no_frames = "requestAnimationFrame = () => {}; Date.now = () => 1"
    note_pauses = "{ const wait = setTimeout; setTimeout = (then, ms) => ms === 3000 ? paused = true : wait(then, ms) }"
    note_fetches = """{
      const get = fetch;
      window.fetched = [];
      fetch = (url, how) => (fetched.push([String(url), document.body.dataset.state]), get(url, how));
    }"""
    game = visit(site, "?level=the-beacon", [no_frames, note_pauses, note_fetches]).load()
    game.until(f"window.paused || {ALL_DOWNLOADED}")
    later = [(url.split("later/")[1], state) for url, state in game.frame.evaluate("fetched") if "later/" in url]
    assert [name.split(".")[0] for name, _ in later] == ["levels", "backdrop", "tiles", "effects", "tune"]
    assert {state for _, state in later} == {"loading"}


def test_a_screen_waits_with_the_reason_until_its_files_have_come_whole(visit, street):
    game = visit(street, "?probe=1")
    held = withhold(game, "later/workshop.")
    x, y, width, height = game.load().status["tiles"]["Workshop"]
    game.page.mouse.click(2 * x + width, 2 * y + height)
    game.until("wickhill.status.screen === 'waiting' && wickhill.status.download === 'gone'")
    game.files |= {name: content[:-9] + bytes(9) for name, content in held.items()}
    game.until("wickhill.status.download === 'failing'")
    game.files |= held
    game.until("wickhill.status.screen === 'workshop'")
    assert game.state == "running" and not game.errors


def test_a_cut_file_that_the_browser_has_cached_is_fetched_again(visit, street, monkeypatch):
    send = SiteHandler.send_header
    monkeypatch.setattr(
        SiteHandler, "send_header", lambda self, key, value: send(self, key, value.replace("no-cache", "max-age=9999"))
    )
    site = saying(street, "whole")
    name = named(site, ".wasm")
    game = visit(site | {name: site[name][:5000]}).load()
    assert game.state == "error"
    game.files[SUB_PATH + name] = site[name]
    with game.frame.expect_navigation(wait_until="domcontentloaded"):
        game.frame.click("#retry")
    game.until("wickhill.status === 'whole'")


def test_a_reload_while_loading_keeps_the_level_and_the_code(visit, street):
    game = visit(street, "?level=street#CODE", ["window.fetch = () => new Promise(() => {})"], framed=False)
    game.page.goto(game.address)
    game.page.reload()
    assert game.state == "loading"
    assert game.frame.evaluate("[wickhill.query(), wickhill.newFragment()]") == ["?level=street", "#CODE"]


def test_a_second_visit_plays_offline_and_only_a_whole_new_build_replaces_it(visit, street):
    old, new = saying(street, "old"), saying(street, "new")
    game = visit(old, framed=False).load()
    game.until(ALL_DOWNLOADED)
    game.frame.evaluate("navigator.serviceWorker.ready.then(() => {})")
    game.frame.evaluate("caches.open(`wickhill ${new URL('../2/', location)}`).then(other => other.add('offline.js'))")

    def publish(site):
        game.files.clear()
        game.files |= {SUB_PATH + name: content for name, content in site.items()}

    def offline():
        game.page.context.set_offline(True)
        game.server.RequestHandlerClass = lambda *_: None  # The service worker's own requests are cut off too.
        status = game.load().status
        game.until(ALL_DOWNLOADED)
        game.server.RequestHandlerClass = SiteHandler
        game.page.context.set_offline(False)
        return status

    changed = {name: content for name, content in new.items() if old.get(name) != content or "/" not in name}
    publish({name: content for name, content in changed.items() if not name.endswith(".apk")})
    assert game.load().state == "error" and offline() == "old"

    publish(changed)
    assert game.load().status == "new"
    game.until(ALL_DOWNLOADED)
    assert offline() == "new"
    assert [name for name in game.frame.evaluate(STORED, ".") if name.startswith("game.")] == [named(new, ".apk")]
    assert game.frame.evaluate(STORED, "../2/") == ["offline.js"]
