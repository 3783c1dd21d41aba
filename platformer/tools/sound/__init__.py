"""All the game's sound, synthesised with numpy and baked to OGG."""

import io
from pathlib import Path

import soundfile

from platformer.files import write_file
from platformer.lamplighter.tunes import SOUNDS
from platformer.tools.sound.effects import effects
from platformer.tools.sound.score import perform
from platformer.tools.sound.synth import RATE, Wave
from platformer.tools.sound.tunes import TUNES

MUSIC_COMPRESSION = 0.8
"""From 0 to 1. The tunes are most of the game's download."""
EFFECT_COMPRESSION = 0.5


def effect_path(assets_dir: Path, name: str) -> Path:
    """Another game's site holds only the engine's folder."""
    return assets_dir / SOUNDS.get(name, f"engine/sound/{name}.ogg")


def bake_sound(assets_dir: Path) -> None:
    for name, wave in effects().items():
        write_ogg(effect_path(assets_dir, name), wave, EFFECT_COMPRESSION)
    for name, tune in TUNES.items():
        write_ogg(assets_dir / "sound" / "music" / f"{name}.ogg", perform(tune), MUSIC_COMPRESSION)


def write_ogg(path: Path, wave: Wave, compression: float) -> None:
    buffer = io.BytesIO()
    with soundfile.SoundFile(buffer, "w", RATE, 1, format="OGG", compression_level=compression) as file:
        # The encoder keeps each write on the stack, which a whole tune can overflow.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    write_file(path, buffer.getvalue())
