"""The rules: flame, lanterns, things, a run, replays and progress."""
