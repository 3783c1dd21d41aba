"""What a game does to a character between ticks, and the moves that it adds."""

from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest

from platformer import DASH, DOWN, JUMP, LEFT, RIGHT, UP, Character, InputError, Shape, Tuning, World
from platformer.controller.buttons import format_script, own_button, parse_script
from platformer.controller.character import EVENTS, STATES
from platformer.controller.fixed_step import FixedStep
from platformer.controller.move import Move

FLOOR = Shape.box(-1000, 0, 3000, 32)
FLAT = World([FLOOR])
TALL = Tuning(width=20, height=40)


def steps(hero, buttons, ticks):
    return [event for _ in range(ticks) for event in hero.step(buttons)]


def heights(hero, buttons, ticks):
    return [hero.y for _ in range(ticks) if hero.step(buttons) is not None]


class Glide(Move):
    state, buttons = "glide", (JUMP,)
    log = []

    def __init__(self):
        self.fuel = 40

    def start(self, hero):
        return self.fuel and hero.held & JUMP and hero.vy > 0

    def step(self, hero):
        hero.vy = min(hero.vy, 20)
        self.fuel -= 1
        return self.fuel and hero.held & JUMP and not hero.grounded

    def stop(self, hero):
        self.log.append(hero.tick)


class Pound(Move):
    state = "pound"

    def start(self, hero):
        return not hero.grounded and hero.held & DOWN and hero.use_press(DASH)

    def step(self, hero):
        hero.move(0, 8)
        if not hero.grounded:
            return True
        hero.bounce(30)
        hero.announce("thud")


@pytest.mark.parametrize("fall", [1, 10, 60])
@pytest.mark.parametrize("held", [0, JUMP])
def test_a_bounce_rises_as_high_whatever_came_before(fall, held):
    hero = Character(World(), 0, 0)
    steps(hero, held, fall)
    start = hero.y
    hero.bounce(height=36)
    assert start - min(heights(hero, held, 40)) == pytest.approx(36, abs=0.05)


def test_speed_can_be_set_and_reads_back():
    hero = Character(World([Shape(((-99, -99), (99, 99), (-99, 99)))]), 0, 0)
    hero.vx = 200
    assert (hero.vx, hero.grounded) == (pytest.approx(200), True)
    hero.vy = -90
    assert (hero.vy, hero.grounded) == (-90, False)


@pytest.mark.parametrize(
    "enemy",
    [
        (-8, -16, 16, 16),
        pygame.Rect(-8, -16, 16, 16),
        SimpleNamespace(rect=pygame.FRect(-8, -16, 16, 16)),
        SimpleNamespace(x=-8, y=-16, w=16, h=16),
    ],
)
def test_a_stomp_is_told_from_a_bump(enemy):
    for start, buttons, stomp in (((0, -300), 0, True), ((-40, 0), RIGHT, False), ((-17, -9), RIGHT, False)):
        hero = Character(FLAT, *start)
        while not hero.overlaps(enemy):
            hero.step(buttons)
        assert hero.came_down_on(enemy) == stomp


def test_a_game_can_answer_a_hazard_with_a_knock_back():
    hero = Character(World([FLOOR, Shape.box(20, -4, 200, 4, "hazard")]), 0, 0)
    hero.respawn_on_hazard = False
    while "hurt" not in hero.step(RIGHT):
        pass
    hit = hero.x
    hero.knock_back(-120, -100, 20)
    hero.hazard_proof = 60
    assert (steps(hero, RIGHT | JUMP | DASH, 19), hero.state) == (["land"], "knocked")
    assert hero.x == pytest.approx(hit - 38)
    assert "hurt" not in steps(hero, RIGHT, 41)
    assert (hero.step(RIGHT), hero.digest_text()) == (("hurt",), "")


def test_a_larger_size_waits_for_room():
    hero = Character(World([FLOOR, Shape.box(-30, -60, 60, 30)]), 0, 0)
    hero.tuning = TALL
    assert (hero.height, hero.y) == (22, 0)
    steps(hero, RIGHT, 30)
    assert (hero.width, hero.height, hero.y) == (20, 40, 0)


