import asyncio
import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import platformdirs.windows
import pygame
import pytest

from platformer.app.desktop.clipboard import Clipboard
from platformer.app.desktop.files import FolderStorage, ReplayFolder, data_folder
from platformer.app.desktop.pads import Pads
from platformer.app.desktop.window import DesktopHost, fitted
from platformer.app.input import gamepad
from platformer.cli import main as cli
from platformer.game.progress import Record
from platformer.game.replay import Replay
from platformer.game.saves import Saves
from platformer.lamplighter import WICKHILL
from platformer.paths import shipped
from tests.app.helpers import street, streets


@pytest.mark.parametrize(
    ("window", "picture"),
    [
        ((1920, 1080), (0, 0, 1920, 1080)),
        ((2560, 1440), (80, 45, 2400, 1350)),
        ((1000, 2000), (20, 730, 960, 540)),
        ((240, 400), (0, 132, 240, 135)),
    ],
)
def test_the_picture_is_centred_at_a_whole_scale_where_one_fits(window, picture):
    assert fitted((480, 270), *window) == picture


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_the_browser():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    environment["XDG_RUNTIME_DIR"] = environment["WICKHILL_HOME"]  # Or Wayland finds its usual socket.
    done = subprocess.run([sys.executable, shipped("main.py")], env=environment, capture_output=True, timeout=60)
    assert done.returncode == 2 and b"wickhill web" in done.stderr and b"Traceback" not in done.stderr


@pytest.mark.parametrize("words", [[], ["first-light"], [str(shipped("assets", "levels", "first-light.tmx"))]])
def test_play_runs_in_the_driver_that_was_asked_for_until_it_is_closed(words, monkeypatch):
    frames = []

    async def next_frame(host):
        frames.append(pygame.transform.average_color(host.screen)[:3])
        pygame.event.post(pygame.Event(pygame.QUIT))
        await asyncio.sleep(0)

    monkeypatch.setattr(DesktopHost, "next_frame", next_frame)
    assert cli.main(["play", *words]) == 0
    assert frames[0] != (0, 0, 0)


def test_play_refuses_a_level_that_is_not_there(capsys):
    assert cli.main(["play", "first-lihgt"]) == 2
    assert "first-light" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for the others")
def test_each_system_keeps_its_data_folder_unless_one_is_chosen(monkeypatch):
    assert data_folder() == Path(os.environ["WICKHILL_HOME"])
    monkeypatch.delenv("WICKHILL_HOME")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert data_folder() == Path.home() / ".local/share/wickhill"
    monkeypatch.setenv("XDG_DATA_HOME", "/elsewhere")
    assert data_folder() == Path("/elsewhere/wickhill")
    monkeypatch.setattr(sys, "platform", "darwin")
    assert data_folder() == Path.home() / "Library/Application Support/Wickhill"
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(platformdirs, "PlatformDirs", platformdirs.windows.Windows)
    monkeypatch.setattr(platformdirs.windows, "get_win_folder", {"CSIDL_APPDATA": "/roaming"}.get)
    assert data_folder() == Path("/roaming/Wickhill")


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_write_that_is_cut_short_leaves_the_old_save(tmp_path, monkeypatch, step):
    def interrupt(*_):
        raise KeyboardInterrupt

    storage = FolderStorage(tmp_path)
    storage.store("save", b"old")
    monkeypatch.setattr(*((os, step) if step == "fsync" else (Path, step)), interrupt)
    with pytest.raises(KeyboardInterrupt):
        storage.store("save", b"new", durable=True)
    assert storage.load("save") == b"old" and len(list(tmp_path.iterdir())) == 1


def test_two_windows_that_save_in_the_same_instant_lose_nothing(tmp_path):
    def earn(window):
        saves = Saves(FolderStorage(tmp_path), streets(), told.append)
        start.wait()
        for number in range(15):
            saves.earn(f"{window}-{number}", Record(100))
            # Looked at before the next save, which would mend a loss.
            assert f"{window}-{number}" in json.loads((tmp_path / "wickhill.save.json").read_bytes())["levels"]

    start, told = threading.Barrier(2), []
    with ThreadPoolExecutor() as windows:
        list(windows.map(earn, "ab"))
    assert len(json.loads((tmp_path / "wickhill.save.json").read_bytes())["levels"]) == 30 and not told


def test_text_goes_into_a_new_file_and_comes_back_however_an_editor_saved_it(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path)
    desk = Clipboard()
    first, second = desk.write("save.txt", "SAVE-one"), desk.write("save.txt", "SAVE-two")
    assert (first.read_text(), second.name) == ("SAVE-one", "save-2.txt")
    for encoding in ("utf-8-sig", "utf-16"):
        first.write_text("SAVE-one", encoding)
        assert desk.read(str(first)) == "SAVE-one"


def test_sdl_is_told_to_number_a_nintendo_pad_by_position(monkeypatch):
    asked = []
    monkeypatch.delenv("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", raising=False)
    monkeypatch.setattr(
        pygame.joystick, "init", lambda: asked.append(os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"])
    )
    pygame.display.init()
    Pads()
    assert asked == ["0"]


def test_any_level_name_makes_a_file_of_its_own_inside_the_folder(tmp_path):
    storage, keys = FolderStorage(tmp_path / "new"), ["../up", "a/b", "a:b*?", "é" * 200, "é" * 201]
    for key in keys:
        storage.store(key, key.encode())
    assert [storage.load(key).decode() for key in keys] == keys
    assert len(list((tmp_path / "new").glob("*.json"))) == len(keys)


def test_a_replay_of_a_designers_level_points_to_its_file(tmp_path):
    run = WICKHILL.start(street())
    run.step(0)
    path = ReplayFolder(tmp_path / "replays", {"mine": tmp_path / "maps" / "mine.tmx"}).keep("mine", run, [0])
    assert Replay.loads(path.read_bytes(), "it").level == "../maps/mine.tmx"


def test_pads_are_renumbered_as_the_web_numbers_them():
    pygame.display.init()
    pads = Pads()

    def pressed(kind, **fields):
        events = pads.standardised(pygame.Event(kind, instance_id=0, **fields))
        return [(event.button, event.type == pygame.JOYBUTTONDOWN) for event in events]

    assert pressed(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_START) == [(9, True)]
    assert pressed(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_DPAD_UP) == [(gamepad.PAD_UP, True)]
    pulls = [pressed(pygame.CONTROLLERAXISMOTION, axis=5, value=value) for value in (20000, 30000, 0)]
    assert pulls == [[(gamepad.RIGHT_TRIGGER, True)], [], [(gamepad.RIGHT_TRIGGER, False)]]
    assert pressed(pygame.JOYHATMOTION, value=(1, 0)) == [(gamepad.PAD_RIGHT, True), (gamepad.PAD_UP, False)]
