"""`serve --classroom`: who may open what."""

import json
import re
import socket
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from bootstrap.chromium import find_lightest
from chalkdeck.classroom import host
from chalkdeck.server.access import kernel_claims
from tests.server.client import Client
from tests.support.chromium import QUIET
from tests.support.notebooks import write_notebook
from tests.support.relay import Relay
from tests.support.server import CHALKDECK, Server, wait_until

JOIN, CONSOLE = "/voila/render/join.ipynb", "/voila/render/classroom.ipynb"
SHUT = "This page is for the teacher"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("classroom")
    write_notebook(home / "own" / "key.ipynb", "print('the key')")
    (home / "own" / "key.png").write_bytes(b"the key")
    with Server(home, classroom=True, folder=home / "own") as running:
        yield running


def as_teacher(server):
    teacher = Client(server)
    teacher.get(server.teacher_link())
    return teacher


def published(server):
    (kernel, *_) = wait_until(server.kernels)
    return json.loads(Path(kernel.environ()[host.VARIABLE]).read_text("utf-8"))


@pytest.mark.parametrize(
    ("path", "onward"), [("/", JOIN), ("/?lang=ja&x=1", f"{JOIN}?lang=ja")], ids=["plain", "lang"]
)
def test_the_short_address_leads_a_pupil_to_join(server, path, onward):
    assert Client(server).get(path).headers["Location"] == onward


@pytest.mark.parametrize(
    "path",
    [
        CONSOLE,
        "/voila/render/worksheets.ipynb",
        "/voila/render/mine/key.ipynb",
        "/voila/render/mine/key.png",
        "/voila/files/mine/key.png",
        "/voila/render/join.ipynb/../classroom.ipynb",
        "/voila/render/join.ipynb/",
        "/voila/render/%6Aoin.ipynb",
        "/voila/render/JOIN.ipynb",
        "//voila/render/classroom.ipynb",
        "/rules/../share",
        "/voila/tree",
        "/voila/api/contents",
        "/api/kernels",
        "/api/contents",
        "/share",
        "/voila/render/share.ipynb",
        "/open?lesson=practice",
        "/login",
        "/teacher",
        "/nowhere",
    ],
)
def test_a_pupil_is_turned_away_from_all_else_before_a_kernel_starts(server, path):
    before = set(server.kernels())
    reply = Client(server).get(path)
    assert (reply.status, SHUT in reply.text) == (403, True)
    assert set(server.kernels()) <= before


def test_a_pupil_is_turned_away_in_their_language_and_may_read_the_rules(server):
    pupil = Client(server)
    assert "老師用的頁面" in pupil.get("/share", {"Accept-Language": "zh-TW"}).text
    assert pupil.get("/rules/care").status == 200


def test_the_scripts_address_leads_to_nothing_else(server):
    pupil = Client(server)
    script = re.search(r'src="(/assets/\w+/)', pupil.open(JOIN).page)[1]
    for path in ("../../voila/render/classroom.ipynb", "voila/../../../key.png", "%2e%2e/share"):
        assert pupil.get(script + path).status == 404


def test_the_teachers_link_works_once_and_is_replaced(server):
    teacher, link = Client(server), server.teacher_link()
    reply = teacher.get(link)
    assert reply.headers["Location"] == CONSOLE
    assert {"HttpOnly", "SameSite=Lax"} <= set(reply.headers["Set-Cookie"].split("; "))
    assert server.teacher_link() != link
    assert "data-classroom" in teacher.get("/").text
    assert teacher.get("/voila/files/mine/key.png").text == "the key"

    late = Client(server)
    assert late.get(late.get(link).headers["Location"]).status == 403
    late.cookies["chalkdeck-teacher"] = "a guess"
    assert late.get("/share").status == 403


@pytest.mark.parametrize(
    ("name", "status"),
    [("localhost", 200), (socket.gethostname().upper(), 200), ("school.example", 403)],
    ids=["localhost", "own name", "another"],
)
def test_it_answers_to_this_computers_names_only(server, name, status):
    for client in (Client(server), as_teacher(server)):
        assert client.get("/rules/care", {"Host": f"{name}:{server.port}"}).status == status


def test_a_kernel_is_its_own_pupils_alone(server):
    amy, ben = Client(server), Client(server)
    ben.get("/")
    hers, teachers = amy.open(JOIN).kernel, as_teacher(server).open(CONSOLE).kernel
    for kernel in (hers, teachers):
        assert ben.get(f"/api/kernels/{kernel}").status == 403
        assert ben.attach(kernel) == 403
        assert ben.send("DELETE", f"/api/kernels/{kernel}").status == 403
        assert ben.send("POST", f"/api/kernels/{kernel}/interrupt").status == 403
        assert ben.end(kernel).status == 403
    assert amy.attach(teachers) == 403
    assert amy.attach(hers) == 101
    assert amy.end(hers).status == 204


