"""What a code holds: its level, the time to beat, and what can be done with it."""

import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame

from platformer.app import journey, theme
from platformer.app.art import draw_icon, draw_plate
from platformer.app.challenge import Challenge, build, check_run
from platformer.app.font import draw_text, shortened, text_width, wrapped
from platformer.app.items import Button
from platformer.app.lazy import resolve
from platformer.app.screens import race
from platformer.app.screens.panel import PanelScreen
from platformer.app.screens.results import draw_medal_times
from platformer.app.shell import Shell
from platformer.app.viewer import Viewer
from platformer.app.words import sentence, tr
from platformer.errors import InputError
from platformer.game.catalogue import Entry
from platformer.game.code import Code
from platformer.game.medals import clock_text, medal_ticks
from platformer.game.replay import content_hash
from platformer.game.shelf import Shelf

_PICTURE = 240, 135
_CARD = 242, 184
_WORK_A_FRAME = 0.008
"""Seconds, after which no further step is begun."""


class CardScreen(PanelScreen):
    """`shell.open("card", code)`. The level is built and the run played a step at a time, while the card shows."""

    name = "card"
    wipes_in = True
    music = "title"

    def __init__(self, shell: Shell, code: Code, at_once: str = "") -> None:
        """`at_once` is `play` or `watch`, to go on to that as soon as all is ready."""
        super().__init__(shell)
        if isinstance(self.parent, CardScreen):
            self.parent = self.parent.parent
        self.ducks_music = False
        self.code = code
        self.challenge: Challenge | None = None
        self.is_ready = self._drawn = False
        self._wanted = at_once
        self._scene: pygame.Surface | None = None
        self._picture: pygame.Surface | None = None
        self._steps = self._prepare()

    def note(self) -> str:
        """A line under the level's title."""
        return ""

    def kept_as(self, entry: Entry) -> Entry | None:
        """Whose record a time counts for. It is the level's own only where that can open nothing."""
        saves = self.shell.saves
        is_alike = self.code.carried == journey.carried_into(self.shell, entry)
        return entry if self.shell.game.timed and is_alike and saves.progress.of(entry).finished else None

    def _prepare(self) -> Iterator[None]:
        shell, code = self.shell, self.code
        challenge = yield from build(shell.catalogue, code)
        challenge.entry = replace(challenge.entry, title=challenge.entry.title or tr("Untitled"))
        if (entry := shell.entry(code.level)) and (kept_as := self.kept_as(entry)):
            challenge.kept_as = kept_as
            challenge.entry = replace(challenge.entry, route_ticks=kept_as.route_ticks)
            if kept_as.version:
                shell.saves.progress.versions[kept_as.name] = content_hash(challenge.level)
        self.challenge = challenge
        self.lay_out()
        if not self._wanted:
            yield from self._paint(challenge)
        yield from check_run(challenge, shell.game)
        self._shelve()
        self.is_ready = True
        self.lay_out()
        self.do(self._wanted)
        if self._scene is None:  # It is wanted only once the player comes back here.
            yield
            yield from self._paint(challenge)

    def _paint(self, challenge: Challenge) -> Iterator[None]:
        shell, game = self.shell, self.shell.game
        yield
        run = game.start(challenge.level, carried=self.code.carried)
        view = resolve(game.view)(game, run, Viewer("", shell.devices, shell.audio, guides=False))
        scene = pygame.Surface(game.size)
        yield from view.warm_up(scene)
        view.draw(scene, run)
        self._scene = scene
        fitted = self._scene.get_rect().fit(pygame.Rect((0, 0), _PICTURE))
        self._picture = pygame.transform.smoothscale(self._scene, fitted.size)
        self.lay_out()

    def _shelve(self) -> None:
        shell = self.shell
        if self.code.draft and "workshop" in shell.game.screens:
            try:
                Shelf(shell.host.storage, shell.catalogue.save_key).receive(self.code.draft, self.code.dumps())
            except OSError:
                shell.notices.add(tr("This level could not be put on your shelf. Keep its code."))

    def tick(self) -> bool:
        if self._drawn:  # The ticks that catch up after a long step must not add more work to that frame.
            self._drawn = False
            try:
                self._work()
            except Exception as error:  # A stranger's level and state may break a game's own rules in any way.
                cause = error if isinstance(error, InputError) else f"this code cannot be played ({error!r:.80})"
                self.shell.notices.add(sentence(cause))
                self.back()
        return True

    def _work(self) -> None:
        until = time.perf_counter() + _WORK_A_FRAME
        for _ in self._steps:
            if time.perf_counter() > until or self.shell.screen is not self:
                break

    def do(self, wanted: str) -> None:
        """`play` or `watch`. If the run is still being checked, it is done after that."""
        challenge, come_back = self.challenge, partial(self.shell.show, self, wipe=True)
        self._wanted = "" if self.is_ready else wanted
        if challenge and self.is_ready and (wanted == "play" or (wanted == "watch" and challenge.replay)):
            race.start(self.shell, challenge, come_back, challenge.replay if wanted == "watch" else None)

    def _draft(self) -> str:
        if self.code.draft or not self.challenge:
            return self.code.draft
        path = self.shell.game.folder / "drafts" / f"{self.challenge.entry.name}.txt"
        return path.read_text(encoding="utf-8") if path.is_file() else ""

    def choices(self) -> list[Button]:
        shell, is_stale = self.shell, self._is_out_of_date
        help = tr("Race the ghost.") if self.code.script and not is_stale else ""
        items = [Button(tr("Play"), partial(self.do, "play"), help)]
        if self.code.script and not is_stale:
            items.append(Button(tr("Watch"), partial(self.do, "watch"), tr("See how it was done.")))
        if "workshop" in shell.game.screens and self.is_ready and (draft := self._draft()):
            items.append(
                Button(tr("Open a copy"), partial(shell.open, "workshop", draft), tr("To change as you like."))
            )
        return [*items, self.back_button()]

    @property
    def _is_out_of_date(self) -> bool:
        return bool(self.is_ready and self.code.script and self.challenge and not self.challenge.ghost)

    def _times(self) -> list[tuple[str, int, bool]]:
        """A label, the ticks and whether they are assisted, for each time that is known."""
        challenge, times = self.challenge, []
        if challenge and challenge.ghost:
            times.append((tr("Time to beat"), challenge.ghost.ticks, challenge.ghost.assisted))
        if challenge and challenge.kept_as:
            record = self.shell.saves.progress.of(challenge.kept_as)
            if ticks := record.ticks or record.assisted_ticks:
                times.append((tr("Your best"), ticks, not record.ticks))
        return times

    def _state(self) -> str:
        """What stands in place of a time to beat."""
        if not self.is_ready:
            return tr("Checking the run…") if self.challenge and self.code.script else tr("Opening…")
        if self._is_out_of_date:
            return tr("The run is out of date. The level still plays.")
        return "" if self._times() else tr("No time yet")

    def lay_out(self) -> None:
        title, note = self.challenge.entry.title if self.challenge else "", self.note()
        self.card = self.frame_card(title, _CARD, self.choices(), note)
        if self.card is None:
            marks = ("", f" ({tr('assisted')})")
            times = [f"{label} {clock_text(ticks)}{marks[assisted]}" for label, ticks, assisted in self._times()]
            self.frame_menu(title, 220, self.choices(), "\n".join(filter(None, (note, self._state(), *times))))

    def status(self) -> dict[str, object]:
        ghost = self.challenge and self.challenge.ghost
        facts = {"title": self._heading, "ready": self.is_ready, "to_beat": ghost.ticks if ghost else 0}
        return super().status() | facts

    def draw_scene(self, surface: pygame.Surface) -> None:
        if self._scene:
            surface.blit(self._scene, (0, 0))
        else:
            surface.fill(theme.INK)

    def draw(self, surface: pygame.Surface) -> None:
        self._drawn = True
        super().draw(surface)
        if self.card:
            self._draw_card(surface, self.card)

    def _draw_card(self, surface: pygame.Surface, card: pygame.Rect) -> None:
        draw_plate(surface, card, theme.INK, theme.RAISED)
        if self._picture:
            surface.blit(self._picture, self._picture.get_rect(midtop=(card.centerx, card.y + 1)))
        x, y, times = card.x + 8, card.y + _PICTURE[1] + 6, self._times()
        if state := self._state():
            colour = theme.ROSE if self._is_out_of_date else theme.QUIET
            for row, line in enumerate(wrapped(state, 116, most_lines=2)):
                draw_text(surface, line, x, y + 3 + 11 * row, colour)
        else:
            label, ticks, assisted = times.pop(0)
            draw_text(surface, label, x, y, theme.QUIET)
            draw_text(surface, clock_text(ticks), x, y + 12, theme.BRIGHT, scale=2)
            if assisted:
                draw_icon(surface, "assisted", x + text_width(clock_text(ticks), 2) + 9, y + 20)
        for label, ticks, assisted in times:
            width = draw_text(surface, shortened(f"{label} {clock_text(ticks)}", 110), x, y + 31, theme.QUIET)
            if assisted:
                draw_icon(surface, "assisted", x + width + 8, y + 34)
        if self.challenge and self.is_ready:
            kept_as, limits = self.challenge.kept_as, medal_ticks(self.challenge.entry.route_ticks)
            medal = self.shell.saves.progress.of(kept_as).medal if kept_as else 0
            draw_medal_times(surface, limits, medal, card.right - 58, y + 12, 36)
