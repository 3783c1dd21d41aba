"""The player's settings."""

from dataclasses import dataclass, field
from typing import Any

from platformer.game.assists import USUAL, Assists
from platformer.game.bindings import DEFAULT_KEYS, DEFAULT_PAD, Bindings, read_bindings, usual_keys, usual_pad
from platformer.game.game import Game
from platformer.game.stored import typed, whole

PERCENT_RANGES = {"music": (0, 100), "effects": (0, 100), "speed": (50, 100)}


@dataclass(frozen=True)
class Options:
    music: int = 70
    effects: int = 80
    shake: bool = True
    flashes: bool = True
    fullscreen: bool = False
    clock: bool = True
    ghost: bool = True
    pause_on_lost_focus: bool = True
    speed: int = 100
    extra_jump: bool = False
    endless_dash: bool = False
    keys: Bindings = field(default_factory=DEFAULT_KEYS.copy)
    pad: Bindings = field(default_factory=DEFAULT_PAD.copy)
    key_names: dict[str, str] = field(default_factory=dict)
    """By scancode, what is printed on keys that the system named wrongly until they were pressed."""
    own_assists: dict[str, bool] = field(default_factory=dict)

    @property
    def assists(self) -> Assists:
        own = frozenset(name for name, is_on in self.own_assists.items() if is_on)
        return Assists(self.speed / 100, self.extra_jump, self.endless_dash, own)

    def to_json(self) -> dict[str, Any]:
        """Flat: a game's own assists stand among the other options."""
        stored = {name: value for name, value in vars(self).items() if value != {} and name != "own_assists"}
        return stored | self.own_assists


def assist_names(game: Game) -> tuple[str, ...]:
    return *USUAL, *game.assists


def read_options(value: object, game: Game) -> Options:
    """An option that is left out takes its default."""
    usual = Options(keys=usual_keys(game.buttons), pad=usual_pad(game.buttons))
    stored = usual.to_json() | typed(value, dict)
    options: dict[str, Any] = {name: typed(stored[name], bool) for name, on in vars(usual).items() if type(on) is bool}
    options |= {name: whole(stored[name], *limits) for name, limits in PERCENT_RANGES.items()}
    key_names = typed(stored.get("key_names", {}), dict)
    return Options(
        **options,
        keys=read_bindings(stored["keys"], usual.keys),
        pad=read_bindings(stored["pad"], usual.pad),
        key_names={code: typed(name, str) for code, name in key_names.items()},
        own_assists={name: typed(stored.get(name, False), bool) for name in game.assists},
    )
