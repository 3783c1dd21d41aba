"""Makes a route brisk and calm, since medal times come from it and players watch it.

Any change upsets all the buttons after it, so the route is rebuilt one leg at a time, a leg ending on the ground after
a target. Each is searched for with several weights, and the best is then simplified for as long as it still arrives.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise

from platformer.controller.buttons import DASH, JUMP, LEFT, RIGHT
from platformer.finder.allowance import Allowance
from platformer.finder.goals import Visit
from platformer.finder.moves import COARSE, FINE, HOLD, LONG_WAIT, Step, may_end, merged
from platformer.finder.search import HASTY, Search, Weights
from platformer.finder.trail import Link, follow
from platformer.game.run import Run

WEIGHTS = (HASTY, Weights(greed=2.5, patience=1.0), Weights(greed=1.8, patience=0.7), Weights(greed=1.3, patience=1.0))
SEARCH_TICKS = 30_000
RESCUE_TICKS = 300_000
"""For a leg that no search found within `SEARCH_TICKS`."""
EDIT_TICKS = 70_000
WAIT_TICKS = 100_000
WAIT_GRAIN = 3
OVERRUN = 20
"""Ticks that a leg's last buttons may be held on for, when an edit has made it arrive a little later."""
NUDGES = (-12, -5, -2, 2, 5)
LONGEST_MERGE = 5


def polish(goal: Visit, script: list[Step], allowance: Allowance, report: Callable[[str], None]) -> list[Step]:
    """The result is never worse than `script`, which is returned if the allowance runs out."""
    start = goal.survey.start
    resting = (run for _, run in follow(start, script) if run.hero.grounded and not run.outcome)
    masks = [*filter(None, dict.fromkeys(goal.situation(run).facts & goal.targets for run in resting)), None]
    run, rebuilt = start, list[Step]()
    for number, mask in enumerate(masks, 1):
        report(f"tidying leg {number} of {len(masks)}")
        leg = _Leg(goal, run, run.hero.held, mask, allowance.share(1 / (len(masks) - number + 2)))
        if leg.arrived(run):
            continue
        if not leg.search(allowance):
            return script
        leg.simplify()
        if leg.cut_waits():
            leg.simplify()
        run, rebuilt = leg.end, rebuilt + leg.script
    return min(rebuilt, script, key=lambda steps: _cost(0, steps))


def _cost(held: int, script: list[Step]) -> int:
    """Ticks, and a few more for each press. A dash must save more time than it does over level ground."""
    presses = [after & ~before for before, after in pairwise([held, *(buttons for buttons, _ in script)])]
    fuss = sum(20 * bool(press & DASH) + 6 * bool(press & JUMP) + 4 * bool(press & ~(DASH | JUMP)) for press in presses)
    return sum(ticks for _, ticks in script) + fuss + len(merged(script))


