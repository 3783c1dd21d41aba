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
        shell.read_devices()
        for _ in range(pacer.ticks_due(host.now())):
            shell.tick()
        shell.draw()
        await host.next_frame()
