import json
import sys
from pathlib import Path

import pytest

from platformer.tools.web.files import write_folder
from tests.web.helpers import wickhill


@pytest.fixture(autouse=True)
def butler(tmp_path, monkeypatch):
    """The stand-in, alone on the PATH so that a real butler can never run."""
    command = f'"{sys.executable}" "{Path(__file__).with_name("butler_stand_in.py")}"'
    name, script = (
        ("butler.cmd", f"@{command} %*") if sys.platform == "win32" else ("butler", f'#!/bin/sh\n{command} "$@"')
    )
    write_folder(tmp_path / "bin", {name: script.encode()})
    (tmp_path / "bin" / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("BUTLER_API_KEY", "right-key")
    return tmp_path / "bin" / name


@pytest.fixture
def publish(level, runtime_dir, monkeypatch):
    monkeypatch.setenv("WICKHILL_RUNTIME_DIR", str(runtime_dir))
    return lambda project, *words: wickhill("publish", project, level, *words)


def pushed():
    return json.loads(Path("pushed.json").read_text(encoding="utf-8"))


def test_it_pushes_a_bundled_site_without_the_users_files_or_showing_the_key(publish, capfd):
    out = Path("my site; $(x)")
    write_folder(out, {"diary.txt": b"mine"})
    assert publish("ada/lamps", "--out", out, "--userversion", "1.2 beta") == 0
    record, said = pushed(), "".join(capfd.readouterr())
    assert (record["target"], record["userversion"], record["dry_run"]) == ("ada/lamps:html5", "1.2 beta", False)
    assert {"index.html", "offline.js"} <= set(record["files"]) and "diary.txt" not in record["files"]
    assert "Pushing with ***" in said and "right-key" not in said + str(record["words"])


def test_a_dry_run_needs_no_key_and_may_name_a_channel(publish, monkeypatch, capfd):
    monkeypatch.delenv("BUTLER_API_KEY")
    assert publish("ada/lamps:beta", "--dry-run") == 0
    assert (pushed()["target"], pushed()["dry_run"]) == ("ada/lamps:beta", True)
    assert "Pushed to" not in capfd.readouterr().out


def test_a_failed_push_fails_without_showing_the_key(publish, monkeypatch, capfd):
    monkeypatch.setenv("BUTLER_API_KEY", "wrong-key")
    assert publish("ada/lamps") == 2
    said = "".join(capfd.readouterr())
    assert "invalid key" in said and "butler login" in said and "wrong-key" not in said


def test_without_butler_it_leaves_a_zip_to_upload_by_hand(publish, butler, capfd):
    butler.unlink()
    assert publish("ada/lamps") == 2
    error = capfd.readouterr().err
    assert "itch.io/docs/butler" in error and f"upload {Path('build/site.zip').resolve()} by hand" in error
    assert Path("build/site.zip").is_file()


@pytest.mark.parametrize("project", ["lamps", "ada/lamps; ls", "ada/lamps/2", "ada/lamps:", "ada/-x", "a/b\n"])
def test_a_project_that_is_not_user_and_game_is_refused_before_building(publish, project, capfd):
    assert publish(project) == 2
    assert "is not USER/GAME" in capfd.readouterr().err and not Path("build").exists()
