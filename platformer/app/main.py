"""The one loop, on the desktop and in the browser."""

from platformer.app.host import Host
from platformer.app.pacing import Pacer
from platformer.app.shell import Reload, Shell
from platformer.game.catalogue import Catalogue
from platformer.game.replay import Replay


async def run_game(
    catalogue: Catalogue,
    host: Host,
    level: str | None = None,
    watch: Replay | None = None,
    reload: Reload | None = None,
) -> None:
    """Play until the player quits: from the title, or from `level`, or watching a replay of it.

    `reload` is polled for new versions of `level`.
    """
    shell = Shell(catalogue, host, reload)
    shell.start(level, watch)
    shell.draw()
    await host.next_frame()
    pacer = Pacer(host.now())
    while not shell.closing:
        showing = shell.screen
        shell.read_devices()
        if shell.screen is showing:
            shell.run_ticks(pacer.ticks_due(host.now()))
        shell.draw()
        if shell.screen is not showing:
            pacer = Pacer(host.now())  # The time that a screen took to set up is not the player's.
        await host.next_frame()
    shell.saves.sync()
