"""Decides which of a game's files come before its title, and in what pieces the others follow."""

import posixpath
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from platformer.game import deliveries
from platformer.game.catalogue import Catalogue
from platformer.lamplighter.look.backdrop import TITLE_DISTRICT, backdrop_folder
from platformer.tools.catalogue_writer import files_of_levels
from platformer.tools.game_code import GameCode
from platformer.tools.web.files import Files
from platformer.tools.web.stage import COMPILED, OWN

_WORKSHOP_CODE = ("platformer/workshop/", "platformer/draft/")
_EFFECTS = ("assets/engine/sound/", "assets/sound/effects/")
_TILESETS, _ART = "assets/tilesets/", "assets/art/"


@dataclass(slots=True)
class Piece:
    kind: str
    """A word for its file's name."""
    names: list[str] = field(default_factory=list)
    needs: set[str] = field(default_factory=set)
    """Each of these waits for it. See `platformer.game.deliveries`."""
    wishes: set[str] = field(default_factory=set)
    """A link to one of these fetches it while Python starts, but does not wait for it."""


def _under(staged: Files, *folders: str) -> list[str]:
    return [name for name in staged if name.startswith(folders)]


def _tunes(catalogue: Catalogue, staged: Files, folder: str) -> Iterator[Piece]:
    """The title's first."""
    game = catalogue.game
    by_name: dict[str, Piece] = {}
    for file in (game.tune("title"), *game.tunes.values()):
        path = posixpath.normpath(f"{folder}/{file}")
        for name in {path, f"{path}.ogg"} & staged.keys():
            piece = by_name.setdefault(name, Piece("tune", [name]))
            piece.needs.add(deliveries.tune(file))
            levels = (entry for entry in catalogue.entries if game.tune(catalogue.tune_of(entry)) == file)
            piece.wishes |= {deliveries.level(entry.name) for entry in levels}
    yield from by_name.values()


def _districts(catalogue: Catalogue, staged: Files) -> Iterator[Piece]:
    """A piece of levels for each district, and one for each picture or backdrop that levels or the workshop draw on."""
    compiled = {name.removeprefix(COMPILED): staged[name] for name in _under(staged, COMPILED)}
    pieces: dict[str, Piece] = {}

    def add(key: str, kind: str, names: Iterable[str], need: str) -> None:
        piece = pieces.setdefault(key, Piece(kind))
        piece.names += [name for name in names if name not in piece.names]
        piece.needs.add(need)

    for entry, (own, pictures) in zip(catalogue.entries, files_of_levels(compiled), strict=True):
        need, backdrop = deliveries.level(entry.name), f"{_ART}{backdrop_folder(entry.district)}/"
        add(f"levels of {entry.district}", "levels", (COMPILED + name for name in own), need)
        add(backdrop, "backdrop", _under(staged, backdrop), need)
        for name in (posixpath.normpath(COMPILED + picture) for picture in pictures):
            add(name, "tiles", [name], need)
    for name in _under(staged, _TILESETS):
        if name.endswith(".png"):
            backdrop = f"{_ART}{backdrop_folder(posixpath.basename(name).removesuffix('.png'))}/"
            add(name, "tiles", [name], deliveries.WORKSHOP)
            add(backdrop, "backdrop", _under(staged, backdrop), deliveries.WORKSHOP)
    pieces.pop(f"{_ART}{backdrop_folder(TITLE_DISTRICT)}/", None)
    # A new player's first key starts the first level, so that one is never waited for.
    yield from (piece for piece in pieces.values() if deliveries.level(catalogue.entries[0].name) not in piece.needs)


def later_pieces(catalogue: Catalogue, staged: Files, code: GameCode | None) -> list[Piece]:
    """In the order in which they are likely to be needed. An author's `code` may read any file at any time."""
    tunes = list(_tunes(catalogue, staged, OWN if code else "assets"))
    levels = {deliveries.level(entry.name) for entry in catalogue.entries}
    pieces = [Piece("effects", _under(staged, *_EFFECTS), {deliveries.EFFECTS}, levels), *tunes[:2]]
    imported = [f"{module.replace('.', '/')}/" for module, _ in code.imports] if code else []
    if not any(module.startswith(_WORKSHOP_CODE) for module in imported):
        kits = [name for name in _under(staged, _TILESETS) if name.endswith(".json")]
        pieces.append(Piece("workshop", _under(staged, *_WORKSHOP_CODE) + kits, {deliveries.WORKSHOP}))
    if not code:
        pieces += _districts(catalogue, staged)
    return [piece for piece in pieces + tunes[2:] if piece.names]
