import pytest

from platformer.cli.main import main

GOOD = "district: meadows\ntitle: Café\n---\n...\n.P.\n###\n"


def run(tmp_path, content, out="level.tmx"):
    (tmp_path / "draft.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
    return main(["sketch", str(tmp_path / "draft.txt"), str(tmp_path / out)])


@pytest.mark.parametrize(
    ("lines", "place", "words"),
    [
        ("district: medows|---|P", (1, 11), "did you mean `meadows`?"),
        ("title: A|---|P", (1, 1), "needs a line such as `district: meadows`"),
        ("district: mills|titel: A|---|P", (2, 1), "did you mean `title`?"),
        ("district: mills|district: market|---|P", (2, 1), "given twice"),
        ("district: mills|.P.|###", (2, 1), "three dashes"),
        ("district: mills|---", (3, 1), "no picture"),
        ("district: mills|---|...|###", (3, 1), "no spawn"),
        ("district: mills|---|P..|..P", (4, 3), "second spawn"),
        ("district: mills|---|P.q", (3, 3), "add a line such as `q: sign Hello`"),
        ("district: mills|---|P\t.", (3, 2), r"'\t' has no meaning"),
        ("district: mills|---|P<<<|####", (3, 4), "takes two < side by side"),
        ("district: mills|---|P(|##", (3, 2), "takes two ( one over the other"),
        ("district: mills|---|.#|P{|#.", (4, 2), "cannot be a ceiling"),
        ("district: mills|H: moth|---|P", (2, 1), "cannot be given a meaning"),
        ("district: mills|a: lantren|---|Pa", (2, 1), "did you mean `lantern`?"),
        ("district: mills|a: sign|---|Pa", (2, 8), "needs its text"),
        ("district: mills|a: goose phase=0 sped=4|---|Pa", (2, 18), "did you mean `speed`?"),
        ("district: mills|a: goose speed=fast|---|Pa", (2, 10), "like speed=40"),
        ("district: mills|a: goose speed=nan|---|Pa", (2, 10), "speed must be from 1 to 1000"),
        ("district: mills|a: mover speed=9|---|Pa", (2, 10), "needs a path"),
        ("district: mills|a: mover path=0,0|---|Pa", (2, 10), "two different points"),
        ("district: mills|a: mover path=1,0 loop=yes|---|Pa", (2, 19), "like loop=false"),
        ("district: mills|title: a\x07b|---|P", (2, 9), "is a control character"),
        ("district: mills|1: sign \x00|---|P1", (2, 9), "is a control character"),
        ("district: mills|---|P\x1b", (3, 2), r"'\x1b' has no meaning"),
        ("district: ../x|---|P", (1, 11), "there is no district"),
        ("district: mills|tuning.ledge_grap: true|---|P", (2, 1), "did you mean `ledge_grab`?"),
        ("district: mills|ledge_grab: true|---|P", (2, 1), "write tuning.ledge_grab"),
        ("district: mills|tuning.dash: no|---|P", (2, 14), "like tuning.dash: true"),
        ("district: mills|tuning.dash: false|tuning.dash_directions: 5|---|P", (3, 1), "must be 2 or 8"),
        ("district: mills|at 2,0: moth|---|P.", (2, 1), "whose last cell is 1,0"),
        ("district: mills|at 1.5,0: moth|---|P..", (2, 1), "in whole columns and rows"),
        ("district: mills|at 1,0: ice|---|P.", (2, 1), "draw it in the picture"),
        ("district: mills|at 1,0: spawn|---|P.", (2, 14), "second spawn"),
        ("district: mills|i: ice grip=0|---|Pi", (2, 8), "grip must be from"),
        ("district: mills|at 1,0: water deep=1|---|P.", (2, 15), "it has none"),
        ("district: mills|a: prop windmil|---|Pa", (2, 9), "did you mean `windmill`?"),
    ],
)
def test_a_mistake_is_one_line_with_its_place_and_cure(tmp_path, capsys, lines, place, words):
    assert run(tmp_path, lines.replace("|", "\n")) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert f"draft.txt, line {place[0]}, column {place[1]}: " in message
    assert words in message
    assert not (tmp_path / "level.tmx").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_draft_saved_on_windows_gives_the_same_map(tmp_path, encoding):
    assert run(tmp_path, GOOD, "clean.tmx") == 0
    assert run(tmp_path, GOOD.replace("\n", " \r\n").encode(encoding)) == 0
    assert (tmp_path / "level.tmx").read_bytes() == (tmp_path / "clean.tmx").read_bytes()


def test_a_draft_that_is_missing_or_not_text_is_named(tmp_path, capsys):
    assert run(tmp_path, GOOD.encode("latin-1")) == 2
    assert "draft.txt is not UTF-8" in capsys.readouterr().err
    assert main(["sketch", str(tmp_path / "nothing.txt"), str(tmp_path / "level.tmx")]) == 2
    assert "nothing.txt cannot be read" in capsys.readouterr().err


def test_a_draft_is_never_overwritten(tmp_path, capsys):
    assert run(tmp_path, GOOD + "\n", "draft.txt") == 2
    assert "is there already" in capsys.readouterr().err
    assert (tmp_path / "draft.txt").read_text(encoding="utf-8") == GOOD + "\n"
