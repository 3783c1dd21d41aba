"""The intro, the ending, the credits and the game over."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame

from platformer.app import journey, theme
from platformer.app.font import LINE_HEIGHT, draw_text, shortened
from platformer.app.input.devices import Press
from platformer.app.items import Button
from platformer.app.screens.cover import cover_of
from platformer.app.screens.over_play import OverPlayScreen
from platformer.app.screens.pages import PagesScreen
from platformer.app.shell import Shell
from platformer.app.words import filled, tr
from platformer.game.state import Carried, thawed

_DEAF_TICKS = 20
"""A press this soon after a game over was meant for the level."""


def _with_state(shell: Shell, texts: Iterable[str], carried: Carried) -> list[str]:
    """With `{score}` and the like filled in."""
    state = dict(shell.game.state) | {name: thawed(value, name) for name, value in carried.state}
    return [filled(text, state) for text in texts]


class StoryScreen(PagesScreen):
    """Pages over the game's title picture."""

    def __init__(self, shell: Shell, heading: str, texts: Iterable[str], then: Callable[[], object]) -> None:
        self._width = min(shell.area.width - 16, 320)
        super().__init__(shell, texts, self._width - 32, (shell.area.height - 72) // LINE_HEIGHT)
        self._heading, self._then = shortened(heading, shell.area.width // 2 - 8), then

    def done(self) -> None:
        self._then()

    @property
    def box(self) -> pygame.Rect:
        area, height = self.shell.area, max(2, len(self.page)) * LINE_HEIGHT + 28
        return pygame.Rect(0, 0, self._width, height).move_to(center=(area.centerx, area.centery + 12))

    def needed(self) -> list[pygame.Rect]:
        return [self.box]

    def draw_scene(self, surface: pygame.Surface) -> None:
        surface.blit(cover_of(self.shell.game), (0, 0))

    def draw(self, surface: pygame.Surface) -> None:
        box = self.box
        draw_text(
            surface, self._heading, box.centerx, box.y - 24, theme.GOLD, align="centre", outline=theme.INK, scale=2
        )
        self.draw_page(surface, box, centred=True)


class IntroScreen(StoryScreen):
    def __init__(self, shell: Shell, then: Callable[[], object]) -> None:
        super().__init__(shell, "", _with_state(shell, shell.game.intro, Carried()), then)


class CreditsScreen(StoryScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Credits"), ["\n".join(shell.game.credits)], partial(shell.open, "title"))


class EndingScreen(StoryScreen):
    """The game's own ending is for a player who has left no level skipped."""

    music = "ending"

    def __init__(self, shell: Shell, carried: Carried) -> None:
        game, records = shell.game, map(shell.saves.progress.of, shell.catalogue.entries)
        if any(record.skipped and not record.finished for record in records):
            pages = [tr("The ending waits until you finish the levels that you skipped.")]
            super().__init__(shell, tr("Nearly there"), pages, partial(shell.open, "levels"))
        else:
            pages = _with_state(shell, game.ending, carried) or [tr("Thank you for playing.")]
            super().__init__(shell, tr("The end"), pages, partial(shell.open, "credits" if game.credits else "title"))


class GameOverScreen(OverPlayScreen):
    name = "game_over"

    def lay_out(self) -> None:
        shell, play = self.shell, self._play
        items = [Button(tr("Try again"), play.restart, tr("From the start of this level."))]
        if play.attempt.run.carried != Carried():
            items.append(Button(tr("New game"), partial(journey.start_anew, shell), tr("From the first level.")))
        text = "\n".join(_with_state(shell, shell.game.game_over, play.attempt.run.carry()))
        self.frame_menu(tr("Game over"), 220, [*items, Button(tr("Title"), self.back)], text)

    def back(self) -> None:
        self.shell.open("title")

    def press(self, press: Press) -> None:
        if not self._play.shortcut(press.action) and self.age >= _DEAF_TICKS:
            super().press(press)
