"""The size of a picture that fills the screen."""

from platformer.lamplighter import WICKHILL

WIDTH, HEIGHT = WICKHILL.size
