"""Plays random scenes and checks that the controller never glitches: `python -m platformer.tools.soak`."""
