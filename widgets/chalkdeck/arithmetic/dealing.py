"""The arithmetic game, from a script."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from chalkdeck.arithmetic.challenge import winnable
from chalkdeck.arithmetic.description import ARITHMETIC_GAME
from chalkdeck.arithmetic.house_rules import PRESETS
from chalkdeck.arithmetic.plan import CHALLENGE
from chalkdeck.arithmetic.rules.settings import Settings
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Card, with_true_signs
from chalkdeck.core.typed import check_among
from chalkdeck.games import game_match
from chalkdeck.games.game_match import GameMatch, in_words
from chalkdeck.text.languages import DEFAULT


def deal(
    players: int = 2,
    mode: str = "standard",
    seed: int | None = None,
    *,
    rules: str = "published",
    start: int | None = None,
    floor: int | None = None,
    ceiling: int | None = None,
    cards: Iterable[Card | str] | None = None,
    whole_number: bool | None = None,
    race: bool | None = None,
    operators: str = "+−×÷",
    strict: bool = False,
    clock: int = 0,
    first_seat: int = 0,
    no_zero: bool = False,
    language: str = DEFAULT,
) -> GameMatch:
    """The same cards as the page with this address. `rules` names a preset; the rest change it."""
    given: dict[str, object] = {"start": start, "floor": floor, "ceiling": ceiling}
    given |= {"whole_number": whole_number, "race": race}
    with in_words(language):
        check_among(rules, PRESETS)
        if cards is not None:
            if not (written := cards if isinstance(cards, str) else " ".join(map(str, cards))):
                raise Refused("deck_too_small", cards=0, needed=players)
            given |= {"cards": written, "copies": 1}
    house = PRESETS[rules] | {name: value for name, value in given.items() if value is not None}
    plan = ARITHMETIC_GAME.plan(ARITHMETIC_GAME)
    plan.values |= {"operators": with_true_signs(operators), "strict": strict, "clock": clock}
    plan.values |= {"first_seat": first_seat, "floor_binds_all": no_zero}
    match = game_match.deal(plan, seed, language, players=players, mode=mode, house=house)
    if mode == CHALLENGE:
        match._seed_near = partial(_winnable_seed, match._played.match.settings)
    return match


def _winnable_seed(settings: Settings, seed: int) -> int:
    """A table must go on, so where none is found it is dealt as a Standard one."""
    with suppress(Refused):
        return winnable(settings, seed).seed
    return seed


def load(path: str | Path, language: str = DEFAULT) -> GameMatch:
    """A match that was saved."""
    return game_match.load(ARITHMETIC_GAME, path, language)
