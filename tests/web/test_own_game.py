"""What a build takes of an author's game."""

import io
import json
import re
from pathlib import Path

import numpy as np
import pytest
import soundfile
from PIL import Image

from platformer.tools import pictures
from platformer.tools.project import open_project
from platformer.tools.web.files import read_folder, unzip, write_folder
from platformer.tools.web.stage import stage_game
from tests.cli.helpers import edit, write_game
from tests.web.helpers import wickhill


@pytest.fixture
def script(tmp_path):
    return write_game(tmp_path / "acorn")


def own_files(script):
    project = open_project([script])
    staged = stage_game(project.catalogue(), project)
    return {name.removeprefix("own/"): content for name, content in staged.items() if name.startswith("own/")}


def test_a_site_has_nothing_of_wickhills(script):
    assert wickhill("build", "--runtime=pygbag", script, "--out", "site", "--site", "https://example.org/a?b=<c>") == 0
    site = read_folder(Path("site"))
    names = unzip(site["game.apk"])
    assert "assets/own/rules/scores.py" in names
    assert not [name for name in names if re.search("lamplighter|meadows|first-light|/assets/(art|sound)/", name)]
    page = site["index.html"].decode()
    assert "<title>Acorn</title>" in page and 'id="town-lit"' not in page and "example.org/a?b=\\u003cc>" in page


def test_only_the_files_that_the_game_names_are_packed(script):
    used = ["art/hero.json", "art/frames.png", "sfx/step1.ogg", "sfx/step2.ogg", "data/words.txt", "extra/a.bin"]
    unused = ["notes.txt", "secret.py", "art/unused.png", "sfx/jump.ogg", ".env", "venv/pyvenv.cfg", "venv/words.txt"]
    write_folder(script.parent, dict.fromkeys(used + unused, b""))
    write_folder(script.parent, {"art/hero.json": json.dumps({"meta": {"image": "frames.png"}}).encode()})
    edit(
        script, "hero = ", 'def names(n, data): return "art/hero.json", f"sfx/step{n}.ogg", data / "words.txt"\nhero = '
    )
    edit(script.with_name("wickhill.toml"), "id", 'include = ["extra/*"]\nid')
    assert own_files(script).keys() == {*used, "game.py", "rules/scores.py", "wickhill-script.json"}


@pytest.mark.parametrize("name", ["coin.wav", "coin.mp3"])
def test_sound_is_converted_to_the_same_ogg_every_time(script, name):
    soundfile.write(script.with_name(name), 0.5 * np.sin(np.arange(22050) / 8), 22050)
    edit(script, "run.remove(self)", f'run.play("{name}")')
    files = own_files(script)
    wave, rate = soundfile.read(io.BytesIO(files[f"{name}.ogg"]))
    assert name not in files and files == own_files(script)
    assert len(wave) / rate == pytest.approx(1, abs=0.1) and wave.std() == pytest.approx(0.35, abs=0.03)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("import numpy", "the browser has no `numpy`"),
        ("from statistics import mean", "the browser has no `statistics`"),
        ("from pygame import surfarray", "the browser has no `pygame.surfarray`"),
        ("from platformer.tiled import read_level", "a built game has no `platformer.tiled`"),
        ("picture = 'Art/Coin.png'", "did you mean `art/coin.png`"),
    ],
)
def test_what_would_fail_in_the_browser_stops_the_build(script, line, complaint, capsys):
    write_folder(script.parent, {"art/coin.png": b""})
    edit(script, "run.remove(self)", line)
    assert wickhill("build", "--runtime=pygbag", script) == 2
    error = capsys.readouterr().err
    assert "game.py, line 10" in error and complaint in error and not Path("build").exists()


def test_an_import_that_the_game_can_do_without_is_allowed(script):
    edit(script, "hero = ", "try:\n    import numpy\nexcept ImportError:\n    pass\nhero = ")
    assert "game.py" in own_files(script)


def test_the_page_and_the_cover_show_the_games_own_art(script):
    Image.new("RGB", (64, 36), "#00ff00").save(script.with_name("title.png"))
    Image.new("RGB", (16, 16), "#0000ff").save(script.with_name("hero.png"))
    edit(script, "Hero, Thing", "Hero, Sheet, Thing")
    edit(script, "100))", '100), idle=Sheet("hero.png")[0])')
    edit(script, "things=", 'size=(320, 180), title_picture="title.png", things=')
    assert (
        wickhill("build", "--runtime=pygbag", script, "--out", "site")
        == pictures.main([str(script), "--itch", "itch"])
        == 0
    )
    assert 'width="320" height="180"' in Path("site/index.html").read_text(encoding="utf-8")
    for name, size, colour in [
        ("site/loading.png", (320, 180), (0, 255, 0)),
        ("site/favicon.png", (64, 64), (0, 0, 255)),
        ("itch/cover.png", (630, 500), (0, 255, 0)),
    ]:
        with Image.open(name) as picture:
            assert (picture.size, picture.convert("RGB").getpixel((1, 1))) == (size, colour)


def test_letters_that_the_font_lacks_in_a_title_are_named(script, capsys):
    assert wickhill("build", "--runtime=pygbag", script, "--title", "Été 灯籠") == 0
    assert capsys.readouterr().err.endswith("for each: 灯籠\n")
