"""The picture of each thing that a level can place, but for weather."""

from collections.abc import Callable
from functools import cache
from typing import Any

import pygame

from platformer import Crumble, Thing, ui
from platformer.lamplighter.look.sheets import sprite
from platformer.lamplighter.look.surfaces import HEIGHT, WIDTH, Blit, Pixel, tiled
from platformer.lamplighter.run import LampRun
from platformer.lamplighter.things import Goose, Refill

_OVERHANG = 64
"""px by which a picture, or its glow, may reach outside its thing's rectangle."""
_BOB = (0, 0, -1, -2, -2, -2, -1, 0, 0, 1, 2, 2, 2, 1)
_FLICKER = (2, 3, 3, 2, 3, 2, 2, 3)
_WOBBLE_TICKS, _SWING_TICKS, _FLASH_TICKS = 3, 6, 6
_HONK_DISTANCE = 56
_LONG_AGO = -1_000_000
_CRUMBLE_FRAMES = {"whole": 0, "shaking": 1, "gone": 2}
_CRUMBLES = {"frost": ("crumble_ice", "ice_shard"), "crags": ("crumble_rock", "stone_shard")}


def crumble_art(run: LampRun) -> tuple[str, str]:
    """The sprites of the district's crumbling block, and of its pieces."""
    return _CRUMBLES.get(run.level.district, ("crumble", "shard"))


def foot_of(thing: Thing) -> Pixel:
    left, _, right, bottom = thing.bounds
    return round((left + right) / 2), round(bottom)


def middle_of(thing: Thing) -> Pixel:
    left, top, right, bottom = thing.bounds
    return round((left + right) / 2), round((top + bottom) / 2)


def lamp_of(lantern: Thing) -> Pixel:
    x, y = foot_of(lantern)
    return x, y + sprite("lantern").marks[0][1]


def _area_of(thing: Thing) -> pygame.Rect:
    overhang = 1 if thing.kind == "crumble" else _OVERHANG
    return ui.box_of(thing.bounds).inflate(2 * overhang, 2 * overhang)


@cache
def _glow(name: str) -> tuple[pygame.Surface, int]:
    return sprite(name).plain(), sprite(name).width // 2


def glow_at(name: str, x: int, y: int) -> Blit:
    """Light to add to the screen around a point."""
    light, radius = _glow(name)
    return light, (x - radius, y - radius)


