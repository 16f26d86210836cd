import asyncio
import gc
import secrets
from random import Random

import pytest
from hypothesis import HealthCheck, settings

import chalkdeck.cli  # noqa: F401 (it spares each worker a slow import, as it does the launcher)
from chalkdeck.text.languages import LANGUAGES
from tests.support.chromium import launched

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the slow checks")
    parser.addoption("--quick", action="store_true", help="leave out browsers, servers and `slow`")


def pytest_collection_modifyitems(config, items):
    def is_left_out(item):
        if item.get_closest_marker("full"):
            return not config.getoption("--full")
        slow = item.get_closest_marker("slow") or {"chromium", "server"} & {*item.fixturenames}
        return slow and config.getoption("--quick")

    config.hook.pytest_deselected(items=list(filter(is_left_out, items)))
    items[:] = [item for item in items if not is_left_out(item)]
    # Or a third of some tests' time goes on looking through all the imports for garbage.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def chromium():
    with launched() as browser:
        yield browser


@pytest.fixture(autouse=True)
def no_loop_of_playwrights(request):
    """Its loop counts as running between calls, and a class's pages would poll on it for good."""
    loop = asyncio._get_running_loop()
    if "chromium" not in request.fixturenames:
        asyncio._set_running_loop(None)
    yield
    if loop:
        asyncio._set_running_loop(loop)


@pytest.fixture(scope="session", autouse=True)
def data_folder(tmp_path_factory):
    """Tests leave the real data folder alone."""
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("data")
        patch.setenv("CHALKDECK_HOME", str(folder))
        yield folder


@pytest.fixture
def share(language, pytestconfig):
    """This language's slice of many cases. They take a third each, but all with `--full`."""
    third = slice(list(LANGUAGES).index(language), None, len(LANGUAGES))
    return slice(None) if pytestconfig.getoption("--full") else third


@pytest.fixture
def seeded_secrets(monkeypatch):
    """Fresh seeds and ids are the same in every run."""
    monkeypatch.setattr(secrets, "randbelow", Random(1).randrange)
