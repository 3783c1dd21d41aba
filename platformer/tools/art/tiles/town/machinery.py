"""Wheels, sails, gears and bells. What turns is drawn as frames that end where they began."""

from platformer.tools.art.canvas import Canvas, Mask, grown
from platformer.tools.art.palette import MAUVE, NIGHT, PANE, STONE, WOOD
from platformer.tools.art.tiles.town.kit import BRASS, IRON, TIMBER, Tones, box, grid, mould, polar

FRAMES = 4


def _spoke(
    canvas: Canvas, inner: float, outer: float, turns: float, sides: tuple[float, float]
) -> list[tuple[float, float]]:
    """The corners of a bar that points out from the middle, between two distances to its side."""
    ends = [polar(canvas.width / 2, canvas.height / 2, radius, turns) for radius in (inner, outer)]
    return [polar(*ends[end], sides[side], turns + 0.25) for end, side in ((0, 0), (1, 0), (1, 1), (0, 1))]


def _ring(canvas: Canvas, outer: float, inner: float) -> Mask:
    x, y = canvas.width / 2, canvas.height / 2
    return canvas.oval(x, y, outer, outer) & ~canvas.oval(x, y, inner, inner)


def gear(radius: int, teeth: int, tones: Tones, frame: int) -> Canvas:
    """Its teeth are broad and blunt, so that it is not taken for a saw."""
    wheel = Canvas(2 * radius, 2 * radius)
    root, half_tooth = radius * 0.8, 1.45 * radius / teeth
    mask = wheel.oval(radius, radius, root, root)
    for tooth in range(teeth):
        turns = (tooth + frame / FRAMES) / teeth
        mask |= wheel.polygon(_spoke(wheel, root - 2, radius - 0.7, turns, (-half_tooth, half_tooth)))
        if radius > 12:
            mask &= ~wheel.oval(*polar(radius, radius, radius * 0.52, turns), half_tooth * 0.8, half_tooth * 0.8)
    mould(wheel, mask, tones)
    wheel.fill(wheel.oval(radius, radius, radius * 0.3, radius * 0.3), tones[0])
    mould(wheel, wheel.oval(radius, radius, radius * 0.2, radius * 0.2), tones)
    return wheel


def spoked_wheel(radius: int, spokes: int, frame: int = 0, paddles: bool = False) -> Canvas:
    wheel = Canvas(2 * radius, 2 * radius)
    rim = radius - 4 if paddles else radius
    thickness = 3 if paddles else 2
    mask = _ring(wheel, rim, rim - thickness)
    for spoke in range(spokes):
        turns = (spoke + frame / FRAMES) / spokes
        wheel.fill(wheel.polygon(_spoke(wheel, 0, rim, turns, (-thickness / 3, thickness / 3))), WOOD[1])
        for half in (0, 0.5) if paddles else ():
            mask |= wheel.polygon(_spoke(wheel, rim - 8, radius - 0.5, turns + half / spokes, (-1.4, 1.4)))
    if paddles:
        mask |= _ring(wheel, rim - 7, rim - 9)
    mould(wheel, mask, TIMBER)
    mould(wheel, wheel.oval(radius, radius, 1 + radius / 7, 1 + radius / 7), IRON)
    return wheel


def sails(radius: int) -> Canvas:
    picture = Canvas(2 * radius, 2 * radius)
    for arm in range(4):
        turns = arm / 4 + 1 / 8
        picture.fill(picture.polygon(_spoke(picture, 11, radius - 1, turns, (0, 12))), WOOD[0])
        picture.fill(
            picture.polygon(_spoke(picture, 12, radius - 2, turns, (1, 11))), (STONE[2], MAUVE[1])[arm % 3 > 0]
        )
        for rung in range(17, radius - 3, 6):
            picture.fill(picture.polygon(_spoke(picture, rung, rung + 0.9, turns, (0, 12))), WOOD[0])
        picture.fill(picture.polygon(_spoke(picture, 12, radius - 2, turns, (5.6, 6.4))), WOOD[0])
        mould(picture, picture.polygon(_spoke(picture, 0, radius + 2, turns, (-1.8, 1.8))), TIMBER)
    mould(picture, picture.oval(radius, radius, 4, 4), IRON)
    return picture


