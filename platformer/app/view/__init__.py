"""The picture of a run. It reads the simulation and never changes it."""

from platformer.app.view.backdrop import Backdrop
from platformer.app.view.level_view import LevelView

__all__ = ["Backdrop", "LevelView"]
