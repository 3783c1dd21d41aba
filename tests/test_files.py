"""One module writes files, and it loses none."""

import ast
import errno
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import platformer
from platformer.errors import InputError
from platformer.files import PICTURE, REPLAY, check_output, is_sealed, sealed, sealed_json, write_file, write_files
from platformer.tools.scratch import scratch_folder

PACKAGE = Path(platformer.__file__).parent
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs permissions and signals")


def writes(source):
    saves_itself = re.search(r"\b(PIL|pygame)\b", source)  # A painter's own `save` is checked where it is defined.
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        name, arguments = ast.unparse(call.func), [ast.unparse(argument) for argument in call.args + call.keywords]
        has_write_mode = any(re.fullmatch(r"(mode=)?'([wax]|r\+)[bt+]*'", argument) for argument in arguments)
        if re.search(r"\.write_(text|bytes)$|^shutil\.(copy|move)|mkstemp$|NamedTemporaryFile$", name) or (
            "buffer" not in " ".join(arguments)
            and (
                (re.search(r"(open|File)$", name) and has_write_mode)
                or (
                    saves_itself
                    and name.endswith(".save")
                    and re.search(r"path|folder|\.png|file", " ".join(arguments))
                )
            )
        ):
            yield f"line {call.lineno}: {name}"


def test_no_other_module_writes_files():
    others = (path for path in PACKAGE.rglob("*.py") if path != PACKAGE / "files.py")
    assert [f"{path.relative_to(PACKAGE)}, {call}" for path in others for call in writes(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    "line", ["p.write_text('')", "p.open('xb')", "open(p, mode='w')", "pygame.image.save(s, path)"]
)
def test_a_write_would_be_caught(line):
    assert list(writes(line))


def test_a_full_disk_changes_no_file_and_is_told_by_name(tmp_path, monkeypatch):
    files = {tmp_path / "a": "old", tmp_path / "b": "old"}
    write_files(files)
    syncs = []

    def full_at_the_second(handle):
        syncs.append(handle)
        if len(syncs) == 2:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_at_the_second)
    with pytest.raises(OSError, match="No space") as failure:
        write_files(dict.fromkeys(files, "new"), durable=True)
    assert failure.value.filename == str(tmp_path / "b")
    assert {path: path.read_text() for path in tmp_path.iterdir()} == files


@posix
def test_permissions_and_links_are_kept(tmp_path):
    write_file(tmp_path / "real", "old")
    (tmp_path / "real").chmod(0o640)
    (tmp_path / "link").symlink_to("real")
    write_file(tmp_path / "link", "new")
    assert ((tmp_path / "real").read_text(), (tmp_path / "real").stat().st_mode & 0o777) == ("new", 0o640)


@posix
def test_what_a_killed_writer_left_is_cleared_and_a_live_ones_is_not(tmp_path, monkeypatch):
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as ended:
        pass
    for process in (ended.pid, os.getppid()):
        (tmp_path / f".wickhill-{process}-0.partial").touch()
        (tmp_path / f"wickhill-scratch-{process}-abc").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with scratch_folder():
        write_file(tmp_path / "a", "")
    assert sorted(str(os.getppid()) in path.name for path in tmp_path.iterdir()) == [False, True, True]


@pytest.mark.parametrize(
    ("name", "kind", "complaint"),
    [
        ("map.tmj", REPLAY, "is not a replay"),
        ("tiles.png", PICTURE, "is not a picture as this command wrote it"),
        ("new.txt", PICTURE, "end the name with .png"),
        ("map.tmj/inside", REPLAY, "cannot be written"),
        (".", REPLAY, "It is a folder"),
        ("locked", None, "read-only"),
    ],
)
def test_an_output_is_refused_by_name(tmp_path, name, kind, complaint):
    write_files({tmp_path / "map.tmj": '{"type": "map"}', tmp_path / "tiles.png": b"\x89PNG", tmp_path / "locked": "a"})
    (tmp_path / "locked").chmod(0o444)
    with pytest.raises(InputError, match=complaint) as refusal:
        check_output(tmp_path / name, kind)
    assert str(tmp_path / name) in str(refusal.value)


def test_a_check_leaves_nothing(tmp_path):
    check_output(tmp_path / "new" / "folder" / "a.replay", REPLAY)
    assert not list(tmp_path.iterdir())


def test_a_seal_shows_an_edit_but_not_other_line_ends():
    text = sealed(b"<map>\n</map>\n")
    assert is_sealed(text) and is_sealed(text.replace(b"\n", b"\r\n"))
    assert not is_sealed(text.replace(b"<map>", b"<map >")) and not is_sealed(b"<map/>")


def test_a_saved_route_is_replaced_only_while_nobody_has_edited_it(tmp_path):
    path = tmp_path / "lane.replay"
    text = sealed_json('{"format": 1, "buttons": "right:60", "digest": "00"}')
    path.write_text(text, newline="\r\n")
    check_output(path, REPLAY)
    path.write_text(text.replace("right:60", "right:59"))
    with pytest.raises(InputError, match="as this command wrote it"):
        check_output(path, REPLAY)