def bell(width: int) -> Canvas:
    picture = Canvas(width, width + 3)
    middle, lip = width / 2, width - 1
    body = picture.oval(middle, width * 0.42, width * 0.29, width * 0.3)
    side = [(width * 0.21, width * 0.42), (width * 0.16, lip - width * 0.2), (0, lip - 1), (0, lip + 1)]
    body |= picture.polygon([*side, *((width - x, y) for x, y in reversed(side))])
    picture.rect(width // 2 - 1, 0, 2, width + 2, WOOD[0])
    picture.rect(width // 2 - 2, width, 4, 2, WOOD[1])
    mould(picture, body, BRASS, width // 5)
    _, ys = picture.coordinates()
    picture.fill(body & ((ys == lip - 3) | (ys == width // 3)), BRASS[0])
    picture.rect(width // 3, width // 3 + 2, 1, width // 4, BRASS[2])
    return picture


def open_wheel(radius: int, spokes: int) -> Canvas:
    """For lifts to circle. It is all in shade, so that they stand out."""
    wheel = Canvas(2 * radius, 2 * radius)
    shaded = (WOOD[0], WOOD[1], WOOD[1])
    for spoke in range(spokes):
        turns = (spoke + 0.5) / spokes
        mould(wheel, wheel.polygon(_spoke(wheel, 0, radius - 2, turns, (-2, 2))), shaded)
    mould(wheel, _ring(wheel, radius * 0.55, radius * 0.55 - 4), shaded)
    mould(wheel, _ring(wheel, radius, radius - 7), shaded, 2)
    for spoke in range(spokes):
        mould(wheel, wheel.oval(*polar(radius, radius, radius - 3.5, (spoke + 0.5) / spokes), 2.5, 2.5), IRON)
    hub = gear(6 + radius // 8, 8, IRON, 0)
    wheel.paste(hub, radius - hub.width // 2, radius - hub.width // 2)
    return wheel


def great_clock(radius: int) -> Canvas:
    """Its dial is glass, which a lantern lights."""
    clock = Canvas(2 * radius, 2 * radius)
    mould(clock, clock.oval(radius, radius, radius, radius), IRON, 3)
    clock.fill(_ring(clock, radius - 6, 0.1), NIGHT[0])
    clock.fill(_ring(clock, radius - 8, radius - 28), NIGHT[3])
    clock.fill(_ring(clock, radius - 31, 0.1), PANE[1])
    for hour in range(12):
        petal = clock.oval(*polar(radius, radius, radius - 44, (hour + 0.5) / 12), 8, 8)
        clock.fill(clock.polygon(_spoke(clock, 0, radius - 30, hour / 12, (-0.7, 0.7))) | grown(petal), NIGHT[0])
        clock.fill(petal, PANE[0])
        for side in (0,) if hour % 3 else (-4, 0, 4):
            mark = _spoke(clock, radius - 25, radius - 11, hour / 12, (side - 1.2, side + 1.2))
            clock.fill(clock.polygon(mark), NIGHT[0])
    for turns, length in ((0.57, radius * 0.5), (0.9, radius * 0.8)):
        blade = [polar(radius, radius, *point) for point in ((length, turns), (length * 0.7, turns + 1 / length))]
        blade += [polar(radius, radius, -12, turns), polar(radius, radius, length * 0.7, turns - 1 / length)]
        clock.fill(grown(clock.polygon(blade)), NIGHT[0])
        mould(clock, clock.polygon(blade), TIMBER)
    mould(clock, clock.oval(radius, radius, 6, 6), TIMBER, 2)
    return clock


def great_bell() -> Canvas:
    picture = Canvas(80, 96)
    body = bell(78)
    xs, ys = body.coordinates()
    bronze = body.where(BRASS[1])
    body.fill(bronze & body.dither((xs - 40) / 18), BRASS[0])
    body.fill(bronze & body.dither(0.8 - abs(xs - 30 + ys // 12) / 7), BRASS[2])
    for top in (30, 62):
        band = body.opaque & (ys >= top) & (ys < top + 7)
        body.fill(band & ((abs(ys - top - 3) == 3) | (abs(xs % 6 - 3) + abs(ys - top - 3) == 1)), WOOD[0])
    body.fill(body.oval(39, 80, 6, 4) & ~body.opaque, WOOD[1])
    picture.paste(body, 1, 8)
    mould(picture, picture.polygon([(10, 0), (70, 0), (66, 9), (52, 18), (28, 18), (14, 9)]), TIMBER, 3)
    for x in (30, 46):
        mould(picture, box(picture, x, 0, 4, 22), IRON)
    return picture


def chain(length: int, load: Canvas | None = None) -> Canvas:
    picture = Canvas(max(3, load.width if load else 0), length + (load.height if load else 0))
    for y in range(0, length, 5):
        picture.paste(grid(".s. .t. tks t.s sss"), (picture.width - 3) // 2, y)
    if load:
        picture.paste(load, (picture.width - load.width) // 2, length)
    return picture
