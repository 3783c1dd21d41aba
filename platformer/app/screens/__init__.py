"""One module for each screen. `Shell` imports them as they are needed."""
