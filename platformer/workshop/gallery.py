"""A screen of levels as small pictures. They are drawn when needed, so they take no room in storage."""

from functools import lru_cache

import pygame

from platformer.app.shell import Shell
from platformer.draft.draft import parse_draft
from platformer.draft.forms import TILE, Block
from platformer.draft.loose import loosened
from platformer.errors import InputError
from platformer.workshop.board_screen import BoardScreen
from platformer.workshop.scene import Scene
from platformer.workshop.settings import resized

_SIZE = 150, 84
CARD = _SIZE[0] + 8, _SIZE[1] + 20
_MARGIN = 6
"""Cells round the picture that are dressed with it."""


@lru_cache(256)
def _snapshot(shell: Shell, text: str) -> pygame.Surface | None:
    """The first screen of the level. None if it cannot be shown."""
    picture = pygame.Surface(shell.game.size)
    try:
        draft = loosened(parse_draft(text, ""), shell.game.vocabulary)
        x, y, *_ = next((block for block, entry in draft.header.placements if entry.kind == "spawn"), draft.area)
        view = pygame.Rect(0, 0, picture.width // TILE, -(-picture.height // TILE))
        view = view.move(x - view.width // 4, y - view.height * 3 // 4).clamp(pygame.Rect(draft.area))
        part = Block(*view).grown(_MARGIN).within(draft.area)
        Scene(shell, resized(draft, part)).draw(picture, (view.x - part.x) * TILE, (view.y - part.y) * TILE)
    except InputError:
        return None
    return pygame.transform.smoothscale(picture, _SIZE)


class Gallery(BoardScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pictures: dict[str, pygame.Surface | None] = {}
        self._may_draw = False

    def picture_of(self, text: str) -> pygame.Surface | None:
        """One new one in each frame."""
        if text not in self._pictures and self._may_draw:
            self._pictures[text], self._may_draw = _snapshot(self.shell, text), False
        return self._pictures.get(text)

    def draw(self, surface: pygame.Surface) -> None:
        self._may_draw = self.age > 0
        super().draw(surface)
