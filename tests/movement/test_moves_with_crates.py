from tests.movement.stage import FLOOR, box, count, near, play, strides

CRATE = box(20, -16, 16, 16)


def crate_left(hero):
    return hero.world.crates[0].left


def test_a_crawl_and_a_slide_push_a_crate_and_never_enter_it():
    for script in ("down:1 down+right:90", "right:8 right+down:90"):
        last = play([FLOOR], script, at=(-10, 0), crates=[CRATE], crouch_height=12)[-1]
        assert (last.pushing, crate_left(last) > 40, crate_left(last) - last.x) == (True, True, near(6))


def test_a_crate_that_falls_on_a_crouch_keeps_it_low_and_does_no_harm():
    path = play([FLOOR], "down:40 none:20 left:60", crates=[box(-8, -60, 16, 16)], crouch_height=12)
    assert (path[60].height, count(path, "respawn")) == (12, 0)


def test_a_tall_crate_is_hung_from_and_climbed():
    tall = [box(6, -60, 30, 60)]
    assert play([FLOOR], "right:15 up:30", at=(0, -50), crates=tall, ledge_grab=True)[-1].y == -60
    assert play([FLOOR], "right+up:50", crates=tall, wall_climb_ticks=60)[-1].y == -60


def test_a_dive_lands_on_a_crate_which_is_not_safe_ground():
    last = play([FLOOR], "down+dash:20", at=(28, -60), crates=[CRATE], dash_directions=8)[-1]
    assert (last.y, last.safe_y) == (-16, -60)


def test_a_swimmer_pushes_a_floating_crate_evenly():
    path = play([box(-99, 0, 999, 99, "water")], "right:120", at=(0, 15), crates=[box(20, -6, 16, 16)])
    assert strides(path[-30:]) == near([55 / 60] * 29)
