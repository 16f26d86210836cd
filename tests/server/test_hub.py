"""A real JupyterHub with our configuration, but with any password and no system accounts."""

import shutil
import subprocess
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.practice.test_homework import LINK
from tests.support.board import Board
from tests.support.hosted import free_ports, running, surroundings, watch
from tests.support.project import copy_project, new_environment

pytestmark = pytest.mark.full

FOR_THE_TEST = """
load_subconfig({ours!r})
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args = [*c.Spawner.args, "--allow-root"]
c.JupyterHub.port, c.JupyterHub.hub_port = {ports[0]}, {ports[1]}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
"""
TABLE = "&mode=standard&players=2&seed=7&clock=0"


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    assert shutil.which("npm"), "JupyterHub's proxy needs Node.js and npm"
    folder, ports = tmp_path_factory.mktemp("hub"), free_ports(3)
    project = copy_project(folder / "chalkdeck")
    pins = project / "requirements" / "run.txt"
    programs = new_environment(folder / "environment", "-r", pins, project, "jupyterhub")
    proxy = ["npm", "install", "--global", "--prefix", programs.parent, "configurable-http-proxy"]
    subprocess.run([*proxy, "--no-audit", "--no-fund"], check=True)

    ours, homes = project / "hub" / "jupyterhub_config.py", folder / "homes" / "{username}"
    settings = FOR_THE_TEST.format(ours=str(ours), homes=str(homes), ports=ports)
    (folder / "jupyterhub_config.py").write_text(settings, "utf-8")
    options = {"cwd": folder, "env": surroundings(programs, folder / "home")}
    with running(["jupyterhub"], "now running at", folder / "hub.log", **options) as process:
        yield f"http://127.0.0.1:{ports[0]}/", process


def log_in(page, address, name):
    page.goto(address)
    page.fill("[name=username]", name)
    page.fill("[name=password]", "anything")
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/user/{name}/**")


def megabytes_of(hub_process, name):
    """Proportional set size, of the pupil's server and kernel."""
    family = hub_process.children(recursive=True)
    own = [each for each in family if each.environ().get("JUPYTERHUB_USER") == name]
    return [round(each.memory_full_info().pss / 1e6) for each in own]


def test_two_pupils_log_in_and_reach_a_lesson_by_its_link(hub, chromium):
    url, process = hub
    with ExitStack() as stack:
        contexts = [stack.enter_context(chromium.new_context(has_touch=True)) for _ in range(2)]
        faults = [watch(context, url) for context in contexts]
        amy, ben = (Board(context.new_page()) for context in contexts)

        log_in(amy.page, url, "amy")
        amy.page.get_by_role("link", name="Share “The arithmetic game”").click()
        link = amy.page.text_content("#link")
        assert link == f"{url}hub/user-redirect/voila/render/lessons/play-arithmetic.ipynb?lang=en"
        amy.page.goto(link + TABLE)
        log_in(ben.page, link + TABLE, "ben")

        amy.ready().play("×3", 12)
        expect(amy.number).to_have_text("12")
        expect(ben.ready().number).to_have_text("24")
        print("MB a pupil:", {name: megabytes_of(process, name) for name in ("amy", "ben")})
        amy.page.reload()
        expect(amy.ready().number).to_have_text("12")
        assert ben.page.goto(f"{url}user/amy/chalkdeck/").status == 403

        # A login leaves a link's fragment behind. The page says so, and a second try works.
        homework = link.replace("play-arithmetic", "practice") + f"&{LINK}"
        ben.page.goto(f"{url}hub/logout")
        log_in(ben.page, homework, "ben")
        expect(ben.ready().page.locator(".cd-at-problems")).to_contain_text("link once more")
        ben.page.goto(homework)
        ben.ready().page.fill("[data-field=name]", "Ben")
        ben.tap("begin")
        expect(ben.button("overview")).to_be_visible()

        # Ben takes over Amy's tablet, and gets his own table.
        amy.page.goto(f"{url}hub/logout")
        log_in(amy.page, link + TABLE, "ben")
        expect(amy.ready().number).to_have_text("24")
    assert faults == [[], []]
