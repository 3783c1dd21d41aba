"""The laws of the long run, over scenes and buttons from hypothesis. Not shrunk: a scene is a single seed."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from platformer import RIGHT, Shape, Tuning
from platformer.collision import collider, crates
from platformer.tools.soak.laws import Fault, check_laws
from platformer.tools.soak.scenes import Scene, random_scene
from platformer.tools.soak.twins import check_copy, check_distant, check_mirrored

quick = settings(
    phases=[Phase.generate],
    max_examples=20,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=HealthCheck,
)


@st.composite
def scenes(draw):
    scene = random_scene(Random(draw(st.integers(0, 2**32))), 120)
    steps = draw(st.lists(st.tuples(st.integers(0, 63), st.integers(1, 20)), max_size=12))
    return replace(scene, buttons=scene.buttons + tuple(held for held, ticks in steps for _ in range(ticks)))


@pytest.mark.parametrize("check", [check_copy, check_mirrored, check_distant])
@quick
@given(scene=scenes())
def test_it_holds_in_random_scenes(check, scene):
    check(scene, check_laws(scene))


@pytest.mark.parametrize("sides", [("left",), ("top", "bottom", "left", "right")])
def test_the_laws_notice_an_engine_that_ignores_walls(monkeypatch, sides):
    monkeypatch.setattr(collider, "sweep", lambda *_: None)
    scene = Scene((Shape.box(20, -99, 16, 999, sides=sides),), (), 999, (0, 0), Tuning(), (RIGHT,) * 30)
    with pytest.raises(Fault, match=r"crossed|inside"):
        check_laws(scene)


def test_the_laws_notice_a_crate_that_ignores_the_floor(monkeypatch):
    monkeypatch.setattr(crates, "shift", lambda body, dx, dy: setattr(body, "y", body.y + dy))
    scene = Scene(
        (Shape.box(-99, 0, 200, 16),), (), 999, (0, 0), Tuning(), (0,) * 30, crates=(Shape.box(40, -40, 8, 8),)
    )
    with pytest.raises(Fault, match=r"crate 0.*(crossed|inside)"):
        check_laws(scene)
