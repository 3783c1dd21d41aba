"""The list of levels."""

from functools import partial

import pygame

from platformer.app import journey
from platformer.app.items import Button
from platformer.app.screens.cover import cover_of
from platformer.app.screens.panel import PanelScreen
from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.game.catalogue import Entry
from platformer.game.medals import MEDALS, clock_text


class LevelsScreen(PanelScreen):
    name = "levels"
    wipes_in = True
    music = "title"

    def __init__(self, shell: Shell, at: Entry | None = None) -> None:
        super().__init__(shell)
        self.ducks_music = False
        self._at = at or journey.place_to_continue(shell)

    def lay_out(self) -> None:
        entries = self.shell.catalogue.entries
        self.frame_menu(tr("Levels"), 220, [*map(self._button, entries), self.back_button()])
        if self._at in entries:
            self.menu.index, self._at = entries.index(self._at), None
            self.menu.scroll.reveal(self.menu.rows[self.menu.index])

    def _button(self, entry: Entry) -> Button:
        shell, progress = self.shell, self.shell.saves.progress
        label, record = f"{shell.catalogue.entries.index(entry) + 1}  {entry.title}", progress.of(entry)
        button = Button(label, partial(journey.play, shell, entry), enabled=journey.is_open(shell, entry))
        if not button.enabled:
            button.help = tr("Finish the level before it first.")
        elif entry.collectables:
            button.help = tr("Found {count} of {total}", count=progress.collected(entry), total=entry.collectables)
        if shell.game.timed and (ticks := record.ticks or record.assisted_ticks):
            button.note = clock_text(ticks)
            button.icon = f"medal-{MEDALS[record.medal] or 'none'}" if record.ticks else "assisted"
            if record.ticks and record.assisted_ticks:
                button.help += f"  {tr('With assists {time}', time=clock_text(record.assisted_ticks))}"
        elif record.passed:
            button.note = tr("Done") if record.finished else tr("Skipped")
        return button

    def back(self) -> None:
        self.shell.open("title")

    def reload(self) -> None:
        self.lay_out()

    def draw_scene(self, surface: pygame.Surface) -> None:
        surface.blit(cover_of(self.shell.game), (0, 0))