class Things:
    """Each painter adds its thing's pictures to `_sprites`, and its light to `_glows`."""

    def __init__(self, run: LampRun) -> None:
        painters: dict[str, Callable[[Any, int, int], None]] = {
            "exit": self._gate,
            "sign": self._sign,
            "lantern": self._lantern,
            "haycock": self._haycock,
            "crumble": self._crumble,
            "refill": self._refill,
            "moth": self._moth,
            "goose": self._goose,
        }
        # With no lanterns, an exit and a sign never change, so the tiles that placed them can show them.
        still = () if run.lanterns else ("exit", "sign")
        self.dressed = [thing for thing in run.course.things if thing.kind in still and thing.placement.sprite]
        dressed = {thing.index for thing in self.dressed}
        self._drawn = [
            (paint, thing, *(middle_of(thing) if kind in ("moth", "refill") else foot_of(thing)))
            for kind, paint in painters.items()
            for thing in run.course.things
            if thing.kind == kind and thing.index not in dressed
        ]
        self._areas = [_area_of(thing) for _, thing, _, _ in self._drawn]
        self._block, _ = crumble_art(run)
        self.flashes = True
        self.owned: frozenset[int] = frozenset()
        self.restart()

    def restart(self) -> None:
        self._touched: dict[int, int] = {}
        self._gate_opened = _LONG_AGO

    def note(self, run: LampRun, clock: int) -> None:
        for event, thing in run.happenings:
            if event == "gate":
                self._gate_opened = clock
            elif event in ("light", "bounce"):
                self._touched[thing.index] = clock

    def blits(self, run: LampRun, clock: int, left: int, top: int) -> tuple[list[Blit], list[Blit]]:
        """The glows and the pictures of all that is on the screen."""
        self._run, self._clock = run, clock
        self._glows: list[Blit] = []
        self._sprites: list[Blit] = []
        for index in pygame.Rect(left, top, WIDTH, HEIGHT).collidelistall(self._areas):
            paint, thing, x, y = self._drawn[index]
            paint(thing, x - left, y - top)
        return self._glows, self._sprites

    def _since_touched(self, thing: Thing) -> int:
        return self._clock - self._touched.get(thing.index, _LONG_AGO)

    def _lantern(self, lantern: Thing, x: int, y: int) -> None:
        sheet = sprite("lantern")
        lamp_y = y + sheet.marks[0][1]
        if not self._run.lit >> lantern.number & 1:
            frame = int(self._clock % 90 < 12)
            self._glows.append(glow_at("glow_cold", x, lamp_y))
        elif self.flashes and (age := self._since_touched(lantern)) < 2 * _FLASH_TICKS:
            frame = 4
            self._glows.append(glow_at("glow_bloom" if age < _FLASH_TICKS else "glow_bloom_fading", x, lamp_y))
        else:
            frame = _FLICKER[(self._clock // 7 + lantern.number * 3) % len(_FLICKER)]
            self._glows.append(glow_at("glow_lantern", x, lamp_y))
        self._sprites.append(sheet.at(frame, x, y))

    def _gate(self, _gate: Thing, x: int, y: int) -> None:
        sheet, frame = sprite("gate"), 0
        if self._run.gate_open:
            frame = min(1 + (self._clock - self._gate_opened) // _SWING_TICKS, sheet.count - 1)
            self._glows.append(glow_at("glow_gate", x, y - 24))
        self._sprites.append(sheet.at(frame, x, y))

    def _sign(self, sign: Thing, x: int, y: int) -> None:
        self._sprites.append(sprite("sign").at(self._run.sign is sign, x, y))

    def _haycock(self, haycock: Thing, x: int, y: int) -> None:
        sheet = sprite("haycock")
        frame = 1 + self._since_touched(haycock) // _WOBBLE_TICKS
        # A wide one is a row of them.
        spare = max(round(haycock.bounds[2] - haycock.bounds[0]) - 32, 0)
        gaps = -(-spare // 24)
        for heap in range(gaps + 1):
            heap_x = x - spare // 2 + spare * heap // max(gaps, 1)
            if -sheet.width < heap_x < WIDTH + sheet.width:
                self._sprites.append(sheet.at(frame if frame < sheet.count else 0, heap_x, y))

    def _crumble(self, crumble: Crumble, x: int, y: int) -> None:
        frame = _CRUMBLE_FRAMES[crumble.phase(self._run)]
        width, height = round(crumble.width), round(crumble.height)
        shiver = self._clock // 2 % 3 - 1 if frame == 1 else 0
        self._sprites.append(
            tiled(sprite(self._block).frame(frame), x - width // 2 + shiver, y - height, width, height)
        )

    def _bob(self, thing: Thing, lag: int = 0) -> int:
        return _BOB[(self._clock // 7 + thing.index * 5 + lag) % len(_BOB)]

    def _refill(self, refill: Refill, x: int, y: int) -> None:
        if refill.ready(self._run):
            self._sprites.append(sprite("refill").at(self._clock % 48 < 10, x, y + self._bob(refill) // 2))
            self._glows.append(glow_at("glow_cold", x, y))
        else:
            self._sprites.append(sprite("refill").at(2, x, y))

    def _moth(self, moth: Thing, x: int, y: int) -> None:
        if not self._run.caught >> moth.number & 1:
            owned = moth.number in self.owned
            x, y = x + self._bob(moth, 4) // 2, y + self._bob(moth)
            self._sprites.append(sprite("moth_owned" if owned else "moth").at(max(self._clock // 4 % 6 - 2, 0), x, y))
            if not owned:
                self._glows.append(glow_at("glow_cold", x, y))

    def _goose(self, goose: Goose, x: int, y: int) -> None:
        run, sheet = self._run, sprite("goose")
        goose_x, goose_y, facing = goose.position(run.tick)
        honking = 0 < (run.hero.x - goose_x) * facing < _HONK_DISTANCE and abs(run.hero.y - goose_y) < 40
        art = sheet.frame(run.tick // 6 % 4 + 4 * honking, mirrored=facing < 0)
        self._sprites.append((art, (x + round(goose_x) - foot_of(goose)[0] - sheet.anchor[0], y - sheet.height)))
