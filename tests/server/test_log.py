"""Whatever a pupil sends or a file holds, the terminal and the log get short, clean excerpts."""

import json
import logging
import re
from uuid import uuid4

import pytest
from tornado.iostream import StreamClosedError
from tornado.websocket import WebSocketClosedError
from websockets.exceptions import ConnectionClosedError

from chalkdeck.core import log
from chalkdeck.server.access.entry_pages import JOIN_PATH
from chalkdeck.server.voila_app import DROPPED
from tests.server.client import Client
from tests.support.notebooks import write_notebook
from tests.support.server import Server

ESCAPES = "\x1b]0;title\x07\x1b[2J\x9b1m\r\u202e\n2030-01-01 ERROR forged"
HUGE = ESCAPES + "x" * 1_000_000


@pytest.fixture
def server(tmp_path):
    own = tmp_path / "own\x1b[2J"
    write_notebook(own / "fails.ipynb", f"# {ESCAPES}", f"raise ValueError({ESCAPES!r} * 9999)")
    with Server(tmp_path, classroom=True, folder=own) as running:
        yield running


def message(kind, content, **metadata):
    header = {"msg_id": uuid4().hex, "msg_type": kind, "session": "s", "version": "5.2"}
    parts = {"header": header, "parent_header": {}, "metadata": metadata, "content": content}
    return json.dumps(parts | {"channel": "shell"})


def reply_to(socket, text):
    socket.send(text)
    asked = json.loads(text)["header"]["msg_id"]
    heard = (json.loads(each) for each in socket if isinstance(each, str))
    replies = (each for each in heard if each["msg_type"].endswith("_reply"))
    return next(each["content"] for each in replies if each["parent_header"]["msg_id"] == asked)


def written(server):
    """The log, once it and the terminal are seen to be clean."""
    kept = (server.home / "chalkdeck.log").read_bytes().decode()
    terminal = next(server.home.glob("terminal-*")).read_bytes().decode()
    for text in (kept, terminal):
        lines = text.split("\n")
        assert all(line.isprintable() for line in lines)
        assert max(map(len, lines)) <= log.LONGEST_LINE + 1
        assert not re.search("^2030", text, re.MULTILINE)
        assert len(text) < 50_000
    assert set(re.findall(r"^\d\S+ \S+ (\w+)", kept, re.MULTILINE)) == {"ERROR"}
    assert set(kept.split("\n")) <= set(terminal.split("\n"))
    return kept


def test_a_pupils_huge_messages_and_a_flood_of_them(server):
    pupil = Client(server)
    kernel = pupil.open(JOIN_PATH).kernel
    with pupil.socket(kernel) as socket:
        widgets = reply_to(socket, message("comm_info_request", {}))["comms"]

        def to_every_widget(data):
            for each in widgets:
                socket.send(message("comm_msg", {"comm_id": each, "data": data}))

        to_every_widget({"method": "custom", "content": {"intent": "visit", "value": ESCAPES}})
        for data in (
            {"method": "custom", "content": {"intent": HUGE}},
            {"method": "custom", "content": {"intent": "press", "value": {"name": HUGE}}},
            {"method": "custom", "content": HUGE},
            {"method": "update", "state": {"language": HUGE}},
            {"method": HUGE},
        ):
            to_every_widget(data)
        socket.send(message("comm_open", {"comm_id": HUGE, "target_name": HUGE, "data": {}}))
        socket.send(message("comm_msg", {"comm_id": HUGE}))
        socket.send(message("comm_close", {HUGE: HUGE}))
        socket.send(message(HUGE, {}))
        for _ in range(50):
            to_every_widget({"method": ESCAPES})
        assert reply_to(socket, message("kernel_info_request", {}))["status"] == "ok"

    for broken, protocols in (
        (HUGE, None),
        (json.dumps({"header": {HUGE: 1}, "channel": "shell"}), None),
        (HUGE.encode(), None),
        (HUGE.encode(), ["v1.kernel.websocket.jupyter.org"]),
    ):
        with pupil.socket(kernel, subprotocols=protocols) as socket:
            socket.send(broken)
            with pytest.raises(ConnectionClosedError):
                list(socket)
    kept = written(server)
    for cause in (
        "could not handle",
        "Unknown front-end",
        "JSONDecodeError",
        "200 parts",
        "More like this",
    ):
        assert cause in kept


def test_a_failing_notebook_and_a_full_log(server):
    (server.home / "chalkdeck.log").write_text("x" * (log.LARGEST_LOG + 1))
    teacher = Client(server)
    teacher.get(server.teacher_link())
    teacher.open("/voila/render/mine/fails.ipynb")
    assert "CellExecutionError" in written(server)
    assert (server.home / "chalkdeck.old.log").stat().st_size == log.LARGEST_LOG + 1


def test_writing_to_a_tablet_that_has_just_gone_alarms_nobody(tmp_path, monkeypatch):
    monkeypatch.setenv("CHALKDECK_HOME", str(tmp_path))
    monkeypatch.setattr(log.logger(), "propagate", True)
    library = logging.getLogger(uuid4().hex)
    log.take_over(library, harmless=DROPPED)
    for error in (WebSocketClosedError(), StreamClosedError(), KeyError()):
        library.error("never retrieved", exc_info=error)
    library.error("with no exception")
    kept = (tmp_path / "chalkdeck.log").read_text(encoding="utf-8")
    assert re.findall(r"\w+Error|no exception", kept) == ["KeyError", "no exception"]
