import errno
import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from platformer.errors import InputError
from platformer.game import save_text
from platformer.game.bindings import DEFAULT_KEYS
from platformer.game.catalogue import Entry
from platformer.game.ghost import Ghost
from platformer.game.medals import MEDALS
from platformer.game.options import Options
from platformer.game.progress import Record
from platformer.game.saves import Saves
from platformer.game.storage import Trouble
from tests.app.helpers import MemoryStorage, streets

FIXTURES = Path(__file__).parent / "fixtures"
CORPUS = Path(__file__).parents[1] / "corpus" / "release-1" / "saves"
USUAL = Options(own_assists={"endless_flame": False})
SAVE, BACKUP = "wickhill.save", "wickhill.backup"
GOOD = (FIXTURES / "format-1.save.json").read_bytes()


class Window(Saves):
    def __init__(self, storage, save_key="wickhill"):
        self.told = []
        super().__init__(storage, streets(save_key=save_key), lambda text: self.told.append(text))
        self.ghost, self.offer_ghost = self.ghosts.best, self.ghosts.offer

    @property
    def records(self):
        """Of levels that have no versions."""
        return {level: history[""] for level, history in self.progress.histories.items()}


class Blocked(MemoryStorage):
    def store(self, key, data, durable=False):
        raise OSError(errno.EACCES, "read-only")


def holding(**values):
    storage = MemoryStorage()
    storage.values = {f"wickhill.{name}": data for name, data in values.items()}
    return storage


def ghost(ticks, assisted=False):
    made = Ghost()
    made.assisted = assisted
    for tick in range(ticks):
        made.add(tick * tick % 997, -tick, 1, "run")
    return made


def changed(**fields):
    return json.dumps(json.loads(GOOD) | fields).encode()


def test_a_save_and_a_ghost_of_format_1_open():
    """Never regenerate these fixtures: they stand for players' files."""
    window = Window(holding(save=GOOD, **{"ghost.first-light": (FIXTURES / "format-1.ghost.json").read_bytes()}))
    assert window.records == {
        "first-light": Record(1834, 1500, 3, frozenset({0, 2})),
        "a-level-since-removed": Record(skipped=True),
    }
    assert window.options == replace(USUAL, music=30, shake=False, speed=80, keys=DEFAULT_KEYS | {"jump": (13, 29)})
    assert [window.ghost("first-light").pose(tick) for tick in (1, 3, 4)] == [
        (40, 200, 1, "idle"),
        (-3, 190, -1, "dash"),
        None,
    ]
    assert not window.told


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_saved_again_opens(encoding):
    window = Window(holding(save=json.dumps(json.loads(GOOD), indent=2).replace("\n", "\r\n").encode(encoding)))
    assert window.options.music == 30 and not window.told


def test_levels_options_and_fields_that_this_version_does_not_know_are_kept():
    levels = {"one": {"ticks": 500, "stars": [1]}, "not-shipped": {"skipped": True}}
    storage = holding(save=changed(levels=levels, options={"big_text": True}, diary={"day": 2}))
    window = Window(storage)
    window.earn("one", Record(100))
    window.change(music=0)
    window.sync()
    for key in (SAVE, BACKUP):
        stored = json.loads(storage.values[key])
        assert (stored["levels"]["one"]["ticks"], stored["options"]["music"]) == (100, 0)
        assert (stored["levels"]["one"]["stars"], stored["diary"]) == ([1], {"day": 2})
        assert stored["options"]["big_text"] and stored["levels"]["not-shipped"]["skipped"]


def test_looking_writes_nothing():
    empty, used = MemoryStorage(), holding(save=GOOD, backup=GOOD)
    Window(empty).sync()
    Window(used).sync()
    assert (empty.values, used.values) == ({}, {SAVE: GOOD, BACKUP: GOOD})


def test_games_with_other_keys_do_not_share_saves():
    storage = MemoryStorage()
    Window(storage, "mine").earn("one", Record(100))
    assert not Window(storage).records and all(key.startswith("mine.") for key in storage.values)


