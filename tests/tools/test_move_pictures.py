import pytest

from platformer.lamplighter import WICKHILL
from platformer.tools.move_pictures import CLIPS, film_of

SHOWN = {
    "aimed-dash": {"dash", "land", "jump"},
    "crouch": {"slide", "crouch"},
    "ledge-grab": {"hang", "pull_up"},
    "wall-climb": {"wall_grab", "land"},
    "swim": {"splash", "stroke", "emerge", "land"},
    "ice-and-belts": {"carried"},
    "crate": {"push", "crate_land"},
}


@pytest.mark.parametrize("name", CLIPS)
def test_each_clip_shows_its_move(name):
    film, seen = film_of(WICKHILL, name), set()
    while film.advance():
        seen |= {*film.run.events, film.run.hero.state, "carried" if film.run.hero.box.belt else ""}
    assert seen >= SHOWN[name] and "respawn" not in seen
