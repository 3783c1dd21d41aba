"""How a run went, and where to go next."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from platformer.app import journey, theme
from platformer.app.art import draw_icon, draw_plate
from platformer.app.font import draw_text, shortened, text_width
from platformer.app.input.devices import Press
from platformer.app.items import Button
from platformer.app.screens.panel import PanelScreen
from platformer.app.screens.play import PlayScreen
from platformer.app.screens.race import RaceScreen
from platformer.app.screens.settings import links, save_reminder
from platformer.app.shell import Shell
from platformer.app.words import sentence, tr
from platformer.errors import InputError
from platformer.game.medals import MEDALS, clock_text, medal_for, medal_ticks
from platformer.game.replay import Replay

_CARD = 186, 116
MEDAL_LANDS = 14
"""Ticks. Until then a press does nothing, in case it was meant for the level."""


def draw_medal_times(surface: pygame.Surface, limits: Sequence[int], won: int, x: int, y: int, pitch: int) -> None:
    """The middle one's medal is at `x`, `y`."""
    for medal, limit in enumerate(limits, 1):
        middle, colour = x + (medal - 2) * pitch, theme.GOLD if medal <= won else theme.QUIET
        draw_icon(surface, f"medal-{MEDALS[medal]}", middle, y)
        draw_text(surface, clock_text(limit)[:-3], middle, y + 11, colour, align="centre")


