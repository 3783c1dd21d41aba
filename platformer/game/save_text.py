"""A save and its ghosts as one word of text, which a player can carry to another browser or computer."""

import base64
import json
import re
import zlib
from enum import StrEnum

from platformer.errors import InputError
from platformer.game.ghost import Ghost
from platformer.game.save_format import Save
from platformer.game.saves import Saves
from platformer.game.stored import Damaged, TooNew, read_document, typed

FORMAT = 1
MAX_BYTES = 16 << 20
_MARK = "SAVE-"
_WORD = re.compile(_MARK + r"([\w=-]+)", re.ASCII)


class Refusal(StrEnum):
    NOT_A_SAVE = "That is not a save. A save begins with SAVE-."
    DAMAGED = "That save is cut short or damaged. Copy all of it again."
    TOO_NEW = "That save is from a newer version of the game."
    OTHER_GAME = "That save is from another game."


def as_text(saves: Saves) -> str:
    ghosts = [[level, version, ghost.dumps().decode()] for level, version, ghost in saves.ghosts.every()]
    save = saves.save.dumps(saves.catalogue.game).decode()
    document = {"format": FORMAT, "game": saves.catalogue.save_key, "save": save, "ghosts": ghosts}
    return _MARK + base64.urlsafe_b64encode(zlib.compress(json.dumps(document).encode())).decode()


def bring_in(saves: Saves, text: str) -> None:
    """Add a save to the player's own, which loses nothing. Spaces, line breaks and words around it do no harm."""
    word = _WORD.search("".join(text[:MAX_BYTES].split()))
    if not word:
        raise InputError(Refusal.NOT_A_SAVE)
    catalogue = saves.catalogue
    try:
        document = read_document(_inflated(word[1]), FORMAT)
        if document.get("game") not in (catalogue.save_key, *catalogue.former_keys):
            raise InputError(Refusal.OTHER_GAME)
        save = Save.loads(_encoded(document.get("save")), catalogue.game)
        ghosts = [_read_ghost(ghost) for ghost in typed(document.get("ghosts"), list)]
    except TooNew:
        raise InputError(Refusal.TOO_NEW) from None
    except (Damaged, zlib.error):
        raise InputError(Refusal.DAMAGED) from None
    saves.bring_in(save)
    for level, version, ghost in ghosts:
        saves.ghosts.offer(level, ghost, version)


def _inflated(word: str) -> bytes:
    # zlib knows where its data ends, so letters that follow the word, or padding that was lost, change nothing.
    letters = word.partition("=")[0]
    inflater = zlib.decompressobj()
    data = inflater.decompress(base64.urlsafe_b64decode(letters + "A" * (-len(letters) % 4)), MAX_BYTES)
    if not inflater.eof:
        raise Damaged("cut short, or too large")
    return data


def _encoded(value: object) -> bytes:
    return typed(value, str).encode(errors="replace")


def _read_ghost(value: object) -> tuple[str, str, Ghost]:
    match value:
        case [str(level), str(version), data]:
            return level, version, Ghost.loads(_encoded(data))
    raise Damaged("not a ghost")
