"""Puts the page together from the files in web/. `@@name@@` marks a blank in them."""

import html
import json
import re
from collections.abc import Mapping

from platformer.game.game import Game
from platformer.lamplighter import WICKHILL
from platformer.paths import shipped
from platformer.tools.web.lettering import title_svg

_PARTS = ("page.css", "page.js", "screen.js", "touch.js", "text.js")
_LOADER_PARTS = ("downloads.js", "pixels.js")
LOADING_PICTURE = "loading.png"


def read_part(name: str) -> str:
    return shipped("web", name).read_text(encoding="utf-8").rstrip("\n")


def fill(text: str, blanks: Mapping[str, str]) -> str:
    """Fills the named blanks in one pass, so that nothing filled in is ever read as a blank."""
    return re.sub(r"@@([\w.]+)@@", lambda blank: blanks.get(blank[1], blank[0]), text)


def template(runtime: str) -> str:
    """The page as pygbag takes it: the title is still blank, so that a user's text never meets its templating."""
    parts = {name: read_part(name) for name in _PARTS}
    loader = fill(read_part(f"loader-{runtime}.html"), {name: read_part(name) for name in _LOADER_PARTS})
    return fill(read_part("page.html"), parts | {"loader": loader}) + "\n"


def finish(page: str, game: Game, title: str, address: str, script_values: Mapping[str, object]) -> str:
    """Fills in the title as text, and the loader's values as JavaScript literals."""
    # The round trip mends a title that came from a file name which is not valid Unicode.
    text = html.escape(title.encode(errors="replace").decode())
    script_values = {**script_values, "site": address, "width": game.size[0], "height": game.size[1]}
    literals = {name: json.dumps(value).replace("<", "\\u003c") for name, value in script_values.items()}
    return fill(page, literals | {"title": text} | _loading_page(game, title))


def _loading_page(game: Game, title: str) -> dict[str, str]:
    if game is WICKHILL:
        return {"backdrop": read_part("street.svg"), "lettering": title_svg(title, game.size)}
    style = "position: absolute; width: 100%; height: 100%; image-rendering: pixelated"
    return {"backdrop": f'<img src="{LOADING_PICTURE}" alt="" style="{style}">', "lettering": ""}
