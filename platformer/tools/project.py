"""What a command's first arguments name: an author's game, a pack of levels, loose levels, or Wickhill itself."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from platformer.errors import InputError, did_you_mean
from platformer.finder.allowance import OutOfRoomError
from platformer.game.catalogue import Catalogue
from platformer.game.code import Code
from platformer.game.game import Game
from platformer.game.mistakes import explain
from platformer.game.script import import_game
from platformer.lamplighter import WICKHILL
from platformer.level.level import Level
from platformer.paths import path_from
from platformer.tiled import Reading
from platformer.tiled.reader import level_name
from platformer.tools.drafts import file_of_code, is_code
from platformer.tools.game_code import GameCode, files_in, read_code
from platformer.tools.game_lint import game_warnings
from platformer.tools.library import Library, campaign, is_file, level_path, read_for, shipped_levels
from platformer.tools.project_file import PROJECT_FILE, ProjectFile, checked_title, read_project_file


@dataclass(eq=False)
class Project:
    game: Game
    levels: dict[str, Path]
    """All that the game or the pack has, by name, in the order of play."""
    settings: ProjectFile | None = None
    code: GameCode | None = None
    """Of an author's game."""
    named: dict[str, Path] = field(default_factory=dict)
    """The levels that the command named."""
    labels: dict[str, str] = field(default_factory=dict)
    """What to call each chosen level in a message: the word that named it."""
    words: tuple[str, ...] = ()
    library: Library = field(default_factory=Library)

    def __reduce__(self) -> tuple[object, ...]:
        """A worker process imports the game again, by its path."""
        return _opened_once, (self.words,)

    @property
    def chosen(self) -> dict[str, Path]:
        return self.named or self.levels

    @property
    def is_campaign(self) -> bool:
        return not self.code and not self.settings and all(self.levels.get(n) == p for n, p in self.named.items())

    def read(self, path: Path) -> Reading:
        """With the game's own classes. It prints nothing."""
        return read_for(self.game, path)

    def level(self, path: Path) -> Level:
        """Its warnings are printed, once."""
        return self.library.level(self.game, path)

    def warn_of_slips(self) -> None:
        """Those in an author's code are printed, once."""
        for warning in game_warnings(self.game, self.code) if self.code else ():
            self.library.warn(warning)

    def known_by_name(self) -> dict[str, Path]:
        """The levels that a replay of this game may name without a path."""
        return self.levels if self.code else shipped_levels()

    def without_a_name(self, maps: dict[str, Path]) -> dict[str, Path]:
        """Those that a replay must name by their path."""
        known = self.known_by_name()
        return {name: path for name, path in maps.items() if known.get(name) != path}

    def reference(self, path: Path, replay_folder: Path) -> str:
        """How a replay in that folder names the level."""
        names = (name for name, known in self.known_by_name().items() if known.resolve() == path.resolve())
        return next(names, None) or path_from(replay_folder, path)

    def catalogue(self, maps: dict[str, Path] | None = None, title: str | None = None) -> Catalogue:
        """Of the chosen levels, unless others are given."""
        if self.is_campaign and title is None and (maps or self.chosen) is self.levels:
            return campaign()
        self.warn_of_slips()
        maps = maps or self.chosen
        title = title if title is None else checked_title(title, "--title")
        first = next(iter(maps))
        catalogue = self.library.catalogue(self.game, maps, self.game.id or _key_of(title or first))
        own_title = self.game.title if self.code else self.settings.title if self.settings else ""
        catalogue = replace(catalogue, title=title or own_title or catalogue.entries[0].title)
        if not self.settings:
            return catalogue
        former = self.settings.former_names
        # Old saves under a new project's title, or under `first`, are those of somebody else's game.
        names = [] if former == [] else [title, own_title, *(former or ()), *([] if self.code else [first])]
        former_keys = tuple(dict.fromkeys(_key_of(name) for name in names if name))
        return replace(catalogue, save_key=f"game-{self.settings.id}", former_keys=former_keys)

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turns an exception in an author's game into an `InputError` with their file and line."""
        try:
            yield
        except (BrokenPipeError, OutOfRoomError):
            raise
        except Exception as error:
            if not self.code:
                raise
            raise explain(error, self.game.folder) from error


def project_file_of(project: Project) -> Path | None:
    """Where the file is, or would be, of a game or a pack that the command named."""
    if not project.words or not names_a_project(project.words[0]):
        return None
    first = Path(project.words[0])
    return (first if first.is_dir() else first.parent) / PROJECT_FILE


def _key_of(name: str) -> str:
    """Without a project's file, saves go by the title or by the first level's name."""
    return f"levels-{hashlib.sha256(name.encode('utf-8', 'replace')).hexdigest()[:12]}"


