"""The beacon at the end of the game: an iron basket of logs on a stone plinth."""

from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, grown
from platformer.tools.art.palette import FLAME, NIGHT, STONE, WOOD
from platformer.tools.art.sprites.sprite import Sprite
from platformer.tools.art.tiles.town.finishes import courses
from platformer.tools.art.tiles.town.kit import Tones, box, cover, mould, polar

FIRE_FRAMES = 6


def fire(width: int, height: int, frame: int) -> Canvas:
    """Tongues that sway and leap in turn, each colour inside the last."""
    art = Canvas(width, height)
    xs, ys = art.coordinates()
    body = art.oval(width / 2, height * 0.86, width * 0.4, height * 0.2)
    for tongue, (across, tall) in enumerate(((0.24, 0.55), (0.38, 0.78), (0.52, 0.92), (0.66, 0.7), (0.78, 0.5))):
        phase = frame / FIRE_FRAMES + tongue * 0.37
        reach = polar(height * tall, 0, height * 0.08, phase)[0]
        for y in range(height - int(reach), height):
            risen = (height - y) / reach
            middle = polar(width * across, 0, width * 0.07 * risen, risen - phase)[0]
            body |= (ys == y) & (abs(xs + 0.5 - middle) < width * 0.17 * (1 - risen * risen) + 0.2)
    for depth, colour in enumerate(FLAME[1:]):
        art.fill(body, colour)
        for _ in range(max(1, width * (depth + 1) // 26)):
            body = body & ~grown(~body)
    for spark in range(width // 8):
        art.dot(noise(spark, frame) % width, noise(frame, spark, 1) % (height // 2), FLAME[2 + spark % 2])
    return art


def _beacon(frame: int | None) -> Canvas:
    art = Canvas(48, 96)
    xs, ys = art.coordinates()
    stone: Tones = (STONE[1], STONE[2], STONE[3]) if frame is None else (WOOD[2], WOOD[3], WOOD[4])
    iron: Tones = (STONE[2], STONE[3], STONE[4]) if frame is None else (WOOD[0], WOOD[1], WOOD[2])
    for index, ends in enumerate(((11, 46, 28, 64), (37, 45, 20, 64), (19, 42, 27, 64), (30, 42, 20, 64))):
        art.line(*ends, WOOD[0], 5)
        art.line(*ends, WOOD[2 + index % 2], 3)
    plinth = art.polygon([(13, 76), (35, 76), (38, 92), (10, 92)])
    mould(art, plinth, stone, 3)
    cover(art, art.where(stone[1]) & plinth, courses(stone, 8, 4, lit=40))
    for x, y, width, height in ((6, 91, 36, 5), (10, 73, 28, 4)):
        mould(art, box(art, x, y, width, height), stone)
    mould(art, box(art, 21, 66, 6, 7), iron)
    art.outline(NIGHT[0])
    bowl = art.oval(24, 48, 20, 20) & (ys >= 49)
    if frame is not None:
        flames = fire(44, 64, frame).cropped(-2, 0, 48, 96)
        flames.fill((ys > 50) & ~bowl, None)
        art.fill(bowl, FLAME[1])
        art.paste(flames)
    ribs = (2 * xs - 47) * 24 // (86 - ys).clip(1) % 10 < 3
    basket = bowl & (ribs | ~art.oval(24, 47, 18, 18) | (ys == 59)) | box(art, 3, 50, 42, 3)
    for x in range(3, 45, 10):
        basket |= box(art, x, 46, 2, 4)
    if frame is None:
        art.fill(grown(basket), NIGHT[0])
    mould(art, basket, iron)
    return art


def sprites() -> dict[str, Sprite]:
    frames = [_beacon(frame) for frame in (None, *range(FIRE_FRAMES))]
    return {"beacon": Sprite(frames, (24, 96), [(0, -52)] * len(frames))}