@pytest.mark.parametrize("beside", [Shape.box(5, -99, 16, 99), Shape(((-20, 0), (40, -60), (40, 0)))])
def test_size_changes_at_a_wall_and_on_a_slope(beside):
    hero = Character(World([FLOOR, beside]), 0, 0 if beside.bounds[0] > 0 else -25)
    for tuning in (TALL, Tuning()):
        hero.tuning = tuning
        assert (hero.width, hero.grounded, hero.world.overlaps(*hero.rect)) == (tuning.width, True, False)


def test_a_double_jump_picked_up_in_the_air_works_at_once():
    hero = Character(FLAT, 0, -99)
    hero.tuning = replace(hero.tuning, air_jumps=1)
    assert "air_jump" in hero.step(JUMP)


def test_the_ground_can_be_switched_off_and_a_new_room_keeps_the_speed():
    hero = Character(World(switched=[FLOOR]), 0, 0)
    steps(hero, RIGHT, 10)
    hero.world = hero.world.switch(0, False)
    assert not hero.grounded
    hero.world = World([Shape.box(-99, -5, 999, 32), Shape.box(99, -99, 99, 99, "water")])
    assert (hero.y, hero.safe_y, hero.vx) == (-5, -5, 130)
    assert "splash" in steps(hero, RIGHT, 60)


@pytest.mark.parametrize(
    ("script", "start"),
    [("right+dash:10", (0, -1)), ("right+up+dash:10", (0, -1)), ("right:8 right+down:25", (-20, 0))],
)
def test_a_dash_or_slide_breaks_a_solid_and_loses_no_speed(script, start):
    tuning, wall = Tuning(crouch_height=12, dash_directions=8), Shape.box(5, -99, 8, 99)
    hero, free = Character(World([FLOOR], switched=[wall]), *start, tuning), Character(FLAT, *start, tuning)
    hero.breakable, broken = {0}, ()
    for buttons, ticks in parse_script(script):
        for _ in range(ticks):
            hero.step(buttons), free.step(buttons)
            broken += hero.broken
    assert (broken, hero.world.is_on(0), hero.x, hero.y) == ((0,), False, free.x, free.y)


def test_a_run_breaks_nothing_and_a_thin_wall_shields():
    for shield, start, buttons in (([], 0, RIGHT), ([Shape.box(9, -99, 1, 99)], -40, RIGHT | DASH)):
        hero = Character(World([FLOOR, *shield], switched=[Shape.box(10, -99, 8, 99)]), 0, start)
        hero.breakable = {0}
        assert "break" not in steps(hero, buttons, 20)


def test_a_move_has_its_own_state_which_is_copied_and_keyed():
    glide = Glide()
    hero = Character(World(), 0, 0, moves=[glide])
    steps(hero, JUMP, 10)
    twin, key, text = hero.copy(), hero.key(), hero.digest_text()
    assert (hero.state, hero.vy < 45, hero.move_buttons) == ("glide", True, (JUMP,))
    path = heights(hero, JUMP, 60)
    assert (hero.state, hero.moves[0].log, twin.moves[0].log, glide.fuel) == ("fall", [41], [], 40)
    assert (twin.key(), twin.digest_text()) == (key, text)
    assert (hero.key() != key, hero.digest_text() != text, len({key})) == (True, True, 1)
    assert heights(twin, JUMP, 60) == path


def test_a_move_given_in_play_takes_its_press_and_moves_the_body():
    hero = Character(FLAT, 0, -99, moves=[Glide()])
    steps(hero, JUMP, 5)
    hero.step(0)
    hero.moves += (Pound(),)
    assert (steps(hero, DOWN | DASH, 13), hero.moves[0].fuel) == (["land", "thud"], 35)
    assert min(heights(hero, 0, 30)) == pytest.approx(-30, abs=0.05)


@pytest.mark.parametrize(
    "end",
    [
        Character.hurt,
        lambda hero: hero.bounce(9),
        lambda hero: hero.teleport(0, 0),
        lambda hero: hero.step(JUMP | DASH),
        lambda hero: hero.knock_back(0, 0, 5),
    ],
)
def test_whatever_ends_a_move_calls_stop_once(end):
    hero = Character(FLAT, 0, -99, moves=[Glide()])
    steps(hero, JUMP, 5)
    end(hero)
    assert (hero.state != "glide", len(hero.moves[0].log)) == (True, 1)


