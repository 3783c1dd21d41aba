"""Findings, in words for a designer and as JSON for a program."""

from platformer.collision.units import TICKS_PER_SECOND
from platformer.finder.proof import Finding
from platformer.game.lint import describe, place
from platformer.game.medals import MEDALS, clock_text, medal_ticks
from platformer.game.thing import Thing


def status(finding: Finding) -> str:
    """`exhausted` only when every state was tried."""
    outcome = finding.outcome
    return (
        "found"
        if finding.replay
        else "exhausted"
        if outcome.exhausted_at
        else "sealed"
        if outcome.walled_off
        else "timeout"
    )


def route_words(finding: Finding | None, limit: str) -> str:
    if not finding:
        return "there is no exit to reach"
    if finding.replay:
        return f"beatable in {finding.replay.ticks / TICKS_PER_SECOND:.1f} s ({finding.replay.ticks} ticks)"
    missed = finding.outcome.missed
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
    if resolution := finding.outcome.exhausted_at:
        return f"no route exists at a resolution of {resolution}"
    return "walls or hazards seal the way" if finding.outcome.walled_off else f"none found in {limit}"


def _stop(finding: Finding) -> str:
    fuel = finding.outcome.ran_out_of
    return f"got as far as {place(*finding.outcome.nearest)}" + f" before the {fuel} failed" * bool(fuel)


def facts(finding: Finding) -> dict[str, object]:
    outcome, missed = finding.outcome, not finding.replay
    return {
        "ticks": finding.replay.ticks if finding.replay else None,
        "search": status(finding),
        "resolution": str(outcome.exhausted_at) if outcome.exhausted_at else None,
        "unreached": describe(outcome.missed) if missed and outcome.missed else None,
        "nearest": [round(length) for length in outcome.nearest] if missed else None,
    }
