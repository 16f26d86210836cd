"""Firefox's tests under Voilà, as they are, on the site. It must also work there with no host."""

from types import SimpleNamespace

import pytest

from tests.browser import test_firefox as served
from tests.support.server import wait_until

pytestmark = pytest.mark.full

downloads, firefox = served.downloads, served.firefox
test_a_game = served.test_a_move_is_made_and_outlasts_a_reload
test_practice = served.test_a_child_answers_saves_a_file_and_carries_on
test_a_lesson = served.test_a_lesson_shows_zhuyin


@pytest.fixture
def server(host, monkeypatch):
    monkeypatch.setattr(
        served, "address", lambda name, language="en": f"{name}.html?lang={language}"
    )
    return SimpleNamespace(url=host.url)


def test_it_works_offline(firefox, host):
    window = firefox.open(f"{host.url}play-care.html?case=panay")
    wait_until(lambda: window.value("document.documentElement.dataset.offline"), 120)
    host.stop()
    window.reload()
    window.shows("[data-budget]", "80")
