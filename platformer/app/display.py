"""Puts a frame together: the screen's picture, its interface, the wipe and any message."""

import pygame

from platformer.app import theme
from platformer.app.layer import paint_interface
from platformer.app.overlays import message_box
from platformer.app.shell import Shell
from platformer.game.medals import MEDALS


class Display:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._controls: tuple[int, bool] | None = None

    def draw_screen(self) -> None:
        shell, picture = self._shell, self._shell.host.screen
        shell.screen.draw_picture(picture)
        if shell.screen.has_interface:
            paint_interface(picture, shell.screen.draw)
        if shell.wipe:
            shell.wipe.draw(picture)
        if shell.notices.waiting:
            paint_interface(picture, lambda layer: shell.notices.draw(layer, shell.screen.needed()))

    def draw_error(self, error: str) -> None:
        def paint(layer: pygame.Surface) -> None:
            box = message_box(error, layer.width - 40, theme.ROSE)
            layer.blit(box, box.get_rect(midtop=(layer.width // 2, layer.height // 8)))

        paint_interface(self._shell.host.screen, paint)

    def present(self) -> None:
        shell, screen = self._shell, self._shell.screen
        if self._controls != (controls := (screen.touch_buttons, screen.takes_wheel)):
            self._controls = controls
            shell.host.offer_controls(*controls)
        if shell.host.probed:
            shell.host.report(self._status())
        shell.host.present()

    def _status(self) -> dict[str, object]:
        status: dict[str, object] = {"screen": self._shell.screen.name}
        if play := self._shell.last_play:
            run, medal = play.attempt.run, self._shell.saves.progress.of(play.entry).medal
            status |= {"level": play.entry.name, "tick": run.tick, "x": run.hero.x, "y": run.hero.y}
            status["medal"] = MEDALS[medal]
            if play.is_over:
                status |= {"finished": run.finished, "digest": run.digest()}
        return status | self._shell.screen.status()
