from random import Random

from platformer.collision.grid import Grid


def test_near_finds_what_touches_whatever_was_asked_or_added_before():
    random, grid, rects = Random(1), Grid(), []

    def rect(longest):
        x, y = random.randrange(-200, 200, 8), random.randrange(-200, 200, 8)
        return x, y, x + random.randrange(0, longest, 8), y + random.randrange(0, longest, 8)

    for _ in range(20):
        rects.append(rect(400))
        grid.add(rects[-1], len(rects) - 1)
        for left, top, right, bottom in (rect(80) for _ in range(300)):
            touch = [one[0] <= right and one[2] >= left and one[1] <= bottom and one[3] >= top for one in rects]
            assert grid.near(left, top, right, bottom) == [number for number, does in enumerate(touch) if does]
