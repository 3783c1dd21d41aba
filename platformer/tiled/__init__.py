"""Reads a Tiled file into a level. Desktop only."""
