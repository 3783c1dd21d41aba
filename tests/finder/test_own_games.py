"""Games that tell the finder nothing: it learns their rules by trial."""

import random
import textwrap
from dataclasses import replace

import pytest

from platformer import JUMP, Bullet, Game, Hero, InputError, Move, Run, Shot, Thing, Tuning, Walker
from platformer.collision.rows import shapes_of_rows
from platformer.finder.allowance import Allowance
from platformer.finder.proof import Finder
from platformer.game.state import NEW_GAME
from platformer.level.level import Level, Placement

SMALL = Tuning(height=14, dash=False, wall_jump=False)


class Coin(Thing):
    def touch(self, run):
        run.state.score += 10
        run.remove(self)


class Beetle(Walker):
    def touch(self, run):
        if run.hero.came_down_on(self):
            run.hero.bounce(height=36)
            run.remove(self)
        else:
            run.hurt(self)


class Hedgehog(Walker):
    size = (16, 30)


class Stone(Shot):
    hits = Hedgehog


class Throwing(Run):
    def each_tick(self):
        self.state.clock += 1
        self.state.reload = max(0, self.state.reload - 1)
        if self.pressed("throw") and not self.state.reload:
            self.state.reload = 30
            self.add(Stone, self.hero.x, self.hero.y - 6, vx=self.hero.facing * 220, seconds=0.6)

    def on_hurt(self):
        self.state.lives -= 1


def level_of(game, picture, letters, tile=16, name="test"):
    rows = textwrap.dedent(picture).strip("\n").splitlines()
    letters = {
        "E": ("exit", {}),
        **{key: (value, {}) if isinstance(value, str) else value for key, value in letters.items()},
    }
    placed, spawn = [], None
    for row, text in enumerate(rows):
        for column, letter in enumerate(text):
            x, y = (column + 0.5) * tile, (row + 1) * tile
            if letter == "P":
                spawn = x, y
            elif letter in letters:
                kind, properties = letters[letter]
                width, height = game.vocabulary[kind].size
                rect = x - width / 2, y - height, x + width / 2, y
                placed.append(Placement(kind, rect, game.vocabulary[kind].checked(properties)))
    shapes, bottom = shapes_of_rows(rows, tile, dict.fromkeys([*letters, "P", " "]))
    return Level(name, (0, 0, tile * max(map(len, rows)), bottom), spawn, tuple(shapes), things=tuple(placed))


def won(game, level, ticks=40_000, carried=NEW_GAME, **options):
    finding = Finder(game, level, carried=carried).route(Allowance(ticks=ticks), **options)
    assert finding.replay, finding.outcome.missed
    return finding.replay.play(game, level)


def test_coins_walkers_a_thrown_stone_and_a_far_key():
    state = {"score": 0, "lives": 3, "clock": 0, "reload": 0}
    game = Game(
        "t", hero=Hero(SMALL), things=[Coin, Beetle, Hedgehog], rules=Throwing, state=state, buttons={"throw": "c"}
    )
    picture = """
        ##################################################
        #      ########                          #       #
        #      ########       o o o                      #
        #                                                #
        # K        H     o  B      B   o o o   P D  B  E #
        ##################################################
    """
    run = won(game, level_of(game, picture, {"o": "coin", "B": "beetle", "H": "hedgehog", "K": "key", "D": "door"}))
    assert (run.finished, run.state.lives, run.count(Hedgehog)) == (True, 3, 0)


class Glide(Move):
    state = "glide"
    buttons = (JUMP,)

    def start(self, hero):
        return hero.held & JUMP and hero.vy > 0

    def step(self, hero):
        hero.vy = min(hero.vy, 120)
        return hero.held & JUMP and not hero.grounded


class Wings(Thing):
    def touch(self, run):
        run.hero.moves += (Glide(),)
        run.remove(self)


class Boots(Thing):
    def touch(self, run):
        run.hero.tuning = replace(run.hero.tuning, air_jumps=1)
        run.state.boots = True
        run.remove(self)


LARGE = Game(
    "t",
    levels=["one.tmx", "two.tmx"],
    hero=Hero(SMALL.scaled(4)),
    things=[Wings, Boots],
    state={"boots": False},
    hurt="knockback",
    size=(1280, 720),
)


def test_a_portal_leads_to_wings_that_cross_a_chasm():
    picture = """
        #######
        #     #
        #W  O #
        #######
        .
        .O    P                E
        ########             ####
        .
    """
    level = level_of(LARGE, picture, {"W": "wings", "O": ("portal", {"button": "up"})}, 64)
    assert won(LARGE, level).finished


def test_boots_that_change_the_tuning_are_fetched_for_a_cliff():
    level = level_of(LARGE, "..........E\n" + "........####\n" * 4 + "B....P..####\n############", {"B": "boots"}, 64)
    assert won(LARGE, level).finished


def test_a_power_is_taken_along_for_the_next_map():
    level = level_of(LARGE, "B....P...O\n##########", {"B": "boots", "O": ("portal", {"to": "two"})}, 64, "one")
    assert not won(LARGE, level).state.boots
    assert dict(won(LARGE, level, for_later=True).carry().state) == {"boots": True}


ARENA = """
    ####################
    #                  #
    #   o    B     o   #
    #  ----------- --  #
    #                  #
    #o     P     B    o#
    ####################
"""


