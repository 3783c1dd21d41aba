"""Draws a level's scenery."""

from platformer.app.scenery.painter import SceneryPainter

__all__ = ["SceneryPainter"]
