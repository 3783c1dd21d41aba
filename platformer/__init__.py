"""A platformer character controller and the collision under it."""
