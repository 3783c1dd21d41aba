"""Things that the hero goes to: pickups, exits, checkpoints, signs, someone to talk to, and portals."""

from pathlib import PurePosixPath

from platformer.collision.units import Rect
from platformer.errors import InputError, did_you_mean
from platformer.game.run import Run
from platformer.game.thing import Fixture, Thing


class Pickup(Thing):
    """Adds `amount` to the variable that `adds_to` names, and is gone."""

    size = (12, 12)
    stands = False
    adds_to: str = ""
    amount: int = 1

    def touch(self, run: Run) -> None:
        if self.adds_to:
            if not hasattr(run.state, self.adds_to):
                cure = did_you_mean(self.adds_to, vars(run.state)) or "declare it in Game(state=...)"
                raise InputError(f"{run.level.name}: {self} adds to `{self.adds_to:.60}`, which is no variable; {cure}")
            setattr(run.state, self.adds_to, getattr(run.state, self.adds_to) + self.amount)
        run.remove(self)
        run.announce("pickup", self)


class Exit(Thing):
    """Wins the level."""

    size = (32, 48)

    def touch(self, run: Run) -> None:
        run.win(self)


class Checkpoint(Thing):
    """Once touched, it is where a hurt hero starts again."""

    size = (16, 32)

    def is_current(self, run: Run) -> bool:
        return run.checkpoint == (self.x, self.y)

    def touch(self, run: Run) -> None:
        if not self.is_current(run):
            run.checkpoint = self.x, self.y
            run.announce("checkpoint", self)


class Sign(Fixture):
    """Shows one line; {move}, {up}, {down}, {jump} and {dash} become the player's buttons."""

    on_ground = True
    text: str = ""
    reading_reach = (24, 32)
    """px to each side and above. Enough to read it at a run, or in a hop."""

    @property
    def reach(self) -> Rect:
        (left, top, right, bottom), (beside, above) = self.bounds, self.reading_reach
        return left - beside, top - above, right + beside, bottom

    def touch(self, run: Run) -> None:
        run.sign = self


class Talker(Thing):
    """Says its `text` when `button` is pressed beside it. An empty line begins a new page."""

    size = (16, 24)
    text: str = ""
    button: str = "up"

    def __init__(self) -> None:
        self.margin = self.width / 2

    def touch(self, run: Run) -> None:
        run.sign = self
        if run.pressed(self.button) and run.hero.grounded:
            self.talk(run)

    def talk(self, run: Run) -> None:
        pages = (page.strip() for page in self.text.split("\n\n"))
        run.say(*filter(None, pages), speaker=self.placement.name)
        run.announce("talk", self)


class Portal(Thing):
    """Leads to the portal with the same `label`: in the map that `to` names, or else in this one.

    It takes the hero when `button` is pressed. With none, it takes him when he walks in.
    """

    size = (16, 32)
    to: str = ""
    label: str = ""
    button: str = ""
    arrived = False
    """The hero came out here and has not yet stepped away, so it must not take him back."""

    def __init__(self) -> None:
        self.to = PurePosixPath(self.to.replace("\\", "/")).stem

    def start(self, run: Run) -> None:
        if self.to:
            run.require_level(self.to, f"{self} leads to")
        if self.to and (self.to, self.label) == (run.carried.came_from, run.carried.portal):
            self._let_out(run)

    def touch(self, run: Run) -> None:
        if self.button:
            run.sign = self
        if not (run.pressed(self.button) if self.button else not self.arrived) or "portal" in run.events:
            return
        if self.to:
            run.leave(self.to, self.label)
        elif twin := next((one for one in run.find(Portal) if one is not self and one.is_twin_of(self)), None):
            twin._let_out(run)
            run.announce("portal", twin)

    def is_twin_of(self, other: "Portal") -> bool:
        return not self.to and self.label == other.label

    def age(self, run: Run, ticks: int) -> None:
        if not run.overlaps(self.reach):
            self.arrived = False
            run.stop_timer(self)

    def _let_out(self, run: Run) -> None:
        run.hero.teleport(self.x, self.y)
        self.arrived = True
        run.start_timer(self)
