import pytest

from platformer import Bullet, Door, Flyer, Game, Hero, InputError, Pickup, Run, Shape, Tuning, Walker
from platformer.game.cues import Talk
from tests.game.helpers import STREET, play, start, street, thing


class Lives(Run):
    def on_hurt(self):
        self.state.lives -= 1
        if not self.state.lives:
            self.lose()


def door(x, colour="gold"):
    return thing("door", x, height=200, colour=colour)


def test_a_pickup_adds_to_the_state_and_an_exit_wins():
    run = start(thing("pickup", 30, adds_to="gems", amount=5), thing("exit", 80), state={"gems": 1})
    assert (play(run, "right:90"), run.state.gems, run.outcome) == (["pickup", "finish"], 6, "won")


@pytest.mark.parametrize(("tuning", "times"), [(Tuning(height=12), 1), (Tuning(height=43), 1), (Tuning().scaled(4), 4)])
def test_things_grow_with_a_large_hero_but_for_what_an_author_has_set(tuning, times):
    class Beetle(Walker):
        size = (20, 10)

    game = Game("Trial", hero=Hero(tuning), things=[Beetle])
    known = game.vocabulary
    assert (known["door"].size, known["crate"].size) == ((16 * times, 48 * times), (16 * times, 16 * times))
    assert (known["beetle"].size, known["beetle"].defaults["speed"]) == ((20, 10), 30 * times)
    assert known["spring"].defaults["bounce"] == 104 * times
    run = game.start(street(thing("shooter", 300, every=0.05), door(900, "red")))
    play(run, "none:3")
    (shot,) = run.find(Bullet)
    assert (shot.height, shot.y - shot.height / 2, shot.vx) == (6 * times, -8, -90 * times)
    assert run.find(Door)[0].margin == 12 * times


def test_a_key_opens_only_its_own_colour_and_for_good():
    run = start(thing("key", -40, colour="Red"), door(60, "red"), door(160, "blue"))
    assert (play(run, "right:60"), run.hero.x) == ([], 55)
    assert (play(run, "left:60 right:150"), run.hero.x) == (["key", "open"], 155)
    play(run, "left:90")
    assert run.hero.x < 0 and not run.world.overlaps(62, -20, 4, 4)


def test_a_switch_holds_its_door_open_for_its_seconds():
    run = start(thing("switch", -8, height=4, seconds=1), door(80))
    assert play(run, "none:200") == ["switch", "open"]
    assert play(run, "left:20 none:45") == []
    assert (play(run, "none:10"), run.world.overlaps(82, -20, 4, 4)) == (["close"], True)


def test_a_door_waits_rather_than_close_on_a_body():
    run = start(thing("switch", -8, height=4, seconds=1), door(60))
    assert (play(run, "right:32 none:300"), 55 < run.hero.x < 81) == (["switch", "open"], True)
    assert play(run, "right:20") == ["close"]


def test_a_door_stays_open_while_any_of_its_switches_is_held():
    run = start(thing("switch", -8, height=4), thing("switch", 8, height=4), door(200))
    assert "close" not in play(run, "none:5 right:9 none:60") and not run.find(Door)[0].solid


def test_a_dash_breaks_a_breakable_without_slowing_and_a_run_does_not():
    wall = thing("breakable", 60, height=200)
    script = "right:20 right+jump:4 right+jump+dash:10 right:20"
    broken, free, whole = start(wall), start(), start(wall)
    assert "break" in play(broken, script)
    play(free, script)
    play(whole, "right:60 right+jump:20")
    assert (broken.hero.x, whole.hero.x) == (pytest.approx(free.hero.x), 55)
    assert "break" in play(whole, "right+dash:10")


def test_a_walker_follows_a_slope_and_turns_at_a_wall_and_an_edge():
    ledge = Shape(((100, -60), (200, -110), (260, -110), (260, -50), (100, -50)))
    run = start(thing("walker", 220, -110, speed=60), shapes=(*STREET, ledge, Shape.box(260, -160, 8, 60)))
    places = [play(run, "none:1") or (walker.x, walker.y) for _ in range(500) for walker in run.find(Walker)]
    assert 95 < min(places)[0] < 110 and max(places)[0] == 252 and max(y for _, y in places) <= -60


