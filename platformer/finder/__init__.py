"""The route finder: a search over the real simulation, guided by distance fields over a rough model of it.

The model only orders the search. It proves nothing and rules nothing out, so a mistake in it costs time, never truth.
Start at `proof.Finder`; `docs/checking.md` lists the modules step by step.
"""
