"""The game in a frame on another origin, under a sub-path."""

from urllib.parse import urlsplit

import pytest

from platformer.controller.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP
from platformer.lamplighter import WICKHILL
from platformer.tools.library import campaign
from tests.browser.helpers import MANUAL_CLOCK, playing

KEYS = {LEFT: "ArrowLeft", RIGHT: "ArrowRight", UP: "ArrowUp", DOWN: "ArrowDown", JUMP: "Space", DASH: "x"}
BLOCKED_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("blocked", "SecurityError") }
})"""
GAMEPAD = """
window.pad = { id: "pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0],
               buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
window.plug = connected => {
  navigator.getGamepads = () => [connected ? pad : null];
  dispatchEvent(Object.assign(new Event(connected ? "gamepadconnected" : "gamepaddisconnected"), { gamepad: pad }));
};
window.press = (number, pressed) => { pad.buttons[number] = { pressed, value: Number(pressed) }; pad.timestamp++ };
window.tilt = x => { pad.axes[0] = x; pad.timestamp++ };
"""
# Headless Chromium never hides a tab, so this tells the page what a real one would.
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def route_of(name):
    return campaign().load_route(name)


def test_from_the_title_one_press_starts_play_and_keys_never_scroll_the_host(visit, site):
    game = visit(site, "?probe=1").load()
    assert game.status["screen"] == "title", game.text
    game.page.keyboard.press("Enter")
    game.until("wickhill.status.screen === 'play' && wickhill.status.tick > 30")
    start = game.status
    game.page.keyboard.down("Space")
    game.until(f"wickhill.status.y < {start['y'] - 8}")
    game.page.keyboard.down("ArrowRight")
    game.until(f"wickhill.status.x > {start['x'] + 8}")
    for key in ("ArrowDown", "PageDown", "End", "Space"):
        game.page.keyboard.press(key)
    game.until(f"wickhill.status.tick > {game.status['tick'] + 30}")
    assert game.page.evaluate("scrollY") == 0 and not game.errors
    assert {urlsplit(url.removeprefix("blob:")).hostname for url in game.requests} == {"127.0.0.1"}
    # The page and its icon are asked for again, to be stored for an offline visit.
    files = [url for url in game.requests if not url.endswith((".html", ".png"))]
    assert len(files) == len(set(files)), "a file was downloaded twice"


@pytest.mark.parametrize("place", [8, 15, 30, -1])
def test_a_watched_route_ends_on_the_desktops_digest(visit, site, place):
    catalogue = campaign()
    name = catalogue.entries[place].name
    route = route_of(name)
    status = visit(site, f"?watch={name}&probe=1", [MANUAL_CLOCK]).load().advance(route.ticks // 4 + 5, hertz=15)
    assert status["finished"] and status["digest"] == route.play(WICKHILL, catalogue.load_level(name)).digest()


def test_a_level_finished_with_real_keys_keeps_its_medal_after_a_reload(visit, site):
    name = campaign().entries[0].name
    game, held, route = playing(visit, site, level=name), 0, route_of(name)
    assert game.status["medal"] == ""
    for buttons, ticks in route.script:
        for button, key in KEYS.items():
            if (buttons ^ held) & button:
                (game.page.keyboard.down if buttons & button else game.page.keyboard.up)(key)
        held = buttons
        game.advance(ticks)
    assert (game.status["digest"], game.status["medal"]) == (route.digest, "gold")
    assert game.advance(90)["screen"] == "results"
    assert game.load().status.items() >= {"tick": 0, "medal": "gold"}.items()


def test_a_second_is_sixty_ticks_on_any_display(visit, street):
    game = playing(visit, street)
    for hertz in (30, 60, 144):
        before = game.status["tick"]
        assert game.advance(3 * hertz, hertz)["tick"] - before == pytest.approx(180, abs=1)


def test_a_gamepad_plugged_in_during_play_runs_jumps_and_pauses_when_pulled_out(visit, street):
    game = playing(visit, street, GAMEPAD)
    game.frame.evaluate("plug(true)")
    start = game.advance(5)
    for tilt in (-0.1, -0.6, -1):  # SDL takes an axis's first reading for its resting place
        game.frame.evaluate(f"tilt({tilt})")
        left = game.advance(10)
    game.frame.evaluate("tilt(0), press(15, true), press(0, true)")
    jumped = game.advance(20)
    assert left["x"] < start["x"] - 20 and jumped["x"] > left["x"] and jumped["y"] < start["y"] - 30
    game.frame.evaluate("plug(false)")
    assert game.advance(2)["screen"] == "pause"


def test_with_storage_blocked_a_level_is_still_played_to_its_results(visit, street):
    game = playing(visit, street, BLOCKED_STORAGE)
    game.page.keyboard.down("ArrowRight")
    assert game.advance(200).items() >= {"screen": "results", "finished": True}.items()
    assert not game.errors


def test_a_designers_game_keeps_its_title_as_text_and_its_saves_apart(visit, street, street_catalogue):
    game = playing(visit, street)
    game.page.keyboard.down("ArrowRight")
    game.advance(200)
    keys = game.frame.evaluate("Object.keys(localStorage)")
    assert keys and all(key.startswith(street_catalogue.save_key + ".") for key in keys)
    assert game.frame.title() == street_catalogue.title and not game.frame.query_selector("img")


def test_sound_starts_at_the_first_gesture_and_a_hidden_tab_stops_it_and_the_game(visit, street):
    game = playing(visit, street)
    game.advance(5)
    game.page.keyboard.press("ArrowLeft")
    game.until("wickhill.audioContext().state === 'running'")
    tick = game.status["tick"]
    game.frame.evaluate(HIDE, True)
    game.until("wickhill.audioContext().state === 'suspended'")
    game.frame.evaluate(HIDE, False)
    game.until("wickhill.audioContext().state === 'running'")
    assert game.advance(1, hertz=1 / 60).items() >= {"screen": "pause", "tick": tick}.items()
