"""Windows lets a server watch 512 sockets. These give a server on any system Windows' limits."""

import asyncio
import http.client
import re
import selectors
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import psutil
import pytest
from tornado.netutil import bind_sockets
from tornado.web import Application
from tornado.websocket import WebSocketHandler, websocket_connect

from chalkdeck.server import connections
from chalkdeck.server.access.entry_pages import JOIN_PATH
from chalkdeck.server.access.kernel_claims import MOST
from tests.server.client import Client
from tests.support.server import Server

TEACHERS_PAGES = 5


class CountingSelector(selectors.DefaultSelector):
    most = 0

    def select(self, timeout=None):
        self.most = max(self.most, len(self.get_map()))
        return super().select(timeout)


@pytest.mark.slow
def test_connections_past_the_limit_wait_unwatched_and_are_all_served(monkeypatch):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 2)

    async def crowd():
        (listener,) = bind_sockets(0, "127.0.0.1")
        host, port = listener.getsockname()
        server = connections.QueueingServer(Application([("/page", WebSocketHandler)]))
        server.add_socket(listener)
        pages = [await websocket_connect(f"ws://{host}:{port}/page") for _ in range(3)]
        before = len(selector.get_map())
        visitors = [http.client.HTTPConnection(host, port, timeout=60) for _ in range(20)]
        for each in visitors:
            each.request("GET", "/nowhere")
        for each in visitors:
            assert (await asyncio.to_thread(each.getresponse)).status == 404
            each.close()
        for each in pages:
            each.close()
        server.stop()
        await server.close_all_connections()
        return selector.most - before

    selector = CountingSelector()
    # In a thread, since Playwright may have a loop running in this one.
    with closing(asyncio.SelectorEventLoop(selector)) as loop, ThreadPoolExecutor() as thread:
        assert thread.submit(loop.run_until_complete, crowd()).result() == 2


def watch_list(server):
    """Linux's list of what the server's loop watches. ZeroMQ's threads have lists of their own."""
    process = psutil.Process(server.process.pid)
    (listener,) = (each.fd for each in process.net_connections() if each.status == "LISTEN")
    files = Path(f"/proc/{process.pid}/fdinfo").iterdir()
    return next(file for file in files if re.search(rf"tfd: +{listener} ", file.read_text()))


@pytest.mark.full
@pytest.mark.skipif(sys.platform != "linux", reason="it counts through /proc")
def test_a_full_classroom_whose_browsers_keep_six_connections_each_fits_windows(tmp_path):
    most, idle = connections.ON_WINDOWS
    as_on_windows = {
        "server.connections.MOST_CONNECTIONS": most,
        "server.connections.IDLE_SECONDS": idle,
        "server.access.kernel_claims.MOST_AN_ADDRESS": MOST,
    }
    with ExitStack() as stack:
        server = stack.enter_context(Server(tmp_path, classroom=True, constants=as_on_windows))
        teacher, watched = Client(server), watch_list(server)
        teacher.get(server.teacher_link())
        for visitor in [*(Client(server) for _ in range(MOST)), *[teacher] * TEACHERS_PAGES]:
            stack.enter_context(visitor.socket(visitor.open(JOIN_PATH).kernel))
        assert Client(server).get(JOIN_PATH).status == 503, "it is full"

        def fetch_and_stay(_):
            to = http.client.HTTPConnection("127.0.0.1", server.port, timeout=120)
            stack.enter_context(closing(to)).request("GET", "/rules/arithmetic")
            return to.getresponse().status

        with ThreadPoolExecutor(6 * MOST) as browsers:
            fetches = [browsers.submit(fetch_and_stay, each) for each in range(6 * MOST)]
            counts = [watched.read_text().count("tfd:")]
            while not all(each.done() for each in fetches):
                counts.append(watched.read_text().count("tfd:"))
        assert {each.result() for each in fetches} == {200}
        assert 5 * MOST < max(counts) <= 512
