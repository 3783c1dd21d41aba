"""All that can be painted or placed, each with a picture that the game itself draws."""

from typing import NamedTuple

import pygame

from platformer.app.art import draw_icon
from platformer.app.shell import Shell
from platformer.draft.alphabet import EMPTY, HAZARDS, KEEP_CLEAR, LADDERS, PLATFORMS, SLANTS
from platformer.draft.draft import MATERIAL_KINDS, Draft
from platformer.draft.forms import TILE, Block
from platformer.draft.header import Entry, Header, place_text
from platformer.draft.kit import COLUMNS, kit_of
from platformer.paths import shipped
from platformer.workshop.pieces import Kinds, box_of, name_of
from platformer.workshop.scene import Scene
from platformer.workshop.strokes import dab

GROUPS = ("Land", "Things", "Props")
SIZE = 40
"""px of a picture, each way."""
_SKY = "#915a9c"
"""Both dark props and pale things show against it."""
_BOOTH = 10
"""Cells, each way, in which one swatch sits for its picture."""
_LABELS = {
    **dict(zip("][+*_", ("Belt →", "Belt ←", "Hatch", "Burr", "Far water"), strict=True)),
    **{
        character: label
        for pair, label in (("/\\", "Slope"), ("<>", "Gentle"), ("()", "Steep"), ("{}", "Stairs"))
        for character in pair
    },
}
_HELP = {
    EMPTY: "Clears the land, with any tool.",
    KEEP_CLEAR: "Keeps scattered houses, trees and props away.",
    "ground": "Solid. The line tool lays it in slopes.",
    "slope": "Tap for one, or drag for a whole hill.",
    "platform": "Can be jumped up through, and dropped through.",
    "hazard": "Sends the player back to safe ground.",
    "background": "Only to be seen.",
}


class Swatch(NamedTuple):
    group: str
    name: str
    character: str = ""
    """For what is painted."""
    entry: Entry = Entry("")
    """For what is placed."""
    help: str = ""

    @property
    def label(self) -> str:
        """Short, for under its picture."""
        return _LABELS.get(self.character, self.name)


def swatches_of(draft: Draft, kinds: Kinds) -> list[Swatch]:
    land, things, props = GROUPS
    found = [
        Swatch(land, name.capitalize(), character, help=_HELP.get(character) or _HELP.get(group, ""))
        for character, name, group in ((EMPTY, "air", ""), *draft.materials())
    ]
    for kind, thing_class in sorted(kinds.classes.items(), key=lambda each: each[0] != "spawn"):
        found.append(Swatch(things, name_of(Entry(kind)), entry=Entry(kind), help=thing_class.summary.replace("`", "")))
    names = [name for name in kit_of(draft.header.settings["district"]).props if not name[-1].isdigit()]
    return found + [Swatch(props, name_of(Entry("prop", name)), entry=Entry("prop", name)) for name in names]


def _fitted(picture: pygame.Surface, size: int) -> pygame.Surface:
    square = pygame.Surface((max(*picture.size, SIZE),) * 2)
    square.fill(_SKY)
    square.blit(picture, picture.get_rect(center=square.get_rect().center))
    return square if square.width == size else pygame.transform.smoothscale(square, (size, size))


class Studio:
    """Takes the pictures for one district: each swatch is put in a little level of its own, and drawn there."""

    def __init__(self, shell: Shell, draft: Draft, kinds: Kinds) -> None:
        self._shell, self._kinds = shell, kinds
        self.district = draft.header.settings["district"]
        letters = [f"{letter}: {entry.definition}" for letter, entry in draft.letters(*MATERIAL_KINDS).items()]
        header = Header((f"district: {self.district}", *letters), "the palette")
        self._booth = Draft(header, (KEEP_CLEAR * _BOOTH,) * _BOOTH)
        self._scene: Scene | None = None
        self._scratch = pygame.Surface(shell.game.size)
        self._tileset: pygame.Surface | None = None
        self._pictures: dict[tuple[Swatch, int], pygame.Surface] = {}
        self._taken: dict[Swatch, pygame.Surface] = {}

    def picture(self, swatch: Swatch, size: int) -> pygame.Surface:
        if swatch not in self._taken:
            self._taken[swatch] = (
                self._prop(swatch.entry.rest) if swatch.entry.kind == "prop" else self._sitting(swatch)
            )
        if (swatch, size) not in self._pictures:
            self._pictures[swatch, size] = _fitted(self._taken[swatch], size)
        return self._pictures[swatch, size]

    def has_taken(self, swatch: Swatch) -> bool:
        return swatch in self._taken

    def _prop(self, name: str) -> pygame.Surface:
        self._tileset = self._tileset or pygame.image.load(shipped("assets", "tilesets", f"{self.district}.png"))
        first, width, height, _ = kit_of(self.district).props[name].stamp
        return self._tileset.subsurface(box_of(Block(first % COLUMNS, first // COLUMNS, width, height)))

    def _sitting(self, swatch: Swatch) -> pygame.Surface:
        middle = _BOOTH // 2
        if swatch.character:
            draft, box = self._sample(swatch.character, middle)
        else:
            entry, block = (
                self._kinds.first_entry(swatch.entry),
                self._kinds.first_block(swatch.entry.kind, middle, middle),
            )
            block = block.within(Block(middle - 1, middle - 1, 3, 2))
            draft = self._booth.with_lines([*self._booth.header.lines, f"{place_text(block)}: {entry.definition}"])
        if self._scene:
            self._scene.follow(draft)
        scene = self._scene = self._scene or Scene(self._shell, draft)
        if not swatch.character:
            box = self._kinds.pieces_in(scene.plan)[0].box
            box = box.inflate(max(SIZE - box.width, 0), max(SIZE - box.height, 0))
            box.inflate_ip(0, TILE * self._kinds.is_area(swatch.entry.kind))  # A cloud lies along its edge.
        picture = self._scratch.subsurface((0, 0), box.size)
        scene.draw(picture, box.x, box.y, _SKY)
        if swatch.character in (EMPTY, KEEP_CLEAR):
            draw_icon(picture, "tool-erase" if swatch.character == EMPTY else "tool-mishap", *picture.get_rect().center)
        return picture.copy()

    def _sample(self, character: str, middle: int) -> tuple[Draft, pygame.Rect]:
        block, paint = Block(middle - 1, middle - 1, 2, 2), {}
        if character in SLANTS:
            paint = dab(self._booth, (middle - (character in "<>"), middle), character)
            block = Block.around([*paint])
            paint |= dict.fromkeys(Block(middle - 3, middle + 1, 7, 2).cells(), "#")
        elif character in LADDERS:
            block = Block(middle, middle - 1, 1, 3)
            paint = dict.fromkeys(block.cells(), "H")
            paint |= (
                {(middle - 1, middle): "=", (middle, middle): "+", (middle + 1, middle): "="}
                if character == "+"
                else {}
            )
        elif character in PLATFORMS or character in HAZARDS:
            block = Block(middle - 1, middle, 2)
            paint = dict.fromkeys(Block(middle - 3, middle + 1, 7, 2).cells() if character == "^" else (), "#")
        paint = dict.fromkeys(block.cells(), character) | paint
        return self._booth.painted(paint), pygame.Rect(0, 0, SIZE, SIZE).move_to(center=box_of(block).center)
