"""Text to a level, and its dressing from baked tile facts. `docs/sketching.md` gives the format.

`geometry_of` makes all that is played, and never sees a tile. A `Dresser` makes all that is seen.
"""

from platformer.draft.draft import Draft, parse_draft, read_draft
from platformer.draft.dresser import Dresser
from platformer.draft.geometry import geometry_of
from platformer.level.level import Level
from platformer.level.vocabulary import Vocabulary

__all__ = ["Draft", "Dresser", "geometry_of", "level_of", "parse_draft", "read_draft"]


def level_of(draft: Draft, vocabulary: Vocabulary, name: str) -> Level:
    """The level, dressed."""
    level = geometry_of(draft, vocabulary, name)
    return Dresser(draft, vocabulary).dressed(level)
