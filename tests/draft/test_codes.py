import json
import re
import tracemalloc
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from platformer.cli.main import main
from platformer.controller.buttons import RIGHT
from platformer.draft import geometry_of, parse_draft, read_draft
from platformer.draft.sharing import code_of, draft_in
from platformer.errors import InputError
from platformer.game.assists import Assists
from platformer.game.code import MAX_TICKS, Code, wrapped
from platformer.game.game import Game
from platformer.game.replay import Replay
from platformer.game.state import Carried
from platformer.lamplighter import WICKHILL
from platformer.tools.fuzz_codes import hostile_code, is_plain, refusal_of
from platformer.tools.library import route_path, shipped_levels

CORPUS = Path(__file__).parents[1] / "corpus"
DRAFT = parse_draft("title: Zoë's <b>\ndistrict: mills\n---\n.\n.\n.\nP......EE\n#########", "draft.txt")
LEVEL = geometry_of(DRAFT, WICKHILL.vocabulary, "lane")
CODE = replace(code_of(DRAFT, WICKHILL), script=((0, 3), (RIGHT, 200)))
WORD = CODE.dumps()


def recorded(buttons, game=WICKHILL, level=LEVEL, **start):
    return Replay.of(game.start(level, **start), buttons, level.name)


@pytest.mark.parametrize(
    "pasted",
    [
        WORD,
        "\r\n> ".join(re.findall(".{1,7}", WORD)),
        f"try this {WORD} and beat me",
        f"“{WORD}”!",
        f"**{WORD[:20]}\u200b\u00ad{WORD[20:]}**",
        f"<https://example.org/Wkh1/?a=1#{WORD[:20]}%20{WORD[20:]}>.",
    ],
    ids=["clean", "quoted", "words", "punctuation", "hidden breaks", "link"],
)
def test_a_code_survives_a_chat(pasted):
    assert WORD.isascii() and WORD.isalnum()
    assert Code.loads(pasted) == CODE
    assert draft_in(Code.loads(pasted), WICKHILL) == DRAFT


def test_every_cut_says_so_and_every_changed_digit_is_refused():
    for end in range(4, len(WORD)):
        assert "cut short" in refusal_of(WORD[:end])
        assert "cut short" in refusal_of(f"{WORD[:end]} {'now ' * 99}")
        assert refusal_of(WORD[:end] + "ab"[WORD[end] == "a"] + WORD[end + 1 :])
    assert "later version" in refusal_of(WORD.replace("Wkh1", "Wkh2"))
    assert "not a code" in refusal_of("hello")


def test_the_time_comes_from_playing_the_run():
    replay = CODE.replay(WICKHILL, LEVEL)
    run = replay.play(WICKHILL, LEVEL)
    assert run.finished and replay.ticks == run.tick < 100 and replay.digest == run.digest()
    assert replace(CODE, script=((RIGHT, 5),)).replay(WICKHILL, LEVEL) is None


def test_a_run_is_shared_only_if_it_finishes_with_the_levels_own_tuning():
    fast = replace(WICKHILL.tuning_for(LEVEL), run_speed=900)
    assert recorded([RIGHT] * 20, tuning=fast).play(WICKHILL, LEVEL).finished
    for replay in (recorded([RIGHT] * 5), recorded([RIGHT] * 20, tuning=fast)):
        with pytest.raises(InputError, match="does not finish"):
            CODE.with_run(replay, WICKHILL, LEVEL)


def test_a_run_that_takes_too_long_to_check_is_given_up(monkeypatch):
    monkeypatch.setattr("platformer.game.code.MAX_SECONDS", -1)
    with pytest.raises(InputError, match="for checking it"):
        CODE.replay(WICKHILL, LEVEL)


def test_an_assisted_run_stays_marked():
    assists = Assists(speed=0.5, own=frozenset({"endless_flame"}))
    code = CODE.with_run(recorded([RIGHT] * 99, assists=assists), WICKHILL, LEVEL)
    assert Code.loads(code.dumps()).assists == assists


def test_a_challenge_in_an_authors_game_carries_its_state_and_buttons_and_opens_only_there():
    game = Game("Acorns", state={"lives": 3}, buttons={"throw": "c"})
    game.id, level = "acorns", geometry_of(DRAFT, game.vocabulary, "lane")
    replay = recorded([RIGHT | 64] * 99, game, level, carried=Carried((("lives", 1),), seed=7))
    code = Code.loads(Code(level="lane", game=game.id).with_run(replay, game, level).dumps())
    assert code.replay(game, level).digest == replay.play(game, level).digest()
    with pytest.raises(InputError, match="another game"):
        code.replay(WICKHILL, LEVEL)


