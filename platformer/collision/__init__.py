"""Surfaces, sweeps, movers and bodies. Knows no player."""
