"""What lies in the dark core of the ground: stones and old walling that break it up, and finds for those who look."""

from platformer.draft.forms import TILE
from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, grown, shifted
from platformer.tools.art.palette import NIGHT
from platformer.tools.art.tiles.style import Place, Prop
from platformer.tools.art.tiles.town.kit import Tones, arch, centred, grid, polar

_FINDS = {
    "fishbone": "......1.1...... .11..1.1.1...1. 1.21.1.1.1..11. 12222222222221. .111.1.1.1..11. ......1.1....1.",
    "ammonite": "..12221.. .2111.12. 21..1..12 21.2.1.11 11.11.11. .11..11.. ..1111.21 .......11",
    "jar": "..2221.. ...11... .122111. 1221.111 121111.1 12111111 .111111. ..1111..",
    "key": ".221........ 2..122222211 1..1....1.1. .11.....1.1.",
}
_FOX = grid(
    """
    .......b...b...... ......bcb.bc...... ...bbbccccccb..... .bbccbcaccacb..... bccccbbccccuk.....
    bccccbbbuuub...... bbcccccbbbccccuu.. .bbbccccccccccuuu. ...bbbbbbbbbbbu...
    """
)
_SIZES = ((3, 2), (2, 2), (4, 1), (3, 1), (2, 1), (2, 1), (1, 1), (1, 1))


def _stones(columns: int, rows: int, seed: int, tones: Tones, flatness: float) -> Canvas:
    """The largest first, then smaller ones wherever they fit."""
    picture = Canvas(columns * TILE, rows * TILE)
    for attempt in range(14 * columns * rows):
        radius = max(1.6, (3 + 2.4 * min(rows + 1, columns)) / (1 + attempt / (2.5 * columns * rows)) - 1)
        across, down = min(radius * flatness, picture.width / 2 - 1), min(radius * 0.8, picture.height / 2 - 1)
        x = across + noise(seed, attempt) % int(picture.width - 2 * across + 1)
        y = down + noise(seed, attempt, 1) % int(picture.height - 2 * down + 1)
        corners = [polar(0, 0, 0.95 + noise(seed, attempt, side) % 4 / 20, (side + seed / 3) / 7) for side in range(7)]
        stone = picture.polygon((x + dx * across, y + dy * down) for dx, dy in corners)
        if (attempt < 7 * columns * rows or attempt % 3 == 0) and not (grown(stone) & picture.opaque).any():
            picture.fill(grown(stone), tones[0])
            picture.fill(stone, tones[1])
            picture.fill(stone & ~shifted(stone, -2, -2) & picture.dither(0.5) & (radius > 4), tones[0])
            picture.fill(stone & ~shifted(stone, 0, 1) & shifted(stone, -2, 0) & (radius > 3.5), tones[2])
    return picture


def _walling(columns: int, rows: int, seed: int, tones: Tones, block: tuple[int, int]) -> Canvas:
    """A patch of blocks that thins toward its edges."""
    picture = Canvas(columns * TILE, rows * TILE, tones[0])
    length, height = block
    for y in range(0, picture.height - height + 1, height):
        for x in range(y // height % 2 * length // 2, picture.width - length + 1, length):
            off_centre = abs(2 * x + length - picture.width) * 60 // picture.width
            if noise(seed, x, y) % 100 > off_centre + 8:
                picture.rect(x, y, length - 1, height - 1, tones[1])
                if noise(seed, x, y, 1) % 4 == 0:
                    picture.rect(x, y, length - 3, 1, tones[2])
    return picture


def _blind_arch(tones: Tones, barred: bool) -> Canvas:
    picture = Canvas(2 * TILE, 2 * TILE, tones[0])
    picture.fill(arch(picture, 2, 2, 28, 28), tones[1])
    picture.fill(picture.opaque & arch(picture, 2, 2, 28, 28) & ~arch(picture, 2, 3, 28, 28), tones[2])
    for joint in range(9):
        x, y = polar(16, 16, 16, 0.5 + joint / 16)
        picture.line(16, 16, int(x), int(y), tones[0])
    for y in (21, 26):
        picture.rect(0, y, 32, 1, tones[0])
    picture.fill(arch(picture, 7, 7, 18, 25), tones[0])
    for x in range(9, 24, 4) if barred else ():
        picture.rect(x, 11, 1, 19, tones[1])
    return picture


def in_earth(tones: Tones, flatness: float = 1.15) -> list[Prop]:
    """`tones` starts with the colour of the core."""
    legend = {"1": tones[1], "2": tones[2]}
    return [
        *(Prop(name, Place.FIND, [centred(Canvas.from_grid(rows, legend))], 1) for name, rows in _FINDS.items()),
        *(
            Prop(f"stones_{seed}", Place.IN_EARTH, [_stones(*size, seed, tones, flatness)], size[0])
            for seed, size in enumerate(_SIZES, 1)
        ),
    ]


def in_masonry(tones: Tones, block: tuple[int, int]) -> list[Prop]:
    return [
        Prop("blind_arch", Place.IN_MASONRY, [_blind_arch(tones, barred=False)], 1),
        Prop("drain", Place.IN_MASONRY, [_blind_arch(tones, barred=True)], 1),
        *(
            Prop(f"walling_{seed}", Place.IN_MASONRY, [_walling(*size, seed, tones, block)], size[0] + 1)
            for seed, size in enumerate(_SIZES, 1)
        ),
    ]


def den() -> Prop:
    picture = Canvas(32, 16)
    picture.fill(picture.oval(15, 9, 14, 7), NIGHT[0])
    picture.paste(_FOX, 7, 6)
    return Prop("den", Place.FIND, [picture], 1)
