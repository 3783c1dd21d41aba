"""How a run went, and where to go next."""

from functools import partial

import pygame

from platformer.app import theme
from platformer.app.art import draw_icon, draw_plate
from platformer.app.font import draw_text, shortened, text_width
from platformer.app.hud import moth_row
from platformer.app.input.devices import Press
from platformer.app.menu import Button, Menu
from platformer.app.screens.panel import HEADING_HEIGHT, PADDING, PanelScreen
from platformer.app.screens.play import PlayScreen
from platformer.app.view.sheets import sprite
from platformer.game.medals import MEDALS, clock_text, medal_for, medal_ticks
from platformer.game.replay import Replay

_WIDTH, _CARD_WIDTH, _CARD_HEIGHT = 330, 186, 116
_GLINTS = ((-13, -3, 0), (15, 17, 8), (17, -6, 4), (-18, 16, 14), (-21, -14, 45), (6, 2, 56))
"""Around the medal, two for each grade: x, y and ticks of delay."""
_MEDAL_LANDS = 14
"""Ticks. Until then a press does nothing, in case it was meant for the level."""


class ResultsScreen(PanelScreen):
    name = "results"

    def __init__(self, play: PlayScreen) -> None:
        super().__init__(play)
        self._play, attempt = play, play.attempt
        timed = attempt.run.finished and not attempt.edited
        self._medal = medal_for(attempt.run.tick, play.entry.route_ticks) if timed else 0
        self.frame(shortened(play.entry.title, _WIDTH // 2 - 16), _WIDTH, _CARD_HEIGHT)
        self._card = pygame.Rect(self.rect.x + PADDING, self.rect.y + HEADING_HEIGHT, _CARD_WIDTH, _CARD_HEIGHT)
        self._paint_card()
        first = pygame.Rect(self._card.right + 6, self._card.y + 3, _WIDTH - _CARD_WIDTH - 2 * PADDING - 6, 22)
        self.menu = Menu(self._choices(), first, self.shell.audio.play)

    def _choices(self) -> list[Button]:
        shell, play, attempt = self.shell, self._play, self._play.attempt
        entry, entries = play.entry, shell.catalogue.entries
        town = Button("Town map", partial(shell.open_town, entry))
        if play.watched:
            choices = [Button("Play this level", partial(shell.play, entry)), Button("Watch again", play.restart), town]
            return [*choices, self._onward()] if shell.saves.progress.of(entry).passed and entries[1:] else choices
        choices = [*([self._onward()] if entries[1:] else []), Button("Try again", play.restart), town]
        if not attempt.ended_recording:
            choices.append(Button("Watch replay", self._watch))
        if shell.host.replays:
            choices.append(Button("Save replay", play.save_replay))
        return choices

    def _onward(self) -> Button:
        entry = self._play.entry
        label = "To the top" if entry == self.shell.catalogue.entries[-1] else "Next level"
        return Button(label, partial(self.shell.play_after, entry))

    def _watch(self) -> None:
        entry, attempt = self._play.entry, self._play.attempt
        self.shell.play(entry, Replay.of(attempt.run, attempt.buttons, entry.name))

    def _verdict(self) -> tuple[str, str]:
        play, attempt = self._play, self._play.attempt
        if play.watched:
            return "Replay" if attempt.run.finished else "The replay ends here", theme.QUIET
        if attempt.edited:
            return "Edited on the way", theme.QUIET
        best = play.record_before.assisted_ticks if attempt.assisted else play.record_before.ticks
        if not best:
            return "The street is lit!", theme.GOLD
        if attempt.run.tick < best:
            return f"New best, by {(best - attempt.run.tick) / 60:.2f} s", theme.GOLD
        return f"Best {clock_text(best)}", theme.QUIET

    def _paint_card(self) -> None:
        surface, card, attempt = self.background, self._card, self._play.attempt
        draw_plate(surface, card, theme.INK, theme.RAISED)
        x, time = card.x + 62, clock_text(attempt.run.tick)
        draw_text(surface, time, x, card.y + 14, theme.BRIGHT, scale=2)
        if attempt.assisted:
            draw_icon(surface, "assisted", x + text_width(time, 2) + 9, card.y + 23)
        verdict, colour = self._verdict()
        draw_text(surface, verdict, x, card.y + 36, colour)
        if attempt.run.moths:
            caught = attempt.run.caught.bit_count()
            if not self._play.watched:
                caught = max(caught, self.shell.saves.progress.moths_caught(self._play.entry))
            surface.blit(moth_row(caught, len(attempt.run.moths)), (x - 1, card.y + 50))
        surface.fill(theme.RAISED, (card.x + 8, card.y + 71, card.width - 16, 1))
        limits = medal_ticks(self._play.entry.route_ticks)
        for medal, limit in enumerate(limits, 1):
            middle, won = card.centerx + (medal - 2) * 56, medal <= self._medal
            draw_icon(surface, f"medal-{MEDALS[medal]}", middle, card.y + 86)
            colour = theme.GOLD if won else theme.QUIET
            draw_text(surface, clock_text(limit)[:-3], middle, card.y + 97, colour, align="centre")
        if not limits:
            draw_text(surface, "This level has no medal times.", card.centerx, card.y + 90, theme.FAINT, align="centre")

    def back(self) -> None:
        self.shell.open_town(self._play.entry)

    def press(self, press: Press) -> None:
        if press.command in ("", "back") and self._play.shortcut(press.action):
            return
        # Dash is `back` in other menus; here, a stray one would throw the results away.
        if self.age >= _MEDAL_LANDS and not (press.action == "dash" and press.command == "back"):
            super().press(press)

    def tick(self) -> bool:
        if self.age == _MEDAL_LANDS and self._medal:
            self.shell.audio.play("medal")
        return True

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        x, y = self._card.x + 31, self._card.y + 36
        drop = max(0, _MEDAL_LANDS - self.age) ** 2 // 6
        surface.set_clip(self._card.inflate(-2, -2))
        draw_icon(surface, f"big-medal-{MEDALS[self._medal] or 'none'}", x, y - drop)
        surface.set_clip(None)
        spark = sprite("spark")
        for across, down, delay in _GLINTS[: self._medal * 2]:
            frame = (self.age - _MEDAL_LANDS - delay) // 5 % 18
            if self.age >= _MEDAL_LANDS + delay and frame < spark.count:
                surface.blit(*spark.at(frame, x + across, y + down))
