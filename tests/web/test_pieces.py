"""Which files follow the title, and what waits for each."""

from platformer.game import deliveries
from platformer.tools.project import open_project
from platformer.tools.web.pieces import later_pieces
from platformer.tools.web.stage import stage_game
from tests.cli.helpers import edit, write_game


def awaited_by_need(*words):
    project = open_project(list(words))
    catalogue, found = project.catalogue(), {}
    for piece in later_pieces(catalogue, stage_game(catalogue, project), project.code):
        for need in piece.needs:
            found.setdefault(need, set()).update(piece.names)
    return found


def test_a_level_waits_for_its_own_district_and_the_first_for_nothing():
    awaited = awaited_by_need("first-light", "sack-drop")
    assert deliveries.level("first-light") not in awaited
    art = {name for name in awaited[deliveries.level("sack-drop")] if not name.startswith("assets/compiled/1.")}
    assert {"assets/tilesets/mills.png", "assets/art/backdrops/mills/sky.png"} <= art <= awaited[deliveries.WORKSHOP]
    assert all("mills" in name for name in art)
    assert awaited[deliveries.tune("sound/music/mills.ogg")] == {"assets/sound/music/mills.ogg"}


def test_an_authors_music_follows_and_the_rest_of_their_files_do_not(tmp_path):
    script = write_game(tmp_path / "acorn")
    script.with_name("tune.ogg").write_bytes(b"")
    edit(script, "hero=hero", 'hero=hero, music="tune.ogg"')
    awaited = awaited_by_need(script)
    assert awaited[deliveries.tune("tune.ogg")] == {"own/tune.ogg"}
    assert {name for names in awaited.values() for name in names if name.startswith("own/")} == {"own/tune.ogg"}
