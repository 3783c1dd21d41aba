import json
import shutil
import subprocess
import sys

from platformer.cli.main import main
from platformer.paths import shipped
from tests.tiled.helpers import objects, scene, shape


def wickhill(*words):
    return main([str(word) for word in words])


def write_level(path):
    """A street with a spawn, and an exit 150 px to its right."""
    street = objects(
        shape("spawn", 200, 208, point=True), shape("solid", 0, 208, 640, 64), shape("exit", 350, 100, 32, 108)
    )
    level = scene(street, tilesets=[], spawn=False, width=40, height=17)
    path.write_text(json.dumps(level), encoding="utf-8")
    return path


def pygbag_in_a_checkout(checkout, cdn):
    """Runs `pygbag --build .` in a copy of this checkout that has been worked in, and returns its output folder."""
    shutil.copytree(shipped(), checkout, ignore=shutil.ignore_patterns(".*", "build", "dist", "venv", "env"))
    hidden = ".venv/lib/python3.11/site-packages/a/b/c/d.py", ".venv-test/bin/python", ".hypothesis/examples/a"
    inside = "assets/drafts/notes.txt", "assets/tilesets/export.json", "assets/levels/a b.tmx", "platformer/app/try.py"
    for litter in (
        *hidden,
        *inside,
        "notes.txt",
        "my-game/levels/a.tmx",
        "asset/a.png",
        "platformer 2/a/b/c/d.py",
        "Art/a.png",
    ):
        (checkout / litter).parent.mkdir(parents=True, exist_ok=True)
        (checkout / litter).write_text("", encoding="utf-8")
    # An empty PATH hides ffmpeg, pngquant and black, which pygbag would run over every file.
    script = "import os; os.environ['PATH'] = ''; from pygbag.app import main; main()"
    command = [sys.executable, "-X", "utf8", "-c", script, "--build", "--cdn", cdn, "."]
    subprocess.run(command, cwd=checkout, check=True, capture_output=True, timeout=300)
    return checkout / "build" / "web"
