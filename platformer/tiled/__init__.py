"""Reads a Tiled file into a level. A built site holds compiled levels, and none of this."""

from platformer.tiled.reader import Reading, read_level

__all__ = ["Reading", "read_level"]
