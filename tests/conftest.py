import secrets
from random import Random

import pytest
from hypothesis import HealthCheck, settings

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


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        slow = [item for item in items if item.get_closest_marker("full")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture(scope="session")
def chromium():
    with launched() as browser:
        yield browser


@pytest.fixture(scope="session", autouse=True)
def data_folder(tmp_path_factory):
    """Tests leave the real data folder alone."""
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("data")
        patch.setenv("CHALKDECK_HOME", str(folder))
        yield folder


@pytest.fixture
def seeded_secrets(monkeypatch):
    """Fresh seeds and ids are the same in every run."""
    monkeypatch.setattr(secrets, "randbelow", Random(1).randrange)
