"""What an author writes in a thing just works: it is copied, digested and replayed with no code of theirs."""

import enum
import random
from dataclasses import dataclass

import pytest

from platformer import Fixture, Game, InputError, Run, Shot, Thing, Walker
from platformer.game.cues import Burst, Sound
from platformer.game.hidden_state import hidden_state
from platformer.game.replay import Replay, content_hash
from platformer.game.state import Carried
from tests.game.helpers import buttons_of, play, start, street, thing


class Coin(Thing):
    value: int = 10

    def touch(self, run):
        run.state.score += self.value
        run.state.purse.append(self.value)
        run.remove(self)
        run.play("coin.wav")
        run.burst(self)


class Mood(enum.Enum):
    CALM = 1
    CROSS = 2


@dataclass
class Tally:
    seen: int = 0


class Diarist(Thing):
    entries = []

    def start(self, run):
        self.friend, self.mood, self.tally = run.find(Coin)[0], Mood.CALM, Tally()

    def tick(self, run):
        self.entries.append({"at": run.tick, "dice": {run.choice("abc")}})
        del self.entries[:-3]
        self.mood, self.tally.seen = Mood.CROSS, self.tally.seen + 1
        self.friend.value += 1


class Stone(Shot):
    hits = Walker


class Throwing(Run):
    def each_tick(self):
        if self.pressed("throw"):
            self.add(Stone, self.hero.x, self.hero.y - 6, vx=200 * self.hero.facing)


GAME = Game("Trial", things=[Coin, Diarist], rules=Throwing, state={"score": 0, "purse": []}, buttons={"throw": "c"})
LEVEL = street(thing("coin", 60), thing("diarist", -40), thing("walker", 300), thing("coin", 90, value=1))
SCRIPT = "right:50 throw:2 none:70 right:30"


def test_a_class_gives_its_kind_and_properties():
    class GoldCoin(Coin):
        """Worth more."""

        value = 50
        spin: float = 2
        colour: str = "gold"

    described = Game("Trial", things=[GoldCoin]).vocabulary["gold_coin"]
    assert (described.summary, described.defaults) == ("Worth more.", {"value": 50, "spin": 2.0, "colour": "gold"})
    assert [type(value) for value in described.defaults.values()] == [int, float, str]


def test_things_change_each_other_and_the_state():
    run = GAME.start(LEVEL)
    assert "hit" in play(run, SCRIPT)
    (diarist,) = run.find(Diarist)
    assert run.state.purse[0] > 10 and run.state.purse[1:] == [1] and run.state.score == sum(run.state.purse)
    assert (run.count(Coin), run.count(Walker), run.count(Stone), len(diarist.entries)) == (0, 0, 0, 3)
    assert (GAME.state["purse"], Diarist.entries, GAME.start(LEVEL).state.purse) == ([], [], [])


def test_a_run_that_is_copied_at_every_tick_goes_as_one_that_is_not():
    plain, copied = GAME.start(LEVEL), GAME.start(LEVEL)
    for buttons in buttons_of(SCRIPT, ("throw",)):
        before, original, copied = copied.digest(), copied, copied.copy()
        copied.step(buttons)
        plain.step(buttons)
        assert (copied.digest(), copied.progress(), original.digest()) == (plain.digest(), plain.progress(), before)
        play(original, "left:2")
        assert copied.digest() == plain.digest()


def test_the_digest_covers_things_and_state_but_not_cues():
    runs = [GAME.start(LEVEL) for _ in range(4)]
    runs[1].state.purse.append(0)
    runs[2].find(Diarist)[0].tally.seen = 5
    runs[3].shake()
    runs[3].find(Coin)
    first, *others = (run.digest() for run in runs)
    assert [digest == first for digest in others] == [False, False, True]


def test_cues_last_one_tick():
    run = GAME.start(street(thing("coin", 0)))
    run.step(0)
    assert [type(cue) for cue in run.cues] == [Sound, Burst]
    run.step(0)
    assert run.cues == ()


def test_a_replay_holds_own_buttons_the_state_carried_in_and_the_seed():
    before = GAME.start(LEVEL, carried=Carried(seed=7))
    play(before, SCRIPT)
    run = GAME.start(LEVEL, carried=before.carry())
    assert run.state.purse == before.state.purse
    play(run, SCRIPT)
    replay = Replay.loads(Replay.of(run, buttons_of(SCRIPT, ("throw",)), "street").dumps(), "stored")
    assert not replay.divergence(replay.play(GAME, LEVEL))
    assert GAME.start(LEVEL, carried=Carried(seed=8)).random() != GAME.start(LEVEL, carried=Carried(seed=7)).random()


def test_a_replay_names_its_game_and_notices_new_code():
    ours, theirs = Game("Ours"), Game("Theirs")
    ours.id, ours.code_hash, level = "ours", "one", street()
    replay = Replay.of(ours.start(level), [], "street")
    with pytest.raises(InputError, match="another game"):
        replay.start(theirs, level)
    assert replay.doubts(ours, level) == []
    ours.code_hash = "two"
    assert "code has changed" in replay.doubts(ours, level)[0]


