"""Games as data, and runs of them: things, rules, replays, saves and codes."""
