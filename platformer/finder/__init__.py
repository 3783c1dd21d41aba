"""The route finder: a search over the real simulation, guided by distance fields over a rough model of it.

The model orders the search, and says when to give up. Every route is replayed, so no mistake in it gives a false one.
Start at `proof.Finder`; `docs/checking.md` lists the modules step by step.
"""