def test_a_level_of_100_by_30_with_a_busy_minutes_run_fits_in_a_chat_message():
    sample, random = read_draft(CORPUS / "release-1" / "drafts" / "everything.txt"), Random(1)
    upper = [(row[::-1].replace("P", ".") * 2)[:100] for row in sample.rows]
    draft = replace(sample, rows=(*upper, *(row.ljust(100, row[-1]) for row in sample.rows), *["#" * 100] * 2))
    held, script = 0, []
    while sum(ticks for _, ticks in script) < 3600:
        held ^= random.choice((1, 2, 2, 4, 8, 16, 16, 32))
        script.append((held, random.randint(1, 14)))
    assert (draft.width, draft.height, len(script) > 450) == (100, 30, True)
    assert len(Code(draft=draft.text(), script=tuple(script)).dumps()) <= 2000


def shared(picture, *header):
    return Code(draft="\n".join(["district: mills", *header, "---", picture])).dumps()


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        (shared("P" + "." * 256), "256 columns"),
        (shared("P" + "\n." * 128), "128 rows"),
        (shared("P" + ("\n" + "M" * 143) * 7), "1,000 things"),
        (shared("P", *["at 0,0: prop sacks"] * 1001), "1,000 things"),
        (shared("Pa", "a: mover path=9999,9999"), "cells covered"),
        (shared("P" + "." * 255 + "\n." * 127, *["at 0,0 to 255,127: water"] * 9), "cells covered"),
        (shared("P" + "a." * 99, "a: mover path=" + "1,0;0,0;" * 30 + "1,0"), "4,000 stops"),
        (shared("P", "tuning.width: 999"), "80 in tuning.width"),
        (shared("P", "title: " + "a" * 2000), "characters in a line"),
        (wrapped(b'{"l":"a","n":1}\n\x00' + chr(MAX_TICKS + 1).encode()), "ten minutes"),
        (wrapped(b"{}\n" + b"#" * 10**6), "1,000,000 bytes"),
    ],
    ids=lambda value: value[:20],
)
def test_a_code_past_a_limit_is_refused_by_that_limit(pasted, words):
    assert words in refusal_of(pasted)


def test_a_code_at_the_limits_opens():
    picture = "\n".join(["P" + "." * 255, *["M" * 250] * 4, *["."] * 123])
    assert draft_in(Code.loads(shared(picture)), WICKHILL).area[2:] == (256, 128)
    assert Code.loads(Code(level="a", script=((0, MAX_TICKS),)).dumps()).script == ((0, MAX_TICKS),)


def test_a_bomb_is_not_inflated():
    bomb = wrapped(bytes(30_000_000))
    tracemalloc.start()
    refusal, peak = refusal_of(bomb), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "limit" in refusal and peak < 5_000_000


def test_hostile_codes_open_or_are_refused_in_a_plain_line():
    refusals = [refusal_of(hostile_code(Random(seed))) for seed in range(100)]
    assert all(map(is_plain, refusals))
    assert 15 < refusals.count("") < 85


@pytest.fixture
def wickhill(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("WICKHILL_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    Path("lane.txt").write_text(DRAFT.text(), encoding="utf-8")

    def run(*words, status=0):
        assert main(list(map(str, words))) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_a_draft_and_its_run_go_round_by_a_link(wickhill):
    Path("run.replay").write_text(recorded([RIGHT] * 99).dumps())
    (link,) = wickhill("share", "lane.txt", "--run", "run.replay", "--site", "https://example.org/a").splitlines()
    assert link.startswith("https://example.org/a#Wkh1")
    assert json.loads(wickhill("replay", link, "--json"))["finished"]
    assert wickhill("trace", link, "right:9") == wickhill("trace", "lane.txt", "right:9")
    wickhill("sketch", link, "copy.txt")
    assert read_draft(Path("copy.txt")) == DRAFT


def test_a_run_that_no_longer_finishes_is_out_of_date_and_its_level_still_plays(wickhill):
    stale = replace(CODE, script=((RIGHT, 5),)).dumps()
    assert "out of date" in wickhill("replay", stale, status=1)
    assert wickhill("trace", stale, "right:1")


def test_a_challenge_names_a_level_and_never_a_file(wickhill):
    route = route_path(shipped_levels()["first-light"])
    code = wickhill("share", "first-light", "--run", route).strip()
    assert len(code) < 400 and json.loads(wickhill("replay", code, "--json"))["level"] == "first-light"
    assert "does not finish" in wickhill("share", "lane.txt", "--run", recorded_file(), status=2)
    assert "does not have" in wickhill("trace", Code(level="lane.txt").dumps(), "none:1", status=2)
    assert "is a Tiled map" in wickhill("share", CORPUS / "release-1" / "levels" / "lane.tmx", status=2)


def recorded_file():
    Path("short.replay").write_text(recorded([RIGHT] * 5).dumps())
    return "short.replay"
