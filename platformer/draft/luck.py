"""Chance that is the same everywhere."""


def noise(*keys: int) -> int:
    """A well-mixed 32-bit number that depends on the keys alone, unlike `random` across Python versions."""
    state = 0x9E3779B9
    for key in keys:
        state = ((state ^ int(key)) * 0x85EBCA6B) & 0xFFFFFFFF
        state = ((state ^ state >> 15) * 0xC2B2AE35) & 0xFFFFFFFF
        state ^= state >> 13
    return state
