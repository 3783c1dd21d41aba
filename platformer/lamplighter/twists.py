"""A change to the rules for one run. It is a fact in the run's memory, so replays and codes hold it unasked."""

import re
from collections.abc import Iterable
from typing import NamedTuple

MIRRORED, SHORT_FLAME, NO_DASH, IN_ORDER = KINDS = "mirrored", "flame", "no-dash", "order"
_FACT = re.compile(rf"twist ({'|'.join(KINDS)})((?: [0-9]{{1,3}})*)")


class Twist(NamedTuple):
    kind: str = ""
    numbers: tuple[int, ...] = ()
    """A short flame's seconds, or the lanterns' numbers in their order."""

    @classmethod
    def among(cls, facts: Iterable[str]) -> "Twist":
        """The facts may be a stranger's. With no twist among them, its `kind` is empty."""
        found = next(filter(None, map(_FACT.fullmatch, facts)), None)
        twist = cls(found[1], tuple(map(int, found[2].split()))) if found else cls()
        return cls() if twist.kind == SHORT_FLAME and not any(twist.numbers[:1]) else twist

    @property
    def fact(self) -> str:
        return " ".join(("twist", self.kind, *map(str, self.numbers)))

    @property
    def words(self) -> str:
        if self.kind == SHORT_FLAME:
            return f"Your flame lasts only {self.numbers[0]} seconds."
        return {
            MIRRORED: "The street is mirrored.",
            NO_DASH: "You cannot dash.",
            IN_ORDER: "Light the lanterns in their order.",
        }.get(self.kind, "")
