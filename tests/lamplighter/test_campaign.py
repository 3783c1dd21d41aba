"""Each shipped level, under today's simulation and default tuning. docs/campaign.md says how to renew a proof."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from platformer.controller.buttons import LEFT, RIGHT, parse_script
from platformer.finder.moves import HOLD
from platformer.game.medals import medal_ticks
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.run import FLAME_TICKS
from platformer.tools import routes
from platformer.tools.lessons import LESSONS, Pupil, marks_of, untaught
from platformer.tools.proofs import played
from tests.shipped import CAMPAIGN, reads_the_campaign

pytestmark = reads_the_campaign

NAMES = [entry.name for entry in CAMPAIGN.entries]
FAR_SIDE = NAMES[24:]
PROOFS = Path(__file__).parent / "proofs"
MASHING = ["right:1500", "right+jump:24 right:6 " * 50, "right+jump:14 right+jump+dash:10 right:16 " * 40]
RENEW = "run: python -m platformer.tools.routes --proofs tests/lamplighter/proofs {}"


class Playing:
    """What a script did, from a run that it takes over."""

    def __init__(self, run, script):
        self.run, self.script, self.marks = run, script, Counter()
        self.ticks = sum(ticks for _, ticks in script)
        self.right_alone = self.waiting = self.most_burnt = 0
        last_but_one = run.tick + self.ticks - 1
        for _ in played(run, script):
            self.marks.update(marks_of(run))
            self.right_alone += run.hero.held == RIGHT
            self.waiting += run.hero.grounded and not run.hero.held
            if not run.gate_open:
                self.most_burnt = max(self.most_burnt, FLAME_TICKS - run.flame)
            if run.tick == last_but_one:
                self.before_the_gate = run.copy()

    @property
    def moves(self):
        return {move for move, lesson in LESSONS.items() if any(self.marks[mark] for mark in lesson.marks)}

    @property
    def setbacks(self):
        return {event: self.marks[event] for event in self.run.setbacks if self.marks[event]}

    @property
    def is_playable(self):
        return all(ticks >= HOLD for _, ticks in self.script[:-1])


def proof(name, kind):
    path = PROOFS / f"{name}.{kind}.txt"
    return parse_script(path.read_text(encoding="utf-8")) if path.exists() else []


@cache
def shipped_route(name):
    return Playing(WICKHILL.start(CAMPAIGN.load_level(name)), CAMPAIGN.load_route(name).script)


@cache
def taught_route(name):
    script = proof(name, "taught-route")
    return Playing(WICKHILL.start(CAMPAIGN.load_level(name)), script) if script else shipped_route(name)


def test_there_are_seven_districts_of_six():
    districts = ("meadows", "market", "mills", "belfry", "harbour", "frost", "crags")
    assert [entry.district for entry in CAMPAIGN.entries] == [name for name in districts for _ in range(6)]


@pytest.mark.parametrize("name", NAMES)
def test_its_route_finishes_unharmed_on_its_digest_and_mashing_does_not(name):
    level, route, playing = CAMPAIGN.load_level(name), CAMPAIGN.load_route(name), shipped_route(name)
    assert route.doubts(WICKHILL, level) == []
    assert (playing.run.finished, playing.run.digest(), playing.setbacks) == (True, route.digest, {})
    assert 12 <= playing.ticks / 60 <= 90
    for script in MASHING:
        assert not any(run.finished for run in played(WICKHILL.start(level), parse_script(script)))


@pytest.mark.parametrize("name", NAMES)
def test_walking_off_the_spawn_is_safe_for_a_second(name):
    for side in LEFT, RIGHT:
        assert not Playing(WICKHILL.start(CAMPAIGN.load_level(name)), [(side, 60)]).setbacks


@pytest.mark.parametrize("name", NAMES)
def test_it_is_won_with_only_the_moves_taught_by_then(name):
    playing = taught_route(name)
    assert (playing.run.finished, playing.setbacks, playing.is_playable) == (True, {}, True), RENEW.format(name)
    assert not playing.moves & untaught(name), RENEW.format(name)


@pytest.mark.parametrize("name", NAMES)
def test_one_who_comes_to_the_gate_with_every_lantern_missed_can_still_win(name):
    run = taught_route(name).before_the_gate.copy()
    run.lit = 0
    lap = Playing(run, proof(name, "second-lap"))
    assert (run.finished, lap.marks["recall"], lap.marks["respawn"]) == (True, 1, 0), RENEW.format(name)
    assert lap.is_playable and not lap.moves & untaught(name)


@pytest.mark.parametrize("move", LESSONS)
def test_a_move_is_used_in_the_level_that_teaches_it(move):
    name = LESSONS[move].level
    assert move in taught_route(name).moves and move not in untaught(name)


def test_a_pupil_is_told_of_an_untaught_move():
    run = Pupil.of(CAMPAIGN.load_level("first-light"))
    assert any("untaught" in run.events for _ in played(run, CAMPAIGN.load_route("first-light").script))


def test_a_lost_proof_is_found_again_and_no_other_file_is_replaced(tmp_path, capsys):
    words, lap = ["--proofs", str(tmp_path), "awning-row"], tmp_path / "awning-row.second-lap.txt"
    lap.write_text("My notes")
    assert (routes.main(words), lap.read_text()) == (2, "My notes") and lap.name in capsys.readouterr().err
    lap.unlink()
    assert routes.main(words) == 0 and list(tmp_path.iterdir()) == [lap]
    assert parse_script(lap.read_text()) == proof("awning-row", "second-lap")


def test_the_far_sides_medal_times_come_from_taught_moves_and_each_new_move_is_in_three_routes():
    assert [name for name in FAR_SIDE if shipped_route(name).moves & untaught(name)] == []
    used = Counter(move for name in FAR_SIDE for move in shipped_route(name).moves)
    assert {move: used[move] for move in untaught(NAMES[23]) if used[move] < 3} == {}


def test_in_a_third_of_the_far_side_a_player_at_gold_pace_has_under_five_seconds_of_flame():
    def least_flame(playing):
        return FLAME_TICKS - playing.most_burnt * medal_ticks(playing.ticks)[-1] / playing.ticks

    seconds = {name: least_flame(shipped_route(name)) / 60 for name in FAR_SIDE}
    assert sum(left < 5 for left in seconds.values()) >= len(FAR_SIDE) / 3, seconds
    assert min(seconds.values()) > 0, seconds


def test_the_far_side_has_no_long_runs_to_the_right_and_no_long_waits():
    playings = [shipped_route(name) for name in FAR_SIDE]
    assert sum(one.right_alone for one in playings) < 0.25 * sum(one.ticks for one in playings)
    assert max(one.right_alone / one.ticks for one in playings) < 0.5
    assert max(one.waiting / one.ticks for one in playings) < 0.15
