"""Bake the art and sound of the template and the examples. Their levels are edited in Tiled, and are left alone."""

import argparse
import sys
from pathlib import Path

from examples.sources import big_top, brolly, fennec, fledgling
from platformer.errors import InputError
from platformer.tools.bake import copy_changed
from platformer.tools.scratch import scratch_folder

GAMES = {
    "platformer/cli/template": fledgling,
    "examples/fennec": fennec,
    "examples/brolly": brolly,
    "examples/big_top": big_top,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m examples.sources", description=__doc__)
    parser.add_argument("--only", choices=[Path(folder).name for folder in GAMES], help="bake just this game")
    only = parser.parse_args().only
    try:
        with scratch_folder() as scratch:
            for folder, source in GAMES.items():
                if only in (None, Path(folder).name):
                    source.paint(scratch / folder / "art")
                    source.compose(scratch / folder / "sound")
            changed = copy_changed(scratch, Path(__file__).parents[2], "examples/sources/baked.json")
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    print("\n".join(f"wrote {name.as_posix()}" for name in changed) or "Nothing has changed.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
