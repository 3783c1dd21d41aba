"""The picture and the sound of a run, for any game."""
