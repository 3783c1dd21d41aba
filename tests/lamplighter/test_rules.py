from dataclasses import replace

import pytest

from platformer import Shape
from platformer.controller.buttons import parse_script
from platformer.game.assists import Assists
from platformer.game.code import Code
from platformer.game.replay import Replay
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.run import FLAME_TICKS
from platformer.level.level import Level, Placement

STREET = (Shape.box(-500, 0, 1500, 16),)


def thing(kind, x, y=0, width=16, height=16, **properties):
    return Placement(kind, (x, y - height, x + width, y), properties)


def start(*things, shapes=STREET, spawn=(0, 0), **assists):
    return WICKHILL.start(
        Level("street", (-500, -500, 1000, 200), spawn, shapes, (), things), assists=Assists.from_json(assists)
    )


def play(run, script):
    events = []
    for buttons, ticks in parse_script(script):
        for _ in range(ticks):
            run.step(buttons)
            events += run.events
    return events


def test_the_gate_opens_only_once_every_lantern_is_lit():
    run = start(thing("lantern", 40), thing("exit", 80), thing("lantern", 120))
    assert play(run, "right:60") == ["light", "light", "gate"]
    assert play(run, "left:90") == ["finish"]
    ended = run.digest()
    assert (play(run, "right:9"), run.digest()) == ([], ended)


def test_with_no_lantern_there_is_no_flame_timer():
    run = start(thing("exit", 900))
    assert (play(run, "none:1300"), run.flame) == ([], FLAME_TICKS)


def test_a_dead_flame_lights_nothing_until_it_is_renewed_at_a_lit_lantern():
    run = start(thing("lantern", 40), thing("lantern", 160))
    assert play(run, "right:45 none:1200 right:60") == ["light", "flame_out"]
    assert play(run, "left:90 right:90") == ["renew", "light", "gate"]


def test_before_the_first_lantern_the_spawn_renews_the_flame():
    run = start(thing("lantern", 160))
    assert play(run, "right:45 none:1200 left:45") == ["flame_out", "renew"]


def test_holding_down_with_a_dead_flame_returns_to_the_last_lantern():
    run = start(thing("lantern", 40), thing("lantern", 900))
    assert play(run, "right:90 down:90 none:1200 down:59") == ["light", "flame_out"]
    assert (play(run, "down:1"), run.hero.x, run.flame) == (["recall"], 48, FLAME_TICKS)


@pytest.mark.parametrize(("wait", "assists"), [(20, {}), (1200, {}), (20, {"endless_flame": True})])
def test_holding_up_in_the_shut_gate_returns_to_the_start_with_any_flame_and_keeps_the_lanterns(wait, assists):
    run = start(thing("lantern", -60), thing("lantern", 40), thing("exit", 140, width=64), **assists)
    assert "recall" not in play(run, f"up:200 right:80 none:{wait} down:50 up:119 none:1 up:119")
    assert (play(run, "up:1"), run.hero.x, run.lit) == (["recall"], 0, 0b10)
    assert play(run, "up:200 left:40") == ["light", "gate"]


@pytest.mark.parametrize(("simulation", "goes_back"), [(1, False), (2, True)])
def test_a_stored_run_and_its_code_meet_only_the_rules_of_their_release(simulation, goes_back):
    run = start(thing("lantern", -60), thing("exit", 30, width=64))
    script = tuple(parse_script("right:30 up:130 left:70 right:200"))
    stored = replace(Replay.of(run, (), "street"), script=script, simulation=simulation)
    watched = stored.start(WICKHILL, run.level)
    assert ("recall" in play(watched, "right:30 up:130")) == goes_back
    code = Code.loads(Code(level="street").with_run(stored, WICKHILL, run.level).dumps())
    assert code.replay(WICKHILL, run.level).digest == stored.play(WICKHILL, run.level).digest()


def test_rain_burns_the_flame_faster():
    run = start(thing("lantern", 900), thing("rain", -20, width=40, height=99, rate=4))
    play(run, "none:50")
    assert run.flame == FLAME_TICKS - 200


def test_a_moth_is_caught_once_and_a_sign_is_read_nearby():
    run = start(thing("moth", 20), thing("sign", 40, text="Hello"))
    assert (play(run, "right:25"), run.caught, run.sign.placement.properties["text"]) == (["moth"], 1, "Hello")
    assert (play(run, "left:40"), run.sign) == ([], None)


