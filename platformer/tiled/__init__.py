"""Reads a Tiled file into a level. Desktop only."""

from platformer.tiled.reader import Reading, read_level

__all__ = ["Reading", "read_level"]
