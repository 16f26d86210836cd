import json
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from chalkdeck.classroom.store.database import Database
from tests.support.board import GAME, SIZES, Board
from tests.support.games import saved
from tests.support.hosted import free_ports
from tests.support.profiles import Profiles
from tests.support.server import Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), warm=1) as running:
        yield running


def viewport(size):
    return dict(zip(("width", "height"), SIZES[size], strict=True))


@pytest.fixture(scope="session")
def profiles(chromium, server):
    return Profiles(chromium, f"{server.url}rules/care", viewport("laptop"))


@contextmanager
def watched(context, base, faults):
    def failed(error):
        faults.append(error.error.stack)

    def asked(request):
        if not request.url.startswith((base, "blob:", "data:")):
            faults.append(request.url)

    before = context.pages
    context.on("weberror", failed)
    context.on("request", asked)
    yield
    for page in context.pages:
        if page not in before:
            page.goto("about:blank")  # lets the page end its kernel
    context.remove_listener("weberror", failed)
    context.remove_listener("request", asked)


@pytest.fixture
def visit(server, profiles):
    """Opens a page. Afterwards, no script may have failed and nothing may have left the machine.

    With its `own_clock` or any of Playwright's `options`, it gets a profile that was never used.
    """
    held, faults = ExitStack(), []

    def open_page(
        path=GAME, *, size="laptop", at=None, match=None, script="", own_clock=False, **options
    ):
        base = at or server.url
        origin = "/".join(base.split("/")[:3])
        profile = profiles.new(**options) if options or own_clock else profiles.wiped(origin)
        context = held.enter_context(profile)
        context.set_default_timeout(20_000)
        if match:
            stored = json.dumps(saved(match))
            script += f"\nif (location.host) localStorage['chalkdeck:arithmetic:'] ??= {stored};"
        if script:
            held.enter_context(context.add_init_script(script))
        if own_clock:
            context.clock.install()
        held.enter_context(watched(context, base, faults))
        page = context.new_page()
        page.set_viewport_size(viewport(size))
        page.goto(base + path)
        return Board(page).ready() if ".ipynb" in path else Board(page)

    with held:
        yield open_page
    assert faults == []


@pytest.fixture(scope="session")
def room_port():
    """The same for each test's room, since a browser knows its scripts by their address."""
    return free_ports(1)[0]


@pytest.fixture
def room(tmp_path, room_port):
    with Server(tmp_path, room_port, classroom=True) as server:
        server.db = Database(tmp_path / "classes.sqlite")
        yield server
        server.db.close()
