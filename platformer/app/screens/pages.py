"""Words in pages, which appear letter by letter and are turned by a press."""

from collections.abc import Iterable

import pygame

from platformer.app import theme
from platformer.app.art import draw_panel, draw_plate
from platformer.app.font import LINE_HEIGHT, draw_text, shortened, text_width, wrapped
from platformer.app.input.devices import Press
from platformer.app.input.pointers import Pointer
from platformer.app.prompts import button_names
from platformer.app.shell import Screen, Shell
from platformer.app.words import filled
from platformer.game.cues import Talk

_LETTERS_A_TICK = 2
_DEAF_TICKS = 8
"""A press this early was meant for what came before."""
_TICKS_TO_READ_A_LETTER = 3
_MOST_LINES = 2000


class PagesScreen(Screen):
    """Write `done`, which is called after the last page."""

    def __init__(self, shell: Shell, texts: Iterable[str], width: int, lines_a_page: int) -> None:
        """A text that is too long for one page takes several."""
        super().__init__(shell)
        names = button_names(shell.devices)
        broken = [wrapped(filled(str(text), names), width, _MOST_LINES) for text in texts]
        self._pages = [lines[at : at + lines_a_page] for lines in broken for at in range(0, len(lines), lines_a_page)]
        self._number = self._turned_at = 0
        self._is_hurried = False

    def done(self) -> None:
        raise NotImplementedError

    @property
    def page(self) -> list[str]:
        return self._pages[self._number] if self._pages else []

    @property
    def _letters_left(self) -> int:
        """Still to appear. It goes on falling once they all have."""
        shown = (self.age - self._turned_at) * _LETTERS_A_TICK
        return min(sum(map(len, self.page)) - shown, 0 if self._is_hurried else _MOST_LINES)

    @property
    def has_been_read(self) -> bool:
        return self.age - self._turned_at > 45 + _TICKS_TO_READ_A_LETTER * sum(map(len, self.page))

    def turn(self) -> None:
        if self._letters_left > 0:
            self._is_hurried = True
        elif self._number + 1 < len(self._pages):
            self._number, self._turned_at, self._is_hurried = self._number + 1, self.age, False
            self.shell.audio.play("menu_move")
        else:
            self.done()

    def press(self, press: Press) -> None:
        is_heard = self.age >= _DEAF_TICKS
        if is_heard and press.action == "pause":
            self.done()
        elif is_heard and (press.command == "confirm" or press.action in self.shell.game.buttons):
            self.turn()

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "release" and self.age >= _DEAF_TICKS:
            self.turn()

    def tick(self) -> bool:
        if not self._pages:
            self.done()
        return True

    def draw_page(self, surface: pygame.Surface, box: pygame.Rect, centred: bool) -> None:
        draw_panel(surface, box)
        letters = sum(map(len, self.page)) - self._letters_left
        top = box.centery - len(self.page) * LINE_HEIGHT // 2 + 2 if centred else box.y + 12
        for row, line in enumerate(self.page):
            x = box.centerx - text_width(line) // 2 if centred else box.x + 14
            draw_text(surface, line[: max(0, letters)], x, top + row * LINE_HEIGHT, theme.BRIGHT)
            letters -= len(line)
        if self._letters_left <= 0:
            x, y = box.right - 20, box.bottom - 12 + self.age // 20 % 2
            pygame.draw.polygon(surface, theme.GOLD, ((x - 3, y), (x + 3, y), (x, y + 3)))


class TalkScreen(PagesScreen):
    """What `run.say` shows. The run waits, and no press here reaches it."""

    name = "talk"
    wipes_in = False

    def __init__(self, shell: Shell, talk: Talk, turns_itself: bool = False) -> None:
        area, lines = shell.area, 3 if shell.area.height >= 180 else 2
        box = pygame.Rect(0, 0, min(area.width - 12, 340), lines * LINE_HEIGHT + 20)
        state = vars(shell.last_play.attempt.run.seen_state()) if shell.last_play else {}
        pages = [filled(str(page), state | button_names(shell.devices)) for page in talk.pages]
        super().__init__(shell, pages, box.width - 28, lines)
        self._play, self._turns_itself = shell.screen, turns_itself
        self._speaker = shortened(talk.speaker, box.width - 40)
        low, high = box.move_to(midbottom=(area.centerx, area.bottom - 4)), box.move_to(midtop=(area.centerx, 11))
        hero = self._play.needed()[0]
        self._box = min(low, high, key=lambda place: place.clip(hero).height)

    def done(self) -> None:
        self.shell.show(self._play)

    def reload(self) -> None:
        self._play.reload()

    def tick(self) -> bool:
        if self._turns_itself and self.has_been_read:
            self.turn()
        return super().tick()

    def needed(self) -> list[pygame.Rect]:
        return [self._box.inflate(0, 16)]

    def draw_scene(self, surface: pygame.Surface) -> None:
        self._play.draw_scene(surface)

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_page(surface, self._box, centred=False)
        if self._speaker:
            plate = pygame.Rect(self._box.x + 12, self._box.y - 8, text_width(self._speaker) + 12, 14)
            draw_plate(surface, plate, theme.AMBER, theme.INK)
            draw_text(surface, self._speaker, plate.x + 6, plate.y + 3, theme.INK)
