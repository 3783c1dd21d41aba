"""Builds the site that plays the game in a browser, serves it, and publishes it."""
