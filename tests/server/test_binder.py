"""Binder's set-up, as nearly as it can be had without Docker or the internet.

That is: the packages of its base image, then `binder/` as repo2docker applies it, then JupyterLab's
server under a URL prefix, with a token and with Voilà as an extension.
"""

import json
import subprocess
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.hosted import free_ports, running, surroundings, watch
from tests.support.notebooks import commit_all, write_notebook
from tests.support.project import copy_project, new_environment
from tests.support.server import wait_until

pytestmark = pytest.mark.full

BASE_IMAGE = ["jupyterlab", "notebook", "jupyter-offlinenotebook", "jupyter-resource-usage"]
TOKEN = "a-token-for-one-visit"
SLOWLY = {"timeout": 90_000}


def deal_and_play(board):
    board.tap("start")
    expect(board.number).to_have_text("24", **SLOWLY)
    board.settle()
    card, call = next(pair for pair in board.playable().items() if pair[1] != 24)
    board.moving(lambda: board.play(card, call))


def begin_and_play(board):
    for name in ("alone", *["lesson-next"] * 4):
        board.moving(board.button(name).click)
    expect(board.number).to_have_text("6", **SLOWLY)
    board.moving(lambda: board.play("+9", 15))


WORK = [
    # The lesson, something to do there, and what then shows that it was done.
    ("play-arithmetic", deal_and_play, "[data-running-number]"),
    ("01-adding", begin_and_play, "[data-running-number]"),
]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = copy_project(tmp_path_factory.mktemp("repository"))
    write_notebook(
        folder / "二年級" / "分數 #1.ipynb", "from chalkdeck import *", "RunningNumber()"
    )
    commit_all(folder)
    return folder


