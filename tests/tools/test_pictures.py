import pytest
from PIL import Image

from platformer.errors import InputError
from platformer.lamplighter import WICKHILL
from platformer.tools import pictures
from platformer.tools.things_picture import LABELS
from tests.shipped import CAMPAIGN, reads_the_campaign

pytestmark = reads_the_campaign


@pytest.fixture(autouse=True)
def campaign_as_already_read(monkeypatch):
    monkeypatch.setattr("platformer.tools.project.campaign", lambda: CAMPAIGN)


def test_itch_gets_a_cover_of_its_size_and_a_screenshot_of_each_district(tmp_path):
    assert pictures.main(["--itch", str(tmp_path / "new folder")]) == 0
    sizes = {}
    for path in (tmp_path / "new folder").iterdir():
        with Image.open(path) as image:
            sizes[path.stem] = image.size
    districts = {entry.district for entry in CAMPAIGN.entries}
    assert sizes == {"cover": (630, 500)} | {f"screenshot-{district}": (1920, 1080) for district in districts}


def test_the_readme_gets_a_gif_of_every_clip(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "MOVES", ["wall-climb"])
    assert pictures.main(["--out", str(tmp_path)]) == 0
    with Image.open(tmp_path / "move-wall-climb.gif") as gif:
        assert gif.size == (256, 128) and gif.n_frames > 30
    with Image.open(tmp_path / "play.gif") as gif:
        assert gif.n_frames == sum(frames for _, frames in pictures.CLIPS)
    districts = {entry.district for entry in CAMPAIGN.entries}
    assert {path.stem for path in tmp_path.glob("*.png")} == {*districts, "level-things"}


def test_the_picture_of_things_names_every_class():
    assert set(WICKHILL.vocabulary) <= set(LABELS)


def test_a_moment_past_the_end_of_its_route_is_refused():
    with pytest.raises(InputError, match="the route ends before"):
        pictures.film_at(CAMPAIGN, pictures.Moment("first-light", 99, 0))


def test_a_folder_that_cannot_be_made_is_one_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert pictures.main(["--itch", str(tmp_path / "file")]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_an_edited_picture_is_not_replaced(tmp_path, capsys):
    Image.new("RGB", (630, 500)).save(tmp_path / "cover.png")
    assert pictures.main(["--itch", str(tmp_path)]) == 2
    assert "cover.png" in capsys.readouterr().err and len(list(tmp_path.iterdir())) == 1
