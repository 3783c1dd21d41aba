"""The character's picture: which frame, how squashed, and the flame and after-images that go with it."""

from collections import deque
from functools import cache

import pygame

from platformer import TICKS_PER_SECOND, ui
from platformer.lamplighter.look.sheets import sprite
from platformer.lamplighter.look.surfaces import Blit, Pixel
from platformer.lamplighter.run import LampRun

Ghost = tuple[float, float, int, str]
"""x, y, facing and state."""

_TICKS_A_FRAME = {
    "idle": 16, "run": 4, "skid": 4, "rise": 5, "apex": 5, "fall": 4, "land": 4, "dash": 3,
    "wall_slide": 5, "climb": 6, "tumble": 4, "look_up": 1, "look_down": 1, "cheer": 12,
    "crouch": 40, "crawl": 7, "slide": 4, "hang": 24, "pull_up": 6, "wall_climb": 6, "wall_climb_tired": 6, "push": 9,
    "swim": 10, "swim_under": 7, "dash_up": 3, "dash_up_forward": 3, "dash_down_forward": 3, "dash_down": 3,
}  # fmt: skip
_STRIDE = 8.0
"""px run for each frame, so that the feet keep pace with the ground on any slope."""
_RUNG = 6.0
"""px climbed for each frame."""
_POLE_REACH, _HALF_WIDTH = 18, 11
"""px from his middle to his flame, and to the end of his scarf."""
_AFLOAT = 5
"""px by which a swimmer is drawn higher, so that his face is out of the water and not only his hat."""
_TIRED = 0.65
"""The share of his strength for climbing walls that is spent when he starts to show it."""
_LANDING_TICKS = 8
_STRETCH, _SQUASH, _SMALL_SQUASH, _POP = (
    (2, 2, 2, 1, 1, 1, 1),
    (-2, -2, -2, -1, -1, -1),
    (-1, -1, -1),
    (2, 2, 1, -1, -1),
)
"""Tick by tick, the tenths by which the picture is taller, or lower and wider."""
_AFTER_IMAGE_TICKS = 12
_AFTER_IMAGE_LOOKS = ("flash", "trail", "faint")
_SILHOUETTES = {"flash": (228, 233, 245), "trail": (90, 169, 196), "faint": (47, 99, 136)}
_SPENT_SCARF = (((217, 84, 43), (167, 176, 201)), ((143, 47, 43), (112, 120, 154)))
"""The scarf's two colours in the palette, and what each fades to while the dash is spent."""
_GHOST_TINT, _GHOST_ALPHA = (70, 100, 130), 140