DAMAGE = [
    b"",
    GOOD[:200],
    b"\x00" * 99,
    b"\xff\xfe\xfd",
    b"[]",
    b"[" * 100_000,
    changed(format="1"),
    changed(levels=[]),
    changed(levels={"one": {"ticks": -5}}),
    changed(levels={"one": {"ticks": float("nan")}}),
    changed(levels={"one": {"medal": ["gold"]}}),
    changed(options={"speed": 0}),
    changed(options={"keys": DEFAULT_KEYS | {"jump": []}}),
]


@pytest.mark.parametrize("damage", DAMAGE, ids=range(len(DAMAGE)))
def test_a_damaged_save_is_set_aside_and_the_last_good_one_used(damage):
    storage = MemoryStorage()
    earlier = Window(storage)
    earlier.earn("one", Record(100))
    earlier.sync()
    storage.values[SAVE] = damage
    window = Window(storage)
    assert window.records == {"one": Record(100)} and window.told == [Trouble.RESTORED]
    assert [data for key, data in storage.values.items() if "damaged" in key] == [damage] * bool(damage)
    assert not Window(storage).told


def test_with_the_backup_damaged_too_both_are_set_aside():
    storage = holding(save=b"{one", backup=b"{two")
    assert Window(storage).told == [Trouble.STARTED_AFRESH]
    assert {data for key, data in storage.values.items() if "damaged" in key} == {b"{one", b"{two"}


def test_a_damaged_save_stays_put_if_there_is_no_room_to_set_it_aside():
    storage = holding(save=GOOD[:-9], backup=GOOD)
    storage.room = 2 * len(GOOD)
    window = Window(storage)
    window.earn("one", Record(100))
    assert storage.values == {SAVE: GOOD[:-9], BACKUP: GOOD}
    assert window.records["first-light"].ticks == 1834 and window.told == [Trouble.CANNOT_SAVE]


@pytest.mark.parametrize("values", [{"save": b'{"format": 2}'}, {"save": b"{", "backup": b'{"format": 2}'}])
def test_a_newer_save_is_left_untouched(values):
    storage = holding(**values)
    window = Window(storage)
    window.earn("one", Record(100))
    window.change(music=0)
    window.offer_ghost("one", ghost(100))
    assert storage.values == holding(**values).values and window.told == [Trouble.TOO_NEW]
    assert window.records["one"].finished and window.ghost("one") and window.options.music == 0


def test_two_windows_merge_and_the_better_time_wins():
    storage = MemoryStorage()
    one, other = Window(storage), Window(storage)
    one.earn("both", Record(500, medal=3, collected=frozenset({0})))
    one.change(music=10)
    other.earn("both", Record(700, 300, 1, frozenset({1})))
    other.earn("own", Record(skipped=True))
    other.change(shake=False)
    one.sync()
    for window in (one, other, Window(storage)):
        assert window.records == {"both": Record(500, 300, 3, frozenset({0, 1})), "own": Record(skipped=True)}
        assert window.options == replace(USUAL, music=10, shake=False)


def test_a_tab_that_lags_writes_over_a_change_only_with_one_of_its_own_and_the_other_tab_restores_that():
    storage = MemoryStorage()
    one, other = Window(storage), Window(storage)
    one.earn("first", Record(500))
    lagging = dict(storage.values)
    one.earn("one", Record(600))
    storage.values = dict(lagging)
    other.sync()
    assert storage.values[SAVE] is lagging[SAVE]
    other.earn("other", Record(700))
    one.sync()
    assert Window(storage).records.keys() == {"first", "one", "other"}


records = st.builds(
    Record, st.integers(0, 3), st.integers(0, 3), st.integers(0, 3), st.frozensets(st.integers(0, 2)), st.booleans()
)


@given(records, records, records)
def test_records_merge_to_the_same_in_any_order(a, b, c):
    assert a.merged(b).merged(c) == c.merged(a).merged(b).merged(a)


def test_blocked_storage_is_said_once_and_costs_no_ghost():
    storage = Blocked()
    storage.values["wickhill.ghost.one"] = ghost(100).dumps()
    window = Window(storage)
    window.earn("one", Record(90))
    window.change(music=0)
    window.offer_ghost("one", ghost(90))
    assert window.told == [Trouble.CANNOT_SAVE] and len(storage.values) == 1
    assert window.ghost("one").ticks == 90 and window.options.music == 0


