"""The campaign, read once for all the tests that only look at it or play it. Reading takes several seconds."""

import io
from contextlib import redirect_stderr
from dataclasses import replace

import pytest

from platformer.tools.library import campaign

reads_the_campaign = pytest.mark.xdist_group("campaign")
"""For a test that loads most of its levels. All such tests go to one worker, so that only one has to read them."""

_catalogue = campaign()


def _load_without_warnings(name):
    with redirect_stderr(io.StringIO()) as warnings:
        level = _catalogue.load_level(name)
    assert not warnings.getvalue()
    return level


CAMPAIGN = replace(_catalogue, load_level=_load_without_warnings)
