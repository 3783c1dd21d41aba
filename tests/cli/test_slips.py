"""The ordinary mistakes of an author, and what the commands say of each."""

import pygame
import pytest

from tests.cli.helpers import edit, record
from tests.web.helpers import wickhill

GAME, HERO, COIN = "hero=hero", "Tuning(run_speed=100)", "    value: int = WORTH"


@pytest.fixture
def script(script):
    edit(script, "import Game,", "import Game, Pickup, Run, Sheet,")
    pygame.image.save(pygame.Surface((32, 16)), script.with_name("art.png"))
    return script


@pytest.mark.parametrize(
    ("old", "more", "told"),
    [
        (GAME, ', words={"Pasued": "Pause"}', "line 14: words: no menu says 'Pasued'; did you mean `Paused`?"),
        (GAME, ', words={"Best {time}": "Record {temps}"}', "has no {temps}"),
        (GAME, ', ending="You have {scroe}"', "did you mean `score`?"),
        (GAME, ', sounds={"jmup": "bump"}', "nothing reads `jmup` in sounds; did you mean `jump`?"),
        (GAME, ', backdrop="atr.png"', "there is no file atr.png; did you mean `art.png`?"),
        (HERO, ', idel=Sheet("art.png")[0]', "did you mean `idle`?"),
        (HERO, ', swim=Sheet("art.png", 16, 16)[2]', "line 13: art.png has the cells 0 to 1"),
        (COIN, "\n    soild = True", "nothing reads `soild` in Coin; did you mean `solid`?"),
    ],
)
def test_a_slip_that_raises_nothing_is_warned_of(script, old, more, told, capsys):
    edit(script, old, old + more)
    assert wickhill("levels", script) == 0
    (warning,) = capsys.readouterr().err.splitlines()
    assert warning.startswith("warning: game.py") and told in warning


def test_a_games_own_words_and_names_are_no_slips(script, capsys):
    words = '{"Play": "Jouer", "Throw far": "Lancer", "Help": "Aide"}'
    own = 'buttons={"throw_far": "c"}, title_menu={"Help": "options"}, intro="{throw_far} {move} {score:03}"'
    edit(script, GAME, f"{GAME}, words={words}, {own}")
    edit(script, COIN, f"{COIN}\n    sizes = 1, 2\n\n    def start(self, run):\n        self.value = self.sizes[0]")
    assert wickhill("levels", script) == 0 and not capsys.readouterr().err


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("def touch(self, run)", "def touch(self)", "line 8: Coin.touch is called as `def touch(self, run)`"),
        ("run.remove(self)", "run.leave('tow')", "`tow`, which is no level; did you mean `two`?"),
        ("run.remove(self)", "run.remove(self); run.burst(self, 'blu')", "'blu' is not a colour"),
        ("(Thing):", "(Pickup):\n    adds_to = 'scor'\n\nclass Other(Thing):", "the coin at (78, 208) adds to `scor`"),
        (GAME, "hud=lambda run, picture: run.state.scor", "line 14: AttributeError"),
        (GAME, "hud=lambda run, picture: setattr(run.state, 'score', -1)", "changed the run"),
        ("game = Game(", "class R(Run):\n    def tick(self): ...\ngame = Game(rules=R, title=", "mean `each_tick`?"),
    ],
)
def test_check_meets_a_mistake_before_a_player_does(script, old, new, told, capsys):
    record(script.parent / "levels/one.replay", script, "one")
    edit(script, old, new)
    assert wickhill("check", script, "one") == 2
    assert told in capsys.readouterr().err


def test_the_state_can_be_used_as_the_dict_that_declared_it(script, capsys):
    edit(script, "state.score", 'state["score"]')
    assert wickhill("trace", script, "one", "right:30") == 0
    assert '"score": 10' in capsys.readouterr().out.splitlines()[-1]


@pytest.mark.parametrize(
    ("change", "name"),
    [("global SEEN; SEEN += 1", "SEEN"), ("Coin.seen += 1", "Coin.seen"), ("TALLY['coins'] += 1", "TALLY.coins")],
)
def test_a_global_is_named_even_where_two_plays_agree(script, change, name, capsys):
    edit(script, "class Coin(Thing):", "SEEN, TALLY = 0, {'coins': 0}\nclass Coin(Thing):\n    seen = 0")
    edit(script, "run.remove(self)", f"run.remove(self); {change}")
    record(script.parent / "levels/one.replay", script, "one")
    assert wickhill("check", script, "one") == 2
    assert f"game.py: `{name}` changed in play" in capsys.readouterr().err
