from functools import cache

import numpy as np
import soundfile

from platformer.paths import shipped
from platformer.tools.sound import effect_path
from platformer.tools.sound.synth import RATE

SOUND = shipped("assets", "sound")
ENGINE_SOUND = shipped("assets", "engine", "sound")
EFFECTS = sorted(path.stem for folder in (SOUND / "effects", ENGINE_SOUND) for path in folder.glob("*.ogg"))


@cache
def decoded(folder, name):
    wave, rate = soundfile.read(
        effect_path(SOUND.parent, name) if folder == "effects" else SOUND / folder / f"{name}.ogg"
    )
    assert rate == RATE
    return wave


def spectrum(wave):
    """Frequencies, and the power at each."""
    size = 1 << len(wave).bit_length()
    return np.fft.rfftfreq(size, 1 / RATE), np.abs(np.fft.rfft(wave, size)) ** 2
