"""Real multi-touch input at a phone's size."""

import itertools

from tests.browser.helpers import playing

BUTTONS = ("left", "right", "up", "down", "jump", "dash", "pause")
PHONE = {"viewport": {"width": 844, "height": 390}, "device_scale_factor": 3, "has_touch": True, "is_mobile": True}


def touched(game):
    assert game.frame.is_visible("#touch-jump"), "a phone has its buttons before the first touch"
    game.advance(5)
    return {name: game.middle(f"#touch-{name}") for name in BUTTONS}


def held(game):
    return set(game.frame.eval_on_selector_all(".held", "buttons => buttons.map(button => button.id.slice(6))"))


def slide(game, fingers, expected):
    game.touch("Move", fingers)
    game.until(f"document.querySelector('#touch-{expected}.held')")  # moves are delivered with the next real frame


def test_run_jump_and_dash_are_held_together_and_a_thumb_slides(visit, street):
    game = playing(visit, street, **PHONE)
    at, start = touched(game), game.status
    game.touch("Start", {1: at["left"]})
    ran = game.advance(20)
    game.touch("Start", {1: at["left"], 2: at["jump"]})
    jumped = game.advance(10)
    game.touch("Start", {1: at["left"], 2: at["jump"], 3: at["dash"]})
    dashed = game.advance(10)
    assert held(game) == {"left", "jump", "dash"}
    assert ran["x"] < start["x"] - 20 and jumped["y"] < start["y"] - 20
    assert jumped["x"] - dashed["x"] > 1.5 * (ran["x"] - jumped["x"]) > 0

    game.touch("End", {2: at["jump"], 3: at["dash"]})
    for name in ("up", "down", "right"):
        slide(game, {1: at[name]}, name)
        assert held(game) == {name}
    turned = game.advance(25)
    assert game.advance(10)["x"] > turned["x"] + 10
    game.touch("End", {})
    assert held(game) == set()
    assert game.page.evaluate("[scrollY, visualViewport.scale]") == [0, 1] and not game.errors


def test_a_tap_between_frames_jumps_and_the_pause_menu_works_by_touch(visit, street):
    game = playing(visit, street, **PHONE)
    at, start = touched(game), game.status
    game.page.touchscreen.tap(*at["jump"])
    assert game.advance(4)["y"] < start["y"]
    game.page.touchscreen.tap(*at["pause"])
    assert game.advance(30)["screen"] == "pause" and not game.frame.is_visible("#touch-jump")
    x, _ = game.middle("#canvas")
    for y in range(40, 390, 8):  # the first item down the middle is the one that resumes
        game.page.touchscreen.tap(x, y)
        if game.advance(2)["screen"] != "pause":
            break
    assert game.status["screen"] == "play" and game.status["tick"] > start["tick"]
    assert game.frame.is_visible("#touch-jump")
    game.page.keyboard.press("ArrowLeft")
    assert not game.frame.is_visible("#touch-jump")


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return across > 0.5 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 0.5


def test_buttons_are_large_apart_and_clear_of_the_notch_whichever_way_a_phone_is_held(visit, street):
    game = playing(visit, street, framed=False, **PHONE)
    touched(game)
    for width, height, side, top, bottom in [
        (844, 390, 47, 0, 21),
        (568, 320, 0, 0, 0),
        (390, 844, 0, 47, 34),
        (320, 568, 0, 0, 0),
    ]:
        game.page.set_viewport_size({"width": width, "height": height})
        insets = {"left": side, "right": side, "top": top, "bottom": bottom}
        game.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        game.until(f"innerWidth === {width}")
        boxes = [game.box(f"#touch-{name}") for name in BUTTONS]
        for box in boxes:
            assert min(box["width"], box["height"]) >= 48
            assert side <= box["left"] and box["right"] <= width - side
            assert top <= box["top"] and box["bottom"] <= height - bottom
        assert not any(itertools.starmap(overlap, itertools.combinations(boxes, 2)))
        assert game.frame.is_visible("#turn") == (height > width)
    long_press = "document.body.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true }))"
    assert game.frame.evaluate(long_press) is False


def on_picture(game, x, y):
    box = game.box("#canvas")
    return box["x"] + x * box["width"] / 480, box["y"] + y * box["height"] / 270


def test_menus_take_a_second_finger_on_its_way_up_and_turning_the_phone_pauses(visit, street):
    game = playing(visit, street, **PHONE)
    game.advance(30)
    orientation = {"type": "landscapeSecondary", "angle": 270}
    metrics = {"width": 844, "height": 390, "deviceScaleFactor": 3, "mobile": True, "screenOrientation": orientation}
    game.devtools.send("Emulation.setDeviceMetricsOverride", metrics)
    game.until("screen.orientation.angle === 270")
    assert game.advance(30)["screen"] == "pause"
    resting, resume = on_picture(game, 40, 200), on_picture(game, 240, 80)
    game.touch("Start", {1: resting})
    game.touch("Start", {1: resting, 2: resume})
    assert game.advance(3)["screen"] == "pause"
    game.touch("End", {2: resume})
    assert game.advance(3)["screen"] == "play" and not game.errors
