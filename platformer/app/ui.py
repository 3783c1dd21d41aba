"""What a game's own screens and pictures are made of: `from platformer import ui`. See `docs/screens.md`."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from platformer.app import journey, theme
from platformer.app.art import blank, draw_icon, draw_panel, draw_plate, keyed_picture, picture, sealed
from platformer.app.font import draw_text, shortened, text_width, wrapped
from platformer.app.input.devices import Press
from platformer.app.input.pointers import Pointer
from platformer.app.items import Button, Slider, Switch
from platformer.app.menu import Menu
from platformer.app.scenery import Animation, SceneryPainter, plain_blit
from platformer.app.shell import Screen, Shell
from platformer.app.view.captions import Captions
from platformer.app.view.footing import Footing
from platformer.app.view.own_art import draw_art
from platformer.app.view.surfaces import box_of
from platformer.app.view.view import View
from platformer.app.viewer import Viewer
from platformer.app.words import tr
from platformer.game.catalogue import Entry
from platformer.game.code import Code
from platformer.game.medals import MEDALS, clock_text, medal_ticks
from platformer.game.state import Carried

__all__ = [
    "MEDALS",
    "Animation",
    "Button",
    "Captions",
    "CardScreen",
    "Carried",
    "Code",
    "Entry",
    "Footing",
    "Menu",
    "PanelScreen",
    "Pointer",
    "Press",
    "ResultsScreen",
    "SceneryPainter",
    "Screen",
    "Shell",
    "Slider",
    "StoryScreen",
    "Switch",
    "TitleScreen",
    "View",
    "Viewer",
    "blank",
    "box_of",
    "clock_text",
    "draw_art",
    "draw_icon",
    "draw_panel",
    "draw_plate",
    "draw_text",
    "journey",
    "keyed_picture",
    "medal_ticks",
    "picture",
    "plain_blit",
    "sealed",
    "shortened",
    "text_width",
    "theme",
    "tr",
    "wrapped",
]

if TYPE_CHECKING:
    from platformer.app.screens.card import CardScreen
    from platformer.app.screens.panel import PanelScreen
    from platformer.app.screens.results import ResultsScreen
    from platformer.app.screens.story import StoryScreen
    from platformer.app.screens.title import TitleScreen


def __getattr__(name: str) -> object:
    """The screens are imported when used, so that a link to a level starts without them."""
    if name not in __all__:
        raise AttributeError(f"module 'platformer.app.ui' has no attribute {name!r}")
    return resolve_name(f"platformer.app.screens.{name.removesuffix('Screen').lower()}:{name}")
