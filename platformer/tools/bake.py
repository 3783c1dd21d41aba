"""Bake all art and sound from their sources: `python -m platformer.tools.bake`."""

import argparse
import shutil
import tempfile
from pathlib import Path

import numpy as np
import soundfile
from PIL import Image

from platformer.paths import shipped
from platformer.tools.art import bake_art
from platformer.tools.sound import bake_sound

BAKERS = {"art": bake_art, "sound": bake_sound}


def same_content(fresh: Path, old: Path) -> bool:
    """Bytes will not do: every OGG gets a random serial number, and PNG compression varies with the zlib in use."""
    try:
        if fresh.suffix == ".ogg":
            (fresh_wave, fresh_rate), (old_wave, old_rate) = soundfile.read(fresh), soundfile.read(old)
            return fresh_rate == old_rate and np.array_equal(fresh_wave, old_wave)
        if fresh.suffix == ".png":
            with Image.open(fresh) as fresh_image, Image.open(old) as old_image:
                return np.array_equal(np.asarray(fresh_image.convert("RGBA")), np.asarray(old_image.convert("RGBA")))
        return fresh.read_bytes().splitlines() == old.read_bytes().splitlines()
    except (OSError, soundfile.SoundFileError):  # missing or damaged
        return False


def copy_changed(baked: Path, assets_dir: Path) -> list[Path]:
    """Copy the files whose content differs, and return their paths within the folder."""
    names = sorted(path.relative_to(baked) for path in baked.rglob("*") if path.is_file())
    changed = [name for name in names if not same_content(baked / name, assets_dir / name)]
    for name in changed:
        (assets_dir / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(baked / name, assets_dir / name)
    return changed


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m platformer.tools.bake", description="Bake art and sound into assets/."
    )
    parser.add_argument("--only", choices=BAKERS, help="bake just this")
    only = parser.parse_args().only
    with tempfile.TemporaryDirectory() as scratch:
        for kind in [only] if only else BAKERS:
            BAKERS[kind](Path(scratch))
        changed = copy_changed(Path(scratch), shipped("assets"))
    print("\n".join(f"wrote assets/{name.as_posix()}" for name in changed) or "Nothing has changed.")


if __name__ == "__main__":
    main()
