"""Feeds the reader of codes hostile input: `python -m platformer.tools.fuzz_codes [--seconds 600] [--seed 1]`.

Each input must open, or be refused in one plain line. Most carry a right checksum, so that they get past it.
"""

import argparse
import json
import sys
import time
from dataclasses import replace
from itertools import count
from random import Random

from platformer.controller.tuning import Tuning
from platformer.draft import level_of
from platformer.draft.alphabet import FIXED, usual_letters
from platformer.draft.kit import districts, kit_of
from platformer.draft.sharing import MAX_HEIGHT, MAX_WIDTH, SHARED, draft_in
from platformer.draft.things import classes_of
from platformer.errors import InputError
from platformer.game.code import Code, wrapped
from platformer.lamplighter import WICKHILL

REFUSAL_SECONDS = 1.0
OPENING_SECONDS = 10.0
"""For the largest level that a code may hold, dressed, with the first ticks of its run."""
_NUMBERS = ("0", "1", "-1", "0.5", "3", "40", "999", "1e5", "1e-9", "1e308", "nan", "-inf", "true", "", "٣", "1_0")
_TEXTS = ("red", "<b>{x}</b>", "../../x", "{jump", "\x1b[2J", "\x00", "\u2028", "é" * 300, ":", "---", "%s")
_JSON: tuple[object, ...] = (
    None,
    True,
    -1,
    0,
    3,
    10**30,
    1e308,
    "",
    "../x",
    [],
    [[]],
    {},
    {"speed": "x"},
    {"state": {"a": [[]]}},
)


def _value(random: Random, default: object, wildness: float) -> str:
    if random.random() < wildness:
        return random.choice(_NUMBERS + _TEXTS if random.random() < 0.3 else _NUMBERS)
    return str(default).lower()


def _definition(random: Random, district: str, wildness: float) -> str:
    classes = classes_of(WICKHILL.vocabulary)
    kind = random.choice(sorted({*classes, "prop", "water"} - {"spawn"}))
    if kind == "prop":
        return f"prop {_value(random, random.choice(list(kit_of(district).props)), wildness)}"
    words = [kind]
    for name, default in classes[kind].defaults.items() if kind in classes else ():
        if name == "path":
            stops = (
                [_value(random, random.randint(-6, 6), wildness) for _ in "xy"] for _ in range(random.randint(1, 3))
            )
            words.append("path=" + ";".join(map(",".join, stops)))
        else:
            words.append(
                _value(random, "hi", wildness) if name == "text" else f"{name}={_value(random, default, wildness)}"
            )
    return " ".join(words)


def hostile_draft(random: Random, largest: float = 0.0) -> str:
    """`largest` is the chance that it is about as large as a code allows."""
    big, wildness = random.random() < largest, random.choice((0, 0, 0.03, 0.3))
    width, height = (
        (MAX_WIDTH + random.randint(-9, 1), MAX_HEIGHT) if big else (random.randint(1, 24), random.randint(1, 12))
    )
    district = random.choice(districts())
    lines = [f"district: {district}", f"title: {_value(random, 'A', wildness)}.", "at 0,0: spawn"]
    lines += [f"{letter}: {_definition(random, district, wildness)}" for letter in "abc"]
    lines += [f"i: ice grip={_value(random, 0.3, wildness)}", f"j: belt speed={_value(random, -25, wildness)}"]
    for name in random.sample(list(Tuning.__dataclass_fields__), 3):
        lines.append(f"tuning.{name}: {_value(random, getattr(Tuning(), name), 3 * wildness)}")
    for _ in range(random.choice((0, 3, 900 if big else 9))):
        x, y, to_x, to_y = (random.randrange(side) for side in (width, height) * 2)
        to = f" to {to_x},{to_y}" if random.random() < (0.01 if big else 0.4) else ""
        lines.append(f"at {x},{y}{to}: {_definition(random, district, 0 if big else wildness)}")
    things = [letter for letter, kind in usual_letters().items() if kind in WICKHILL.vocabulary] + list("abc")
    pieces = [*sorted(FIXED - set("<>(){}")), "<<", ">>", *"WI[]ij", *(() if big else things)]
    pieces = [*random.sample(pieces, random.randint(1, len(pieces))), *"...", *("<({}" if wildness > 0.1 else "")]
    rows = ["".join(random.choices(pieces, k=width))[:width] for _ in range(height)]
    rows = [row[:-1] + "." if row.count("<") % 2 or row.count(">") % 2 else row for row in rows]
    return "\n".join([*lines, "---", *rows])


def _mangled(random: Random, text: str) -> str:
    for _ in range(random.randint(1, 4)):
        start = random.randint(0, len(text))
        end = start + random.choice((0, 1, 1, 20, len(text)))
        text = text[:start] + random.choice(("", "0", "Wkh1", text[start:end] * 2, *_TEXTS)) + text[end:]
    return text


def hostile_code(random: Random, largest: float = 0.0) -> str:
    script = tuple((random.randrange(64), random.randint(1, 3)) for _ in range(random.choice((0, 4))))
    code = Code(draft=hostile_draft(random, largest), script=script)
    match random.randrange(8):
        case 0:
            return _mangled(random, code.dumps())
        case 1:
            return replace(code, draft=_mangled(random, code.draft)).dumps()
        case 2:
            head = {name: random.choice(_JSON) for name in random.sample("lgnacx", 2)}
            return wrapped(f"{json.dumps(random.choice((head, head, *_JSON)))}\n{code.draft}".encode())
        case 3 if random.random() < largest:
            return wrapped(
                random.choice((b"{}\n", b"")) + random.choice((b"[", b"\n", b"#", b"at 0,0: moth\n")) * 10**6
            )
        case 3:
            return wrapped(random.randbytes(random.randrange(40)))
    return code.dumps()


def refusal_of(pasted: str) -> str:
    """Open it as the game would. Empty if it opened."""
    try:
        code = Code.loads(pasted)
        draft = draft_in(code, WICKHILL) if code.draft else None
    except InputError as error:
        return str(error)
    if draft:
        code.replay(WICKHILL, level_of(draft, WICKHILL.vocabulary, SHARED))
    return ""


def is_plain(refusal: str) -> bool:
    return refusal.isprintable() and len(refusal) < 1000


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m platformer.tools.fuzz_codes", description=__doc__)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=1, help="the first input's; each has the next")
    arguments = parser.parse_args()
    end, faults = time.monotonic() + arguments.seconds, 0
    counts, slowest = {"opened": 0, "refused": 0}, {"opened": 0.0, "refused": 0.0}
    for seed in count(arguments.seed):
        pasted = hostile_code(Random(seed), largest=0.02)
        started, fault = time.process_time(), ""
        try:
            refusal = refusal_of(pasted)
        except Exception as error:
            refusal = fault = f"{error!r:.300}"
        seconds, outcome = time.process_time() - started, "refused" if refusal else "opened"
        counts[outcome], slowest[outcome] = counts[outcome] + 1, max(slowest[outcome], seconds)
        if fault or not is_plain(refusal) or seconds > (REFUSAL_SECONDS if refusal else OPENING_SECONDS):
            faults += 1
            print(f"seed {seed}: {seconds:.2f} s, {fault or ascii(refusal[:300])}", flush=True)
        if time.monotonic() > end:
            break
    print(*(f"{counts[name]} {name} (slowest {slowest[name]:.2f} s)," for name in counts), f"{faults} faults", end="")
    if sys.platform == "linux":
        import resource

        print(f", at most {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB", end="")
    print()
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
