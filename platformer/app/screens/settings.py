"""Menu items that show and change one of the saved options."""

from platformer.app.menu import Slider, Switch
from platformer.app.shell import Shell
from platformer.game.options import PERCENT_RANGES


def switch(shell: Shell, label: str, option: str, help: str = "") -> Switch:
    def is_on() -> bool:
        return bool(getattr(shell.saves.options, option))

    return Switch(label, is_on, lambda: shell.change_options(**{option: not is_on()}), help)


def slider(shell: Shell, label: str, option: str, help: str = "") -> Slider:
    def choose(percent: int) -> None:
        shell.change_options(**{option: percent})

    return Slider(label, lambda: getattr(shell.saves.options, option), choose, PERCENT_RANGES[option][0], help)