def test_one_tab_too_many_waits_and_then_opens_by_itself(server, chromium):
    pupil = Client(server)
    kernels = [pupil.open(JOIN).kernel for _ in range(kernel_claims.MOST_A_BROWSER)]
    with chromium.new_context() as context:
        context.add_cookies(
            [{"name": k, "value": v, "url": server.url} for k, v in pupil.cookies.items()]
        )
        page = context.new_page()
        assert page.goto(server.url).status == 503
        expect(page.locator("main")).to_contain_text("other tabs")
        pupil.end(kernels[0])
        expect(page.locator(".cd-screen")).to_be_visible(timeout=60_000)


def test_pages_work_on_plain_http_and_the_link_leaves_no_trace(server, chromium):
    name = socket.gethostname().lower().partition(".")[0] + ".local"
    options = [*QUIET, "--no-proxy-server", f"--host-resolver-rules=MAP {name} 127.0.0.1"]
    with chromium.browser_type.launch(executable_path=find_lightest(), args=options) as browser:
        page, faults = browser.new_page(), []
        page.on("pageerror", faults.append)
        link = server.teacher_link()
        page.goto(link)
        page.wait_for_selector(".cd-screen", timeout=60_000)
        assert page.url == server.url + CONSOLE[1:]
        assert "/teacher/" not in page.content()
        assert "chalkdeck-teacher" not in page.evaluate("document.cookie")

        page.goto(f"http://{name}:{server.port}/?lang=en")
        page.click('[data-action="lang-ja"]', timeout=60_000)
        expect(page.locator("html")).to_have_attribute("lang", "ja", timeout=15_000)
        assert page.evaluate("isSecureContext") is False
        assert faults == []
        loaded = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
        assert [each for each in loaded if each.endswith(".voila.js")] == [], "see assets.py"


@pytest.mark.slow
def test_after_kill_9_no_kernel_lingers_and_the_teacher_is_still_known(tmp_path):
    with Server(tmp_path, command=CHALKDECK, classroom=True, warm=2) as server:
        teacher = as_teacher(server)
        wait_until(lambda: published(server)["warm"] == 2, seconds=120)
        assert published(server) == {"addresses": [server.url], "warm": 2, "wanted": 2}
        warm = server.kernels()
        Client(server).open(JOIN)
        assert set(warm) <= set(server.kernels())
        kernels = wait_until(lambda: len(server.kernels()) == 3 and server.kernels())
        server.kill()  # the third is still starting
    with Server(tmp_path, server.port, classroom=True) as again:
        assert again.port == server.port
        assert teacher.get("/").status == 200
    wait_until(lambda: not any(map(lingers, kernels)))
    assert teacher.cookies["chalkdeck-teacher"] not in (tmp_path / "teachers.txt").read_text()


def lingers(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.full
def test_a_tablet_that_sleeps_until_its_kernel_is_ended_comes_back(tmp_path, chromium):
    with Server(tmp_path, classroom=True) as server, chromium.new_context() as context:
        cable, page = Relay(server.port), context.new_page()
        page.goto(cable.url)
        page.wait_for_selector(".cd-screen", timeout=60_000)
        stored = page.evaluate("JSON.stringify(localStorage)")
        cable.stall()
        wait_until(lambda: not server.kernels(), seconds=300)
        with page.expect_event("load", timeout=60_000):
            cable.mend()
        page.wait_for_selector(".cd-screen", timeout=60_000)
        assert page.evaluate("JSON.stringify(localStorage)") == stored
        assert "Culling" not in server.output
        cable.close()


@pytest.mark.full
def test_a_full_classroom_turns_a_pupil_away_but_never_the_teacher(tmp_path):
    with Server(tmp_path, classroom=True) as server, ExitStack() as sockets:
        for _ in range(kernel_claims.MOST_AN_ADDRESS):
            pupil = Client(server)
            sockets.enter_context(pupil.socket(pupil.open(JOIN).kernel))
        reply = Client(server).get(JOIN)
        assert (reply.status, "classroom is full" in reply.text) == (503, True)
        assert as_teacher(server).open(CONSOLE).kernel
        assert len(server.kernels()) == kernel_claims.MOST_AN_ADDRESS + 1
