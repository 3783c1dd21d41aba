"""A screen, and the shell that holds what all screens share and which of them is showing."""

from functools import partial
from typing import Any

import pygame

from platformer.app import style, theme, words
from platformer.app.audio import Audio
from platformer.app.host import Host
from platformer.app.input.devices import Devices, Press, action_name
from platformer.app.input.pointers import Pointer
from platformer.app.lazy import resolve
from platformer.app.overlays import Notices, Wipe
from platformer.app.screen_table import SCREENS
from platformer.controller.buttons import ARROWS, DASH, button_bits
from platformer.errors import InputError, did_you_mean
from platformer.game import deliveries
from platformer.game.catalogue import Catalogue, Entry
from platformer.game.code import Code
from platformer.game.saves import Saves


class Screen:
    """Subclass it, and name the class in `Game(screens=...)`. `shell.open(name)` then shows it."""

    name = ""
    wipes_in = True
    is_play = False
    """Time counts here: held keys do not repeat, and nothing waits for the disk."""
    has_interface = True
    """Whether `draw` has anything to paint. In a large picture, that costs an enlargement."""
    ducks_music = False
    holds_wipe = False
    music: str | None = None
    """None leaves the tune as it is."""
    touch_buttons = 0
    takes_wheel = False

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.age = 0
        """Ticks on show."""

    def lay_out(self) -> None:
        """Called each time that it is shown, and when a finger takes over from the mouse or the page turns."""

    def leave(self) -> None:
        """Another screen is about to be shown, or the game is closing."""

    def reload(self) -> None:
        """The game or its maps have been saved again, and `shell.catalogue` is the new version."""
        self.lay_out()

    def press(self, press: Press) -> None:
        """A key or button has gone down."""

    def point(self, pointer: Pointer) -> None:
        """The mouse or a finger has done something."""

    def hear(self, event: pygame.Event) -> None:
        """Every event as it comes, for what `press` and `point` do not tell: typed letters, a dropped file."""

    def look_away(self) -> None:
        """The window has lost focus, the tab was hidden, the phone was turned or a gamepad was unplugged."""

    def tick(self) -> bool:
        """Whether the picture has changed."""
        return True

    def draw_picture(self, surface: pygame.Surface) -> None:
        """Paint every pixel, at the game's size."""
        self.draw_scene(surface)

    def draw_scene(self, surface: pygame.Surface) -> None:
        """Paint the part of the picture that stays in sight behind a panel."""
        surface.fill(theme.INK)

    def draw(self, surface: pygame.Surface) -> None:
        """Paint text and menus over the picture, within `shell.area`."""

    def needed(self) -> list[pygame.Rect]:
        """The parts of `shell.area` that a notice must not cover."""
        return []

    def status(self) -> dict[str, object]:
        """More for `wickhill.status`, in a page that is probed."""
        return {}


def _need_of(name: str, maker: object, arguments: tuple[object, ...]) -> str:
    """What a site must have downloaded before a screen can be made."""
    match name, arguments:
        case "loading", (Entry() as entry, *_):
            return deliveries.level(entry.name)
        case "card", (Code() as code, *_):
            return deliveries.level(code.level) if code.level else deliveries.WORKSHOP
    return deliveries.WORKSHOP if isinstance(maker, str) and maker.startswith("platformer.workshop") else ""


