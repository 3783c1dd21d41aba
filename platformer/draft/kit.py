"""What a district's tiles are for. The art tools bake these facts into a file beside each tileset."""

import json
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from string import ascii_lowercase
from typing import Any, NamedTuple

from platformer.draft.forms import FORMS, TILE, Cell, Form, Patch
from platformer.level.scenery import Frame, Image, Sprite
from platformer.paths import shipped

COLUMNS = 32
"""Of a tileset."""
FRAME_MS = 200
_LETTERS = dict(zip(FORMS, ascii_lowercase, strict=True))
_SAMPLES = (-7.4, -4.4, -2.4, -0.6, 1.5, 5.5, 10.5, 14.5, 16.6, 18.4, 20.4, 23.4)
"""px from a cell's corner. They crowd near its edges, where a neighbour shows most."""


class Stamp(NamedTuple):
    """A block of tiles that lie in the tileset as they do in a level, so that Tiled can pick it up whole."""

    first: int
    width: int
    height: int
    blanks: tuple[int, ...] = ()
    """The places in it, in reading order, that have no picture."""

    @property
    def cells(self) -> list[Cell]:
        """The columns and rows that are not blank."""
        blanks = set(self.blanks)
        return [(at % self.width, at // self.width) for at in range(self.width * self.height) if at not in blanks]

    def tile(self, column: int = 0, row: int = 0) -> int:
        return self.first + row * COLUMNS + column


class Prop(NamedTuple):
    place: str
    """Where it belongs, such as `tree`, `ceiling` or `in_earth`."""
    weight: int
    """How often it is scattered, against others of its place; with 0, only where a draft asks."""
    stamp: Stamp


def _stamp(fields: list[Any]) -> Stamp:
    return Stamp(fields[0], fields[1], fields[2], tuple(fields[3]))


def spelt(patch: Iterable[Form]) -> str:
    """With a letter for each form, as the file has it."""
    return "".join(map(_LETTERS.__getitem__, patch))


@cache
def _samples_in(letter: str, place: int) -> int:
    """A bit for each sample that lies in the ground of this neighbour."""
    outline = FORMS[ascii_lowercase.index(letter)].outline
    left, top = (place % 3 - 1) * TILE, (place // 3 - 1) * TILE
    bits = 0
    for bit, (x, y) in enumerate((x - left, y - top) for y in _SAMPLES for x in _SAMPLES):
        if outline and 0 < x < TILE and 0 < y < TILE:
            sides = {
                (bx - ax) * (y - ay) > (by - ay) * (x - ax) for (ax, ay), (bx, by) in pairwise(outline + outline[:1])
            }
            bits |= (len(sides) == 1) << bit
    return bits


@lru_cache(4096)
def _silhouette(patch: str) -> int:
    return sum(_samples_in(letter, place) for place, letter in enumerate(patch))


def likest(patch: str, choices: Iterable[str]) -> str:
    """A quick guess at which tile joins its neighbours best. The baked file corrects it for the usual joins."""
    wanted = _silhouette(patch)
    return min(choices, key=lambda choice: (_silhouette(choice) ^ wanted).bit_count())


class Kit:
    def __init__(self, district: str, facts: dict[str, Any]) -> None:
        self.district = district
        self.houses: int = facts["houses"]
        """The percentage of floor cells where a building is tried."""
        self.trees: int = facts["trees"]
        self.houses_behind: list[str] = facts["houses_behind"]
        """The classes of things that are given a building first."""
        self.kept_plain: list[str] = facts["kept_plain"]
        """The classes of things that no building or tree is put behind."""
        self.hall_bay: int = facts["hall_bay"]
        self.storey: int = facts["storey"]
        self.parts: dict[str, int] = facts["parts"]
        self.platforms: dict[str, list[int]] = facts["platforms"]
        """For a plank or an awning: its middle, its right end, its left end, and one alone."""
        self.hazards: dict[str, list[int]] = facts["hazards"]
        self.wall_edges: dict[str, list[int]] = facts["wall_edges"]
        self.back_walls = {name: _stamp(stamp) for name, stamp in facts["back_walls"].items()}
        self.fronts = [(list(map(_stamp, storeys)), _stamp(gable)) for storeys, gable in facts["fronts"]]
        self.water, self.vault, self.footing = (_stamp(facts[name]) for name in ("water", "vault", "footing"))
        self.piers = {stamp[1]: _stamp(stamp) for stamp in facts["piers"]}
        """By width."""
        self.props = {
            name: Prop(place, weight, _stamp(stamp)) for name, (place, weight, stamp) in facts["props"].items()
        }
        self._animations: dict[str, list[int]] = facts["animations"]
        self._first_ground: dict[str, int] = facts["ground"]
        self._variants: dict[str, range] = {}
        self._by_middle: dict[str, list[str]] = {}
        count = 0
        for patch, variants in facts["patches"].items():
            self._variants[patch] = range(count, count := count + variants)
            self._by_middle.setdefault(patch[4], []).append(patch)
        self._stand_ins: dict[str, str] = facts["stand_ins"]
        self.ground = lru_cache(4096)(self._ground)

    def _ground(self, look: str, patch: Patch) -> range:
        """The variants of the tile for this neighbourhood."""
        letters = spelt(patch)
        if letters not in self._variants:
            letters = self._stand_ins.get(letters) or likest(letters, self._by_middle[letters[4]])
        first, variants = self._first_ground[look], self._variants[letters]
        return range(first + variants.start, first + variants.stop)

    @cached_property
    def image(self) -> Image:
        return Image(shipped("assets", "tilesets", f"{self.district}.png").read_bytes())

    def sprite(self, tile: int) -> Sprite:
        """Its frames are in `image`, as the first of a scenery's."""
        tiles = self._animations.get(str(tile), [tile])
        milliseconds = FRAME_MS if len(tiles) > 1 else 0
        frames = (Frame(0, each % COLUMNS * TILE, each // COLUMNS * TILE, TILE, TILE, milliseconds) for each in tiles)
        return Sprite(tuple(frames), 0, 0.0, 0.0, float(TILE), float(TILE))


@cache
def districts() -> list[str]:
    facts = shipped("assets", "tilesets").glob("*.json")
    return sorted(path.stem for path in facts if path.with_suffix(".png").is_file())


@cache
def kit_of(district: str) -> Kit:
    """One of `districts()`."""
    return Kit(district, json.loads(shipped("assets", "tilesets", f"{district}.json").read_bytes()))
