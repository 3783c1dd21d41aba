"""A menu in a frame, over the dimmed screen that it was opened from."""

from collections.abc import Callable, Sequence

import pygame

from platformer.app import theme
from platformer.app.art import dimmed, draw_panel
from platformer.app.font import LINE_HEIGHT, draw_text, shortened, text_width, wrapped
from platformer.app.input.devices import Press
from platformer.app.input.pointers import Pointer
from platformer.app.items import Button, Item
from platformer.app.menu import Menu
from platformer.app.shell import Screen, Shell
from platformer.app.words import tr

PADDING = 8
_HELP_HEIGHT = 20
_CARD_MENU_WIDTH, _CARD_GAP = 122, 6
_SMALL_PICTURE = 200
"""px of height. Under this, a heading is in small letters."""


class PanelScreen(Screen):
    """Write `lay_out`, and call `frame_menu` in it."""

    wipes_in = False
    menu: Menu

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.parent = shell.screen
        self.ducks_music |= self.parent.ducks_music
        self.rect = pygame.Rect()
        self.inside = pygame.Rect()
        """The part of the panel under its heading and its text."""
        self._heading = ""
        self._lines: list[str] = []
        self._background: pygame.Surface | None = None

    @property
    def _heading_height(self) -> int:
        return 34 if self.shell.area.height >= _SMALL_PICTURE else 20

    @property
    def _height_above(self) -> int:
        return self._heading_height + len(self._lines) * LINE_HEIGHT + 4 * bool(self._lines)

    @property
    def room(self) -> pygame.Rect:
        """The most that `inside` can be."""
        area, above = self.shell.area, self._height_above
        return pygame.Rect(0, 0, area.width - 2 * PADDING - 4, area.height - above - PADDING - _HELP_HEIGHT)

    def frame(self, heading: str, width: int, height: int) -> None:
        """Place a panel whose `inside` has that size."""
        area, above = self.shell.area, self._height_above
        self.rect = pygame.Rect(0, 0, width + 2 * PADDING, above + height + PADDING)
        self.rect.center = area.centerx, (area.height - _HELP_HEIGHT // 2) // 2
        self.inside = pygame.Rect(self.rect.x + PADDING, self.rect.y + above, width, height)
        self._heading, self._background = heading, None

    def frame_menu(self, heading: str, width: int, items: Sequence[Item], text: str = "") -> None:
        """`width` is what the panel would like. `text` stands between the heading and the menu."""
        width = min(max(width, text_width(heading, 2) + 32) - 2 * PADDING, self.room.width)
        self._lines = wrapped(text, width, most_lines=self.shell.area.height // 36)
        self.menu = Menu(self.shell, items, self.room, width, getattr(self, "menu", None))
        self.frame(heading, *self.menu.rect.size)
        self.menu.rect.topleft = self.inside.topleft
        self.takes_wheel = bool(self.menu.scroll.most)

    def frame_card(
        self, heading: str, size: tuple[int, int], items: Sequence[Item], text: str = ""
    ) -> pygame.Rect | None:
        """Place a menu beside a card of that size, and return the card's place. None if there is no room for both."""
        self._lines = wrapped(text, size[0] + _CARD_MENU_WIDTH, most_lines=1)
        room = self.room
        room.width -= size[0] + _CARD_GAP
        if room.width < _CARD_MENU_WIDTH or room.height < size[1]:
            return None
        self.menu = menu = Menu(self.shell, items, room, _CARD_MENU_WIDTH, getattr(self, "menu", None))
        self.frame(heading, size[0] + _CARD_GAP + menu.rect.width, max(size[1], menu.rect.height))
        card = pygame.Rect(self.inside.topleft, size)
        menu.rect.topleft = card.right + _CARD_GAP, min(card.y + 3, self.inside.bottom - menu.rect.height)
        self.takes_wheel = bool(menu.scroll.most)
        return card

    def back(self) -> None:
        self.shell.show(self.parent)

    def back_button(self, help: str = "") -> Button:
        return Button(tr("Back"), self.back, help)

    def reload(self) -> None:
        self.parent.reload()
        self.lay_out()

    def press(self, press: Press) -> None:
        if press.command == "back":
            self.shell.audio.play("menu_back")
            self.back()
        else:
            self.menu.command(press.command)

    def point(self, pointer: Pointer) -> None:
        self.menu.point(pointer)

    def status(self) -> dict[str, object]:
        return self.menu.status() if hasattr(self, "menu") else {}

    def needed(self) -> list[pygame.Rect]:
        top = self.rect.y + self._heading_height
        return [pygame.Rect(self.rect.x, top, self.rect.width, self.rect.bottom + _HELP_HEIGHT - top)]

    def draw_scene(self, surface: pygame.Surface) -> None:
        self.parent.draw_scene(surface)

    def draw_picture(self, surface: pygame.Surface) -> None:
        if self._background is None:
            self.draw_scene(surface)
            self._background = dimmed(surface)
        surface.blit(self._background, (0, 0))

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_frame(surface)
        self.menu.draw(surface, self.age)
        self.draw_help(surface, self.menu.selected.help)

    def draw_frame(self, surface: pygame.Surface) -> None:
        draw_panel(surface, self.rect)
        (x, y), width, height = self.rect.midtop, self.rect.width - 32, self._heading_height
        scale = 2 if height > 20 and text_width(self._heading, 2) <= width else 1
        heading, top = shortened(self._heading, width), y + height // 2 + 2 - 4 * scale
        draw_text(surface, heading, x, top, theme.GOLD, align="centre", outline=theme.INK, scale=scale)
        for row, line in enumerate(self._lines):
            draw_text(surface, line, x, y + height + 2 + row * LINE_HEIGHT, align="centre")

    def draw_help(self, surface: pygame.Surface, text: str) -> None:
        text = shortened(text, surface.width - 4)
        draw_text(surface, text, self.rect.centerx, self.rect.bottom + 6, align="centre", outline=theme.INK)


class ConfirmScreen(PanelScreen):
    """Asks before something that cannot be undone. The safe answer is the first."""

    name = "confirm"

    def __init__(self, shell: Shell, label: str, warning: str, act: Callable[[], object]) -> None:
        super().__init__(shell)
        self._label, self._warning, self._act = label, warning, act

    def lay_out(self) -> None:
        items = [Button(tr("Cancel"), self.back), Button(self._label, self._agree)]
        self.frame_menu(tr("Are you sure?"), 220, items, self._warning)

    def _agree(self) -> None:
        self.back()
        self._act()