def test_a_game_has_buttons_of_its_own():
    own, hero = ("throw", "talk"), Character(FLAT, 0, 0)
    script = parse_script("right+talk:2 throw:1", own)
    assert (script, format_script(script, own)) == ([(RIGHT | 128, 2), (64, 1)], "right+talk:2 throw:1")
    hero.step(LEFT | own_button(7))
    assert (hero.pressed, hero.facing) == (LEFT | 8192, -1)


def test_a_scaled_tuning_makes_the_same_motion():
    def path(scale):
        rows = ["#" + "." * 12 + "##"] * 3 + ["#...../#~~~~###", "########~~~~###", "#" * 15]
        tuning = Tuning(crouch_height=12, ledge_grab=True, dash_directions=8).scaled(scale)
        hero = Character(World.from_rows(rows, 16 * scale), 24 * scale, 64 * scale, tuning)
        script = "right:20 right+down:9 right+jump:12 right+up+dash:9 right:90 right+jump:40"
        held = [buttons for buttons, ticks in parse_script(script) for _ in range(ticks)]
        return [n / scale for buttons in held if hero.step(buttons) is not None for n in (hero.x, hero.y)]

    assert path(4) == pytest.approx(path(1), abs=0.5)


def test_a_scaled_tuning_also_scales_wind_braking_and_the_ends_of_ladders():
    def path(scale):
        shapes = [((-99, 0, 400, 9), "solid"), ((-4, -30, 8, 30), "ladder"), ((-99, -35, 120, 4), "one_way")]
        world = World([Shape.box(*(side * scale for side in rect), kind) for rect, kind in shapes])
        hero, places = Character(world, 0, 0, Tuning(run_speed=20).scaled(scale)), []
        for tick in range(90):
            hero.step(UP if tick < 30 else JUMP if tick > 50 else 0)
            hero.blow(100 * scale * (tick > 50), 0)
            hero.impulse(50 * scale * (tick == 35), 0)
            places += hero.x / scale, hero.y / scale
        return places

    assert path(4) == pytest.approx(path(1), abs=0.01)


@pytest.mark.parametrize("rate", [30, 60, 75, 144])
def test_a_fixed_step_runs_sixty_ticks_a_second_and_draws_evenly(rate):
    hero, clock, drawn = Character(FLAT, 0, 0), FixedStep(), []
    for _ in range(rate):
        for _ in clock.ticks(1 / rate):
            hero.step(RIGHT)
        drawn.append(clock.place(hero)[0])
    assert hero.tick == 60
    assert [drawn[-1] - drawn[-2], drawn[-2] - drawn[-3]] == pytest.approx([130 / rate] * 2)
    assert (len(clock.ticks(30)), len(clock.ticks(0))) == (6, 0)


def test_every_state_and_event_is_listed():
    rows = ["#......#"] * 3 + ["#.....##", "##~~..##", "##~~####", "########"]
    tuning = Tuning(crouch_height=12, ledge_grab=True, dash_directions=8, wall_climb_ticks=20)
    hero, seen = Character(World.from_rows(rows), 72, 80, tuning), set()
    for number in range(300):
        seen |= {*steps(hero, number * 37 % 64 | UP * (number % 3 == 0), 9), hero.state}
    assert {"swim", "crouch", "wall_climb", "splash"} <= seen <= {*STATES, *EVENTS}


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        (lambda hero: setattr(hero, "moves", [Glide]), "moves"),
        (lambda hero: setattr(hero, "world", None), "world"),
        (lambda hero: setattr(hero, "tuning", {}), "tuning"),
        (lambda hero: setattr(hero, "vy", float("nan")), "vy"),
        (lambda hero: hero.bounce(-1), "height"),
        (lambda hero: hero.move(1, 0), "Move"),
        (lambda hero: hero.overlaps("enemy"), "box"),
        (lambda _: Tuning(dash_directions=4), "2 or 8"),
        (lambda _: Tuning(crouch_height=22), "less than height"),
        (lambda _: parse_script("jump:1", ["jump"]), "cannot name"),
        (lambda _: own_button(8), "at most"),
    ],
)
def test_a_mistake_is_refused_by_name(mistake, named):
    with pytest.raises(InputError, match=named):
        mistake(Character(FLAT, 0, 0))
