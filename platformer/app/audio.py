"""Plays the baked tunes and effects. Without a sound device, every call does nothing.

Tunes are streamed, since decoding one whole stalls a browser for several frames. The device opens only after the
first frame, and effects are then decoded one a frame, ahead of need.
"""

import pygame

from platformer.app.flame import is_running_low
from platformer.lamplighter.run import LampRun
from platformer.paths import shipped

MAJOR_PENTATONIC = (0, 2, 4, 7, 9)
MINOR_PENTATONIC = (0, 3, 5, 7, 10)
LANTERN_SCALES = {
    "meadows": (67, MAJOR_PENTATONIC),  # G
    "market": (62, MAJOR_PENTATONIC),  # D
    "mills": (69, MINOR_PENTATONIC),  # A
    "belfry": (71, MINOR_PENTATONIC),  # B
}
"""The first lantern's MIDI note and the scale above it, in the key of the district's tune."""
LANTERN_NOTES = 12
TUNES = (*LANTERN_SCALES, "title", "ending")
DEFAULT_TUNE = "meadows"

BUFFER = 2048
"""Samples. A browser mixes on the main thread, so with fewer, a long frame crackles."""
CHANNELS = 16
FADE_STEP = 1 / 20
"""Of full volume, a frame."""
PAUSED_MUSIC = 0.35
STATE_EFFECTS = {
    "run": (14, ("step_left", "step_right")),
    "climb": (14, ("climb_left", "climb_right")),
    "skid": (18, ("skid",)),
    "wall_slide": (8, ("wall_slide",)),
}
"""For a character moving in each state: the ticks between sounds, and the effects to take in turn."""
LOW_FLAME_PERIOD = 60


def lantern_note(district: str, index: int) -> int:
    """The MIDI note of the lantern lit after `index` others. Past the last note, the top octave goes round again."""
    first, scale = LANTERN_SCALES.get(district, LANTERN_SCALES[DEFAULT_TUNE])
    if index >= LANTERN_NOTES:
        index = LANTERN_NOTES - len(scale) + (index - LANTERN_NOTES) % len(scale)
    octave, degree = divmod(index, len(scale))
    return first + 12 * octave + scale[degree]


class Cues:
    """Decides which effects each tick of a run calls for."""

    def __init__(self) -> None:
        self._moving_state = ""
        self._ticks_in_state = 0
        self._y = 0.0

    def of(self, run: LampRun) -> list[str]:
        names = [event for event in dict.fromkeys(run.events) if event != "jump"]
        if "jump" in run.events and "wall_jump" not in names and "air_jump" not in names:
            names.append("jump")
        if "light" in names:
            names.append(f"lantern_{lantern_note(run.level.district, run.lit.bit_count() - 1)}")
        if run.finished:
            return names
        if is_running_low(run) and run.tick % LOW_FLAME_PERIOD == 0:
            names.append("low_flame")
        return names + self._movement(run)

    def _movement(self, run: LampRun) -> list[str]:
        character = run.hero
        resting_on_ladder = character.state == "climb" and character.y == self._y
        state = "" if resting_on_ladder else character.state
        self._ticks_in_state = self._ticks_in_state + 1 if state == self._moving_state else 0
        self._moving_state, self._y = state, character.y
        if state not in STATE_EFFECTS or "land" in run.events:
            return []
        period, effects = STATE_EFFECTS[state]
        turn, phase = divmod(self._ticks_in_state, period)
        return [] if phase else [effects[turn % len(effects)]]


class Audio:
    def __init__(self) -> None:
        self._cues = Cues()
        self._frames = 0
        self._is_open = False
        self._effects: dict[str, pygame.mixer.Sound | None] = {}
        self._to_decode: list[str] = []
        self._music_volume = self._effects_volume = 1.0
        self._wanted_tune = self._playing_tune = ""
        self._fade = 0.0
        self._paused = False

    def set_volumes(self, music: float, effects: float) -> None:
        """Each is from 0 to 1."""
        self._music_volume, self._effects_volume = (min(max(volume, 0.0), 1.0) for volume in (music, effects))

    def play_music(self, name: str) -> None:
        """Fade over to a district's tune, `title` or `ending`. Any other name gets the default tune."""
        self._wanted_tune = name if name in TUNES else DEFAULT_TUNE

    def pause(self, paused: bool) -> None:
        """Lower the music. It keeps playing, so that its volume can be set by ear."""
        self._paused = paused

    def on_tick(self, run: LampRun) -> None:
        for name in self._cues.of(run):
            self.play(name)

    def play(self, name: str) -> None:
        if not self._can_play() or not self._effects_volume:
            return
        effect = self._effect(name)
        # Copies of one effect add up loudly, and cutting one short clicks: so at most two, and no stealing.
        if effect is not None and effect.get_num_channels() < 2:
            effect.set_volume(self._effects_volume)
            effect.play()

    def update(self) -> None:
        """Call once a frame."""
        self._frames += 1
        if self._frames == 2:
            self._open()
        elif self._can_play():
            self._update_music()
            if self._to_decode:
                self._effect(self._to_decode.pop())

    def _open(self) -> None:
        try:
            pygame.mixer.init(buffer=BUFFER)
            pygame.mixer.set_num_channels(CHANNELS)
        except (pygame.error, NotImplementedError):  # the latter from a pygame built without its mixer
            return
        self._is_open = True
        self._to_decode = sorted(path.stem for path in shipped("assets", "sound", "effects").glob("*.ogg"))

    def _can_play(self) -> bool:
        return self._is_open and pygame.mixer.get_init() is not None

    def _effect(self, name: str) -> "pygame.mixer.Sound | None":
        if name not in self._effects:
            try:
                self._effects[name] = pygame.mixer.Sound(str(shipped("assets", "sound", "effects", f"{name}.ogg")))
            except (pygame.error, OSError):  # a lost or damaged sound is no reason to stop the game
                self._effects[name] = None
        return self._effects[name]

    def _update_music(self) -> None:
        # The mixer's own fadeout makes the next load wait for it, which would hang a browser.
        changing = self._wanted_tune != self._playing_tune
        target = 0.0 if changing else PAUSED_MUSIC if self._paused else 1.0
        self._fade = min(max(target, self._fade - FADE_STEP), self._fade + FADE_STEP)
        pygame.mixer.music.set_volume(self._fade * self._music_volume)
        if changing and self._fade == 0:
            self._playing_tune = self._wanted_tune
            try:
                pygame.mixer.music.load(str(shipped("assets", "sound", "music", f"{self._playing_tune}.ogg")))
                pygame.mixer.music.play(loops=-1)
            except (pygame.error, OSError):
                pygame.mixer.music.stop()
