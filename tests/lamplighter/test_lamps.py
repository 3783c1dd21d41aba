"""Today's lamp: its schedule, the proof of each twist, and its records."""

from datetime import date, timedelta

import pygame
import pytest

from platformer.controller.buttons import DASH, JUMP, LEFT, RIGHT
from platformer.game.code import Code
from platformer.game.progress import Record
from platformer.game.state import Carried
from platformer.lamplighter import WICKHILL, lamps
from platformer.lamplighter.look.compass import goals
from platformer.lamplighter.look.things import lamp_of
from platformer.lamplighter.twists import IN_ORDER, KINDS, MIRRORED, NO_DASH, SHORT_FLAME, Twist
from platformer.level.level import Placement
from platformer.tools.lamps import is_proven, route_of
from tests.app.helpers import GROUND, FakeField, FakeHost, Game, street, streets
from tests.shipped import CAMPAIGN, reads_the_campaign

FIRST_DAY = date(2027, 1, 1)
SECOND_LANTERN = Placement("lantern", (150, GROUND - 40, 166, GROUND))


def twisted(fact, **shape):
    return WICKHILL.start(street(**shape), carried=Carried(memory=(fact,)))


def hold(run, buttons, ticks):
    events = []
    for _ in range(ticks):
        run.step(buttons)
        events += run.events
    return events


@reads_the_campaign
def test_every_lamp_from_today_on_is_proven_by_a_stored_route():
    rounds = lamps.rounds()
    begun = sum(one.first_day <= lamps.today() for one in rounds)
    coming = {lamp for one in rounds[max(begun - 1, 0) :] for lamp in one.lamps}
    assert {lamp.twist.kind for lamp in coming} == set(KINDS)
    assert [lamp for lamp in coming if not is_proven(CAMPAIGN, lamp)] == [], "see docs/campaign.md"
    assert all(route_of(CAMPAIGN, lamp).ticks == lamp.route_ticks for lamp in coming if lamp.route_ticks)


@pytest.mark.parametrize("twist", [Twist(SHORT_FLAME, (1,)), Twist(NO_DASH), Twist(IN_ORDER, (4, 3, 2, 1, 0))])
def test_a_twist_that_the_route_cannot_meet_is_not_proven(twist):
    assert not is_proven(CAMPAIGN, lamps.Lamp("will-o-the-wisp", twist))


@pytest.fixture
def schedule(monkeypatch):
    """One lamp of street-2 for each twist, from FIRST_DAY. Returns a function that sets the day."""
    twists = Twist(MIRRORED), Twist(SHORT_FLAME, (5,)), Twist(NO_DASH)
    first = lamps.Round(FIRST_DAY, tuple(lamps.Lamp("street-2", twist) for twist in twists))
    monkeypatch.setattr(lamps, "rounds", lambda: (first,))
    return lambda days: monkeypatch.setattr(lamps, "today", lambda: FIRST_DAY + timedelta(days))


def test_a_later_round_changes_no_day_before_it(schedule, monkeypatch):
    days = [FIRST_DAY + timedelta(count) for count in range(-3, 12)]
    before, new = list(map(lamps.lamp_of, days)), lamps.Lamp("street-3", Twist(MIRRORED))
    rounds = (*lamps.rounds(), lamps.Round(days[-2], (new,)))
    monkeypatch.setattr(lamps, "rounds", lambda: rounds)
    assert list(map(lamps.lamp_of, days)) == [*before[:-2], new, new]


def play_todays(host=None, key="right"):
    game = Game(host=host)
    game.choose("Today's lamp")
    game.wait_for_card()
    game.choose("Play")
    game.key(key, True)
    game.wait_for_results()
    return game


def test_its_best_is_its_own_and_the_save_does_not_grow_with_the_days(schedule):
    storage, keys = FakeHost().storage, []
    for day in (1, 4, 7):
        schedule(day)
        game = play_todays(FakeHost(storage))
        keys.append((set(storage.values), set(game.shell.saves.progress.histories)))
    assert keys[0] == keys[2] and keys[0][1] == {"lamp.street-2.flame"}
    assert game.record("street-2") == Record() and game.shell.last_play.best_before == game.run.tick


def test_its_challenge_opens_on_another_day_with_its_twist(schedule):
    schedule(0)
    host = FakeHost()
    host.field = FakeField()
    sender = play_todays(host, "left")
    sender.choose("Challenge a friend")
    schedule(1)
    friend = Game()
    friend.shell.open("card", Code.loads(host.field.text))
    friend.wait_for_card()
    assert friend.host.status["to_beat"] == sender.run.tick and friend.shell.screen.note() == Twist(MIRRORED).words


def test_a_designers_levels_have_no_lamp(schedule):
    assert "Today's lamp" not in Game(streets(save_key="mine")).host.status["tiles"]


def test_a_mirrored_picture_is_flipped_and_its_signs_stand_by_their_posts_or_are_hidden(schedule):
    pictures, places = [], []
    for memory in ((), (Twist(MIRRORED).fact,)):
        for text in ("Go right", "Jump"):
            game = Game(streets(extra=(Placement("sign", (24, GROUND - 16, 40, GROUND), {"text": text}),)))
            game.shell.saves.go_to("street-1", Carried(memory=memory))
            game.shell.open("loading", game.shell.entry("street-1"))
            game.frame()
            game.wait(3)
            view = game.shell.screen.view
            places.append([at.centerx for _, at in view.captions.laid_out((480, 270), game.run, view.corner, 1, [])])
        pictures.append(pygame.Surface((480, 270)))
        game.shell.screen.draw_scene(pictures[-1])
    assert pygame.image.tobytes(pygame.transform.flip(pictures[0], True, False), "RGB") == pygame.image.tobytes(
        pictures[1], "RGB"
    )
    assert places[0] and not places[2] and places[3][0] == pytest.approx(480 - places[1][0], abs=1)


def test_a_short_flame_is_short_each_time_that_it_is_renewed():
    run = twisted("twist flame 2", length=900)
    assert "flame_out" in hold(run, 0, 120)
    hold(run, RIGHT, 40)
    assert run.lit and 100 < run.flame <= 120


def test_with_no_dash_the_button_does_nothing():
    for fact, dashes in (("twist no-dash", False), ("", True)):
        run = twisted(fact)
        hold(run, JUMP, 8)
        assert ("dash" in hold(run, JUMP | DASH, 2)) == dashes


def test_a_lantern_waits_for_its_turn_and_the_compass_points_to_the_next():
    run = twisted("twist order 1 0", length=900, extra=(SECOND_LANTERN,))
    assert goals(run)[1] == [lamp_of(run.lanterns[1])]
    hold(run, RIGHT, 70)
    assert run.lit == 0b10
    assert "gate" in hold(run, LEFT, 70)


@pytest.mark.parametrize(
    "fact", ["twist order 0 0", "twist order 7", "twist flame", "twist flame 0", "twist flame 999"]
)
def test_a_strangers_twist_that_makes_no_sense_changes_no_rule(fact):
    run, plain = twisted(fact), twisted("")
    assert hold(run, RIGHT, 200) == hold(plain, RIGHT, 200) and run.finished and run.digest() == plain.digest()