def test_a_flyer_keeps_to_its_path_by_the_clock():
    run = start(thing("flyer", 100, -80, path=((0, 0), (60, 0)), speed=60))
    assert [play(run, "none:30") or run.find(Flyer)[0].x for _ in range(4)] == [138, 168, 138, 108]


def test_a_shooter_fires_by_the_clock_and_its_shots_end_at_a_wall():
    run = start(thing("shooter", 200, every=1), shapes=(*STREET, Shape.box(100, -40, 8, 40)))
    assert (play(run, "none:250"), run.count(Bullet)) == (["shoot"] * 4, 1)


@pytest.mark.parametrize("danger", ["saw", "hazard", "pit"])
def test_each_hurt_counts_once_and_returns_to_the_checkpoint(danger):
    shapes = {
        "saw": STREET,
        "hazard": (*STREET, Shape.box(150, -8, 16, 8, "hazard")),
        "pit": (Shape.box(-50, 0, 200, 9),),
    }
    things = [thing("checkpoint", 40), *[thing("saw", 150)] * (danger == "saw")]
    run = start(*things, shapes=shapes[danger], hurt="checkpoint", rules=Lives, state={"lives": 2})
    while "respawn" not in play(run, "right:1"):
        pass
    assert (run.hero.x, run.state.lives) == (48, 1)
    play(run, "none:60 right:300")
    assert (run.outcome, run.finished, run.state.lives) == ("lost", False, 0)


@pytest.mark.parametrize("danger", ["saw", "hazard"])
def test_knockback_throws_him_away_and_gives_a_moment_of_safety(danger):
    shapes = (*STREET, *[Shape.box(60, -16, 16, 16, "hazard")] * (danger == "hazard"))
    run = start(
        *[thing("saw", 60)] * (danger == "saw"), shapes=shapes, hurt="knockback", rules=Lives, state={"lives": 5}
    )
    while "hurt" not in play(run, "right:1"):
        pass
    hurt_at = run.hero.x
    play(run, "right:10")
    assert run.hero.x < hurt_at - 10
    assert "respawn" not in play(run, "right:48") and run.state.lives == 4


def test_a_talker_speaks_in_pages_when_asked():
    run = start(thing("talker", 4, text="Hello.\n\nGoodbye."))
    assert play(run, "none:5 up:1") == ["talk"]
    assert run.cues == (Talk(("Hello.", "Goodbye."), ""),)


def test_portals_in_one_map_lead_to_each_other_once():
    run = start(thing("portal", 40, label="a"), thing("portal", 900, label="a"))
    assert (play(run, "right:17 none:60"), run.hero.x) == (["portal"], 908)
    assert (play(run, "right:20 left:40")[0], run.hero.x < 100) == ("portal", True)


def test_keys_and_what_was_taken_last_through_portals():
    game = Game("Trial", levels=["maps/hall.tmx", "maps/cave.tmx"])
    hall = street(thing("pickup", 20), thing("portal", 80, to="cave"), door(-60), name="hall")
    cave = street(thing("portal", 500, to="hall.tmx"), thing("key", 560), name="cave")
    run = game.start(hall)
    play(run, "right:60")
    assert (run.outcome, run.leaves_for) == ("won", ("cave", ""))
    run = game.start(cave, carried=run.carry())
    assert (run.hero.x, play(run, "right:40 left:60"), run.outcome) == (508, ["key", "leave"], "left")
    run = game.start(hall, carried=run.carry())
    assert (run.hero.x, run.count(Pickup), play(run, "left:90")) == (88, 0, ["open"])


def test_a_portal_to_nowhere_is_named():
    with pytest.raises(InputError, match="did you mean `cave`"):
        Game("Trial", levels=["cave.tmx"]).start(street(thing("portal", 80, to="cove")))


def test_a_map_sets_tuning_over_the_game():
    game = Game("Trial", hero=Hero(Tuning(air_jumps=1, run_speed=50)))
    tuning = game.start(street(tuning={"air_jumps": 2})).hero.tuning
    assert (tuning.air_jumps, tuning.run_speed) == (2, 50)
