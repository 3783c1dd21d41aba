"""Bake all art and sound from their sources: `python -m platformer.tools.bake`."""

import argparse
import hashlib
import json
import sys
from pathlib import Path

import numpy as np
import soundfile
from PIL import Image

from platformer.errors import InputError
from platformer.files import check_output, in_words, write_files
from platformer.paths import shipped
from platformer.tools.art import bake_art
from platformer.tools.scratch import scratch_folder
from platformer.tools.sound import bake_sound

BAKERS = {"art": bake_art, "sound": bake_sound}
RECORD = "baked.json"
"""The hash of each file as it was baked: how an edited one is told."""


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


def _hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]


def copy_changed(baked: Path, assets_dir: Path, record_name: str = RECORD) -> list[Path]:
    """Copy the files whose content differs, and return their paths within the folder. None, if one was edited."""
    try:
        record = dict(json.loads((assets_dir / record_name).read_bytes()))
    except FileNotFoundError:
        record = {}
    except (ValueError, TypeError):
        raise InputError(f"{assets_dir / record_name} is damaged; restore it, or delete it") from None
    names = sorted(path.relative_to(baked) for path in baked.rglob("*") if path.is_file())
    changed = [name for name in names if not same_content(baked / name, assets_dir / name)]
    replaced = [name for name in changed if (assets_dir / name).exists()]
    if edited := [name.as_posix() for name in replaced if _hash(assets_dir / name) != record.get(name.as_posix())]:
        raise InputError(f"edited since it was baked: {', '.join(edited)}. Move or delete each, and bake again")
    record = {name: digest for name, digest in record.items() if (assets_dir / name).exists()}
    record |= {name.as_posix(): _hash((baked if name in changed else assets_dir) / name) for name in names}
    files = {assets_dir / name: (baked / name).read_bytes() for name in changed}
    write_files(files | {assets_dir / record_name: (json.dumps(record, indent=0, sort_keys=True) + "\n").encode()})
    return changed


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m platformer.tools.bake", description="Bake art and sound into assets/."
    )
    parser.add_argument("--only", choices=BAKERS, help="bake just this")
    only = parser.parse_args().only
    try:
        check_output(shipped("assets", RECORD))
        with scratch_folder() as scratch:
            for kind in [only] if only else BAKERS:
                BAKERS[kind](scratch)
            changed = copy_changed(scratch, shipped("assets"))
    except (InputError, OSError) as error:
        print(f"bake: {in_words(error)}", file=sys.stderr)
        return 2
    print("\n".join(f"wrote assets/{name.as_posix()}" for name in changed) or "Nothing has changed.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
