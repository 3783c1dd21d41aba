"""Building many lasting objects at once."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MANY = 100_000
"""New objects. Beside so many, the rest of the two young generations is nothing."""


@contextmanager
def collector_paused() -> Iterator[None]:
    """The cycle collector would walk all that is built, again and again, and find nothing: a third of a large load."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            if gc.get_count()[0] > _MANY:
                gc.collect(1)  # Straight to the oldest generation: one walk, where the collector would take two.
            gc.enable()
