"""Findings, in words for a designer and as JSON for a program."""

from platformer.collision.units import TICKS_PER_SECOND
from platformer.finder.proof import Finding
from platformer.game.thing import Thing
from platformer.tools.lint import describe, place


def status(finding: Finding) -> str:
    """`exhausted` only when every state was tried."""
    return "found" if finding.replay else "exhausted" if finding.outcome.exhausted_at else "timeout"


def route_words(finding: Finding, limit: str) -> str:
    if finding.replay:
        return f"beatable in {finding.replay.ticks / TICKS_PER_SECOND:.1f} s ({finding.replay.ticks} ticks)"
    return f"{_failure(finding, limit)}; could not reach {describe(finding.outcome.missed)}, {_stop(finding)}"


def moth_words(moth: Thing, finding: Finding, limit: str) -> str:
    if finding.replay:
        return f"{describe(moth)} can be reached"
    return f"{describe(moth)}: {_failure(finding, limit)}, {_stop(finding)}"


def _failure(finding: Finding, limit: str) -> str:
    resolution = finding.outcome.exhausted_at
    return f"no route exists at a resolution of {resolution}" if resolution else f"none found in {limit}"


def _stop(finding: Finding) -> str:
    flame = " before the flame failed" if finding.outcome.burned_out else ""
    return f"got as far as {place(*finding.outcome.nearest)}{flame}"


def facts(finding: Finding) -> dict[str, object]:
    outcome, missed = finding.outcome, not finding.replay
    return {
        "ticks": finding.replay.ticks if finding.replay else None,
        "search": status(finding),
        "resolution": str(outcome.exhausted_at) if outcome.exhausted_at else None,
        "unreached": describe(outcome.missed) if missed else None,
        "nearest": [round(length) for length in outcome.nearest] if missed else None,
    }
