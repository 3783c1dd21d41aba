"""Plays a game's tunes and effects. Without a sound device, every call does nothing.

Tunes are streamed, since decoding one whole stalls a browser for several frames. Effects are decoded before the clock
starts, one a frame in a menu, or else when first played. What a site has not downloaded yet is silent.
"""

import os
import warnings
from pathlib import Path

import pygame

from platformer.game import deliveries
from platformer.game.game import Game
from platformer.paths import shipped

RATE, BUFFER = 44100, 2048
"""Samples a second, and in the buffer. A browser mixes on the main thread, so with fewer, a long frame crackles."""
CHANNELS = 16
FADE_STEP = 1 / 20
"""Of full volume, a frame."""
PAUSED_MUSIC = 0.35
_ENGINE_EFFECTS = shipped("assets", "engine", "sound")


class Audio:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._has_tried_to_open = self._is_open = False
        self._effects: dict[str, pygame.mixer.Sound | None] = {}
        self._to_decode: list[str] | None = None
        self._music_volume = self._effects_volume = 1.0
        self._wanted_tune = self._playing_tune = ""
        self._fade, self._set_volume = 0.0, -1.0
        self._paused = False

    def set_volumes(self, music: float, effects: float) -> None:
        """Each is from 0 to 1."""
        self._music_volume, self._effects_volume = (min(max(volume, 0.0), 1.0) for volume in (music, effects))

    def play_music(self, name: str) -> None:
        """Fade over to the game's tune of this name, or else to its default one."""
        self._wanted_tune = self._game.tune(name)

    def pause(self, paused: bool) -> None:
        """Lower the music. It keeps playing, so that its volume can be set by ear."""
        self._paused = paused

    def play(self, name: str) -> None:
        """An event's effect, if it has one, or a file in the game's folder."""
        if not self._can_play() or not self._effects_volume:
            return
        effect = self._effect(name)
        # Copies of one effect add up loudly, and cutting one short clicks: so at most two, and no stealing.
        if effect is not None and effect.get_num_channels() < 2:
            effect.set_volume(self._effects_volume)
            effect.play()

    def update(self, in_play: bool = False) -> None:
        """Call once a frame."""
        if not self._has_tried_to_open:
            self._has_tried_to_open = True
            self._open()
        if self._can_play():
            self._update_music()
            if not in_play:
                self.decode_ahead(1)

    def decode_ahead(self, most: int | None = None) -> None:
        """So many of the effects, or all. To decode two or three at once takes a browser a whole frame."""
        if not self._can_play():
            return
        if self._to_decode is None:
            if deliveries.awaited(deliveries.EFFECTS):
                return
            self._to_decode = sorted({*(path.stem for path in _ENGINE_EFFECTS.glob("*.ogg")), *self._game.sounds})
        for name in self._to_decode[:most]:
            self._effect(name)
        del self._to_decode[:most]

    def _open(self) -> None:
        rate = int(os.environ.get("SDL_AUDIO_FREQUENCY") or RATE)  # A site sets it to that of its sounds.
        try:
            pygame.mixer.init(rate, buffer=BUFFER * rate // RATE)
            pygame.mixer.set_num_channels(CHANNELS)
        except (pygame.error, NotImplementedError):  # the latter from a pygame built without its mixer
            return
        self._is_open = True

    def _can_play(self) -> bool:
        return self._is_open and pygame.mixer.get_init() is not None

    def _effect(self, name: str) -> "pygame.mixer.Sound | None":
        if name not in self._effects:
            file = self._game.sounds.get(name, name)
            if deliveries.awaited(deliveries.EFFECTS) or deliveries.awaited(deliveries.tune(file)):
                return None
            self._effects[name] = None
            path = self._path(file) if "." in file else _ENGINE_EFFECTS / f"{file}.ogg"
            if "." in file or path.is_file():
                try:
                    self._effects[name] = pygame.mixer.Sound(str(path))
                except (pygame.error, OSError) as error:
                    _go_without(path, error)
        return self._effects[name]

    def _path(self, file: str) -> Path:
        """A site holds each WAV and MP3 as an OGG beside where it was."""
        converted = self._game.folder / f"{file}.ogg"
        return converted if converted.is_file() else self._game.folder / file

    def _update_music(self) -> None:
        # The mixer's own fadeout makes the next load wait for it, which would hang a browser.
        changing = self._wanted_tune != self._playing_tune
        target = 0.0 if changing else PAUSED_MUSIC if self._paused else 1.0
        self._fade = min(max(target, self._fade - FADE_STEP), self._fade + FADE_STEP)
        if self._set_volume != (volume := self._fade * self._music_volume):
            self._set_volume = volume
            pygame.mixer.music.set_volume(volume)
        is_awaited = changing and deliveries.awaited(deliveries.tune(self._wanted_tune))
        if changing and self._fade == 0:
            self._playing_tune = "" if is_awaited else self._wanted_tune
            pygame.mixer.music.stop()
            if self._playing_tune:
                try:
                    pygame.mixer.music.load(str(self._path(self._playing_tune)))
                    pygame.mixer.music.play(loops=-1)
                except (pygame.error, OSError) as error:
                    _go_without(self._path(self._playing_tune), error)


def _go_without(path: Path, error: Exception) -> None:
    """A lost or damaged sound is no reason to stop the game."""
    warnings.warn(f"{path} cannot be played: {error}", stacklevel=1)
