"""Medal times, and how a time is written."""

MEDALS = ("", "bronze", "silver", "gold")
"""A medal is its index here, so the better one is the larger."""
GOLD = MEDALS.index("gold")

_ALLOWANCES = ((240, 10), (165, 5), (125, 3))
"""For bronze, silver and gold: a percentage of the route's time, and seconds on top.

A route comes from a search that knows the way and never slips. Gold leaves room for a clean run with
one fall, silver for a second visit, and bronze for a first one that does not get lost.
"""


def medal_ticks(route_ticks: int) -> tuple[int, ...]:
    """The times to match for bronze, silver and gold, rounded up to whole seconds; none without a route."""
    if route_ticks <= 0:
        return ()
    return tuple((-(-route_ticks * percent // 6000) + seconds) * 60 for percent, seconds in _ALLOWANCES)


def medal_for(ticks: int, route_ticks: int) -> int:
    return sum(ticks <= limit for limit in medal_ticks(route_ticks))


def clock_text(ticks: int) -> str:
    """Such as `1:07.25`."""
    seconds, rest = divmod(_hundredths(ticks), 100)
    return f"{seconds // 60}:{seconds % 60:02}.{rest:02}"


def gain_text(before: int, after: int) -> str:
    """Seconds between two times, as a player would work them out from `clock_text`."""
    return f"{(_hundredths(before) - _hundredths(after)) / 100:.2f}"


def _hundredths(ticks: int) -> int:
    return ticks * 100 // 60
