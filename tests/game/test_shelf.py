import json
from dataclasses import replace

import pytest

from platformer.game.shelf import Shelf, Shelved
from tests.app.helpers import MemoryStorage


def filled(*drafts, room=None):
    storage = MemoryStorage(room)
    shelf = Shelf(storage, "game")
    return storage, shelf, [shelf.keep(Shelved(draft)) for draft in drafts]


def drafts_on(shelf):
    return sorted(level.draft for level in shelf.levels())


def test_a_level_comes_back_whole_and_is_stored_as_ascii():
    storage, shelf, _ = filled()
    kept = shelf.keep(Shelved("title: Été ☃", run=((2, 30), (18, 4)), run_hash="abc"))
    assert Shelf(storage, "game").levels() == [kept] and not Shelf(storage, "other").levels()
    assert all(value.isascii() for value in storage.values.values())


def test_two_windows_that_change_one_level_keep_both_versions():
    _, shelf, (first,) = filled("first")
    ours = shelf.keep(replace(first, draft="ours"), first)
    theirs = shelf.keep(replace(first, draft="theirs"), first)
    assert drafts_on(shelf) == ["ours", "theirs"] and ours.place == first.place != theirs.place
    assert not shelf.delete(first) and len(shelf.levels()) == 2


def test_a_level_that_another_window_deleted_comes_back_at_its_next_change():
    _, shelf, (first,) = filled("first")
    assert shelf.delete(first) and not shelf.levels()
    shelf.keep(Shelved("in its place"))
    shelf.keep(replace(first, draft="changed"), first)
    assert drafts_on(shelf) == ["changed", "in its place"]


def test_deleting_many_levels_hides_none_after_them():
    _, shelf, levels = filled(*map(str, range(50)))
    for level in levels[:-1]:
        shelf.delete(level)
    assert drafts_on(shelf) == ["49"]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:20], lambda data: data.replace(b"two", b"tw0"), lambda _: b"[" * 9999, lambda _: None]
)
def test_a_damaged_level_is_read_from_its_spare(damage):
    storage, shelf, _ = filled("one", "two", "three")
    storage.values["game.shelf.2"] = damage(storage.values["game.shelf.2"])
    assert drafts_on(shelf) == ["one", "three", "two"]


@pytest.mark.parametrize(
    ("data", "trouble"), [(b'{"draft": "tw', "damaged"), (json.dumps({"version": 2}).encode(), "newer")]
)
def test_a_level_that_cannot_be_read_is_listed_and_never_written_over(data, trouble):
    storage, shelf, (_, two) = filled("one", "two")
    storage.values |= {"game.shelf.2": data, "game.shelf.2.spare": data}
    shelf.keep(Shelved("new"))
    shelf.keep(replace(two, draft="two again"), two)
    assert storage.values["game.shelf.2"] == data
    assert [(level.draft, level.trouble) for level in shelf.levels() if level.trouble] == [(data.decode(), trouble)]
    assert len(shelf.levels()) == 4


def test_full_storage_refuses_a_level_and_takes_none_away():
    _, shelf, (first, _) = filled("one", "two", room=600)
    for before in (None, first):
        with pytest.raises(OSError, match="full"):
            shelf.keep(Shelved("x" * 600), before)
    assert drafts_on(shelf) == ["one", "two"]


def test_a_level_that_is_received_twice_is_there_once_and_ones_own_is_left_alone():
    _, shelf, _ = filled("lane")
    shelf.receive("lane", "first code")
    shelf.receive("lane", "second code")
    assert sorted(level.code for level in shelf.levels()) == ["", "second code"]
