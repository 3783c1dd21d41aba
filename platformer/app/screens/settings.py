"""Menu items that show and change one of the saved options, and those that a game adds."""

from collections.abc import Mapping
from functools import partial

from platformer.app.items import Button, Slider, Switch
from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.game.options import PERCENT_RANGES


def switch(shell: Shell, label: str, option: str, help: str = "") -> Switch:
    def is_on() -> bool:
        return bool(shell.saves.options.to_json()[option])

    return Switch(label, is_on, lambda: shell.change_options(**{option: not is_on()}), help)


def slider(shell: Shell, label: str, option: str, help: str = "") -> Slider:
    def choose(percent: float) -> None:
        shell.change_options(**{option: percent})

    least, most = PERCENT_RANGES[option]
    return Slider(label, lambda: getattr(shell.saves.options, option), choose, range(least, most + 1, 10), help, "%")


def links(shell: Shell, screens: Mapping[str, str], *arguments: object) -> list[Button]:
    """A button for each label, which opens the screen of that name."""
    return [Button(tr(label), partial(shell.open, name, *arguments)) for label, name in screens.items()]


def save_reminder(shell: Shell) -> list[Button]:
    """Offered only where progress may be gone at the next start."""
    help = tr("It may not last here, so take a copy.")
    return [Button(tr("Keep your save"), partial(shell.open, "save"), help)] if shell.saves.is_at_risk else []
