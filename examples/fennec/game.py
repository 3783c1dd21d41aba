"""Fennec: coins, enemies, a stone to throw, a key for a far door, and three lives."""

from platformer import Checkpoint, Game, Hero, Run, Sheet, Shot, Thing, Tuning, Walker

fox = Sheet("art/fox.png", 24, 24)
things = Sheet("art/things.png", 24, 24)


class Coin(Thing):
    """Adds to the score."""

    value: int = 10

    def touch(self, run: Run) -> None:
        run.state.score += self.value
        run.remove(self)
        run.burst(self, "gold", particles=6)
        run.play("sound/coin.ogg")


class Enemy(Walker):
    value: int = 50
    roam: float = 56  # How far it walks from where it was placed, in px.

    def start(self, run: Run) -> None:
        self.home = self.x

    def tick(self, run: Run) -> None:
        super().tick(run)
        if (self.x - self.home) * self.facing > self.roam:
            self.facing = -self.facing

    def defeat(self, run: Run) -> None:
        run.state.score += self.value
        run.remove(self)
        run.burst(self, "#8af0d4", particles=14)
        run.shake(2)
        run.play("sound/stomp.ogg")


class Scarab(Enemy):
    """A stomp or a stone defeats it."""

    def touch(self, run: Run) -> None:
        if run.hero.came_down_on(self):
            run.hero.bounce(height=40)
            self.defeat(run)
        else:
            run.hurt(self)


class Prickle(Enemy):
    """Too sharp to stomp. Only a stone defeats it."""

    speed: float = 20
    value: int = 100


class Stone(Shot):
    art = things[13]
    gravity = 420
    hits = Enemy

    def hit(self, run: Run, other: Enemy) -> None:
        other.defeat(run)
        run.remove(self)


class Flag(Checkpoint):
    """Where the next life begins."""

    def touch(self, run: Run) -> None:
        super().touch(run)
        self.art = things[11]


class Rules(Run):
    def each_tick(self) -> None:
        hero = self.hero
        if self.pressed("throw") and self.count(Stone) < 2:
            self.add(Stone, hero.x, hero.y - 8, vx=240 * hero.facing, vy=-90)
            self.play("sound/throw.ogg")

    def on_hurt(self) -> None:
        self.state.lives -= 1
        if self.state.lives == 0:
            self.lose()


game = Game(
    "Fennec",
    levels=["levels/dunes.tmx", "levels/tomb.tmx"],
    hero=Hero(
        Tuning(height=16, jump_height=58, dash=False, wall_jump=False),
        idle=fox[0:2].at(fps=3),
        run=fox[2:6].at(fps=12),
        rise=fox[6],
        fall=fox[7],
    ),
    things=[Coin, Scarab, Prickle, Flag],
    rules=Rules,
    buttons={"throw": "x"},
    state={"score": 0, "lives": 3},
    hud="Score {score}   Lives {lives}",
    hurt="checkpoint",
    size=(400, 224),
    backdrop=["art/sky.png", "art/pyramids.png", "art/dunes.png"],
    title_picture="art/title.png",
    music="sound/tune.ogg",
    intro=["The well has run dry. They say that a spring lies locked in the old tomb."],
    ending=["Behind the last door: cool, clear water.", "Your score is {score}."],
    game_over=["The sand keeps its secret. Your score is {score}."],
)
