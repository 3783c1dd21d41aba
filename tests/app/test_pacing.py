import random
from itertools import pairwise

import pytest

from platformer.app.pacing import MAX_CATCH_UP, Pacer
from tests.app.helpers import Game


def ticks_per_frame(rate, seconds, noise=0.0, start=0.0):
    dice, pacer = random.Random(1), Pacer(0.0)
    frames = range(1, round(rate * seconds) + 1)
    return [pacer.ticks_due(start + frame / rate + dice.uniform(-noise, noise)) for frame in frames]


@pytest.mark.parametrize("rate", [12, 24, 30, 50, 59.94, 60, 75, 90, 120, 144, 165, 240, 360])
def test_a_minute_is_3600_ticks_at_any_display_rate(rate):
    assert sum(ticks_per_frame(rate, 60, noise=0.001)) == pytest.approx(3600, abs=2)


@pytest.mark.parametrize("start", [tenth / 600 for tenth in range(10)])
def test_a_60_hz_display_gets_one_tick_a_frame_whatever_its_phase_and_a_noisy_clock(start):
    counts = ticks_per_frame(60, 30, noise=0.002, start=start)
    assert len([count for count in counts if count != 1]) <= 1


@pytest.mark.parametrize("rate", [59.94, 60.05])
def test_a_nearly_60_hz_display_is_corrected_no_more_often_than_it_must_be(rate):
    counts = ticks_per_frame(rate, 100, noise=0.002)
    assert len([count for count in counts if count != 1]) <= abs(rate - 60) * 100 + 1


def test_a_120_hz_display_ticks_on_every_other_frame():
    counts = ticks_per_frame(120, 10, noise=0.0005, start=0.004)
    assert all(one + other == 1 for one, other in pairwise(counts[4:]))


def test_a_stall_is_not_caught_up_beyond_the_cap():
    pacer = Pacer(0.0)
    assert [pacer.ticks_due(now) for now in (30.0, 30 + 1 / 60, 30 + 2 / 60)] == [MAX_CATCH_UP, 1, 1]


def test_the_same_keys_give_the_same_run_at_30_60_and_144_hz():
    ends = set()
    for rate in (30, 60, 144):
        game = Game(level="street-1")
        game.key("right", True)
        game.key("space", True)
        while not game.run.finished:
            game.frame(1 / rate)
        assert game.host.time == pytest.approx(game.run.tick / 60, abs=0.04)
        ends.add(game.host.status["digest"])
    assert len(ends) == 1


def test_a_frame_without_a_tick_draws_nothing():
    game = Game(level="street-1")
    before = game.host.presented
    for _ in range(144):
        game.frame(1 / 144)
    assert game.host.presented - before == game.run.tick == 60


def test_half_speed_runs_and_draws_half_the_ticks():
    game = Game()
    game.shell.change_options(speed=50)
    game.tap("return")
    game.wait(30)
    tick, presented = game.run.tick, game.host.presented
    for _ in range(60):
        game.frame()
    assert (game.run.tick - tick, game.host.presented - presented) == (30, 30)
