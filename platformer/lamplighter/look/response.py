"""How the picture answers what happens: dust, sparks, a small shake, and the spark that flies to safe ground."""

from platformer import Thing, ui
from platformer.lamplighter.far_side import Icicle
from platformer.lamplighter.look.lamplighter import Lamplighter
from platformer.lamplighter.look.particles import Particles
from platformer.lamplighter.look.sheets import sprite
from platformer.lamplighter.look.surfaces import Blit, Pixel
from platformer.lamplighter.look.things import crumble_art, lamp_of
from platformer.lamplighter.run import LampRun

_THUD = ((0, 2), (0, 1), (0, -1), (0, -1), (0, 1))
_JOLT = ((2, 0), (1, 0), (-1, 0), (-1, 0))
_BLOW = ((3, -1), (2, -1), (-2, 2), (-2, 1), (2, -1), (1, 0), (-1, 1), (-1, 0), (1, 0))
_HARD_LANDING = 150
"""px fallen."""
_HARMS = ("hurt", "fall", "crush", "recall")
_CHEST = 12


class Response:
    def __init__(self, feet: ui.Footing) -> None:
        self.particles = Particles()
        self._shakes: list[Pixel] = []
        self.shake = 0, 0
        self._last = feet.pixel
        self._highest = feet.y
        self._flight: tuple[int, int, Pixel, Pixel] | None = None
        self._spark: Pixel | None = None

    def thud(self) -> None:
        self._shakes = list(_THUD)

    def follow(
        self, run: LampRun, feet: ui.Footing, lamplighter: Lamplighter, events: tuple[str, ...], clock: int
    ) -> None:
        self.particles.clock = clock
        if events:
            self._answer_moves(run, feet, lamplighter, events)
            for event, thing in run.happenings:
                self._answer_thing(run, event, thing)
        if self._flight:
            self._fly(*self._flight, clock)
        if lamplighter.visible:
            self._trail(run, feet, lamplighter, clock)
        self._last = feet.pixel
        if lamplighter.animation != "fall":
            self._highest = feet.y
        self.shake = self._shakes.pop(0) if self._shakes else (0, 0)

    def _answer_moves(self, run: LampRun, feet: ui.Footing, lamplighter: Lamplighter, events: tuple[str, ...]) -> None:
        particles, (x, y), facing = self.particles, feet.pixel, run.hero.facing
        if any(harm in events for harm in _HARMS):
            start = self._last[0], min(self._last[1], int(run.level.bounds[3])) - _CHEST
            particles.burst("spark", *start, 8, 2.6, 22)
            particles.burst("smoke", *start, 5, 1.1, 26)
            self._flight = particles.clock, max(run.tuning.respawn_ticks, 1), start, (x, y - _CHEST)
            self._shakes = list(_BLOW)
        elif "wall_jump" in events:
            for rise in (-0.7, 0, 0.7):
                particles.add("dust", x - facing * 5, y - 6, facing * 0.3, rise, 16)
        elif "air_jump" in events:
            particles.add("cold_ring", x, y, life=14)
        elif "jump" in events:
            self._kick_up(x, y, "dust", 0.7)
            particles.add("dust", x, y - 2, 0, -0.8, 14)
        elif "land" in events:
            hard = y - self._highest > _HARD_LANDING
            self._kick_up(x, y, "cloud" if hard else "dust", 1.4 if hard else 1.0)
            if hard:
                self.thud()
        if "dash" in events:
            particles.add("cold_ring", x, y - _CHEST, -facing * 0.8, life=14)
            self._shakes = [(dx * facing, dy) for dx, dy in _JOLT]
        if "splash" in events or "emerge" in events:
            surface = run.world.water_top(x, y - 1)
            if surface is not None and y - surface < 2 * run.hero.height:
                particles.add("water_splash", x, surface, life=22)
        if "stroke" in events or "splash" in events:
            self._bubble(run, x, y - _CHEST)
        if "slide" in events or "crouch" in events:
            self._kick_up(x, y, "dust", 0.5)
        if "hang" in events or "wall_grab" in events:
            particles.add("dust", x + facing * 5, y - run.hero.height, -facing * 0.2, 0.1, 14, 0.03)
        if "tired" in events:
            particles.burst("frost", x, y - run.hero.height, 4, 0.8, 18, 0.05)
        if "bump" in events:
            particles.burst("frost", x, y - run.hero.height, 2, 0.9, 12)
        if "flame_out" in events:
            for puff in range(4):
                particles.add("smoke", *lamplighter.tip, particles.wobble(0.4), -0.3 - puff * 0.25, 30 + puff * 5)

    def _bubble(self, run: LampRun, x: float, y: float) -> None:
        """It slows to rest before it reaches the surface."""
        if (surface := run.world.water_top(x, y)) is not None and y - surface > 6:
            self.particles.add("bubble", x + self.particles.wobble(4), y, 0, -min(y - surface, 30) / 20, 40)

    def _kick_up(self, x: float, y: float, name: str, speed: float) -> None:
        for side in (-1, 1):
            self.particles.add(name, x + side * 4, y - 2, side * speed, -0.15, 18)

    def _answer_thing(self, run: LampRun, event: str, thing: Thing) -> None:
        particles = self.particles
        left, top, right, bottom = thing.bounds
        x, y = lamp_of(thing) if thing.kind == "lantern" else ((left + right) / 2, (top + bottom) / 2)
        if event == "light":
            particles.add("warm_ring", x, y, life=21)
            particles.burst("spark", x, y, 8, 2.4, 30)
            particles.burst("ember", x, y, 12, 1.5, 46, 0.04)
        elif event == "renew":
            particles.burst("spark", x, y, 5, 1.3, 22)
        elif event == "finish":
            particles.add("warm_ring", x, y, life=28)
            particles.burst("spark", x, y, 12, 2.2, 54, 0.02)
        elif event == "moth":
            particles.add("cold_ring", x, y, life=16)
            particles.burst("moth_dust", x, y, 12, 1.7, 36)
        elif event == "refill":
            particles.add("cold_ring", x, y, life=14)
            particles.burst("frost", x, y, 8, 1.8, 20)
        elif event == "bounce":
            particles.burst("straw", run.hero.x, top + 2, 5, 1.7, 36, 0.09)
        elif event == "honk":
            particles.burst("down", self._last[0], bottom - 10, 5, 1.2, 50, 0.02)
        elif event in ("crack", "crumble", "restore"):
            self._answer_crumble(run, event, thing)
        elif event == "key":
            particles.add("warm_ring", x, y, life=16)
            particles.burst("spark", x, y, 8, 1.6, 26)
        elif event in ("open", "close", "switch", "crate_land"):
            self._kick_up(x, bottom, "dust", 0.9)
        elif event == "icicle":
            particles.burst("frost", x, top + 2, 3, 0.5, 20, 0.06)
        elif event == "shatter" and isinstance(thing, Icicle):
            particles.burst("ice_shard", x, bottom + thing.floor(run) - 3, 5, 1.3, 26, 0.12)
        elif event == "shatter":
            particles.burst("ice_shard" if run.level.district == "frost" else "rock_shard", x, y, 7, 1.9, 34, 0.13)
            self.thud()

    def _answer_crumble(self, run: LampRun, event: str, thing: Thing) -> None:
        particles = self.particles
        _, shard = crumble_art(run)
        left, top, right, bottom = thing.bounds
        pieces = min(int(right - left) // 6 + 1, 10)
        for piece in range(pieces):
            x = left + (right - left) * (piece + 0.5) / pieces
            if event == "crack":
                particles.add("dust", x, bottom, 0, 0.2, 18, 0.03)
            elif event == "restore":
                particles.add("dust", x, top + 8 + particles.wobble(6), life=12)
            else:
                for y in (top + 3, bottom - 4):
                    particles.add(shard, x, y, particles.wobble(0.7), particles.wobble(0.8), 34, 0.14)

    def _fly(self, born: int, ticks: int, start: Pixel, end: Pixel, clock: int) -> None:
        share = (clock - born) / ticks
        if share >= 1:
            self._flight = self._spark = None
            self.particles.burst("spark", *end, 8, 1.6, 16)
            return
        along = share * share * (3 - 2 * share)
        arc = 4 * along * (1 - along) * min(40, 12 + abs(end[0] - start[0]) / 4)
        self._spark = int(start[0] + (end[0] - start[0]) * along), int(start[1] + (end[1] - start[1]) * along - arc)
        self.particles.add("spark" if clock % 2 else "ember", *self._spark, life=14)

    def _trail(self, run: LampRun, feet: ui.Footing, lamplighter: Lamplighter, clock: int) -> None:
        particles, (x, y), animation = self.particles, feet.pixel, lamplighter.animation
        if lamplighter.stepped:
            particles.add("dust", x - run.hero.facing * 3, y - 2, -run.hero.facing * 0.25, -0.25, 16)
        elif clock % 4 == 0 and animation in ("skid", "tumble", "slide"):
            particles.add("dust", x, y - 2, run.hero.vx / 120, -0.4, 16)
        elif clock % 6 == 0 and animation == "wall_slide":
            particles.add("dust", x + run.hero.facing * 4, y - 20, 0, -0.3, 16)
        elif clock % 10 == 0 and animation == "wall_climb_tired":
            particles.add("frost", x - run.hero.facing * 4, y - 20, -run.hero.facing * 0.5, -0.5, 18, 0.06)
        elif clock % 30 == 0 and animation.startswith("swim"):
            self._bubble(run, x + run.hero.facing * 6, y - _CHEST)
        if run.flame and run.burn_rate > 1 and clock % 8 == 0:
            particles.add("smoke", lamplighter.tip[0], lamplighter.tip[1] - 6, particles.wobble(0.3), -0.6, 18)
        elif run.flame and clock % (24 if animation == "idle" else 9) == 0:
            particles.add("ember", lamplighter.tip[0], lamplighter.tip[1] - 6, particles.wobble(0.3), -0.5, 28)

    def blits(self, left: int, top: int) -> list[Blit]:
        blits = self.particles.blits(left, top)
        if self._spark:
            blits.append(sprite("wisp").at(0, self._spark[0] - left, self._spark[1] - top))
        return blits
