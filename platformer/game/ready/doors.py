"""Doors, and the keys and switches of the same colour that open them."""

from platformer.collision.units import Rect
from platformer.game.run import Run
from platformer.game.thing import Fixture, Thing, ticks_in


class Key(Thing):
    """Is carried once touched, and opens every door of its `colour` for good."""

    size = (12, 12)
    stands = False
    colour: str = "gold"

    def touch(self, run: Run) -> None:
        run.remember(f"key {_plain(self.colour)}")
        run.remove(self)
        run.announce("key", self)


def keys_held(run: Run) -> list[str]:
    """Their colours."""
    return [fact.removeprefix("key ") for fact in run.memory if fact.startswith("key ")]


class Door(Thing):
    """A solid that opens to a hero with the key of its `colour`, and while a switch of that colour is held."""

    size = (16, 48)
    margin = 12  # More than a dash goes in a tick, so that it opens before it can slow him.
    colour: str = "gold"

    def __init__(self) -> None:
        self.solid = True  # On the door itself, so that one which has closed again equals one that never opened.

    def touch(self, run: Run) -> None:
        if f"key {_plain(self.colour)}" in run.memory:
            run.remove(self)
            if self.solid:
                run.announce("open", self)


class Switch(Fixture):
    """A plate that holds the doors of its `colour` open while the hero or a crate is on it, and for `seconds` after."""

    size = (16, 4)
    wake_margin = float("inf")  # A crate may hold it down, or slide off it, far from the hero.
    colour: str = "gold"
    seconds: float = 0
    ranges = {"seconds": (0, 600)}

    @property
    def plate(self) -> Rect:
        left, top, right, bottom = self.bounds
        return left, min(top, bottom - 4) - 1, right, bottom

    def is_down(self, run: Run) -> bool:
        return run.tick == run.timers.get(self.index)

    def tick(self, run: Run) -> None:
        plate = self.plate
        if run.overlaps(plate) or run.solid_thing_within(plate):
            if run.timers.get(self.index) != run.tick - 1:
                run.announce("switch", self)
                for door in self._doors(run):
                    if door.solid:
                        door.solid = False
                        run.announce("open", door)
            run.start_timer(self)

    def age(self, run: Run, ticks: int) -> None:
        if not self._has_let_go(run):
            return
        switches = [switch for switch in run.find(Switch) if _plain(switch.colour) == _plain(self.colour)]
        open_doors = [door for door in self._doors(run) if not door.solid]
        if all(switch._has_let_go(run) for switch in switches):
            for door in open_doors:
                if not run.is_in_the_way_of(door):
                    door.solid = True
                    run.announce("close", door)
            if not all(door.solid for door in open_doors):
                return  # A door waits rather than close on a body.
        run.stop_timer(self)

    def _has_let_go(self, run: Run) -> bool:
        # Timers age before switches tick, so one that is still held down is a tick old.
        return self.index not in run.timers or run.tick - run.timers[self.index] > ticks_in(self.seconds) + 1

    def _doors(self, run: Run) -> list[Door]:
        return [door for door in run.find(Door) if _plain(door.colour) == _plain(self.colour)]


def _plain(colour: str) -> str:
    return colour.strip().lower()
