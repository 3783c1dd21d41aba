"""Slips in an author's game that raise no error, or none until a player meets them."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from platformer.app.words import blanks_in
from platformer.errors import InputError, did_you_mean
from platformer.game.art import Frames, Sheet
from platformer.game.bindings import ACTIONS
from platformer.game.game import Game
from platformer.game.hero import known_states
from platformer.paths import shipped
from platformer.tools.game_code import GameCode, files_in, named_by

MEDIA = re.compile(r"[^\n{}%*]*[^\n{}%*/]\.(png|jpe?g|ogg|wav|mp3|flac|ttf|otf)", re.IGNORECASE)


def game_warnings(game: Game, code: GameCode) -> list[str]:
    """Each begins with the file and the line, where the code spells out the word at fault."""
    places = dict(reversed(code.texts))
    uses = Counter(re.findall(r"\w+", b"\n".join(code.modules.values()).decode(errors="replace")))
    slips = (*_files(game, code), *_art(game), *_names(game, uses), *_blanks(game), *_words(game, code))
    return list(dict.fromkeys(f"{places.get(word, code.script.name)}: {problem}" for word, problem in slips))


Slips = Iterator[tuple[str, str]]
"""The text in the code that each is about, and what is wrong."""


def _files(game: Game, code: GameCode) -> Slips:
    names = files_in(game.folder)
    for text, _ in code.texts:
        if MEDIA.fullmatch(text) and not named_by(text, names) and not (game.folder / text).exists():
            yield text, f"there is no file {text}; {did_you_mean(text, names) or 'add it'}"


def _art(game: Game) -> Slips:
    """A picture is cut only when it is first shown, which may be in the last level."""
    of_things = (value for thing in game.things for value in vars(thing).values())
    arts = [art for art in (*game.hero.art.values(), *of_things) if isinstance(art, (Frames, Sheet))]
    if not arts:
        return
    from platformer.app.view.sheets import Sheets  # Imports pygame, which takes a while.

    sheets = Sheets(game.folder)
    for art in arts:
        path = (art.sheet if isinstance(art, Frames) else art).path
        try:
            if (game.folder / path).exists() or not MEDIA.fullmatch(path):
                sheets.animation(art)
        except InputError as error:
            yield art.cells if isinstance(art, Frames) and isinstance(art.cells, str) else path, str(error)


def _names(game: Game, uses: Counter[str]) -> Slips:
    """A name that the code has only once is read by nothing, unless the engine knows it."""

    def unread(owner: str, names: list[str], known: set[str], likeness: float) -> Slips:
        for name in names:
            if name not in known and uses[name] == 1 and (meant := did_you_mean(name, known, likeness)):
                yield name, f"nothing reads `{name}` in {owner}; {meant}"

    yield from unread("Hero", list(game.hero.art), known_states(game.hero.moves), 0.6)
    for thing in game.things:
        inherited = {name for base in thing.__bases__ for name in dir(base) if not name.startswith("_")}
        yield from unread(thing.__name__, [name for name in vars(thing) if not name.startswith("_")], inherited, 0.75)
    effects = {path.stem for path in shipped("assets", "engine", "sound").glob("*.ogg")}
    yield from unread("sounds", list(game.sounds), effects, 0.75)
    if not isinstance(game.music, str):
        yield from unread("music", list(game.music), {"title", "ending", "default", *_level_names(game)}, 0.75)


def _level_names(game: Game) -> list[str]:
    return [Path(level).stem for level in game.levels]


def _blanks(game: Game) -> Slips:
    known = {*game.state, *game.buttons, *ACTIONS, "move"}
    for text in (*game.intro, *game.ending, *game.game_over, *[game.hud] * isinstance(game.hud, str)):
        for name in sorted(blanks_in(str(text)) - known):
            cure = did_you_mean(name, known) or "declare it in Game(state=...)"
            yield str(text), f"{{{name}}} is shown as it stands, as no variable or button has that name; {cure}"


def _words(game: Game, code: GameCode) -> Slips:
    if not game.words:
        return
    from platformer.app.phrases import phrases  # Imports pygame, which takes a while.

    # A text that the code has twice is one of the game's own, such as a label of its own screen.
    known = {*phrases(game), *(text for text, count in Counter(text for text, _ in code.texts).items() if count > 1)}
    for english, own in game.words.items():
        if english not in known:
            cure = did_you_mean(english, known) or "`python -m platformer.app.phrases` lists them"
            yield english, f"words: no menu says {english!r:.80}; {cure}"
        elif strange := sorted(blanks_in(own) - blanks_in(english) - {*ACTIONS, *game.buttons}):
            yield english, f"words: {english!r:.80} has no {{{strange[0]}}} to fill in; keep each blank in English"