class _Leg:
    def __init__(self, goal: Visit, start: Run, held: int, facts: int | None, allowance: Allowance) -> None:
        """It ends on the ground once these facts hold; with None, at the goal."""
        self._goal, self._start, self._held, self._facts, self._allowance = goal, start, held, facts, allowance
        self.script: list[Step] = []
        self.end = start
        self._score = float("inf")
        self._marks = [start]
        """The run before each step of the script."""

    def arrived(self, run: Run) -> bool:
        goal, facts = self._goal, self._facts
        if facts is None or run.outcome or not run.hero.grounded:
            return goal.reached(run)
        return goal.situation(run).facts & facts == facts

    def search(self, at_need: Allowance) -> bool:
        """Until it has a script, it may take more than its own share of the time."""
        attempts = [(COARSE, weights, SEARCH_TICKS) for weights in WEIGHTS]
        rescues = [(COARSE, HASTY, RESCUE_TICKS), (FINE, HASTY, RESCUE_TICKS)]
        for number, (resolution, weights, ticks) in enumerate(attempts + rescues):
            if self.script and number >= len(attempts):
                break
            search = Search(self._goal, self._start, resolution, weights, self.arrived)
            search.adopt((Link(self._start), self._start))
            if found := search.advance(Allowance(ticks=ticks, within=self._allowance if self.script else at_need)):
                self._try(merged(found.script()), self._allowance)
        return bool(self.script)

    def simplify(self) -> None:
        allowance = Allowance(ticks=EDIT_TICKS, within=self._allowance)
        improved = True
        while improved:
            improved, index = False, 0
            while index < len(self.script) and not allowance.over:
                if any(self._try(merged(edit), allowance) for edit in _edits(self.script, index) if _is_whole(edit)):
                    improved = True
                else:
                    index += 1

    def cut_waits(self) -> bool:
        """Try each wait at every shorter length: the same chance may have come a whole cycle sooner."""
        allowance, cut, index = Allowance(ticks=WAIT_TICKS, within=self._allowance), False, 0
        while index < len(self.script):
            before, (buttons, ticks), after = self.script[:index], self.script[index], self.script[index + 1 :]
            lengths = range(HOLD, ticks - LONG_WAIT, WAIT_GRAIN) if not buttons else ()
            cut |= any(
                not allowance.over and self._try([*before, (0, length), *after], allowance) for length in lengths
            )
            index += 1
        return cut

    def _try(self, script: list[Step], allowance: Allowance) -> bool:
        """Keep a script if it arrives unhurt, and is the best yet. It is cut off where it arrives."""
        if not script or any(ticks < HOLD for _, ticks in script[:-1]):
            return False
        pairs = zip(script[:-1], self.script[:-1], strict=False)
        same = next(
            (index for index, (new, old) in enumerate(pairs) if new != old), min(len(script), len(self._marks)) - 1
        )
        marks, run = self._marks[:same], self._marks[same].copy()
        played = self._play(script, marks, run)
        allowance.spend(run.tick - marks[same].tick)
        return played is not None and self._keep(played, marks, run)

    def _play(self, script: list[Step], marks: list[Run], run: Run) -> list[Step] | None:
        """Take `run` through the steps that have no mark yet, marking each. Returns the script up to its arrival."""
        first = len(marks)
        for index, (buttons, ticks) in enumerate(script[first:], first):
            marks.append(run.copy())
            held = run.hero.held
            for tick in range(1, ticks + 1 + OVERRUN * (index == len(script) - 1)):
                run.step(buttons)
                if run.events and not self._goal.fatal.isdisjoint(run.events):
                    return None
                if (tick >= HOLD or (run.outcome and may_end(held, buttons, tick))) and self.arrived(run):
                    return [*script[:index], (buttons, tick)]
                if run.outcome:
                    return None
        return None

    def _keep(self, script: list[Step], marks: list[Run], end: Run) -> bool:
        score = _cost(self._held, script) + (0 if end.outcome else self._goal.ticks_left(end))
        if self.script and score >= self._score - 0.5:
            return False
        self.script, self._marks, self.end, self._score = script, marks, end, score
        return True


def _is_whole(script: list[Step]) -> bool:
    return all(ticks > 0 for _, ticks in script)


def _edits(script: list[Step], index: int) -> Iterator[list[Step]]:
    """Plainer or shorter scripts that differ from `index` on, boldest first."""
    before, (buttons, ticks), after = script[:index], script[index], script[index + 1 :]
    for count in range(min(LONGEST_MERGE, len(after)), 0, -1):
        total = ticks + sum(length for _, length in after[:count])
        for held in dict.fromkeys((buttons, after[count - 1][0])):
            yield [*before, (held, total), *after[count:]]
        if count < 3:
            yield [*before, *after[count:]]
    yield [*before, *after]
    if buttons & DASH and after:
        yield [*before, (buttons & ~DASH, ticks + 15), *after]
    for neighbour, _ in (*before[-1:], *after[:1]):
        yield [*before, (buttons & ~(LEFT | RIGHT) | neighbour & (LEFT | RIGHT), ticks), *after]
    for nudge in NUDGES:
        if nudge < 0:
            yield [*before, (buttons, ticks + nudge), *after]
        if after:
            yield [*before, (buttons, ticks + nudge), (after[0][0], after[0][1] - nudge), *after[1:]]