def arena(rule, picture=ARENA, things=()):
    rules = type("Rules", (Run,), {"each_tick": rule})
    game = Game("t", hero=Hero(SMALL), things=[Coin, Beetle, *things], rules=rules, state={"score": 0, "time": 0})
    return game, level_of(game, picture, {"o": "coin", "B": "beetle"})


@pytest.mark.parametrize("prey", [Coin, Beetle])
def test_one_screen_is_won_by_clearing_it(prey):
    run = won(*arena(lambda run: run.count(prey) or run.win()))
    assert (run.finished, run.count(prey)) == (True, 0)


def test_one_screen_is_won_by_staying_alive():
    def rule(run):
        run.state.time += 1
        if run.state.time == 600:
            run.win()

    assert won(*arena(rule)).tick == 600


def test_coins_that_appear_one_after_another_are_followed():
    def rule(run):
        if run.state.score >= 40:
            run.win()
        elif not run.count(Coin) and run.tick % 30 == 0:
            run.add(Coin, run.random(40, 280), 96)

    assert won(*arena(rule, ARENA.replace("o", " ").replace("B", " "))).state.score == 40


def test_an_exit_that_wants_three_coins_gets_them():
    class Toll(Thing):
        kind = "exit"

        def touch(self, run):
            if run.state.score >= 30:
                run.win(self)

    assert won(*arena(lambda run: None, ARENA.replace("P  ", "P E"), [Toll])).state.score >= 30


def test_a_level_that_nothing_wins_has_no_route():
    game = Game("t")
    assert Finder(game, level_of(game, "P..\n###", {})).route(Allowance(ticks=1000)) is None


def test_hidden_state_is_named():
    class Jitter(Thing):
        def tick(self, run):
            self.x += random.random()

    game = Game("t", things=[Jitter])
    with pytest.raises(InputError, match="Jitter"):
        Finder(game, level_of(game, "P.J..E\n######", {"J": "jitter"})).route(Allowance(ticks=1000))


def test_a_route_may_end_with_the_press_that_enters_a_portal():
    level = level_of(LARGE, "P...O\n#####", {"O": ("portal", {"to": "two", "button": "up"})}, 64, "one")
    finder = Finder(LARGE, level)
    route = finder.tidied(finder.route(Allowance(ticks=5000)), Allowance(ticks=5000))
    assert route.replay.play(LARGE, level).leaves_for == ("two", "")


def test_balloons_that_a_landing_brings_back_are_popped_in_one_flight():
    class Balloon(Thing):
        def touch(self, run):
            if self.visible:
                self.visible = False
                run.hero.bounce(50)

    class Rules(Run):
        def each_tick(self):
            balloons = self.find(Balloon)
            if not any(balloon.visible for balloon in balloons):
                self.win()
            for balloon in balloons if self.hero.grounded else ():
                balloon.visible = True

    game = Game("t", hero=Hero(SMALL), things=[Balloon], rules=Rules)
    picture = ".....b...b\n.\n............b\n.\n..b...b...b\n.\n.......P\n###############"
    assert won(game, level_of(game, picture, {"b": "balloon"}), ticks=20_000).finished


class Shop(Thing):
    def touch(self, run):
        if run.pressed("up") and run.state.score >= 20 and not run.state.bag:
            run.state.score -= 20
            run.state.bag.append("sling")


def test_a_route_for_later_saves_up_for_what_a_shop_sells():
    game = Game("t", hero=Hero(SMALL), things=[Coin, Shop], state={"score": 0, "bag": []})
    picture = """
        ####################
        #                  #
        # o o  P   S    E  #
        ####################
    """
    assert won(game, level_of(game, picture, {"o": "coin", "S": "shop"}), for_later=True).state.bag == ["sling"]


class Ogre(Thing):
    size = (40, 44)
    health = 5

    def tick(self, run):
        if run.tick % 90 == 0:
            run.add(Bullet, self.x, self.y - 40, vx=-run.random(50, 150), vy=-100, gravity=200)

    def touch(self, run):
        run.hurt(self)


class Pebble(Shot):
    hits = Ogre

    def hit(self, run, other):
        run.remove(self)
        other.health -= 1
        if not other.health:
            run.win()


def ogres_den(has_sling):
    def each_tick(run):
        if has_sling and run.pressed("throw"):
            run.add(Pebble, run.hero.x, run.hero.y - 6, vx=250 * run.hero.facing)

    rules = type("Rules", (Run,), {"each_tick": each_tick})
    game = Game("t", hero=Hero(SMALL), things=[Ogre], rules=rules, buttons={"throw": "c"}, hurt="knockback")
    rows = ["#" * 20, *["#" + " " * 18 + "#"] * 5, "# P            O   #", "#" * 20]
    return game, level_of(game, "\n".join(rows), {"O": "ogre"})


def test_a_boss_that_takes_several_shots_and_shoots_back():
    assert won(*ogres_den(True), ticks=10_000).finished


def test_a_boss_that_cannot_be_hurt_does_not_make_its_shots_into_targets(monkeypatch):
    monkeypatch.setattr("platformer.finder.survey.LONGEST_WAIT", 300)
    assert Finder(*ogres_den(False)).route(Allowance(ticks=2000)) is None