@pytest.fixture(scope="module")
def image(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("image")
    programs = new_environment(folder / "environment", *BASE_IMAGE)
    install = [programs / "pip", "install", "--quiet", "-r", "binder/requirements.txt"]
    subprocess.run(install, cwd=repository, check=True)
    environment = surroundings(
        programs,
        folder / "home",
        BINDER_REPO_URL="https://github.com/school/kit",
        BINDER_REQUEST="v2/gh/school/kit/main",
        BINDER_LAUNCH_HOST="https://mybinder.org/",
    )
    subprocess.run(["binder/postBuild"], cwd=repository, env=environment, check=True)
    return {"cwd": repository, "env": environment}


@contextmanager
def launched(image, port, user, log):
    """Yields the root of one launch. Each has a prefix of its own."""
    prefix = f"/binder/jupyter/user/{user}/"
    command = ["jupyter-lab", "--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"]
    command += [f"--ServerApp.base_url={prefix}", f"--IdentityProvider.token={TOKEN}"]
    visit = {**image, "env": image["env"] | {"JUPYTERHUB_USER": user}}
    with running(command, "is running at", log, **visit):
        yield f"http://127.0.0.1:{port}{prefix}"


@pytest.fixture
def port():
    return free_ports(1)[0]


@pytest.fixture
def page(chromium, port):
    with chromium.new_context(has_touch=True) as context:
        faults = watch(context, f"http://127.0.0.1:{port}/")
        yield context.new_page()
    assert faults == []


def follow(page, root, link):
    """As Binder does once the server is up."""
    (path,) = parse_qs(urlsplit(link).query)["urlpath"]
    path, hash, fragment = path.partition("#")
    page.goto(f"{root}{path}&token={TOKEN}{hash}{fragment}")


def kernel_of(page):
    return json.loads(page.text_content("#jupyter-config-data"))["kernelId"]


def kernels(page, root):
    return [each["id"] for each in page.request.get(f"{root}api/kernels?token={TOKEN}").json()]


def test_repo2docker_applies_each_file(repository, tmp_path):
    programs = new_environment(tmp_path, "jupyter-repo2docker")
    plan = [programs / "repo2docker", "--no-build", "--user-id=1000", "--user-name=jovyan", "."]
    dockerfile = subprocess.check_output(plan, cwd=repository, text=True)
    python = "py-2d3-2e11"  # "py-3.11", as it is escaped in a file's name
    steps = [python, "src/ ${REPO_DIR}", '-r "binder/requirements.txt"', "./binder/postBuild"]
    places = [dockerfile.index(step) for step in steps]
    assert places == sorted(places)


@pytest.mark.parametrize(("lesson", "work", "proof"), WORK, ids=[row[0] for row in WORK])
def test_work_outlasts_its_kernel_and_its_launch(image, port, page, tmp_path, lesson, work, proof):
    link = subprocess.check_output(["chalkdeck", "link", lesson, "--lang=ja"], text=True, **image)
    with launched(image, port, "first", tmp_path / "first.log") as root:
        follow(page, root, link.strip())
        work(Board(page).ready())
        done, culled = page.text_content(proof), kernel_of(page)
        assert page.get_attribute("html", "lang") == "ja"

        with page.expect_event("load"):  # the culler does just this, and tells the page nothing
            assert page.request.delete(f"{root}api/kernels/{culled}?token={TOKEN}").ok
        expect(page.locator(proof)).to_have_text(done, **SLOWLY)
        Board(page).ready()
        assert kernels(page, root) == [kernel_of(page)] != [culled]
        assert TOKEN not in page.url + page.evaluate("JSON.stringify(localStorage)")

        page.goto("about:blank")
        wait_until(lambda: kernels(page, root) == [])

    with launched(image, port, "second", tmp_path / "second.log") as root:
        follow(page, root, link.strip())
        expect(page.locator(proof)).to_have_text(done, **SLOWLY)


def test_our_pages_are_there_behind_the_token(image, port, page, tmp_path):
    with launched(image, port, "teacher", tmp_path / "server.log") as root:
        for path in ("", "share", "open?lesson=explain", "rules/care"):
            reply = page.request.get(f"{root}chalkdeck/{path}", max_redirects=0)
            assert "/login?" in reply.headers["location"]

        page.goto(f"{root}chalkdeck/?lang=en&token={TOKEN}")
        assert TOKEN not in page.url + page.content()
        page.get_by_role("link", name="Rules of the arithmetic game").click()
        page.get_by_role("link", name="The arithmetic game").click()
        Board(page).ready().tap("home")
        page.get_by_role("link", name="Share “分數 #1”").click()
        link = page.text_content("#link")
        assert link.startswith("https://mybinder.org/v2/gh/school/kit/main?urlpath=")
        assert TOKEN not in link

        follow(page, root, link)
        expect(Board(page).number).to_have_text("24", **SLOWLY)
        assert page.get_attribute("body", "data-home") == urlsplit(root).path + "chalkdeck/"
        assert "offlinenotebook" not in page.text_content("#jupyter-config-data")


def test_homework_arrives_and_a_forgotten_tab_lets_its_kernel_be_culled(
    image, port, page, tmp_path
):
    (tmp_path / "mine.txt").write_text("38 + 25 =")
    command = ["chalkdeck", "link", "practice", "--problems", tmp_path / "mine.txt"]
    link = subprocess.check_output(command, text=True, **image).strip()
    page.clock.install()
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    with launched(image, port, "pupil", tmp_path / "server.log") as root:
        follow(page, root, link)
        board = Board(page).ready()
        page.fill("[data-field=name]", "Mei")
        board.tap("begin")
        expect(board.button("overview")).to_be_visible(**SLOWLY)

        page.clock.fast_forward("06:00")
        board.settle()
        sent.clear()
        page.clock.run_for(10_000)
        assert page.request.delete(f"{root}api/kernels/{kernel_of(page)}?token={TOKEN}").ok
        page.clock.run_for(10_000)
        assert ([each for each in sent if "ping" in str(each)], kernels(page, root)) == ([], [])
        with page.expect_event("load"):
            page.mouse.click(5, 5)
        expect(Board(page).ready().button("overview")).to_be_visible()
