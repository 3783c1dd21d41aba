"""The way that a search has come. Only states that are still to be tried keep their run; the rest can be replayed."""

from collections.abc import Iterator

from platformer.finder.moves import Step
from platformer.lamplighter.run import LampRun


class Node:
    """Where a step ended, and what the way to there has cost."""

    __slots__ = ("buttons", "cost", "parent", "ticks", "x", "y")

    def __init__(self, run: LampRun, parent: "Node | None" = None, step: Step = (0, 0), cost: float = 0.0) -> None:
        self.parent = parent
        self.buttons, self.ticks = step
        self.cost = cost
        self.x, self.y = run.hero.x, run.hero.y

    def lineage(self) -> list["Node"]:
        """Every step from the start to here."""
        nodes, node = [], self
        while node.parent:
            nodes.append(node)
            node = node.parent
        return nodes[::-1]

    def script(self) -> list[Step]:
        return [(node.buttons, node.ticks) for node in self.lineage()]


Lead = tuple[Node, LampRun]
"""A state that a search can go on from, and the way to it."""


def follow(start: LampRun, script: list[Step]) -> Iterator[Lead]:
    """The state after each step of a script. They cost nothing, so a search branches off wherever seems best."""
    run, node = start, Node(start)
    for buttons, ticks in script:
        run = run.copy()
        for _ in range(ticks):
            run.step(buttons)
        node = Node(run, node, (buttons, ticks))
        yield node, run


def retrace(start: LampRun, end: Node) -> Iterator[Lead]:
    """The states on the way to a node, at the costs that its search gave them."""
    return zip(end.lineage(), (run for _, run in follow(start, end.script())), strict=True)
