import pytest
from playwright.sync_api import expect

from chalkdeck.classroom.store.database import Database
from tests.support.board import GAME, SIZES, Board
from tests.support.games import saved
from tests.support.server import Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), warm=1) as running:
        yield running


@pytest.fixture
def visit(server, chromium):
    """Opens a page. Afterwards, no script may have failed and nothing may have left the machine."""
    contexts, faults = [], []

    def open_page(
        path=GAME, *, size="laptop", at=None, match=None, script="", own_clock=False, **options
    ):
        base = at or server.url
        width, height = SIZES[size]
        if match:
            stored = [{"name": "chalkdeck:arithmetic:", "value": saved(match)}]
            options["storage_state"] = {
                "origins": [{"origin": base.rstrip("/"), "localStorage": stored}]
            }
        context = chromium.new_context(
            viewport={"width": width, "height": height},
            has_touch=True,
            **{"reduced_motion": "reduce", **options},
        )
        contexts.append(context)
        context.set_default_timeout(20_000)
        context.add_init_script(script)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on(
            "request", lambda r: r.url.startswith((base, "blob:", "data:")) or faults.append(r.url)
        )
        if own_clock:
            context.clock.install()
        page = context.new_page()
        page.goto(base + path)
        return Board(page).ready() if ".ipynb" in path else Board(page)

    yield open_page
    for context in contexts:
        for page in context.pages:
            page.goto("about:blank")  # lets the page end its kernel
        context.close()
    assert faults == []


@pytest.fixture
def room(tmp_path):
    with Server(tmp_path, classroom=True) as server:
        server.db = Database(tmp_path / "classes.sqlite")
        yield server
        server.db.close()