@pytest.mark.parametrize("drop", [20, 47, 200])
def test_a_haycock_bounces_to_its_height_from_any_fall(drop):
    run = start(thing("haycock", -8, height=16), spawn=(0, -drop))
    while "bounce" not in play(run, "none:1"):
        pass
    heights = [play(run, "none:1") or run.hero.y for _ in range(35)]
    assert min(heights) == pytest.approx(-16 - 104, abs=0.5)


def test_a_crumbling_tile_falls_and_comes_back_only_when_there_is_room():
    run = start(thing("crumble", -8, -10, delay=0.5, away=0.5), spawn=(0, -26))
    assert (play(run, "none:30"), run.course.things[0].phase(run)) == (["crack"], "shaking")
    assert (play(run, "none:90"), run.course.things[0].phase(run)) == (["crumble", "land"], "gone")
    assert (play(run, "right:20"), run.course.things[0].phase(run)) == (["restore"], "whole")


def test_a_crumbling_tile_is_not_safe_ground():
    run = start(thing("crumble", 16, 16), shapes=(Shape.box(-50, 0, 66, 16),))
    assert "respawn" in play(run, "right:14 none:120")
    assert run.hero.x <= 16


def test_a_goose_sends_the_character_back_out_of_its_beat():
    run = start(thing("goose", 60, width=90))
    assert play(run, "right:40 none:600") == ["hurt", "respawn", "honk"]
    assert run.hero.x < 50


def test_wind_carries_only_an_airborne_character_and_gusts_by_its_period():
    run = start(thing("wind", -400, width=800, height=200, period=4))
    assert [run.course.things[0].blowing(tick) for tick in (0, 119, 120, 240)] == [True, True, False, True]
    run = start(Placement("wind", (-400, -200, 400, 0), {"x": 90}))
    play(run, "none:30")
    assert run.hero.x == 0
    play(run, "jump:60")
    assert run.hero.x > 45


def test_an_updraught_lifts_at_its_speed():
    run = start(Placement("wind", (-40, -400, 40, 0), {"y": -100}))
    play(run, "jump:1 none:90")
    before = run.hero.y
    play(run, "none:60")
    assert before - run.hero.y == pytest.approx(100, rel=0.12)


def test_a_refill_gives_one_more_dash_and_returns_later():
    run = start(thing("refill", 30, -150), spawn=(0, -150))
    assert play(run, "dash:10 none:1 dash:10 none:1 dash:1") == ["dash", "refill", "dash"]
    assert not run.course.things[0].ready(run)
    play(run, "none:120")
    assert run.course.things[0].ready(run)


def test_assists():
    assert play(start(thing("lantern", 900), endless_flame=True), "none:1300") == []
    assert play(start(extra_jump=True), "jump:9 none:1 " * 3).count("jump") == 2
    assert play(start(endless_dash=True), "jump:9 " + "dash:11 none:1 " * 3).count("dash") == 3


def test_a_copy_shares_no_state_with_its_original():
    run = start(thing("crumble", 30, -20), thing("lantern", 90), thing("moth", 120))
    before, twin = (run.digest(), run.progress()), run.copy()
    assert {"crack", "light", "moth"} <= set(play(twin, "jump:9 right+jump:16 none:30 right:60"))
    assert (run.digest(), run.progress()) == before


def test_a_run_is_carried_into_an_edited_level_in_mid_air():
    run = start(thing("lantern", 20), thing("lantern", 900))
    play(run, "right:30 right+jump:8")
    edited = start(thing("lantern", -90), thing("lantern", 20)).level
    carried = WICKHILL.start(edited)
    carried.take_over(run)
    for each in (run, carried):
        play(each, "right+jump:20")
    assert (carried.hero.rect, carried.lit, carried.flame) == (run.hero.rect, 0b10, run.flame)


def test_a_new_sign_does_not_change_a_digest():
    runs = [start(*signs, thing("crumble", -8, -10), spawn=(0, -26)) for signs in ([], [thing("sign", 90)])]
    assert [play(run, "none:5") for run in runs] == [["crack"]] * 2
    assert runs[0].digest() == runs[1].digest()