@cache
def _picture(animation: str, index: int, facing: int, stretch: int, look: str) -> tuple[pygame.Surface, Pixel, Pixel]:
    """A frame, with its top left and the pole's tip, both measured from the feet."""
    sheet = sprite(f"lamplighter_{animation}")
    art = sheet.plain(index)
    if look == "spent":
        with pygame.PixelArray(art) as pixels:
            for bright, pale in _SPENT_SCARF:
                pixels.replace(bright, pale)
    # Never narrower: the columns to go would be the eyes.
    wide, tall = max(1 - stretch / 10, 1), 1 + stretch / 10
    art = pygame.transform.scale(art, (round(sheet.width * wide), round(sheet.height * tall)))
    art = pygame.transform.flip(art, facing < 0, False)
    if look in _SILHOUETTES or look == "ghost":
        art.set_colorkey(ui.theme.CLEAR)
        shape = pygame.mask.from_surface(art)
        art.set_colorkey(None)
        art.fill(_SILHOUETTES.get(look, _GHOST_TINT), None, pygame.BLEND_RGB_ADD if look == "ghost" else 0)
        shape.to_surface(art, setcolor=None, unsetcolor=ui.theme.CLEAR)
    if look == "ghost":
        # Not run-length packed: SDL darkens a translucent picture each time that it unpacks one.
        art.set_colorkey(ui.theme.CLEAR)
        art.set_alpha(_GHOST_ALPHA)
    else:
        ui.sealed(art)
    tip_x, tip_y = round(sheet.marks[index][0] * wide), round(sheet.marks[index][1] * tall)
    return art, (-art.get_width() // 2, -art.get_height()), (tip_x if facing > 0 else -1 - tip_x, tip_y)


def ghost_blit(ghost: Ghost, clock: int, left: int, top: int) -> Blit:
    x, y, facing, state = ghost
    animation = state if state in _TICKS_A_FRAME else "idle"
    index = clock // _TICKS_A_FRAME[animation] % sprite(f"lamplighter_{animation}").count
    art, (dx, dy), _ = _picture(animation, index, facing, 0, "ghost")
    return art, (round(x) + dx - left, round(y) + dy - top)


class Lamplighter:
    def __init__(self, run: LampRun, feet: ui.Footing) -> None:
        self.animation, self.index = "", 0
        self._age = 0
        self._travel = 0.0
        self._last_y = feet.y
        self._fall_speed = 0.0
        self._landing = 0
        self._stretches: deque[int] = deque()
        self._after_images: deque[tuple[int, str, int, int, Pixel]] = deque()
        self.stepped = False
        """Whether a foot came down in this tick."""
        self.follow(run, feet, (), 0)

    def follow(self, run: LampRun, feet: ui.Footing, events: tuple[str, ...], clock: int) -> None:
        character = run.hero
        if events:
            self._react(events)
        self._fall_speed = character.vy
        self._landing -= self._landing > 0
        animation = self._choose(run)
        if animation != self.animation:
            if self.animation == "respawn":
                self._stretches = deque(_POP)
            self.animation, self._age, self._travel = animation, 0, 0.0
        self._age += 1
        self.stepped = False
        if animation == "respawn":
            return

        if animation == "run":
            self._travel += max(abs(character.vx) / TICKS_PER_SECOND / _STRIDE, 0.12)
        elif animation in ("climb", "wall_climb", "wall_climb_tired"):
            self._travel += abs(feet.y - self._last_y) / _RUNG
        else:
            self._travel = self._age / _TICKS_A_FRAME[animation]
        self._last_y = feet.y
        count = sprite(f"lamplighter_{animation}").count
        index = min(int(self._travel), count - 1) if animation == "pull_up" else int(self._travel) % count
        if animation == "crouch" and self._age % 120 >= 80:
            index = 2 if self._age % 120 >= 112 else 1  # Its last frame is a blink.
        self.stepped = animation == "run" and index != self.index and index % 4 == 1
        self.index = index

        facing = (character.wall if animation == "wall_slide" else 0) or character.facing
        x, y = feet.pixel
        left, _, right, _ = run.level.bounds
        if animation == "idle" and not left <= x + facing * _POLE_REACH <= right:
            facing = -facing  # At the level's edge he turns round, or his flame would be out of the picture.
        if animation == "swim" and not character.grounded:
            y -= _AFLOAT
        if left <= x <= right:
            x = min(max(x, round(left) + _HALF_WIDTH), round(right) - _HALF_WIDTH)
        stretch = self._stretches.popleft() if self._stretches else 0
        look = "plain" if character.can_dash or not character.tuning.dash else "spent"
        self._art, (dx, dy), (tip_x, tip_y) = _picture(animation, index, facing, stretch, look)
        self._corner, self.tip = (x + dx, y + dy), (x + tip_x, y + tip_y)
        if animation.startswith("dash") and self._age % 3 == 1:
            self._after_images.append((clock, animation, index, facing, feet.pixel))

    def _react(self, events: tuple[str, ...]) -> None:
        if "jump" in events or "bounce" in events:
            self._stretches = deque(_STRETCH)
        elif "dash" in events:
            self._stretches = deque(_SMALL_SQUASH)
        elif "land" in events and self._fall_speed > 120:
            self._stretches = deque(_SQUASH if self._fall_speed > 280 else _SMALL_SQUASH)
            self._landing = _LANDING_TICKS

    def _choose(self, run: LampRun) -> str:
        character = run.hero
        state = character.state
        if run.finished:
            return "cheer"
        if state == "crouch" and character.vx:
            return "crawl"
        if state == "hang" and (character.vx or character.vy < 0):
            return "pull_up"
        if state == "wall_climb" and character.tiredness > _TIRED:
            return "wall_climb_tired"
        if state == "swim":
            is_under = character.world.water_top(character.x, character.y - character.height) is not None
            return "swim_under" if is_under and character.steer else "swim"
        if state == "dash" and character.vy and character.tuning.dash_directions > 2:
            return f"dash_{'up' if character.vy < 0 else 'down'}{'_forward' if character.vx else ''}"
        if character.pushing and character.grounded:
            return "push"
        if state != "idle":
            return state if state in _TICKS_A_FRAME or state == "respawn" else "fall"
        if self._landing:
            return "land"
        return ("idle", "look_down", "look_up")[character.look]

    @property
    def visible(self) -> bool:
        """Between harm and the return to safe ground there is only a flying spark."""
        return self.animation != "respawn"

    def blits(self, run: LampRun, clock: int, left: int, top: int) -> list[Blit]:
        blits = []
        after_images = self._after_images
        while after_images and clock - after_images[0][0] >= _AFTER_IMAGE_TICKS:
            after_images.popleft()
        for born, animation, index, facing, (x, y) in after_images:
            look = _AFTER_IMAGE_LOOKS[(clock - born) * len(_AFTER_IMAGE_LOOKS) // _AFTER_IMAGE_TICKS]
            art, (dx, dy), _ = _picture(animation, index, facing, 0, look)
            blits.append((art, (x + dx - left, y + dy - top)))
        if self.visible:
            share = run.flame / run.full_flame
            size = 3 if share > 0.55 else 2 if share > 0.25 else 1 if share else 0
            flicker = clock // (5 if size else 12) % 3
            blits.append((self._art, (self._corner[0] - left, self._corner[1] - top)))
            blits.append(sprite("flame").at(size * 3 + flicker, self.tip[0] - left, self.tip[1] - top))
        return blits
