"""Doors with their keys and plates, crates, breakable walls, icicles and the storm."""

from functools import lru_cache

import pygame

from platformer import Door, Key, Switch, Thing, ui
from platformer.lamplighter.far_side import Icicle, Storm
from platformer.lamplighter.look.sheets import sprite
from platformer.lamplighter.look.surfaces import HEIGHT, WIDTH, Blit, flat, stretched, tiled
from platformer.lamplighter.run import LampRun

COLOURS = ("gold", "red", "blue", "green")
_OVERHANG = 24
_LARGEST_PICTURE = 512
"""px. A longer door or crate repeats its picture, so that no size can use up memory."""
_DOOR_TICKS = 10
"""It takes this long to slide up. It is out of the way at once."""
_DOOR_STUB = 5
"""px of an open door that still show."""
_LIGHTNING = (2, 3)
_BOB = (0, 0, -1, -2, -2, -1)


def colour_of(name: str) -> str:
    """One that there are pictures for."""
    name = name.strip().lower()
    return name if name in COLOURS else COLOURS[sum(map(ord, name)) % len(COLOURS)]


@lru_cache(maxsize=64)
def _panel(name: str, width: int, height: int) -> pygame.Surface:
    width, height = (min(max(length, 1), _LARGEST_PICTURE) for length in (width, height))
    return ui.sealed(stretched(sprite(name).plain(), width, height, border=4))


class Gear:
    def __init__(self, run: LampRun) -> None:
        kinds = ("breakable", "switch", "door", "key", "icicle")
        self._things = [thing for kind in kinds for thing in run.course.of_kind(kind)]
        self._boxes = [ui.box_of(thing.bounds) for thing in self._things]
        self._areas = [box.union(ui.box_of(thing.reach)) for box, thing in zip(self._boxes, self._things, strict=True)]
        self._wall = "breakable_ice" if run.level.district == "frost" else "breakable_rock"
        self._switched = {colour_of(thing.colour) for thing in self._things if isinstance(thing, Switch)}
        self.restart()

    def restart(self) -> None:
        self._moved_at: dict[int, int] = {}

    def note(self, run: LampRun, clock: int) -> None:
        self._moved_at |= {door.index: clock for event, door in run.happenings if event in ("open", "close")}

    def blits(self, run: LampRun, clock: int, left: int, top: int) -> list[Blit]:
        blits: list[Blit] = []
        view = pygame.Rect(left - _OVERHANG, top - _OVERHANG, WIDTH + 2 * _OVERHANG, HEIGHT + 2 * _OVERHANG)
        for index in view.collidelistall(self._areas):
            thing, box = self._things[index], self._boxes[index].move(-left, -top)
            if thing.kind == "breakable":
                if run.has(thing):
                    blits.append(tiled(sprite(self._wall).frame(), *box))
            elif isinstance(thing, Door):
                blits += self._door(thing, box, run.has(thing) and run.seen(thing.index).solid, clock)
            elif isinstance(thing, Switch):
                blits.append(sprite(f"switch_{colour_of(thing.colour)}").at(thing.is_down(run), *box.midbottom))
            elif isinstance(thing, Icicle):
                blits += _icicle(thing, box, run)
            elif isinstance(thing, Key) and run.has(thing):
                y = box.centery + _BOB[clock // 9 % len(_BOB)]
                blits.append(sprite(f"key_{colour_of(thing.colour)}").at(clock % 80 < 8, box.centerx, y))
        for crate in run.world.boxes.values():
            x, y, width, height = (round(length) for length in crate.rect)
            if view.colliderect(x, y, width, height):
                art = _panel("crate_large" if min(width, height) >= 32 else "crate", width, height)
                blits.append(tiled(art, x - left, y - top, width, height))
        return blits

    def _door(self, door: Door, box: pygame.Rect, shut: bool, clock: int) -> list[Blit]:
        colour = colour_of(door.colour)
        moved = min((clock - self._moved_at[door.index]) / _DOOR_TICKS, 1) if door.index in self._moved_at else 1
        share = min(3 * moved, 1) if shut else 1 - moved
        height = max(round(box.height * share), min(_DOOR_STUB, box.height))
        blits = [tiled(_panel(f"door_{colour}", box.width, max(height, 8)), box.x, box.y, box.width, height)]
        if share > 0.5:
            lock_y = box.y + height - min(box.height // 2, 24)
            blits.append(sprite(f"lock_{colour}").at(colour in self._switched, box.centerx, lock_y))
        return blits


def _icicle(icicle: Icicle, box: pygame.Rect, run: LampRun) -> list[Blit]:
    sheet = sprite("icicle")
    if icicle.index not in run.timers:
        return [sheet.at(0, *box.midtop)]
    ticks = run.tick - run.timers[icicle.index]
    if ticks <= icicle.falls_at:
        return [sheet.at(0, box.centerx + ticks // 2 % 3 - 1, box.top)]
    fallen = icicle.fallen(ticks)
    falling = [sheet.at(0, box.centerx, box.top + round(fallen))] if fallen < icicle.floor(run) else []
    return [sheet.at(1, *box.midtop), *falling]


def draw_storm(screen: pygame.Surface, storm: Thing, clock: int, flashes: bool, left: int, top: int) -> None:
    assert isinstance(storm, Storm)
    sheet, whole = sprite("storm"), screen.get_clip()
    y = round(storm.top) - top - sheet.anchor[1]
    if y >= HEIGHT:
        return
    frame = clock // 7 % sheet.count
    if frame in _LIGHTNING and (not flashes or clock // 56 % 3):
        frame += len(_LIGHTNING)
    area, art = ui.box_of(storm.bounds).move(-left, -top), sheet.frame(frame)
    screen.set_clip(whole.clip(area.x, 0, area.width, max(area.bottom + HEIGHT // 2, 0)))
    first = (clock // 3 - left) % -sheet.width - sheet.anchor[0]
    screen.fblits([(art, (x, y)) for x in range(first, WIDTH, sheet.width)])
    screen.blit(flat(ui.theme.INK), (0, max(y + sheet.height, 0)))
    screen.set_clip(whole)
