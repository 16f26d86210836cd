import gzip
import http.client
import re
import socket

import nbformat
import psutil
import pytest

from chalkdeck.pages.lessons import LESSONS
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("launcher")) as running:
        yield running


def get(server, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request(
        "GET", path, headers={name.replace("_", "-"): text for name, text in headers.items()}
    )
    reply = connection.getresponse()
    body = reply.read()
    connection.close()
    return reply, body


def test_it_listens_on_loopback_only(server):
    process = psutil.Process(server.process.pid)  # on Windows, its child is the real one
    connections = [each for it in (process, *process.children()) for each in it.net_connections()]
    assert {each.laddr.ip for each in connections if each.status == "LISTEN"} == {"127.0.0.1"}


def test_scripts_are_compressed_and_kept_by_the_browser(server):
    page = get(server, "/voila/render/explain.ipynb")[1].decode()
    scripts = re.findall(r'(?:async src|as="script" href)="(/.+?)"', page.replace("/./", "/"))
    assert len(scripts) > 3
    for script in scripts:
        reply, body = get(server, script, Accept_Encoding="gzip")
        assert "immutable" in reply.headers["Cache-Control"]
        assert gzip.decompress(body) == get(server, script)[1]
        assert len(body) < len(gzip.decompress(body))


def test_the_classroom_is_on_the_home_page_but_is_not_among_its_lessons(server):
    home = get(server, "/")[1].decode()
    assert home.count("classroom.ipynb") == 1
    assert "join" not in re.findall(r'data-lesson="(.+?)"', home)


@pytest.mark.parametrize(
    "path", ["/nowhere", "/voila/render/nothing.ipynb", "/voila/tree", "/voila/render/x.txt"]
)
def test_a_missing_page_is_ours_and_in_the_browsers_language(server, path):
    reply, body = get(server, path, Accept_Language="zh-TW,zh;q=0.9")
    if reply.status == 302:
        reply, body = get(server, reply.headers["Location"], Accept_Language="zh-TW")
    assert reply.status == (403 if path.endswith(".txt") else 404)  # Voilà serves media only
    assert "找不到這個頁面" in body.decode()


def test_the_rules_page_marks_our_rulings_and_credits_the_game(server):
    page = get(server, "/rules/arithmetic?lang=en")[1].decode()
    assert "<strong>Chalkdeck ruling" in page
    assert "算術遊戲：四則運算" in page


@pytest.mark.slow
def test_a_busy_port_is_passed_over_and_said(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = taken.getsockname()[1]
        with Server(tmp_path, busy) as server:
            assert server.port > busy
            assert f"Port {busy} is busy, so port {server.port} is used" in server.output
            assert get(server, "/")[0].status == 200


@pytest.mark.parametrize("path", sorted(LESSONS.glob("*.ipynb")), ids=lambda path: path.name)
def test_notebooks_are_valid_and_hold_no_outputs(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") for cell in notebook.cells)


@pytest.mark.parametrize(
    ("path", "leads_to"),
    [
        ("/", None),
        ("/share?lesson=01-adding", "/voila/render/share.ipynb?lesson=01-adding"),
        ("/rules/arithmetic", None),
        ("/rules/care", None),
        ("/open?lesson=1&lang=ja", "/voila/render/01-adding.ipynb?lang=ja"),
        ("/open?code=c3ckc2&lang=en", "/voila/render/play-care.ipynb?lang=en&code=C3C-KC2"),
        ("/open?code=W40Q-XZ36&lang=en", "/voila/render/practice.ipynb?lang=en&code=W40Q-XZ36"),
    ],
)
def test_released_addresses_answer(server, path, leads_to):
    reply, _ = get(server, path)
    assert (reply.status, reply.headers["Location"]) == (302 if leads_to else 200, leads_to)
