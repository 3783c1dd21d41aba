"""`python -m platformer.tools.sketch DRAFT.txt OUT.tmx`. Exit status: 0 done, 2 bad input."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from platformer.errors import InputError
from platformer.tools.sketch import sketch
from platformer.tools.sketch.draft import read_draft


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m platformer.tools.sketch", description="Turn a text picture into a dressed Tiled level."
    )
    parser.add_argument("draft", type=Path, metavar="DRAFT.txt")
    parser.add_argument("out", type=Path, metavar="OUT.tmx", help="replaced if it exists")
    arguments = parser.parse_args(words)
    try:
        if arguments.out.suffix.lower() != ".tmx":
            raise InputError(f"{arguments.out} would be overwritten by a map; name a file that ends in .tmx")
        sketch(read_draft(arguments.draft), arguments.out)
    except (InputError, OSError) as error:
        print(f"sketch: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