@pytest.mark.parametrize("stored", [[], {"seed": "x"}, {"state": {"a": ["set", ["list"]]}}, {"state": {"a": {}}}])
def test_damaged_carried_state_is_refused(stored):
    with pytest.raises(InputError):
        Carried.from_json(stored)


def test_the_hash_covers_text_that_rules_read_but_not_what_is_said():
    def hashed(kind, **properties):
        return content_hash(street(thing(kind, 0, **properties)))

    assert hashed("key", colour="red") != hashed("key", colour="blue")
    assert hashed("talker", text="Hello") == hashed("talker", text="Good day")


def test_things_sleep_far_from_the_hero():
    run = start(thing("walker", 2000), thing("walker", 300))
    play(run, "none:60")
    assert [round(walker.x) for walker in run.find(Walker)] == [2008, 278]


def test_a_thing_that_is_moved_by_hand_is_touched_where_it_is():
    run = GAME.start(street(thing("coin", 60)))
    run.find(Coin)[0].x = -60
    play(run, "right:45")
    assert run.state.score == 0
    play(run, "left:90")
    assert run.state.score == 10


def test_a_solid_thing_blocks_wherever_it_is_until_it_is_not_solid():
    class Wall(Thing):
        solid = True

    run = start(thing("wall", 40, height=64), things=[Wall])
    play(run, "right:60")
    assert run.hero.x == 35
    run.find(Wall)[0].x += 40
    play(run, "right:60")
    assert run.hero.x == 75
    run.find(Wall)[0].solid = False
    play(run, "right:60")
    assert run.hero.x > 150


def test_a_solid_thing_that_moves_carries_the_hero():
    class Raft(Thing):
        solid = True

        def tick(self, run):
            self.x += 0.5

    run = start(thing("raft", -16, width=32), things=[Raft], spawn=(0, -16))
    play(run, "none:100")
    assert (run.hero.x, run.hero.y) == (pytest.approx(50, abs=1), -16)
    play(run, "jump:60")
    assert (run.hero.x, run.hero.y) == (pytest.approx(80, abs=2), -16), "a jump keeps the raft's speed"


class Gambler(Thing):
    def tick(self, run):
        self.luck = random.random()


class Counter(Thing):
    touches = 0

    def touch(self, run):
        Counter.touches += 1
        run.state.score = Counter.touches


@pytest.mark.parametrize("culprit", [Gambler, Counter])
def test_hidden_state_is_named(culprit):
    game = Game("Trial", things=[culprit], state={"score": 0})
    level = street(thing(culprit.kind, 30))
    assert hidden_state(lambda: game.start(level), buttons_of("right:40")).startswith(culprit.__name__)


def test_honest_rules_have_no_hidden_state():
    assert hidden_state(lambda: GAME.start(LEVEL), buttons_of(SCRIPT, ("throw",))) == ""


def test_mistakes_get_the_nearest_right_name():
    class Slime(Thing):
        def update(self, run): ...

    class Tall(Thing):
        height: float = 3

    class Rock(Fixture):
        def touch(self, run):
            self.worn = True

    run = GAME.start(LEVEL)
    for mistake, cure in (
        (lambda: Game("Trial", things=[Slime]), r"test_things.py, line \d+: .*Slime.update.*`tick`"),
        (lambda: Game("Trial", things=[Tall]), "size ="),
        (lambda: Game("Trial", things=[Coin()]), "subclasses of Thing"),
        (lambda: Game("Trial", hurt="checkpoints"), "`checkpoint`"),
        (lambda: Game("Trial", state={"tally": Tally()}), "state.tally cannot be saved"),
        (lambda: setattr(run.state, "scroe", 1), "`score`"),
        (lambda: run.pressed("trow"), "`throw`"),
        (lambda: GAME.start(street(thing("coins", 0))), "`coin`"),
        (lambda: play(start(thing("rock", 0), things=[Rock]), "none:1"), "subclass Thing"),
    ):
        with pytest.raises((InputError, AttributeError), match=cure):
            mistake()


def test_a_run_goes_on_in_an_edited_level_with_what_it_has_taken():
    old = GAME.start(street(thing("coin", 20), thing("coin", 200)))
    play(old, "right:30")
    new = GAME.start(street(thing("coin", -200), thing("coin", 20)))
    new.take_over(old)
    assert (new.hero.x, new.state.score, [coin.x for coin in new.find(Coin)]) == (old.hero.x, 10, [-192])


def test_a_new_sign_changes_no_digest():
    runs = [GAME.start(street(*signs, *LEVEL.things, thing("crate", 400))) for signs in ([], [thing("sign", 90)])]
    for run in runs:
        play(run, "right:50 throw:2 none:5")
    assert runs[0].count(Stone) == 1 and runs[0].digest() == runs[1].digest()
