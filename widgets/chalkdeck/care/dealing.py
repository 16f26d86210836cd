"""The care game, from a script."""

from pathlib import Path

from chalkdeck.care.description import CARE_GAME
from chalkdeck.care.rules.cards import Pack
from chalkdeck.care.rules.settings import Mode
from chalkdeck.core.typed import check_among
from chalkdeck.games import game_match
from chalkdeck.games.game_match import GameMatch, in_words
from chalkdeck.text.languages import DEFAULT


def deal(
    players: int = 1,
    case: str | None = None,
    seed: int | None = None,
    *,
    mode: str = "standard",
    pack: Pack | str | Path | None = None,
    language: str = DEFAULT,
) -> GameMatch:
    """The same game as the page with this address. With no `case`, the seed draws one."""
    from chalkdeck.care.pack import reading  # pydantic is slow to import
    from chalkdeck.care.setup.plan import CarePlan

    plan, cards = CarePlan(CARE_GAME), pack if isinstance(pack, Pack) else reading.load_pack(pack)
    plan.editor.cards = cards.file
    with in_words(language):
        check_among(mode, list(Mode))
        if case is not None:
            check_among(case, [each.id for each in cards.cases])
    low_income = mode == Mode.LOW_INCOME
    return game_match.deal(plan, seed, language, players=players, low_income=low_income, case=case)


def load(path: str | Path, language: str = DEFAULT) -> GameMatch:
    """A match that was saved. It has its own copy of its cards."""
    return game_match.load(CARE_GAME, path, language)
