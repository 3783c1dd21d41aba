"""Windows, doors and chimneys. Glass is in the palette's pane colours, which the game turns to lamplight."""

from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, Mask, grown, shifted
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, NIGHT, PANE, SLATE, STONE, WOOD
from platformer.tools.art.tiles.town.finishes import boards, courses
from platformer.tools.art.tiles.town.kit import GREY, IRON, TIMBER, Tones, arch, box, cover, grid, mould, polar

_GLASS = (SLATE[1], AFTERGLOW[0], PANE[1], LEAF[2], PANE[0], NIGHT[3], FLAME[0], PANE[1])


def _glaze(canvas: Canvas, glass: Mask) -> None:
    xs, ys = canvas.coordinates()
    canvas.fill(grown(glass), WOOD[0])
    canvas.fill(glass, PANE[0])
    canvas.fill(glass & ((xs + ys + 2) % 9 < 4), PANE[1])


def casement(shutters: Tones | None = None, flowers: bool = False, cat: bool = False) -> Canvas:
    window = Canvas(16, 16)
    window.rect(3, 1, 11, 12, WOOD[0])
    _glaze(window, box(window, 4, 2, 9, 10))
    if cat:
        window.paste(grid("k..k... kkkk... kkkk... .kkkk.k .kkkk.k kkkkkk."), 5, 6)
    else:
        window.rect(8, 2, 1, 10, WOOD[0])
        window.rect(4, 6, 9, 1, WOOD[0])
    window.rect(2, 13, 13, 1, WOOD[2])
    if shutters:
        for x in (0, 14):
            window.rect(x, 1, 3, 12, shutters[1])
            for y in range(2, 12, 2):
                window.rect(x, y, 3, 1, shutters[2])
    if flowers:
        window.paste(grid("..P..h.p..P.. .hghphghPhgh. gghgghggghggg .bbgbbbbbgbb. .aaaaaaaaaaa."), 2, 11)
    return window


def arched_window(width: int = 7, height: int = 13, pointed: bool = False, frame: Tones = GREY) -> Canvas:
    window = Canvas(width + 4, height + 4)
    glass = arch(window, 2, 2, width, height, pointed)
    mould(window, grown(grown(glass)), frame)
    _glaze(window, glass)
    window.rect(2 + width // 2, 3, 1, height - 1, WOOD[0])
    for y in range(height - 3, width // 2, -5):
        window.fill(glass & box(window, 0, y, window.width, 1), WOOD[0])
    return window


def round_window(frame: Tones = TIMBER) -> Canvas:
    window = Canvas(13, 13)
    mould(window, window.oval(6.5, 6.5, 6, 6), frame)
    _glaze(window, window.oval(6.5, 6.5, 3.9, 3.9))
    window.rect(6, 2, 1, 9, WOOD[0])
    window.rect(2, 6, 9, 1, WOOD[0])
    return window


def shop_window(width: int) -> Canvas:
    window = Canvas(width, 18)
    _glaze(window, box(window, 1, 2, width - 2, 13))
    for x in range(4, width - 4, 5):
        window.rect(x + 1, 2, 1, 13, WOOD[0])
        window.rect(x - 2, 12 + noise(x) % 2, 2, 3 - noise(x) % 2, WOOD[1])
    window.rect(0, 7, width, 1, WOOD[0])
    window.rect(0, 16, width, 1, WOOD[2])
    return window


def stained_glass(width: int, height: int) -> Canvas:
    window = Canvas(width + 6, height + 5)
    glass = arch(window, 3, 3, width, height, pointed=True)
    mould(window, grown(grown(grown(glass))), IRON)
    window.fill(grown(glass), NIGHT[0])
    xs, ys = window.coordinates()
    across = abs(2 * xs - window.width + 1) // 2
    rising, falling = ys + across, ys - across + 60
    for index, colour in enumerate(_GLASS):
        window.fill(glass & ((rising // 6 * 3 + falling // 6 * 2) % len(_GLASS) == index), colour)
    window.fill(glass & ((rising % 6 == 0) | (falling % 6 == 0)), NIGHT[0])
    return window


def rose_window(radius: int) -> Canvas:
    window = Canvas(2 * radius, 2 * radius)
    mould(window, window.oval(radius, radius, radius, radius), GREY)
    window.fill(window.oval(radius, radius, radius - 2, radius - 2), STONE[0])
    petals, tip = (12, radius * 0.7) if radius > 16 else (8, radius * 0.56)
    for petal in range(petals):
        turns, half = (petal + 0.5) / petals, 0.3 / petals
        sides = [polar(radius, radius, tip, turns + side) for side in (-half, half)]
        head = window.oval(*polar(radius, radius, tip, turns), tip * 2.1 / petals, tip * 2.1 / petals)
        glass = window.polygon([(radius, radius), *sides]) | head
        window.fill(grown(glass) & ~window.where(PANE[1]), NIGHT[0])
        window.fill(glass, PANE[1])
        window.fill(head, _GLASS[petal % 2])
    window.fill(window.oval(radius, radius, radius * 0.3, radius * 0.3), NIGHT[0])
    window.fill(window.oval(radius, radius, radius * 0.2, radius * 0.2), FLAME[0])
    return window


def door(tones: Tones = TIMBER, width: int = 12, height: int = 23, pointed: bool = False) -> Canvas:
    picture = Canvas(width + 4, height + 2)
    leaf = arch(picture, 2, 2, width, height, pointed)
    picture.fill(grown(grown(leaf)), STONE[0])
    picture.fill(grown(leaf), NIGHT[0])
    cover(picture, leaf, boards(tones, upright=True))
    picture.fill(leaf & ~shifted(leaf, 0, 2), tones[0])
    for y in (height - 13, height - 3):
        picture.rect(2, y, 4, 1, NIGHT[0])
    picture.dot(width - 1, height - 8, WOOD[3])
    return picture


def chimney(height: int, tones: Tones) -> Canvas:
    stack = Canvas(10, height)
    cover(stack, box(stack, 1, 4, 8, height), courses(tones, 4, 4, lit=30))
    stack.rect(7, 4, 2, height, tones[0])
    stack.rect(1, 4, 1, height, tones[2])
    mould(stack, box(stack, 0, 4, 10, 3), tones)
    stack.paste(grid("cb.... cb..cb cb..cb ba..ba"), 2, 0)
    return stack


def dormer(roof: Tones, wall: Tones) -> Canvas:
    picture = Canvas(16, 18)
    picture.fill(picture.polygon([(2, 18), (2, 7), (8, 1), (14, 7), (14, 18)]), wall[1])
    _glaze(picture, arch(picture, 5, 8, 6, 8))
    gable = picture.polygon([(-1, 9), (8, 0), (17, 9), (14, 10), (8, 4), (2, 10)])
    mould(picture, gable, roof)
    picture.rect(1, 17, 14, 1, roof[0])
    return picture


def clock_face() -> Canvas:
    face = Canvas(19, 19)
    mould(face, face.oval(9.5, 9.5, 9.5, 9.5), TIMBER)
    face.fill(face.oval(9.5, 9.5, 7.5, 7.5), STONE[2])
    for hour in range(12):
        x, y = polar(9.5, 9.5, 6.2, hour / 12)
        face.dot(int(x), int(y), STONE[0])
    face.line(9, 9, 9, 4, NIGHT[0])
    face.line(9, 9, 6, 11, NIGHT[0])
    return face