def names_a_project(word: str) -> bool:
    """A folder does, unless it merely shares its name with a shipped level."""
    if is_code(word):
        return False
    is_folder = os.path.isdir(word)  # noqa: PTH112 - Path.is_dir raises on a name that is too long
    return (
        word.lower().endswith(".py") or (is_folder and word not in shipped_levels()) or Path(word).name == PROJECT_FILE
    )


def open_project(words: Sequence[str | Path]) -> Project:
    """`[game.py | FOLDER] [LEVEL...]`. Nothing but a first word that ends in `.py` is ever imported."""
    texts = tuple(map(str, words))
    if texts and names_a_project(texts[0]):
        first, rest = Path(texts[0]), texts[1:]
        project = (
            _own_game(first) if first.suffix.lower() == ".py" else _pack(first if first.is_dir() else first.parent)
        )
    else:
        project, rest = Project(WICKHILL, shipped_levels()), texts
    if misplaced := next((word for word in rest if word.lower().endswith(".py") and not is_code(word)), None):
        raise InputError(f"{misplaced}: name the game first, before any level")
    words_by_path = dict(_level_and_label(word, project) for word in rest)
    project.words, project.named = texts, _by_name(words_by_path, project.levels)
    project.labels = {name: words_by_path.get(path, name) for name, path in project.chosen.items()}
    if rest and not project.code and not project.settings:
        project.settings = _pack_that_holds(list(words_by_path))
    return project


def _level_and_label(word: str, project: Project) -> tuple[Path, str]:
    if is_code(word):
        return file_of_code(Code.loads(word), project.game, project.levels), "the code"
    return level_path(word, project.levels), word


@lru_cache(maxsize=1)
def _opened_once(words: tuple[str, ...]) -> Project:
    return open_project(words)


def _by_name(paths: Iterable[Path], known: dict[str, Path]) -> dict[str, Path]:
    """A known level keeps its name. Others that share one are numbered."""
    names = {path.resolve(): name for name, path in known.items()}
    levels: dict[str, Path] = {}
    for path in {path.resolve(): path for path in paths}.values():
        name = stem = names.get(path.resolve()) or level_name(path)
        number = 1
        while name in levels:
            number += 1
            name = f"{stem}-{number}"
        levels[name] = path
    return levels


def _listed(paths: Sequence[Path], source: Path) -> dict[str, Path]:
    if not paths:
        raise InputError(f'{source} lists no levels; add them in the order of play: levels = ["levels/one.tmx"]')
    levels: dict[str, Path] = {}
    for path in paths:
        if (name := level_name(path)) in levels:
            raise InputError(f"{source} lists two levels called `{name}`, and saves go by that name; rename one")
        if not is_file(path):
            meant = did_you_mean(path_from(source.parent, path), files_in(source.parent))
            raise InputError(f"{source} lists {path}, and there is no such file; {meant or 'make it in Tiled'}")
        levels[name] = path
    return levels


def _own_game(script: Path) -> Project:
    if not is_file(script):
        raise InputError(f"{script}: there is no such file; `wickhill new DIR --game` starts a game")
    code, file = read_code(script.resolve()), script.resolve().with_name(PROJECT_FILE)
    settings = read_project_file(file) if file.is_file() else None
    if settings and (settings.title or settings.levels):
        raise InputError(f"{file}: {script.name} states the title and the levels; remove them here")
    game = import_game(script)
    checked_title(str(game.title), f"{script}: the game's title")
    game.id, game.code_hash = settings.id if settings else _key_of(game.title), code.hash
    return Project(game, _listed([game.folder / path for path in game.levels], script), settings, code)


def _pack(folder: Path) -> Project:
    file = folder / PROJECT_FILE
    settings = read_project_file(file) if file.is_file() else None
    if not (settings and settings.levels) and (folder / "game.py").is_file():
        raise InputError(f"{folder} holds a game, whose code runs only when you name it: {folder / 'game.py'}")
    if not settings:
        raise InputError(f"{folder} is a folder with no {PROJECT_FILE}; name a map, or add one: wickhill new {folder}")
    return Project(WICKHILL, _listed([level_path(word, folder=folder) for word in settings.levels], file), settings)


def _pack_that_holds(maps: list[Path]) -> ProjectFile | None:
    """Maps that are named one by one, as Tiled's F5 does, still have the saves of their pack."""
    files = {
        next((folder / PROJECT_FILE for folder in path.resolve().parents if is_file(folder / PROJECT_FILE)), None)
        for path in set(maps) - set(shipped_levels().values())
    }
    settings = read_project_file(file) if len(files) == 1 and (file := files.pop()) else None
    return settings if settings and settings.levels else None
