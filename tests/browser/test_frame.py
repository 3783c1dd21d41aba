"""Being a good guest in another site's page, and keeping a save there."""

from tests.browser.helpers import MANUAL_CLOCK, playing

SAFARI = """Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
navigator.audioSession = { type: "auto" };
delete Navigator.prototype.clipboard;"""
TYPE_OUTSIDE = """if (top === window) addEventListener("DOMContentLoaded", () => {
  const field = document.body.appendChild(Object.assign(document.createElement("input"), { id: "comment" }));
  addEventListener("message", () => field.focus({ preventScroll: true }));
}); else addEventListener("DOMContentLoaded", () => parent.postMessage("loading", "*"));"""


def press(game, *keys):
    for key in keys:
        game.page.keyboard.press(key)
        game.advance(2)
    return game.status["screen"]


def test_the_page_around_the_frame_keeps_its_focus_and_its_wheel(visit, street):
    game = visit(street, "?probe=1", [TYPE_OUTSIDE]).load()
    game.page.keyboard.type("hello")
    assert game.page.input_value("#comment") == "hello"
    game.page.mouse.move(100, 100)
    game.page.mouse.wheel(0, 200)
    game.page.wait_for_function("scrollY > 0")


def test_where_safari_will_forget_it_a_save_is_carried_out_and_in_by_a_real_field(visit, street, tmp_path):
    game = playing(visit, street, SAFARI)
    assert game.frame.evaluate("[wickhill.storageLasts(), navigator.audioSession.type]") == [0, "playback"]
    game.page.keyboard.down("ArrowRight")
    assert game.advance(240)["screen"] == "results"
    game.page.keyboard.up("ArrowRight")
    assert press(game, "ArrowUp", "Enter", "Enter") == "give_text"
    text = game.frame.input_value("#text-field")
    game.frame.click("#text-copy")
    assert game.frame.inner_text("#text-copy") == "Copied"
    with game.page.expect_download() as download:
        game.frame.click("#text-download")
    download.value.save_as(tmp_path / "save.txt")
    assert (tmp_path / "save.txt").read_text() == text
    assert press(game, "Escape") == "save" and press(game, "Escape") == "results"

    later = visit(street, "?probe=1", [MANUAL_CLOCK, SAFARI]).load()
    later.advance(2)
    assert press(later, "ArrowUp", "ArrowUp", "Enter", "ArrowDown", "Enter") == "take_text"
    later.page.keyboard.type("é r")
    later.page.keyboard.press("Enter")
    later.advance(2)
    assert "not a save" in later.frame.inner_text("#text-problem") and later.frame.input_value("#text-field") == "é r"
    later.frame.set_input_files("#text-file", tmp_path / "save.txt")
    later.until("!document.getElementById('text').open")
    assert later.advance(2)["screen"] == "save"
    stored = "Object.entries(localStorage).filter(([key]) => !key.endsWith('backup')).sort()"
    assert later.frame.evaluate(stored) == game.frame.evaluate(stored) and not later.errors + game.errors
    later.frame.evaluate("""wickhill.openField('{"words": {"heading": "Title"}, "text": "Old", "edits": true}')""")
    later.page.keyboard.type("Été\n")
    assert later.frame.evaluate("wickhill.fieldAnswer()") == '"\\u00c9t\\u00e9"'
