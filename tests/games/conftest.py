import pytest

from chalkdeck.known_games import GAMES
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.classroom.conftest import classroom, db, teacher  # noqa: F401
from tests.support import nim


@pytest.fixture(params=["arithmetic", "care", "nim"])
def game(request, monkeypatch):
    """Each game. The third is added as any would be: to the known games, with its sentences."""
    monkeypatch.setitem(GAMES, "nim", nim.NIM)
    for language in LANGUAGES:
        for key, sentence in nim.SENTENCES.items():
            monkeypatch.setitem(catalogue(language).sentences, key, sentence)
    return GAMES[request.param]
