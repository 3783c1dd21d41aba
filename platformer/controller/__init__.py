"""Tuning, buttons and the character. Knows no level file."""
