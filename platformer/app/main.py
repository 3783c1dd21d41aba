"""The one loop, on the desktop and in the browser."""

from collections import deque
from collections.abc import Callable

from platformer.app import journey
from platformer.app.dispatch import Dispatcher
from platformer.app.display import Display
from platformer.app.host import Host
from platformer.app.live import Live, Reload
from platformer.app.pacing import Pacer
from platformer.app.shell import Shell
from platformer.game.catalogue import Catalogue
from platformer.game.replay import Replay


async def run_game(
    catalogue: Catalogue,
    host: Host,
    level: str | None = None,
    watch: Replay | None = None,
    reload: Reload | None = None,
    first: Callable[[Shell], object] | None = None,
) -> None:
    """Play until the player quits: from the title, or from `level`, or watching a replay of it.

    `reload` is polled for new versions of the game. `first` opens another screen to begin with.
    """
    shell = Shell(catalogue, host, is_live=reload is not None)
    dispatcher, display, live = Dispatcher(shell), Display(shell), Live(shell, reload)
    if host.owns_window and shell.saves.options.fullscreen:
        host.toggle_fullscreen()
    if first:
        first(shell)
    else:
        journey.begin(shell, level, watch)
    shell.wipe = None
    _draw(shell, display, live)
    await host.next_frame()
    _settle_in(shell)
    pacer = Pacer(host.now())
    while not shell.closing:
        showing = shell.screen
        live.take_edit()
        with live:
            dispatcher.read_devices()
            ticks = pacer.ticks_due(host.now())
            if shell.screen is showing and not live.is_stopped:
                _run_ticks(shell, ticks)
        _draw(shell, display, live)
        if shell.screen is not showing:
            pacer = Pacer(host.now())  # The time that a screen took to set up is not the player's.
        await host.next_frame()
    shell.screen.leave()
    shell.saves.sync()


def _settle_in(shell: Shell) -> None:
    """Slow work that the first picture need not wait for, and that must not cost a frame once the clock runs."""
    shell.audio.update()
    if shell.last_play:
        deque(shell.last_play.view.warm_up(shell.host.screen), maxlen=0)
        shell.audio.decode_ahead()


def _run_ticks(shell: Shell, count: int) -> None:
    showing = shell.screen
    for _ in range(count):
        _tick(shell)
        if shell.screen is not showing:
            break  # A screen is seen before any time passes on it.
    if count:
        shell.audio.update(shell.screen.is_play)


def _tick(shell: Shell) -> None:
    if not shell.screen.is_play and (repeated := shell.devices.repeat()):
        shell.screen.press(repeated)
    shell.screen.age += 1
    has_changed = shell.screen.tick()
    shell.is_stale |= has_changed or bool(shell.notices.waiting or shell.wipe)
    if shell.notices.waiting:
        shell.notices.tick()
    if shell.wipe:
        shell.wipe.tick(hold=shell.screen.holds_wipe)
        shell.wipe = None if shell.wipe.is_done else shell.wipe


def _draw(shell: Shell, display: Display, live: Live) -> None:
    if shell.is_stale:
        with live:
            display.draw_screen()
        if live.error:
            display.draw_error(live.error)
        display.present()
        shell.is_stale = False
