"""The words that play shows: the sign being read, and news of the flame and the gate."""

import math
from collections.abc import Sequence

import pygame

from platformer.app import theme
from platformer.app.input.devices import Devices
from platformer.app.prompts import bubble, with_buttons
from platformer.game.thing import Thing
from platformer.lamplighter.run import LampRun

DEAD_FLAME = "Your flame is out. Touch a lit lantern, or hold {down} to go back to one."
DEAD_FLAME_NOTHING_LIT = "Your flame is out. Hold {down} to go back and light it."
DEAD_FLAME_ALL_LIT = "The gate is open. Lost? Hold {down} to go back to a lantern."
GATE_OPEN = "Every lantern is lit. The gate is open!"
ASSISTS = "Press {pause} for assists, or to skip this level for now."

SETBACKS_BEFORE_ASSISTS = 10
"""Nothing else tells a player who is stuck that the pause menu has a way on."""
_SETBACKS = frozenset(("hurt", "fall", "crush"))
_LOST_TICKS = 12 * 60
"""With the gate open the flame no longer matters, and the way back is offered only after this long."""
_BESIDE_SPAWN = 64
"""px. A sign this near is read before the player moves, since it may be the one that says how."""
_GLANCE_TICKS, _TICKS_A_LETTER, _LONGEST_READ = 45, 3, 6 * 60
_AREA = pygame.Rect(4, 34, theme.WIDTH - 8, theme.HEIGHT - 38)


class Captions:
    def __init__(self, devices: Devices) -> None:
        self.offers_assists = False
        self._devices = devices
        self._sign: Thing | None = None
        self._news = ""
        self._sign_ticks = self._news_ticks = self._dead_ticks = self._setbacks = 0
        self._has_moved = False

    def on_tick(self, run: LampRun) -> None:
        if run.tick <= 1:
            self._sign_ticks = self._news_ticks = 0
            self._has_moved, self._sign = False, _sign_beside_spawn(run)
        self._has_moved |= run.hero.vx != 0
        self._follow_signs(run)
        self._follow_news(run)

    def _follow_signs(self, run: LampRun) -> None:
        if sign := run.sign or (None if self._has_moved else self._sign):
            self._sign, self._sign_ticks = sign, _reading_ticks(_words_of(sign))
        elif self._sign_ticks:
            self._sign_ticks -= 1

    def _follow_news(self, run: LampRun) -> None:
        self._dead_ticks = self._dead_ticks + 1 if run.has_flame_timer and run.flame <= 0 else 0
        set_back = not _SETBACKS.isdisjoint(run.events)
        self._setbacks += set_back
        if "gate" in run.events and run.exits:
            self._tell(GATE_OPEN)
        elif not run.gate_open and any(run.overlaps(gate.bounds) for gate in run.exits):
            dark = len(run.lanterns) - run.lit.bit_count()
            self._tell(f"The gate is shut. {dark} {'lantern is' if dark == 1 else 'lanterns are'} still dark.")
        elif set_back and self._setbacks == SETBACKS_BEFORE_ASSISTS and self.offers_assists:
            self._tell(ASSISTS)
        elif "light" in run.events and self._news != ASSISTS:
            self._news_ticks = 0  # The count of dark lanterns has changed.
        elif self._news_ticks:
            self._news_ticks -= 1

    def _tell(self, news: str) -> None:
        self._news, self._news_ticks = news, _reading_ticks(news)

    def laid_out(
        self, run: LampRun, camera: tuple[float, float], taken: Sequence[pygame.Rect]
    ) -> list[tuple[str, pygame.Rect]]:
        """Each caption and its place, clear of the player, of each other and of what is `taken`."""
        player = run.hero
        body = pygame.Rect(player.x - 8 - camera[0], player.y - 26 - camera[1], 16, 26)
        taken, captions = [*taken, body], []
        if player.look > 0:
            taken.append(pygame.Rect(0, body.bottom, *theme.SIZE))  # What the player is looking at.
        if self._sign and self._sign_ticks and (words := _words_of(self._sign)):
            left, _, right, bottom = self._sign.bounds
            x, box = (left + right) / 2 - camera[0], self._bubble(words)
            # Under the sign there is usually just earth; above it is the jump that it teaches.
            under_sign = box.get_rect(midtop=(x, bottom + 14 - camera[1]))
            by_player = box.get_rect(midbottom=(x, body.top - 14)), box.get_rect(midtop=(x, body.bottom + 14))
            captions.append((words, _first_clear((under_sign, *by_player), taken)))
            taken.append(captions[0][1])
        if news := self._current_news(run):
            box = self._bubble(news)
            edges = box.get_rect(midtop=_AREA.midtop), box.get_rect(midbottom=_AREA.midbottom)
            captions.append((news, _first_clear(edges, taken)))
        return captions

    def draw(
        self, surface: pygame.Surface, run: LampRun, camera: tuple[float, float], taken: Sequence[pygame.Rect]
    ) -> None:
        for words, place in self.laid_out(run, camera, taken):
            surface.blit(self._bubble(words), place)

    def _current_news(self, run: LampRun) -> str:
        if self._dead_ticks > (_LOST_TICKS if run.gate_open else 0):
            return DEAD_FLAME_ALL_LIT if run.gate_open else DEAD_FLAME if run.lit else DEAD_FLAME_NOTHING_LIT
        return self._news if self._news_ticks else ""

    def _bubble(self, words: str) -> pygame.Surface:
        return bubble(with_buttons(words, self._devices))


def _words_of(sign: Thing) -> str:
    return str(sign.placement.properties["text"]).strip()


def _reading_ticks(words: str) -> int:
    """How long words stay, so that they can be read at a run."""
    return min(_GLANCE_TICKS + _TICKS_A_LETTER * len(words), _LONGEST_READ)


def _sign_beside_spawn(run: LampRun) -> Thing | None:
    def distance(sign: Thing) -> float:
        left, _, right, bottom = sign.bounds
        return math.dist(((left + right) / 2, bottom), run.level.spawn)

    beside = [thing for thing in run.course.things if thing.kind == "sign" and distance(thing) <= _BESIDE_SPAWN]
    return min(beside, key=distance, default=None)


def _first_clear(choices: Sequence[pygame.Rect], taken: Sequence[pygame.Rect]) -> pygame.Rect:
    """On the screen, and with the fewest things under it."""
    return min((choice.clamp(_AREA) for choice in choices), key=lambda place: len(place.collidelistall(taken)))