class Shell:
    def __init__(self, catalogue: Catalogue, host: Host, is_live: bool = False) -> None:
        self.host = host
        self.is_live = is_live
        """Whether an author is at work, and the game reloads when it is saved."""
        self.notices = Notices()
        self.saves = Saves(host.storage, catalogue, lambda trouble: self.notices.add(words.tr(trouble)))
        self.devices = Devices(self.saves.options)
        self.devices.device = "touch" if host.touch.is_usual else "keys"
        self.catalogue = catalogue
        self.tuning_changes: dict[str, Any] = {}
        """From the author's sliders. They last until the game's own tuning is edited."""
        self._take_up_game()
        self.screen = Screen(self)
        self.last_play: Any = None
        """The play screen that was last shown."""
        self.wipe: Wipe | None = None
        self.is_stale = True
        """Whether the picture must be drawn again."""
        self.closing = False

    def follow(self, catalogue: Catalogue) -> None:
        """Go on with a new version of the game or of its maps."""
        self.catalogue = catalogue
        self.saves.follow(catalogue)
        if catalogue.game.hero.tuning != self.game.hero.tuning:
            self.tuning_changes = {}
        if catalogue.game is not self.game:
            self._take_up_game()
        self._apply_options()

    def _take_up_game(self) -> None:
        self.game = game = self.catalogue.game
        if self.host.screen.size != game.size:
            self.host.resize(game.size)
        self.scale = self.devices.pointers.scale = theme.scale_for(game.size)
        self.area = pygame.Rect(0, 0, *(-(-length // self.scale) for length in game.size))
        """The interface's px, each of which covers `scale` of the picture's each way."""
        style.use(game)
        self.notices.waiting[:] = map(words.tr, self.notices.waiting)  # The saves may have spoken already.
        self.audio = Audio(game)
        actions = button_bits(tuple(game.buttons)).items()
        self.host.name_controls({bit: action_name(action) for action, bit in actions if not bit & ARROWS})

    @property
    def fingertip(self) -> int:
        """The least size of a target, in the interface's px; 0 unless the screen is being touched."""
        return -(-self.host.touch.fingertip // self.scale) if self.devices.device == "touch" else 0

    @property
    def has_dash(self) -> bool:
        """Whether the dash button does anything, in the game as it starts or in the run that was last played."""
        hero = self.last_play.attempt.run.hero if self.last_play else None
        if hero and (hero.tuning.dash or any(buttons & DASH for buttons in hero.move_buttons)):
            return True
        return self.game.hero.tuning.dash

    def target(self, rect: pygame.Rect) -> pygame.Rect:
        """Where a pointer counts as being on something small."""
        return rect.inflate(max(0, self.fingertip - rect.width), max(0, self.fingertip - rect.height))

    def entry(self, name: str) -> Entry | None:
        return next((entry for entry in self.catalogue.entries if entry.name == name), None)

    def make(self, name: str, *arguments: Any, **keywords: Any) -> Screen:
        """A screen by its name in the game's table or the engine's."""
        table = {**SCREENS, **self.game.screens}
        if name not in table:
            raise InputError(f"there is no screen `{name}`; {did_you_mean(name, table) or 'add it to Game(screens=)'}")
        if (need := _need_of(name, table[name], arguments)) and deliveries.awaited(need):
            return self.make("waiting", need, partial(self.open, name, *arguments, **keywords))
        screen: Screen = resolve(table[name])(self, *arguments, **keywords)
        screen.name = screen.name or name
        return screen

    def open(self, name: str, *arguments: Any, **keywords: Any) -> None:
        screen = self.make(name, *arguments, **keywords)
        self.show(screen, screen.wipes_in)

    def show(self, screen: Screen, wipe: bool = False) -> None:
        if wipe:
            self.wipe = Wipe(self.host.screen)
        self.devices.change_screen()
        self.switch_to(screen)

    def switch_to(self, screen: Screen) -> None:
        """Show a screen on which what was just pressed still counts."""
        self.screen.leave()
        self.screen, self.is_stale = screen, True
        if screen.is_play:
            self._apply_options()
        else:
            self.sync()
        screen.lay_out()
        self.audio.pause(screen.ducks_music)
        if screen.music is not None:
            self.audio.play_music(screen.music)

    def sync(self) -> None:
        self.saves.sync()
        self._apply_options()  # Another window may have changed them.

    def change_options(self, **options: Any) -> None:
        self.saves.change(**options)
        self._apply_options()

    def toggle_fullscreen(self) -> None:
        self.host.toggle_fullscreen()
        if self.host.owns_window:
            self.change_options(fullscreen=self.host.is_fullscreen())

    def close(self) -> None:
        self.closing = True

    def _apply_options(self) -> None:
        options = self.saves.options
        self.devices.bind(options)
        self.audio.set_volumes(options.music / 100, options.effects / 100)
