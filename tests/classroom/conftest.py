import pytest

from chalkdeck.classroom import host
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.teacher.lesson_audience import ClassAudience
from chalkdeck.lesson import audience
from tests.support.classroom import Teacher


@pytest.fixture(autouse=True)
def classroom(tmp_path, monkeypatch, seeded_secrets):
    monkeypatch.setenv("CHALKDECK_HOME", str(tmp_path))
    monkeypatch.setenv(host.VARIABLE, str(tmp_path / "host.json"))
    monkeypatch.setattr(audience, "listener", ClassAudience)
    host.Host(["http://127.0.0.1:8824/"], 3, 30).publish(tmp_path / "host.json")


@pytest.fixture
def db(classroom):
    database = Database()
    yield database
    database.close()


@pytest.fixture
def teacher(classroom):
    return Teacher().make_class()
