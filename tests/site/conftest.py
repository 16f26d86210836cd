from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import viewport, watched
from tests.site.folders import build, write_own_folder
from tests.support.board import GAME, Board
from tests.support.file_host import FileHost


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The one real build, with an author's notebooks. It needs npm, and so is for `full` tests."""
    folder = tmp_path_factory.mktemp("site")
    return build(write_own_folder(folder / "我的 教材"), folder / "out")


@pytest.fixture
def host(built):
    with FileHost(built) as running:
        yield running


@pytest.fixture
def visit(host, chromium):
    """As for the pages under Voilà, and with their addresses too."""
    held, faults = ExitStack(), []

    def open_page(path=GAME, *, size="laptop", script="", **options):
        options = {"viewport": viewport(size), "reduced_motion": "reduce", **options}
        context = held.enter_context(chromium.new_context(has_touch=True, **options))
        context.set_default_timeout(60_000)
        context.add_init_script(script)
        held.enter_context(watched(context, host.url, faults))
        page = context.new_page()
        page.goto(host.url + path.removeprefix("voila/render/").replace(".ipynb", ".html"))
        return Board(page).ready() if ".ipynb" in path else Board(page)

    expect.set_options(timeout=60_000)
    with held:
        yield open_page
    expect.set_options(timeout=15_000)
    assert faults == []
