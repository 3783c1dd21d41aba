"""Big Top: one screen and no exit. Pop every balloon without touching the floor."""

from platformer import Game, Hero, Run, Sheet, Thing, Tuning

clown = Sheet("art/clown.png", 32, 32)


class Balloon(Thing):
    """Pops at a touch, and throws the clown up."""

    lift: float = 52

    def touch(self, run: Run) -> None:
        if self.visible:
            self.visible = False
            run.state.popped += 1
            run.hero.bounce(self.lift)
            run.burst(self, ("gold", "hotpink", "skyblue")[self.number % 3], particles=20)
            run.play(f"sound/pop{min(run.state.popped, 8)}.ogg")  # Up the scale.


class Rules(Run):
    def start(self) -> None:
        self.state.balloons = self.count(Balloon)

    def each_tick(self) -> None:
        if self.state.popped == self.state.balloons:
            self.flash("gold")
            self.win()
        elif self.hero.grounded:
            self.start_again()

    def on_hurt(self) -> None:
        self.start_again()

    def start_again(self) -> None:
        if self.state.popped:
            self.state.popped = 0
            self.play("sound/sigh.ogg")
            for balloon in self.find(Balloon):
                balloon.visible = True


game = Game(
    "Big Top",
    levels=["levels/ring.tmx"],
    hero=Hero(
        Tuning(width=12, height=20, jump_height=30, gravity=520, air_control=1, dash=False, wall_jump=False),
        idle=clown[0:2].at(fps=3),
        run=clown[2:4],
        rise=clown[4],
        fall=clown[5],
    ),
    things=[Balloon],
    rules=Rules,
    state={"popped": 0, "balloons": 0},
    hud="Balloons: {popped} of {balloons}",
    size=(384, 256),
    backdrop=["art/sky.png"],
    title_picture="art/title.png",
    music="sound/tune.ogg",
    sounds={"finish": "sound/bravo.ogg"},
    intro=["Pop every balloon, and never touch the floor. Steer with {move} and start with {jump}."],
    ending=["The crowd is on its feet. Bravo!"],
)
