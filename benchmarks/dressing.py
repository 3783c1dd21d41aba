"""Times dressing a draft of 216 x 30 tiles whole, and again after one stroke. Run: python benchmarks/dressing.py"""

import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from platformer.draft import Draft, Dresser, geometry_of, read_draft
from platformer.lamplighter import WICKHILL

SAMPLE = Path(__file__).parents[1] / "tests" / "corpus" / "release-1" / "drafts" / "everything.txt"


def milliseconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def large_draft() -> Draft:
    sample = read_draft(SAMPLE)
    storey = [(row + row.replace("P", ".") * 2)[:216] for row in sample.rows]
    return Draft(sample.header, (*(row.replace("P", ".") for row in storey), *storey, storey[-1], storey[-1]))


def main() -> None:
    draft, vocabulary, random = large_draft(), WICKHILL.vocabulary, Random(1)
    whole = min(milliseconds(partial(Dresser, draft, vocabulary)) for _ in range(3))
    geometry = min(milliseconds(partial(geometry_of, draft, vocabulary, "")) for _ in range(3))
    dresser, strokes = Dresser(draft, vocabulary), []
    for _ in range(100):
        draft = draft.painted({(random.randrange(216), random.randrange(30)): random.choice("#%=:")})
        strokes.append(milliseconds(partial(dresser.redress, draft)))
    stroke = statistics.median(strokes)
    print(f"geometry {geometry:.1f} ms, dressing {whole:.1f} ms")
    print(
        f"a stroke {stroke:.1f} ms (slowest {max(strokes):.1f}): {whole / stroke:.0f} times as fast as dressing it all"
    )


if __name__ == "__main__":
    main()
