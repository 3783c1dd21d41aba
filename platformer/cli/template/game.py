"""Fledgling: a chick that can flap just once must find its way home.

Run `wickhill play game.py` and leave it open. Whatever you save, here or in Tiled, shows at once.
"""

from platformer import Checkpoint, Game, Hero, Run, Sheet, Spring, Thing, Tuning

# A sheet is a picture cut into cells, which are numbered from 0, row by row.
chick = Sheet("art/chick.png", 24, 24)
things = Sheet("art/things.png", 24, 24)

# Lengths are in pixels, and a tile is 16. Press F4 in play to try other numbers.
feel = Tuning(height=14, run_speed=120, jump_height=44, air_jumps=1, dash=False, wall_jump=False)


class Berry(Thing):
    """Something to pick. In Tiled, its class is `berry`."""

    worth: int = 1  # A name with a type is a property, which each berry in a map can set.

    def touch(self, run: Run) -> None:
        run.state.berries += self.worth
        run.remove(self)
        run.burst(self, "#ee4450")
        run.play("sound/berry.ogg")


class Puff(Thing):
    """A dandelion that gives the flap back in mid-air, and then grows again."""

    regrow_ticks: int = 120  # There are 60 ticks in a second.
    is_bare = False

    def touch(self, run: Run) -> None:
        if not self.is_bare:
            self.is_bare, self.art = True, things[8]
            run.hero.refill()
            run.start_timer(self)
            run.burst(self, "white", particles=16)
            run.play("sound/puff.ogg")

    def age(self, run: Run, ticks: int) -> None:
        """Called in every tick while its timer runs."""
        if ticks >= self.regrow_ticks:
            self.is_bare, self.art = False, None  # With no art, it is drawn as its tile.
            run.stop_timer(self)


class Toadstool(Spring):
    """Throws the chick into the air."""

    bounce: float = 88

    def touch(self, run: Run) -> None:
        super().touch(run)  # The ready Spring does the throwing.
        if "bounce" in run.events:
            self.art = things[10, 11].at(fps=12)
            run.start_timer(self)

    def age(self, run: Run, ticks: int) -> None:
        if ticks >= 10:
            self.art = None
            run.stop_timer(self)


class Flower(Checkpoint):
    """Opens as the chick passes. After a sting or a fall, the chick starts again here."""

    def touch(self, run: Run) -> None:
        super().touch(run)
        self.art = things[13]


# The bees, the signs and the nest need no code: they are the ready things `flyer`, `sign` and `exit`.
game = Game(
    "Fledgling",
    levels=["levels/meadow.tmx", "levels/breeze.tmx", "levels/treetop.tmx"],
    hero=Hero(
        feel,
        idle=chick[0, 0, 1, 1, 0, 0, 1, 1, 0, 2, 1, 1].at(fps=6),
        run=chick[3:7].at(fps=12),
        rise=chick[7],
        fall=chick[8:10].at(fps=15),
    ),
    things=[Berry, Puff, Toadstool, Flower],
    state={"berries": 0},
    hud="Berries {berries}",
    hurt="checkpoint",
    timed=True,  # A clock, best times, and a ghost to race.
    size=(384, 216),
    backdrop=["art/sky.png", "art/clouds.png", "art/hills.png", "art/woods.png"],
    title_picture="art/title.png",
    music="sound/tune.ogg",
    sounds={"air_jump": "sound/flap.ogg", "bounce": "sound/boing.ogg", "finish": "sound/home.ogg"},
    ending=["Home at last, with {berries} berries for supper!"],
)
