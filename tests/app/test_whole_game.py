import random

import pygame
import pytest

from platformer.app.desktop.files import ReplayFolder
from platformer.game.medals import GOLD
from platformer.game.save_format import Save
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.screens.ending import ALL_LIT
from tests.app.helpers import FakeHost, Game, streets
from tests.shipped import CAMPAIGN, reads_the_campaign

KEYS = "left right right right up down down return return space x z escape r p a d f2 f3 f11 tab k".split()  # noqa: SIM905
SCREENS = {"title", "town", "play", "pause", "results", "options", "assists", "controls", "ending", "save"}


@reads_the_campaign
def test_the_keys_of_each_route_lead_from_the_title_through_every_level_to_the_ending():
    game = Game(CAMPAIGN)
    game.host.screen.set_clip(0, 0, 8, 8)  # Every drawing call still runs, at a small part of the cost.
    between = []
    for entry in CAMPAIGN.entries:
        game.tap("return")
        while game.screen in ("bell", "district"):
            between.append((game.screen, entry.district))
            game.wait(ALL_LIT + 30)
            game.tap("return")
        route = CAMPAIGN.load_route(entry.name)
        game.play_script(route.script)
        assert game.run.finished and game.host.status["level"] == entry.name, f"{entry.name}: its route falls short"
        game.wait_for_results()
        assert game.shell.last_play.attempt.buttons == list(route.buttons())[: game.run.tick]
    game.tap("return")
    game.wait(ALL_LIT)
    assert game.screen == "ending" and not game.notices
    beyond = [*dict.fromkeys(entry.district for entry in CAMPAIGN.entries[24:])]
    assert [*dict.fromkeys(between)] == [("bell", "harbour")] * bool(beyond) + [("district", name) for name in beyond]
    records = Save.loads(game.host.storage.values["wickhill.save"], CAMPAIGN.game).histories
    assert [records[entry.name][entry.version].medal for entry in CAMPAIGN.entries] == [GOLD] * len(CAMPAIGN.entries)


def do_something(game, dice):
    at = dice.randrange(-20, 500), dice.randrange(-20, 290)
    match dice.randrange(12):
        case 0 | 1 | 2:
            game.tap(dice.choice(KEYS))
        case 3:
            game.key(dice.choice(KEYS), dice.random() < 0.5)
        case 4:
            game.pad(dice.randrange(24))
        case 5:
            game.send(pygame.JOYAXISMOTION, instance_id=0, axis=dice.randrange(4), value=dice.uniform(-1, 1))
        case 6 | 7:
            game.click((dice.randrange(150, 400), at[1]) if dice.random() < 0.7 else at, touch=dice.random() < 0.3)
        case 8:
            game.send(pygame.MOUSEMOTION, pos=at, buttons=(dice.randrange(2), 0, 0), touch=False)
        case 9:
            game.host.touched = dice.getrandbits(15) & dice.getrandbits(15)
        case 10:
            game.send(
                dice.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.JOYDEVICEREMOVED]), instance_id=0
            )
        case 11:
            game.wait(30)


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_visits_every_screen_and_raises_nothing(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(WICKHILL, "title_menu", {})  # Random input hardly ever finds its way out of the workshop.
    dice, host = random.Random(seed), FakeHost()
    host.owns_window, host.replays = False, ReplayFolder(tmp_path, {})  # No Quit.
    host.screen.set_clip(0, 0, 8, 8)
    game, seen = Game(streets(2, length=90), host=host), set()
    for step in range(20_000):
        if step > 1500 and seen >= SCREENS:
            break
        do_something(game, dice)
        game.frame(dice.choice([0, 1 / 144, 1 / 60, 1 / 20, 3]))
        seen.add(game.screen)
    assert seen >= SCREENS
    assert Save.loads(host.storage.values["wickhill.save"], game.shell.game).options == game.shell.saves.options
