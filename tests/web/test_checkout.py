"""A plain `pygbag .` in a checkout. tests/browser/test_pygbag.py plays what it packs."""

import os
import subprocess
import sys

from platformer.paths import shipped
from platformer.tools.web import checkout, settings
from platformer.tools.web.browser_imports import pygbag_stdlib
from platformer.tools.web.checkout import checkout_files
from platformer.tools.web.files import unzip, write_folder
from tests.web.helpers import pygbag_in_a_checkout

# Reads a level and its route as main.py does there, and lists what our own modules import on the way.
READ_A_LEVEL = """
import builtins, sys
real_import = builtins.__import__
def noting_import(name, scope=None, *rest, **named):
    if scope and scope["__name__"].startswith("platformer"):
        print(name)
    return real_import(name, scope, *rest, **named)
builtins.__import__ = noting_import
import platformer
assert platformer.__file__.startswith(sys.argv[1])
from platformer.tools.library import campaign
catalogue = campaign()
for entry in catalogue.entries[0], catalogue.entries[-1]:  # A map and a draft.
    catalogue.load_level(entry.name), catalogue.load_route(entry.name)
from platformer.draft.kit import districts
assert set(districts()) == {entry.district for entry in catalogue.entries}
"""


def test_the_generated_page_and_icon_are_current():
    for name, content in checkout_files().items():
        assert shipped(name).read_bytes() == content, "run `python -m platformer.tools.web.checkout`"


def test_an_icon_of_ones_own_is_not_written_over(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(checkout, "shipped", tmp_path.joinpath)
    assert checkout.main() == checkout.main() == 0
    write_folder(tmp_path, {"favicon.png": b"mine"})
    assert checkout.main() == 2 and "favicon.png" in capsys.readouterr().err
    assert (tmp_path / "favicon.png").read_bytes() == b"mine"


def test_it_packs_the_game_alone_and_that_reads_its_levels_with_the_browsers_modules(tmp_path):
    built = pygbag_in_a_checkout(tmp_path / "wickhill", settings.pygbag_cdn())
    archive = unzip((built / "wickhill.apk").read_bytes())
    assert {name.split("/")[1] for name in archive} == {"platformer", "assets"}
    assert "assets/platformer/__main__.py" in archive
    assert b"window.wickhill" in (built / "index.html").read_bytes()

    write_folder(tmp_path / "unpacked", archive)
    game = (tmp_path / "unpacked/assets").resolve()
    command = [sys.executable, "-c", READ_A_LEVEL, game]
    done = subprocess.run(command, cwd=game, env=os.environ | {"PYTHONPATH": str(game)}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert {name for name in done.stdout.split() if not name.startswith(("platformer", "pygame"))} <= pygbag_stdlib()
