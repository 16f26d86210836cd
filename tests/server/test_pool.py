"""Kernels that wait for their visitors."""

import json
import re
import signal
import socket
import subprocess
import sys

import psutil
import pytest

from chalkdeck.server.kernels import process
from chalkdeck.server.kernels.process import IMPORTS
from tests.server.client import Client
from tests.support.notebooks import write_notebook
from tests.support.server import CHALKDECK, Server, at_rest, wait_until

REPORT = """\
import json, os, sys, helper
seen = [name for name in dir() if name in ("seen", "warm_up")]
facts = [os.getpid(), seen, os.environ["QUERY_STRING"]]
facts += [helper.WORD, "chalkdeck.lesson.lesson" in sys.modules]
print("@" + json.dumps(facts).encode().hex())"""


def visit(client, query):
    opened = client.open(f"/voila/render/mine/%E5%88%86/report.ipynb?{query}")
    return opened.kernel, json.loads(bytes.fromhex(re.search(r">@(\w+)", opened.page)[1]))


@pytest.mark.slow
def test_a_warm_kernel_serves_one_page_in_its_folder_and_only_the_pool_is_left(tmp_path):
    write_notebook(tmp_path / "own" / "分" / "report.ipynb", REPORT)
    (tmp_path / "own" / "分" / "helper.py").write_text("WORD = 'beside'")
    with Server(tmp_path, command=CHALKDECK, folder=tmp_path / "own", warm=1) as server:
        client = Client(server)
        (first,) = at_rest(server, 1)
        kernel, facts = visit(client, "who=amy")
        assert facts == [first.pid, [], "who=amy", "beside", True]
        client.end(kernel)
        wait_until(lambda: not first.is_running())

        (second,) = at_rest(server, 1)
        second.kill()
        wait_until(lambda: not second.is_running())
        kernel, facts = visit(client, "who=ben")
        assert facts[0] not in (first.pid, second.pid)
        assert facts[1:4] == [[], "who=ben", "beside"]

        kernels = wait_until(lambda: len(server.kernels()) == 2 and server.kernels())
        assert server.stop(signal.SIGINT) == 0  # while the pool is being refilled
    assert not any(map(psutil.Process.is_running, kernels))
    assert len(server.output.splitlines()) == 4, "a teacher sees no warnings"


@pytest.mark.parametrize("name", sorted({name for names in IMPORTS.values() for name in names}))
def test_what_is_imported_ahead_exists(name):
    assert __import__(f"chalkdeck.{name}")


@pytest.mark.full
def test_a_waiting_kernel_is_not_taken_for_an_abandoned_one(tmp_path):
    with Server(tmp_path, warm=1) as server:
        Client(server).open("/voila/render/explain.ipynb")
        at_rest(server, 2)
        (waiting,) = at_rest(server, 1)
        assert psutil.wait_procs([waiting], timeout=30)[1] == [waiting]


SLOW_TO_END = """\
import atexit, os, signal, threading
signal.signal(signal.SIGTERM, signal.SIG_IGN)
atexit.register(lambda: (os.mkdir("ending"), threading.Event().wait()))"""


@pytest.mark.slow
def test_a_kernel_may_end_while_another_is_being_culled(tmp_path):
    own = write_notebook(tmp_path / "own" / "slow.ipynb", SLOW_TO_END).parent
    hasty = {"server.voila_app.ABANDONED_SECONDS": 1, "server.voila_app.CULLING_SECONDS": 1}
    with Server(tmp_path, folder=own, constants=hasty) as server:
        client = Client(server)
        with client.socket(client.open("/voila/render/mine/slow.ipynb").kernel):
            second = client.open("/voila/render/explain.ipynb").kernel
            held = client.socket(second)
        with held:
            wait_until((own / "ending").exists)
            assert client.end(second).status == 204
        client.open("/voila/render/explain.ipynb")  # culled in a later round
        wait_until(lambda: not server.kernels())
    assert "KeyError" not in server.output


SLOW_TO_ANSWER = """\
import atexit, pathlib, sys, threading
control = get_ipython().kernel.control_thread
sys.stdout.flush = lambda: threading.current_thread() is control and threading.Event().wait(0.5)
atexit.register(lambda: pathlib.Path("answering").write_text(str(control.is_alive())))"""


@pytest.mark.slow
def test_a_kernel_closes_its_sockets_only_after_its_last_answer(tmp_path):
    own = write_notebook(tmp_path / "own" / "slow.ipynb", SLOW_TO_ANSWER).parent
    with Server(tmp_path, folder=own) as server:
        client = Client(server)
        client.end(client.open("/voila/render/mine/slow.ipynb").kernel)
        wait_until(lambda: not server.kernels())
    assert (own / "answering").read_text() == "False"


@pytest.mark.slow
def test_a_kernel_whose_port_was_taken_ends_without_a_word(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        options = ["-f", tmp_path / "kernel.json", f"--control={taken.getsockname()[1]}"]
        command = [sys.executable, "-m", process.__name__, *options]
        ended = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert (ended.returncode, ended.stdout + ended.stderr) == (1, "")
