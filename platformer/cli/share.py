"""`wickhill share LEVEL [--run REPLAY] [--site URL]`: print a code or a link, and nothing else."""

import argparse
from pathlib import Path

from platformer.cli.one_level import add_one_level_argument, open_one_level
from platformer.draft import read_draft
from platformer.draft.sharing import code_of
from platformer.game.code import Code, link
from platformer.tools.drafts import draft_file_of, is_code, is_draft
from platformer.tools.library import read_replay
from platformer.tools.web.settings import site_address


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_one_level_argument(parser, "a draft (.txt), one of the game's levels, a code or a link")
    parser.add_argument("--run", dest="replay", type=Path, metavar="REPLAY", help="a run that finishes it, to race")
    parser.add_argument("--site", type=site_address, metavar="URL", help="print a link to the game at this address")


def run(arguments: argparse.Namespace) -> int:
    project, path = open_one_level(arguments)
    game = project.game
    name = next((name for name, known in project.levels.items() if known.resolve() == path.resolve()), "")
    if is_code(arguments.level):
        code = Code.loads(arguments.level)
    elif name and not is_draft(path):
        code = Code(level=name, game=game.id)
    else:
        code = code_of(read_draft(draft_file_of(path)), game)
    if arguments.replay:
        replay, level = read_replay(arguments.replay), project.level(path)
        with project.explaining():
            code = code.with_run(replay, game, level)
    print(link(arguments.site, code.dumps()) if arguments.site else code.dumps())
    return 0
