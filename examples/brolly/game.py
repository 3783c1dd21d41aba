"""Brolly: large tiles, rooms joined by doors, a snail to talk to, hearts, and a move of its own."""

import pygame

from platformer import JUMP, Character, Game, Hero, Move, Run, Sheet, Talker, Thing, Tuning, ui

MOST_HEARTS = 3
child = Sheet("art/child.png", 128, 128)
hearts = Sheet("art/hearts.png", 40, 38)


class Glide(Move):
    """Hold jump while falling, to float."""

    state = "glide"
    buttons = (JUMP,)

    def start(self, hero: Character) -> bool:
        opens = bool(hero.held & JUMP) and hero.vy > 60 and hero.state != "knocked"
        if opens:
            hero.announce("unfurl")
        return opens

    def step(self, hero: Character) -> bool:
        hero.vy = min(hero.vy, 30)
        return bool(hero.held & JUMP) and not hero.grounded


class Umbrella(Thing):
    """Gives the glide."""

    def touch(self, run: Run) -> None:
        run.state.has_umbrella = True
        run.hero.moves = [Glide()]
        run.remove(self)
        run.flash()
        run.play("sound/found.ogg")
        run.say("Your umbrella! Hold {jump} in the air, and you float.")


class Heart(Thing):
    """Heals one heart. It waits until it is needed."""

    def touch(self, run: Run) -> None:
        if run.state.hearts < MOST_HEARTS:
            run.state.hearts += 1
            run.remove(self)
            run.announce("pickup", self)


class Snail(Talker):
    """Says its `text`, or `later` once the umbrella is found."""

    later: str = ""

    def talk(self, run: Run) -> None:
        if run.state.has_umbrella and self.later:
            self.text = self.later
        super().talk(run)


class Rules(Run):
    def start(self) -> None:
        # Each room has a new hero. What must last from room to room is kept in the state.
        if self.state.has_umbrella:
            self.hero.moves = [Glide()]

    def on_hurt(self) -> None:
        self.state.hearts -= 1
        if self.state.hearts == 0:
            self.lose()


def draw_hud(run: Run, picture: pygame.Surface) -> None:
    # The rain is only drawn, so it needs no state.
    for drop in range(0 if run.level.name == "cistern" else 40):
        x, y = (drop * drop * 37 - run.tick * 3 - run.hero.x) % 960, (drop * 131 + run.tick * 13) % 540
        pygame.draw.line(picture, "#b8dcc4", (x, y), (x - 3, y + 13))
    for number in range(MOST_HEARTS):
        ui.draw_art(picture, hearts[0 if number < run.state.hearts else 1], 36 + 42 * number, 52)


game = Game(
    "Brolly",
    levels=["levels/garden.tmx", "levels/cistern.tmx", "levels/aqueduct.tmx"],
    hero=Hero(
        Tuning(width=9, height=16, run_speed=95, jump_height=38, gravity=760, dash=False, wall_jump=False).scaled(4),
        idle=child[0:2].at(fps=2),
        run=child[2:8].at(fps=14),
        rise=child[8],
        fall=child[9],
        glide=child[10:12].at(fps=4),
        knocked=child[12],
    ),
    things=[Umbrella, Heart, Snail],
    rules=Rules,
    state={"hearts": MOST_HEARTS, "has_umbrella": False},
    hud=draw_hud,
    hurt="knockback",
    size=(960, 540),
    backdrop=["art/sky.png", "art/arches.png", "art/ferns.png"],
    title_picture="art/title.png",
    music="sound/tune.ogg",
    sounds={"unfurl": "sound/unfurl.ogg"},
    intro=["The wind took your umbrella over the garden wall. You went after it."],
    ending=["A light in the door, and the kettle on. Let it rain."],
    game_over=["Soaked through."],
)
