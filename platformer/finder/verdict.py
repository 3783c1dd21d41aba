"""Findings, in words for a designer and as JSON for a program."""

from platformer.collision.units import TICKS_PER_SECOND
from platformer.finder.proof import Finding
from platformer.game.lint import describe, place
from platformer.game.medals import MEDALS, clock_text, medal_ticks
from platformer.game.thing import Thing


def status(finding: Finding) -> str:
    """`exhausted` only when every state was tried."""
    outcome = finding.outcome
    verdicts = {
        "found": finding.replay,
        "exhausted": outcome.exhausted_at,
        "sealed": outcome.walled_off,
        "unlikely": outcome.unlikely,
    }
    return next((verdict for verdict, holds in verdicts.items() if holds), "timeout")


def route_words(finding: Finding | None, limit: str) -> str:
    if not finding:
        return "there is no exit to reach"
    if finding.replay:
        return f"beatable in {finding.replay.ticks / TICKS_PER_SECOND:.1f} s ({finding.replay.ticks} ticks)"
    missed = finding.outcome.missed
    if finding.outcome.unstarted:
        doubt = f", and {describe(missed)} seems out of reach" if missed else ""
        return f"{_failure(finding, limit)}; the time ran out while the level was being measured{doubt}"
    aim = f"reach {describe(missed)}" if missed else "stay unhurt until the end"
    return f"{_failure(finding, limit)}; could not {aim}, {_stop(finding)}"


def bonus_words(bonus: Thing, finding: Finding, limit: str) -> str:
    if finding.replay:
        return f"{describe(bonus)} can be reached"
    return f"{describe(bonus)}: {_failure(finding, limit)}, {_stop(finding)}"


def medal_words(route_ticks: int) -> str:
    medals = zip(MEDALS[1:], medal_ticks(route_ticks), strict=False)
    return "  ".join(f"{medal} {clock_text(limit)}" for medal, limit in medals)


def _failure(finding: Finding, limit: str) -> str:
    return {
        "exhausted": f"no route exists at a resolution of {finding.outcome.exhausted_at}",
        "sealed": "walls or hazards seal the way",
        "unlikely": "probably no route",
        "timeout": f"none found in {limit}",
    }[status(finding)]


def _stop(finding: Finding) -> str:
    outcome = finding.outcome
    words = f"{'the nearest footing is at' if outcome.estimated else 'got as far as'} {place(*outcome.nearest)}"
    words += f" before the {outcome.ran_out_of} failed" * bool(outcome.ran_out_of)
    return words + ". This is an estimate; --thorough searches on" * (status(finding) == "unlikely")


def facts(finding: Finding) -> dict[str, object]:
    outcome, missed = finding.outcome, not finding.replay
    return {
        "ticks": finding.replay.ticks if finding.replay else None,
        "search": status(finding),
        "resolution": str(outcome.exhausted_at) if outcome.exhausted_at else None,
        "unreached": describe(outcome.missed) if missed and outcome.missed else None,
        "nearest": [round(length) for length in outcome.nearest] if missed else None,
    }
