from dataclasses import replace

import pygame
import pytest

from platformer.app.input.devices import Devices
from platformer.app.prompts import bubble, with_buttons
from platformer.app.view import captions as words
from platformer.collision.shape import Shape
from platformer.controller.buttons import DOWN, RIGHT
from platformer.game.options import Options
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.look import news
from platformer.lamplighter.run import FLAME_TICKS
from platformer.level.level import Placement
from tests.app.helpers import GROUND, FakeHost, street
from tests.app.view.helpers import view_of
from tests.shipped import CAMPAIGN, reads_the_campaign

FAR_LANTERN = Placement("lantern", (560, GROUND - 40, 576, GROUND))


def sign(x, text):
    return Placement("sign", (x, GROUND - 16, x + 16, GROUND), {"text": text})


class Reader:
    def __init__(self, level):
        FakeHost()
        self.run = WICKHILL.start(level)
        self.view = view_of(self.run)

    def hold(self, buttons, ticks):
        for _ in range(ticks):
            self.run.step(buttons)
            self.view.on_tick(self.run)
        return [text for text, _ in self.laid_out((0, 0))]

    def laid_out(self, corner):
        return self.view.captions.laid_out((480, 270), self.run, corner, 1, [])


def test_the_first_level_says_how_to_move_before_the_player_has_moved():
    assert "{move}" in Reader(CAMPAIGN.load_level("first-light")).hold(0, 600)[0]


def test_a_long_sign_stays_longer_than_a_short_one():
    for text, stays in (("Jump", False), ("Press {jump} as the hoist shoots up, and hold it", True)):
        reader = Reader(street(length=900, extra=(sign(120, text),)))
        assert reader.hold(0, 5) == []
        assert text in reader.hold(RIGHT, 50)
        assert (text in reader.hold(RIGHT, 150)) == stays


def test_a_shut_gate_counts_the_dark_lanterns():
    reader = Reader(street(extra=(FAR_LANTERN,)))
    assert reader.hold(RIGHT, 90) == [f"The gate is shut. 1 lantern is still dark. {news.START_OVER}"]
    assert reader.hold(RIGHT, 180) == [news.GATE_OPEN]


def test_a_dead_flame_is_explained():
    reader = Reader(street(extra=(FAR_LANTERN,)))
    reader.hold(RIGHT, 65)
    assert reader.hold(0, FLAME_TICKS) == [news.DEAD_FLAME]


@pytest.mark.parametrize("offered", [True, False])
def test_assists_are_offered_once_after_many_setbacks(offered):
    level = street()
    reader = Reader(replace(level, shapes=(*level.shapes, Shape.box(50, GROUND - 8, 16, 8, "hazard"))))
    reader.view.viewer.offers_assists, setbacks, shown_at = offered, 0, []
    while setbacks < 3 * words.SETBACKS_BEFORE_ASSISTS:
        shown = reader.hold(RIGHT, 1)
        setbacks += "hurt" in reader.run.events
        shown_at += [setbacks] * (words.ASSISTS in shown)
    assert shown_at[:1] == [words.SETBACKS_BEFORE_ASSISTS] * offered and setbacks not in shown_at


@pytest.mark.parametrize("feet", range(30, 270, 12))
def test_captions_keep_on_the_screen_and_clear_of_the_player_and_each_other(feet):
    reader = Reader(street(extra=(sign(200, "Light them all"), FAR_LANTERN)))
    reader.hold(RIGHT, 90)
    camera = reader.run.hero.x - 240, GROUND - feet
    (_, one), (_, other) = reader.laid_out(camera)
    player = pygame.Rect(235, feet - 22, 10, 22)
    assert pygame.Rect(0, 0, 480, 270).contains(one.union(other))
    assert not one.colliderect(other) and player.collidelist([one, other]) < 0


def test_a_sign_does_not_hide_what_the_player_looks_down_at():
    reader = Reader(street(extra=(sign(40, "Look"),)))
    reader.hold(DOWN, 60)
    [(_, place)] = reader.laid_out((0, GROUND - 100))
    assert place.bottom < 100


@reads_the_campaign
def test_every_shipped_sign_is_one_line_that_names_real_buttons_on_every_device():
    FakeHost()
    devices = Devices(Options())
    things = [thing for entry in CAMPAIGN.entries for thing in CAMPAIGN.load_level(entry.name).things]
    texts = [thing.properties["text"] for thing in things if thing.kind == "sign"]
    assert texts
    for device in ("keys", "pad", "touch"):
        devices.device = device
        for text in (with_buttons(text, devices) for text in texts):
            assert "{" not in text and bubble(text).get_height() == bubble("x").get_height(), text


def test_only_the_first_hurt_is_explained():
    level = street()
    reader = Reader(replace(level, shapes=(*level.shapes, Shape.box(50, GROUND - 8, 16, 8, "hazard"))))
    assert reader.hold(RIGHT, 30) == [news.MISHAPS["hurt"]]
    reader.hold(0, 300)
    assert reader.hold(RIGHT, 30) == []
