"""Has pygbag pack the staged game and fill in the page, then checks what it wrote."""

import os
import subprocess
import sys
import zipfile
import zlib
from dataclasses import dataclass

from platformer.errors import InputError
from platformer.tools.scratch import scratch_folder
from platformer.tools.web import settings
from platformer.tools.web.files import Files, unzip, write_folder

ARCHIVE = "game.apk"
ARCHIVE_ROOT = "assets/"
"""The folder inside the archive where pygbag puts main.py."""
# pygbag reformats the source if it can import black, even with --no_opt.
_PYGBAG = "import sys; sys.modules['black'] = None; from pygbag.app import main; sys.exit(main())"


@dataclass(frozen=True, slots=True)
class Packed:
    page: str
    archive: Files


def check_archive(content: bytes, staged: Files) -> Files:
    """pygbag exits 0 after leaving files out or cutting its archive short, so compare every byte."""
    try:
        archive = unzip(content)
    except (zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"pygbag wrote a damaged archive ({error}). Is the disk full?") from None
    wanted = {ARCHIVE_ROOT + name: content for name, content in staged.items()}
    if wrong := sorted(name for name in wanted | archive if wanted.get(name) != archive.get(name)):
        raise InputError(f"pygbag did not pack {wrong[0].removeprefix(ARCHIVE_ROOT)} as it is. Rename or remove it.")
    return archive


def pack(staged: Files, template: str, icon: bytes) -> Packed:
    with scratch_folder() as scratch:
        write_folder(scratch / "game", staged)
        # Without a local template and icon, pygbag asks its CDN for them for ever.
        write_folder(scratch, {"page.tmpl": template.encode(), "favicon.png": icon})
        options = "--build", "--no_opt", "--template", "page.tmpl", "--icon", "favicon.png"
        done = subprocess.run(
            [sys.executable, "-c", _PYGBAG, *options, "--cdn", settings.pygbag_cdn(), "game"],
            cwd=scratch,
            env=os.environ | {"PYTHONUTF8": "1"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        page, archive = scratch / "game/build/web/index.html", scratch / "game/build/web" / ARCHIVE
        if done.returncode or not page.is_file() or not archive.is_file():
            last_words = (done.stderr.strip() or done.stdout.strip()).rpartition("\n")[2]
            raise InputError(f"pygbag could not pack the game: {last_words}")
        return Packed(page.read_text(encoding="utf-8"), check_archive(archive.read_bytes(), staged))
