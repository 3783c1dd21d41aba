import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from platformer.tools.library import campaign
from platformer.tools.project import open_project
from platformer.tools.web.bytecode import NODE
from platformer.tools.web.runtime import local_runtime
from platformer.tools.web.site import build_site
from tests.browser.helpers import Visit, find_chromium, launch
from tests.web.helpers import write_level


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)
            item.add_marker(pytest.mark.xdist_group("browser"))  # One at a time: they play in real time.


def cannot_run(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def runtime():
    return local_runtime() or cannot_run("no browser runtime: run `wickhill build` once, or set WICKHILL_RUNTIME_DIR")


@pytest.fixture(scope="package")
def browser(runtime):
    if not find_chromium():
        cannot_run("no Chromium: put it on the PATH, or set WICKHILL_CHROMIUM")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def site(runtime):
    """The campaign."""
    return build_site(campaign(), runtime)


@pytest.fixture(scope="session")
def street_catalogue(tmp_path_factory):
    """A designer's game of one flat level, `street`, under a title that tries to be HTML."""
    return open_project([write_level(tmp_path_factory.mktemp("levels") / "street.tmj")]).catalogue(
        title='<img src="x"> & Été'
    )


@pytest.fixture(scope="session")
def street(street_catalogue, runtime):
    return build_site(street_catalogue, runtime)


@pytest.fixture
def visit(browser):
    """Opens a Visit that ends with the test."""
    with ExitStack() as visits:
        yield lambda *arguments, **device: visits.enter_context(Visit(browser, *arguments, **device))


@pytest.fixture
def node():
    return shutil.which(NODE) or cannot_run("no Node.js, which compiles the site's bytecode")
