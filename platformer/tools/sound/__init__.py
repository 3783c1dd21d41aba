"""All the game's sound, synthesised with numpy and baked to OGG."""

from pathlib import Path

import soundfile

from platformer.tools.sound.effects import effects
from platformer.tools.sound.score import perform
from platformer.tools.sound.synth import RATE, Wave
from platformer.tools.sound.tunes import TUNES

MUSIC_COMPRESSION = 0.8
"""From 0 to 1. The tunes are most of the game's download."""
EFFECT_COMPRESSION = 0.5
_WICKHILL_ONLY = {"light", "renew", "flame_out", "low_flame", "gate", "moth", "honk", "refill", "recall"}
_WICKHILL_ONLY |= {"icicle", "shatter", "beacon"}


def effect_path(assets_dir: Path, name: str) -> Path:
    """Another game's site holds only the engine's folder."""
    own = name in _WICKHILL_ONLY or name.startswith("lantern_")
    return assets_dir / ("sound/effects" if own else "engine/sound") / f"{name}.ogg"


def bake_sound(assets_dir: Path) -> None:
    for name, wave in effects().items():
        write_ogg(effect_path(assets_dir, name), wave, EFFECT_COMPRESSION)
    for name, tune in TUNES.items():
        write_ogg(assets_dir / "sound" / "music" / f"{name}.ogg", perform(tune), MUSIC_COMPRESSION)


def write_ogg(path: Path, wave: Wave, compression: float) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, 1, compression_level=compression) as file:
        # The encoder keeps each write on the stack, which a whole tune can overflow.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
