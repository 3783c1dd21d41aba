"""Draws a level's scenery."""

from platformer.app.scenery.painter import CHUNK, Animation, SceneryPainter
from platformer.app.scenery.plain import plain_blit

__all__ = ["CHUNK", "Animation", "SceneryPainter", "plain_blit"]