class ResultsScreen(PanelScreen):
    name = "results"

    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        super().__init__(shell)
        self.play = self.parent = play
        is_timed = play.is_timed and play.attempt.run.finished and not play.attempt.edited
        self.medal = medal_for(play.attempt.run.tick, play.entry.route_ticks) if is_timed else 0
        self.card: pygame.Rect | None = None
        """Beside the menu, where there is a time to show and room for it."""

    def lay_out(self) -> None:
        self.shell.last_play = self.play
        title, items = self.play.entry.title, self.choices()
        self.card = self.frame_card(title, _CARD, items) if self.play.is_timed else None
        if self.card is None:
            self.frame_menu(title, 200, items, self._summary())

    def choices(self) -> list[Button]:
        shell, play, entry = self.shell, self.play, self.play.entry
        if isinstance(play, RaceScreen):
            return self._race_choices(play)
        label = tr("Next level") if journey.level_after(shell, entry) else tr("To the end")
        onward = [Button(label, self._go_on)] if shell.catalogue.entries[1:] or shell.game.ending else []
        levels = Button(tr("Levels"), self.back)
        if play.watched:
            own_try = Button(tr("Play this level"), partial(journey.play, shell, entry))
            is_passed = shell.saves.progress.of(entry).passed
            return [own_try, Button(tr("Watch again"), play.restart), levels, *(onward if is_passed else [])]
        choices = [*onward, Button(tr("Try again"), play.restart), levels, self._watch_button()]
        choices.append(self._share_button(tr("Challenge a friend")))
        if shell.host.replays:
            choices.append(Button(tr("Save replay"), play.save_replay))
        return choices + links(shell, shell.game.results_menu, play) + save_reminder(shell)

    def _race_choices(self, race: RaceScreen) -> list[Button]:
        again = Button(tr("Try again"), race.restart)
        share = self._share_button(tr("Send your time back") if race.has_won else tr("Challenge a friend"))
        first = [share, again] if race.has_won and share.enabled else [again, share]
        return [*first, self._watch_button(), self.back_button()]

    def _share_button(self, label: str) -> Button:
        attempt = self.play.attempt
        if attempt.ended_recording or attempt.edited:
            return Button(
                label, self._share, tr("Not for a run in which an assist or the level changed."), enabled=False
            )
        return Button(label, self._share, tr("They race your ghost."), enabled=attempt.run.finished)

    def _share(self) -> None:
        attempt = self.play.attempt
        run = Replay.of(attempt.run, attempt.buttons, self.play.entry.name)
        try:
            self.shell.open(
                "share", replace(self.play.code, script=run.script, assists=run.assists, carried=run.carried)
            )
        except InputError as error:
            self.shell.notices.add(sentence(error))

    def _go_on(self) -> None:
        if self.play.watched and (following := journey.level_after(self.shell, self.play.entry)):
            journey.play(self.shell, following)  # What a replay's hero carries is not the player's.
        else:
            journey.go_on(self.shell, self.play.entry, self.play.attempt.run.carry())

    def _watch_button(self) -> Button:
        attempt = self.play.attempt
        if attempt.edited:
            return Button(tr("Watch replay"), self._watch, tr("Not for a run that was edited."), enabled=False)
        help = tr("It ends where you changed an assist.") if attempt.ended_recording else ""
        return Button(tr("Watch replay"), self._watch, help)

    def _watch(self) -> None:
        entry, attempt = self.play.entry, self.play.attempt
        replay = Replay.of(attempt.ended_recording or attempt.run, attempt.buttons, entry.name)
        self.play.watch(replay, partial(self.shell.show, self, wipe=True))

    def _verdict(self) -> tuple[str, str]:
        play = self.play
        if play.watched:
            return tr("Replay") if play.attempt.run.finished else tr("The replay ends here"), theme.QUIET
        if play.attempt.edited:
            return tr("Edited on the way"), theme.QUIET
        if play.news() or not play.is_timed:
            return play.news() or tr("Level complete!"), theme.GOLD
        return play.shortfall(), theme.QUIET

    @property
    def collected(self) -> int:
        """On this run and, unless it is a replay, on earlier ones."""
        in_this_run = len(self.play.attempt.run.collected(self.shell.game.collectable))
        return max(in_this_run, 0 if self.play.watched else self.shell.saves.progress.collected(self.play.entry))

    def _collected_text(self) -> str:
        total = self.play.entry.collectables
        return tr("Found {count} of {total}", count=self.collected, total=total) if total else ""

    def _summary(self) -> str:
        medal = ("", tr("Bronze"), tr("Silver"), tr("Gold"))[self.medal]
        time = f"{clock_text(self.play.attempt.run.tick)} {medal}" if self.play.is_timed else ""
        return f"{' · '.join(filter(None, (time.strip(), self._verdict()[0])))}\n{self._collected_text()}"

    def back(self) -> None:
        if isinstance(self.play, RaceScreen):
            self.play.leave_race()
        else:
            self.shell.open("levels", self.play.entry)

    def press(self, press: Press) -> None:
        if press.command in ("", "back") and self.play.shortcut(press.action):
            return
        # Dash is `back` in other menus; here, a stray one would throw the results away.
        if self.age >= MEDAL_LANDS and not (press.action == "dash" and press.command == "back"):
            super().press(press)

    def tick(self) -> bool:
        if self.age == MEDAL_LANDS and self.medal:
            self.shell.audio.play("medal")
        if self.age == 4 * MEDAL_LANDS:
            self.play.has_shown_results = True
        return True

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if self.card:
            self.draw_card(surface, self.card)

    def draw_card(self, surface: pygame.Surface, card: pygame.Rect) -> None:
        draw_plate(surface, card, theme.INK, theme.RAISED)
        x, time = card.x + 62, clock_text(self.play.attempt.run.tick)
        draw_text(surface, time, x, card.y + 14, theme.BRIGHT, scale=2)
        if self.play.attempt.assisted:
            draw_icon(surface, "assisted", x + text_width(time, 2) + 9, card.y + 23)
        verdict, colour = self._verdict()
        draw_text(surface, shortened(verdict, card.right - x - 2), x, card.y + 36, colour)
        if self.play.entry.collectables:
            self.draw_collected(surface, x, card.y + 50)
        surface.fill(theme.RAISED, (card.x + 8, card.y + 71, card.width - 16, 1))
        limits = medal_ticks(self.play.entry.route_ticks)
        draw_medal_times(surface, limits, self.medal, card.centerx, card.y + 86, 56)
        if not limits:
            words = tr("This level has no medal times.")
            draw_text(surface, words, card.centerx, card.y + 90, theme.FAINT, align="centre")
        clip, drop = surface.get_clip(), max(0, MEDAL_LANDS - self.age) ** 2 // 6
        surface.set_clip(card.inflate(-2, -2).clip(clip))
        draw_icon(surface, f"big-medal-{MEDALS[self.medal] or 'none'}", card.x + 31, card.y + 36 - drop)
        surface.set_clip(clip)

    def draw_collected(self, surface: pygame.Surface, x: int, y: int) -> None:
        draw_text(surface, self._collected_text(), x, y + 3, theme.QUIET)
