"""The command line, the route finder, baking and the web build. Desktop only."""
