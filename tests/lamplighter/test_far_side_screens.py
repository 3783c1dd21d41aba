"""The map's second page, the great bell, the word at each new district, and the beacon."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from platformer.game.progress import Record
from platformer.lamplighter.screens import town
from platformer.lamplighter.screens.ending import ALL_LIT
from platformer.lamplighter.screens.town_card import district_title
from platformer.lamplighter.screens.town_picture import STOPS, far_side
from tests.app.helpers import FakeHost, Game, MemoryStorage, stand_in_campaign


def having_finished(count, level=None, skipped=()):
    game = Game(stand_in_campaign(), level)
    for number in range(1, count + 1):
        game.shell.saves.progress.add(f"street-{number}", Record(skipped=True) if number in skipped else Record(90))
    return game


def read_on(game):
    words = []
    while game.screen == "district":
        game.wait(90)
        words += game.shell.screen.page
        game.tap("return")
    return " ".join(words)


@pytest.mark.parametrize(("skipped", "lamps"), [((), 24), ((3,), 23)])
def test_after_the_great_bell_the_town_lights_up_and_play_goes_on(skipped, lamps):
    game = having_finished(23, "street-24", skipped)
    game.finish()
    game.tap("return")
    assert game.screen == "bell" and len(game.shell.screen.warm) == lamps
    game.wait(ALL_LIT + 30)
    game.tap("return")
    assert "still dark" in read_on(game)
    assert (game.screen, game.host.status["level"]) == ("play", "street-25")


def test_a_save_of_the_first_release_that_finished_the_town_goes_straight_on():
    save = json.loads(Path(__file__).parents[1].joinpath("corpus/release-1/saves/wickhill.save.json").read_bytes())
    save["levels"] = {f"street-{number}": save["levels"]["first-light"] for number in range(1, 25)}
    storage = MemoryStorage()
    storage.values["wickhill.save"] = json.dumps(save).encode()
    game = Game(stand_in_campaign(), host=FakeHost(storage))
    game.choose("Continue")
    assert "swim" in read_on(game) and game.host.status["level"] == "street-25"


@pytest.mark.parametrize(("count", "gift"), [(30, "knee pads"), (36, "ledge"), (6, ""), (31, "")])
def test_only_a_new_district_of_the_far_side_opens_with_a_word(count, gift):
    game = having_finished(count - 1, f"street-{count}")
    game.finish()
    game.tap("return")
    words = read_on(game)
    assert gift in words and bool(words) == bool(gift) and game.host.status["level"] == f"street-{count + 1}"


@pytest.mark.parametrize(("skipped", "burns", "dawns"), [((), True, True), ((2,), True, False), ((42,), False, False)])
def test_the_dawn_comes_to_the_beacon_only_if_no_level_is_left_skipped(skipped, burns, dawns):
    game = having_finished(42, skipped=skipped)
    game.shell.open("ending")
    game.wait(20)
    night = game.host.screen.get_at((300, 175))
    game.wait(ALL_LIT)
    assert (game.shell.screen.burns, game.host.screen.get_at((300, 175)) != night) == (burns, dawns)


def test_keys_and_a_pad_follow_the_road_over_the_hill_and_back():
    game = having_finished(42)
    game.shell.open("levels", game.shell.entry("street-24"))
    for index in range(23, 41):
        game.tap("left" if index // 6 % 2 else "right")
        assert game.shell.screen.index == index + 1
    game.pad(13, 13, 13, 0)
    assert game.host.status["level"] == "street-19"


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("save_key", ["wickhill", "mine"])
def test_a_pointer_finds_the_far_sides_own_stops_and_a_designers_page_is_the_town_again(touch, save_key):
    game = Game(replace(stand_in_campaign(), save_key=save_key))
    game.shell.saves.earn("street-39", Record(90))
    game.choose("Town map")
    game.click(town.PAGE_TURNS[1].center, touch)
    for _ in range(1 + touch):
        game.click((far_side().stops if save_key == "wickhill" else STOPS)[15], touch)
    assert game.host.status["level"] == "street-40"


def test_a_district_has_the_campaigns_title():
    assert district_title("frost") == "Frost Fair"
