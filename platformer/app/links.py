"""What the game does with a code in the page's address."""

import pygame

from platformer.app.shell import Shell
from platformer.app.words import sentence
from platformer.errors import InputError
from platformer.game.code import Code

LINK_FOLLOWED = pygame.event.custom_type()
"""The event for a code that has come into the address of a page that is open. It has `text`."""


def follow(shell: Shell, text: str, at_once: str = "") -> None:
    """Show the code's card. `at_once` may be `play` or `watch`. For a bad code there is only a notice."""
    try:
        code = Code.loads(text)
    except InputError as error:
        shell.notices.add(sentence(error))
    else:
        shell.open("card", code, at_once)