def test_what_was_earned_while_storage_was_full_is_stored_once_there_is_room():
    storage = MemoryStorage(room=0)
    window = Window(storage)
    window.earn("one", Record(100))
    window.change(music=0)
    storage.room = None
    window.sync()
    assert Window(storage).records == {"one": Record(100)} and Window(storage).options.music == 0


def test_full_storage_costs_no_ghost_until_the_player_deletes_them():
    storage = MemoryStorage()
    window = Window(storage)
    for level in ("one", "two"):
        window.earn(level, Record(600))
        window.offer_ghost(level, ghost(600))
    storage.room = sum(map(len, storage.values.values()))
    window.earn("three", Record(600))
    assert window.told == [Trouble.CANNOT_SAVE] and Window(storage).ghost("one") and Window(storage).ghost("two")
    window.ghosts.delete_all()
    window.sync()
    assert len(Window(storage).records) == 3 and Window(storage).ghost("one") is None


def test_a_save_deleted_in_play_takes_nothing_with_it():
    storage = holding(save=GOOD)
    window = Window(storage)
    storage.values.clear()
    window.sync()
    assert Window(storage).options.music == 30 and Window(storage).records == window.records


def test_the_best_unassisted_run_is_the_ghost_across_windows():
    storage = MemoryStorage()
    kept = []
    for offered in (ghost(50, assisted=True), ghost(200), ghost(20, assisted=True), ghost(300), ghost(100)):
        Window(storage).offer_ghost("one", offered)
        kept.append(Window(storage).ghost("one").ticks)
    assert kept == [50, 200, 200, 200, 100]


@pytest.mark.parametrize("change", [{"ticks": 99}, {"ticks": 101}, {"poses": "é"}, {"poses": "AAAA"}, {"assisted": 2}])
def test_a_damaged_ghost_is_no_ghost_until_the_next_run(change):
    window = Window(holding(**{"ghost.one": json.dumps(json.loads(ghost(100).dumps()) | change).encode()}))
    assert window.ghost("one") is None
    window.offer_ghost("one", ghost(500))
    assert window.ghost("one").ticks == 500


def test_a_newer_ghost_is_left_untouched():
    storage = holding(**{"ghost.one": b'{"format": 3}'})
    Window(storage).offer_ghost("one", ghost(9))
    assert storage.values == {"wickhill.ghost.one": b'{"format": 3}'}


@pytest.mark.parametrize("left", [{}, {"save": b""}], ids=["missing", "empty"])
def test_a_save_that_is_gone_comes_back_from_the_backup(left):
    storage = holding(backup=GOOD, **left)
    window = Window(storage)
    window.change(music=0)
    window.sync()
    assert window.told == [Trouble.RESTORED]
    assert all(json.loads(storage.values[key])["levels"]["first-light"]["ticks"] == 1834 for key in (SAVE, BACKUP))


def test_the_backup_catches_up_after_a_reload():
    storage = holding(save=GOOD, backup=GOOD)
    Window(storage).earn("one", Record(collected=frozenset({1})))
    Window(storage)
    storage.values[SAVE] = b"{"
    assert Window(storage).records["one"].collected == {1}


def test_a_backup_that_is_ahead_of_the_save_is_not_set_back():
    storage = holding(save=changed(levels={}), backup=GOOD)
    assert Window(storage).records["first-light"].ticks == 1834


def test_full_storage_is_told_before_anything_is_earned():
    assert Window(MemoryStorage(room=0)).told == [Trouble.CANNOT_SAVE]


def at_version(storage, version, **fields):
    entry = Entry("first-light", "First Light", "meadows", 3, 1000, version)
    saves = Saves(storage, replace(streets(), entries=(entry,), **fields), pytest.fail)
    return saves, saves.progress.of(entry), saves.ghosts.best(entry.name)


