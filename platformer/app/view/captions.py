"""The words that play shows: the sign being read, and news."""

import math
from collections.abc import Sequence

import pygame

from platformer.app.prompts import bubble, with_buttons
from platformer.app.view.surfaces import Pixel
from platformer.app.viewer import Viewer
from platformer.app.words import blanks_in, filled, tr
from platformer.game.ready.places import Sign
from platformer.game.run import Run
from platformer.game.thing import Thing

ASSISTS = "Press {pause} for assists, or to skip this level for now."
SETBACKS_BEFORE_ASSISTS = 10
"""Nothing else tells a player who is stuck that the pause menu has a way on."""
_SETBACKS = frozenset(("hurt", "fall", "crush"))
_BESIDE_SPAWN = 3
"""Heights of the hero. A sign this near is read before the player moves, since it may be the one that says how."""
_GLANCE_TICKS, _TICKS_A_LETTER, _LONGEST_READ = 45, 3, 6 * 60
_WIDEST = 360


class Captions:
    def __init__(self, viewer: Viewer) -> None:
        self.standing_news = ""
        """Shown in place of any other news, for as long as it is set."""
        self._viewer = viewer
        self._sign: Thing | None = None
        self._news = ""
        self._sign_ticks = self._news_ticks = self._setbacks = 0
        self._has_moved = False

    def tell(self, news: str) -> None:
        """Show a line for long enough to read it. An empty one takes the last away."""
        if self._news != ASSISTS or not self._news_ticks:
            self._news, self._news_ticks = news, _reading_ticks(news)

    def on_tick(self, run: Run) -> None:
        if run.tick <= 1:
            self._sign_ticks = self._news_ticks = 0
            self._has_moved, self._sign = False, _sign_beside_spawn(run)
        self._has_moved = self._has_moved or run.hero.vx != 0
        if sign := run.sign or (None if self._has_moved else self._sign):
            self._sign, self._sign_ticks = sign, _reading_ticks(_words_of(sign))
        elif self._sign_ticks:
            self._sign_ticks -= 1
        self._news_ticks -= self._news_ticks > 0
        if run.events and not _SETBACKS.isdisjoint(run.events):
            self._setbacks += 1
            if self._setbacks == SETBACKS_BEFORE_ASSISTS and self._viewer.offers_assists:
                self.tell(ASSISTS)

    def draw(self, layer: pygame.Surface, run: Run, corner: Pixel, scale: float, taken: Sequence[pygame.Rect]) -> None:
        for words, place in self.laid_out(layer.size, run, corner, scale, taken):
            layer.blit(self._bubble(words, layer.width), place)

    def laid_out(
        self, size: Pixel, run: Run, corner: Pixel, scale: float, taken: Sequence[pygame.Rect]
    ) -> list[tuple[str, pygame.Rect]]:
        """Each caption and its place on the layer: clear of the hero, of each other and of what is `taken`."""
        sign = _with_variables(_words_of(self._sign), run) if self._sign and self._sign_ticks else ""
        news = self.standing_news or (self._news if self._news_ticks else "")
        if not sign and not news:
            return []

        area = pygame.Rect(4, size[1] // 8, size[0] - 8, size[1] - size[1] // 8 - 4)
        body = _on_layer(run.hero.rect, corner, scale).inflate(6, 8).move(0, -4)
        taken, captions = [*taken, body, *[_on_layer(box, (0, 0), scale) for box in self._viewer.covered]], []
        if run.hero.look > 0:
            taken.append(pygame.Rect((0, body.bottom), size))  # What the player is looking at.
        if self._sign and sign:
            (x, foot), box = _on_layer(self._sign.rect, corner, scale).midbottom, self._bubble(sign, size[0])
            # Under the sign there is usually just earth; above it is the jump that it teaches.
            under_sign = box.get_rect(midtop=(x, foot + 14))
            by_hero = box.get_rect(midbottom=(x, body.top - 14)), box.get_rect(midtop=(x, body.bottom + 14))
            captions.append((sign, _first_clear((under_sign, *by_hero), area, taken)))
            taken.append(captions[0][1])
        if news:
            box = self._bubble(tr(news), size[0])
            edges = box.get_rect(midtop=area.midtop), box.get_rect(midbottom=area.midbottom)
            captions.append((tr(news), _first_clear(edges, area, taken)))
        return captions

    def _bubble(self, words: str, layer_width: int) -> pygame.Surface:
        return bubble(with_buttons(words, self._viewer.devices), min(_WIDEST, layer_width - 24))


def _on_layer(box: Sequence[float] | pygame.Rect, corner: Pixel, scale: float) -> pygame.Rect:
    left, top, width, height = box
    return pygame.Rect((left - corner[0]) / scale, (top - corner[1]) / scale, width / scale, height / scale)


def _words_of(sign: Thing) -> str:
    button = getattr(sign, "button", "")  # Someone to talk to, or a door, shows what to press.
    return f"{{{button}}}" if button else str(getattr(sign, "text", "")).strip()


def _with_variables(words: str, run: Run) -> str:
    """Where a variable and a button share a name, a sign means the button."""
    if names := blanks_in(words).difference(run.course.setup.button_bits, ["move"]):
        return filled(words, {name: value for name, value in vars(run.seen_state()).items() if name in names})
    return words


def _reading_ticks(words: str) -> int:
    """How long words stay, so that they can be read at a run."""
    return min(_GLANCE_TICKS + _TICKS_A_LETTER * len(words), _LONGEST_READ)


def _sign_beside_spawn(run: Run) -> Thing | None:
    def distance(sign: Thing) -> float:
        return math.dist((sign.x, sign.y), (run.hero.x, run.hero.y))

    beside = [sign for sign in run.course.of_class(Sign) if distance(sign) <= _BESIDE_SPAWN * run.hero.height]
    return min(beside, key=distance, default=None)


def _first_clear(choices: Sequence[pygame.Rect], area: pygame.Rect, taken: Sequence[pygame.Rect]) -> pygame.Rect:
    """Within the area, and with the fewest things under it."""
    if (first := choices[0].clamp(area)).collidelist(taken) < 0:
        return first
    return min((choice.clamp(area) for choice in choices), key=lambda place: len(place.collidelistall(taken)))
