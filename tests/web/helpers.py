import json
import shutil
import subprocess
import sys

from platformer.paths import shipped
from platformer.tools.cli import main


def wickhill(*words):
    return main([str(word) for word in words])


def write_level(path):
    """A street with a spawn, and an exit 150 px to its right."""
    objects = [
        {"type": "spawn", "x": 200, "y": 208, "width": 0, "height": 0, "point": True},
        {"type": "solid", "x": 0, "y": 208, "width": 640, "height": 64},
        {"type": "exit", "x": 350, "y": 100, "width": 32, "height": 108},
    ]
    common = {"name": "", "visible": True, "rotation": 0, "opacity": 1, "x": 0, "y": 0}
    objects = [common | {"id": number, **fields} for number, fields in enumerate(objects, 1)]
    layer = common | {"id": 1, "type": "objectgroup", "draworder": "topdown", "objects": objects}
    size = {"width": 40, "height": 17, "tilewidth": 16, "tileheight": 16}
    level = {"type": "map", "version": "1.10", "orientation": "orthogonal", **size, "tilesets": [], "layers": [layer]}
    path.write_text(json.dumps(level), encoding="utf-8")
    return path


def pygbag_in_a_checkout(checkout, cdn):
    """Runs `pygbag --build .` in a copy of this checkout that has been worked in, and returns its output folder."""
    shutil.copytree(shipped(), checkout, ignore=shutil.ignore_patterns(".*", "build", "dist", "venv", "env"))
    for litter in (".venv/lib/python3.11/site-packages/a/b/c/d.py", ".venv-test/bin/python", ".hypothesis/examples/a"):
        (checkout / litter).parent.mkdir(parents=True)
        (checkout / litter).write_text("", encoding="utf-8")
    # An empty PATH hides ffmpeg, pngquant and black, which pygbag would run over every file.
    script = "import os; os.environ['PATH'] = ''; from pygbag.app import main; main()"
    command = [sys.executable, "-X", "utf8", "-c", script, "--build", "--cdn", cdn, "."]
    subprocess.run(command, cwd=checkout, check=True, capture_output=True, timeout=300)
    return checkout / "build" / "web"