def test_times_medals_and_ghosts_count_only_for_their_version_and_are_kept():
    storage = holding(save=GOOD, **{"ghost.first-light": ghost(100).dumps()})
    _, first, _ = at_version(storage, "as-first-seen")
    edited, record, rival = at_version(storage, "edited")
    assert first[:3] == (1834, 1500, 3) and record[:3] == (0, 0, 0) and rival is None
    assert record.finished and record.collected == {0, 2}
    edited.earn("first-light", Record(2500, medal=1))
    edited.ghosts.offer("first-light", ghost(250))
    seen = [at_version(storage, version)[1:] for version in ("as-first-seen", "edited")]
    assert [(record.ticks, record.medal, rival.ticks) for record, rival in seen] == [(1834, 3, 100), (2500, 1, 250)]


def test_a_save_under_a_former_key_is_taken_up_with_its_ghosts_and_left_where_it_is():
    storage = holding(save=GOOD, **{"ghost.first-light": ghost(100).dumps()})
    for _ in range(2):
        _, record, rival = at_version(storage, "v", save_key="mine", former_keys=("nothing", "wickhill"))
        assert (record.ticks, rival.ticks) == (1834, 100)
    assert storage.values[SAVE] == GOOD and "mine.save" in storage.values


@pytest.mark.parametrize("has_played", [False, True])
def test_every_former_key_gives_its_levels_and_only_to_the_version_that_is_first_seen(has_played):
    storage = holding(save=GOOD)
    storage.values["other.save"] = b'{"format": 1, "levels": {"cave": {"ticks": 50}}, "options": {}}'
    if has_played:
        at_version(storage, "v", save_key="mine")[0].change(music=10)
    for version, ticks in ("v", 1834), ("edited", 0), ("v", 1834):
        saves, record, _ = at_version(storage, version, save_key="mine", former_keys=("other", "wickhill"))
        assert (record.ticks, saves.progress.histories["cave"][""].ticks) == (ticks, 50)


@pytest.mark.parametrize("path", sorted(CORPUS.glob("*.save.json")), ids=lambda path: path.name)
def test_the_first_releases_saves_open_whole(path):
    key, old = path.name.removesuffix(".save.json"), json.loads(path.read_bytes())
    storage = MemoryStorage()
    storage.values = {file.stem: file.read_bytes() for file in CORPUS.iterdir()}
    entries = tuple(Entry(name, name, "", 3, 0, "v") for name in old["levels"])
    saves = Saves(storage, replace(streets(save_key=key), entries=entries), pytest.fail)
    for entry in entries:
        level, record = old["levels"][entry.name], saves.progress.of(entry)
        assert record[:5] == (
            *(level["ticks"], level["assisted_ticks"], MEDALS.index(level["medal"])),
            *(set(level["moths"]), level["skipped"]),
        )
        assert bool(saves.ghosts.best(entry.name)) == (CORPUS / f"{key}.ghost.{entry.name}.json").exists()
    assert json.loads(json.dumps(saves.options.to_json())) == old["options"]
    levels = {name: level | {"version": "v"} for name, level in old["levels"].items()}
    assert json.loads(storage.values[f"{key}.save"]) == old | {"levels": levels}


def carried_text():
    window = Window(holding(save=GOOD))
    window.offer_ghost("first-light", ghost(100))
    return save_text.as_text(window)


def test_a_save_is_carried_through_a_chat_and_added_to_the_one_that_is_there():
    window, text = Window(MemoryStorage()), carried_text()
    window.earn("first-light", Record(1000))
    window.earn("own", Record(5))
    save_text.bring_in(window, f"here it is: {text[:70]}\r\n {text[70:].rstrip('=')} have fun")
    assert window.records["first-light"][:2] == (1000, 1500) and "own" in window.records
    assert window.options.music == 30 and window.ghost("first-light").ticks == 100


@pytest.mark.parametrize(
    ("spoil", "key", "refusal"),
    [
        (lambda text: "hello", "wickhill", "not a save"),
        (lambda text: text[:-30], "wickhill", "cut short"),
        (lambda text: text[:40] + text[44:], "wickhill", "damaged"),
        (lambda text: text, "another", "another game"),
    ],
)
def test_text_that_is_not_this_games_whole_save_is_refused_and_changes_nothing(spoil, key, refusal):
    storage = MemoryStorage()
    with pytest.raises(InputError, match=refusal):
        save_text.bring_in(Window(storage, key), spoil(carried_text()))
    assert not storage.values
