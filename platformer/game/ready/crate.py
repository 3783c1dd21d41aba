"""The crate as a thing of a game. The world moves it; the thing follows, to be found and drawn."""

from platformer.game.run import Run
from platformer.game.thing import Thing


class Crate(Thing):
    """A solid box that falls, rides, floats and stacks, and that the hero pushes. If lost, it returns to its start."""

    margin = 1

    def start(self, run: Run) -> None:
        run.world = run.world.with_crate(self.index, self.rect)

    def put(self, run: Run, x: float, y: float) -> None:
        """Set the middle of its feet, and make that its start. Assigning `x` or `y` does not move a crate."""
        run.world = run.world.without_box(self.index)
        self.x, self.y, self.visible = x, y, True
        run.world = run.world.with_crate(self.index, self.rect)
