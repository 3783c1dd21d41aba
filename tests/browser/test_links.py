"""A challenge goes to a friend and comes back, each in a browser of their own."""

from platformer.game.code import wrapped
from tests.browser.helpers import MANUAL_CLOCK, playing

_SLOWLY = 15
"""Frames a second. Each is then four ticks, and drawing is most of the cost."""
NO_CLIPBOARD = "delete Navigator.prototype.clipboard;"
SELECTED = "field => document.activeElement === field && field.value.slice(field.selectionStart, field.selectionEnd)"


def choose(game, label):
    x, y, width, height = game.advance(8, _SLOWLY)["tiles"][label]
    game.page.mouse.click(2 * x + width, 2 * y + height)
    game.advance(2)


def finish_and_share(game, dawdle, label):
    """Returns what is selected in the field, and the run's ticks."""
    assert any(game.advance(1)["screen"] == "play" for _ in range(200)), game.status
    game.advance(dawdle, _SLOWLY)
    game.page.keyboard.down("ArrowRight")
    assert any(game.advance(4, _SLOWLY)["screen"] == "results" for _ in range(40)), game.status
    game.page.keyboard.up("ArrowRight")
    choose(game, label)
    return game.frame.eval_on_selector("#text-field", SELECTED), game.status["tick"]


def time_to_beat(game):
    assert any(game.advance(2).get("ready") for _ in range(200)), game.status
    return game.status["to_beat"]


def test_a_link_is_raced_and_a_better_time_comes_back_also_by_pasting_in_a_frame(visit, street):
    sender = playing(visit, street, framed=False)
    link, first = finish_and_share(sender, 10, "Challenge a friend")
    address, code = link.split("#")
    assert address == sender.page.url.split("?")[0]

    friend = visit(street, f"?probe=1#{code}", [MANUAL_CLOCK], framed=False).load()
    assert time_to_beat(friend) == first
    choose(friend, "Play")
    answer, second = finish_and_share(friend, 5, "Send your time back")

    framed = visit(street, "?probe=1", [MANUAL_CLOCK, NO_CLIPBOARD]).load()
    choose(framed, "Open a code")
    framed.page.keyboard.insert_text(f"Beat this: {answer}")
    framed.page.keyboard.press("Enter")
    assert time_to_beat(framed) == second < first
    choose(framed, "Play")
    bare_code, third = finish_and_share(framed, 0, "Send your time back")
    assert bare_code.isalnum()
    framed.frame.evaluate("['right', 'left', 'confirm'].forEach(wickhill.fieldCommand)")
    assert framed.frame.inner_text("#text-copy") == "Copied"

    sender.page.evaluate(
        "code => new Promise(done => { onhashchange = () => done(); location.hash = code })", bare_code
    )
    assert time_to_beat(sender) == third < second
    assert not sender.frame.is_visible("#text") and not sender.errors + friend.errors + framed.errors


def test_a_code_nested_past_the_browsers_stack_is_refused_and_the_game_goes_on(visit, street):
    game = visit(street, f"?probe=1#{wrapped(b'[' * 100_000)}", [MANUAL_CLOCK], framed=False).load()
    assert game.state == "running", game.text
    assert game.advance(30)["screen"] == "title"
