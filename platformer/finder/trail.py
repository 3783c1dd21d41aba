"""The way that a search has come. Only states that are still to be tried keep their run; the rest can be replayed."""

from collections.abc import Iterable, Iterator

from platformer.finder.moves import Step
from platformer.game.run import Run


class Link:
    """Where a step ended, and what the way to there has cost."""

    __slots__ = ("buttons", "cost", "parent", "ticks", "x", "y")

    def __init__(self, run: Run, parent: "Link | None" = None, step: Step | None = None, cost: float = 0.0) -> None:
        self.parent = parent
        self.buttons, self.ticks = step or (run.hero.held, 0)
        self.cost = cost
        self.x, self.y = run.hero.x, run.hero.y

    def lineage(self) -> list["Link"]:
        """Every step from the start to here."""
        links, link = [], self
        while link.parent:
            links.append(link)
            link = link.parent
        return links[::-1]

    def script(self) -> list[Step]:
        return [(link.buttons, link.ticks) for link in self.lineage()]


Lead = tuple[Link, Run]
"""A state that a search can go on from, and the way to it."""


def follow(start: Run, script: Iterable[Step], fatal: frozenset[str] = frozenset()) -> Iterator[Lead]:
    """The state after each step of a script, until the run ends or has a `fatal` event.

    They cost nothing, so a search branches off wherever seems best.
    """
    run, link = start, Link(start)
    for buttons, ticks in script:
        if run.outcome:
            return
        run, began = run.copy(), run.tick
        for _ in range(ticks):
            run.step(buttons)
            if fatal and not fatal.isdisjoint(run.events):
                return
        link = Link(run, link, (buttons, run.tick - began))
        yield link, run


def end_of(start: Run, script: Iterable[Step]) -> Run:
    return [start, *(run for _, run in follow(start, script))][-1]


def retrace(start: Run, end: Link) -> Iterator[Lead]:
    """The states on the way to a link, at the costs that its search gave them."""
    return zip(end.lineage(), (run for _, run in follow(start, end.script())), strict=True)
