"""How a lesson code names a care game's pack and case."""

import hashlib

from chalkdeck.care.pack import reading
from chalkdeck.care.pack.schema import PackFile
from chalkdeck.care.rules.cards import Case, Pack
from chalkdeck.care.rules.settings import Settings
from chalkdeck.core.errors import Refused
from chalkdeck.practice.codes import BUILT_IN, PACK_NAMES, CareDeal

_PLAYED_WITH = {"id", "level", "statuses", "icons", "cost", "basic", "bonus", "only", "budget"}


def deal_of(settings: Settings, seed: int) -> CareDeal:
    name, ours = fingerprint(settings.pack, settings.case), reading.cards_of(reading.builtin())
    for place, case in enumerate(ours.cases):
        if case.id == settings.case.id and _numbers(ours, case) == _numbers(
            settings.pack, settings.case
        ):
            return CareDeal(BUILT_IN, place, settings.players, settings.low_income, seed)
    return CareDeal(name, 0, settings.players, settings.low_income, seed)


def cards_for(deal: CareDeal, loaded: PackFile) -> tuple[PackFile, Case]:
    """Raises `Refused` if the code needs a pack other than ours and the one that is loaded."""
    file = reading.builtin() if deal.pack == BUILT_IN else loaded
    cards = reading.cards_of(file)
    for place, case in enumerate(cards.cases):
        if place == deal.case if deal.pack == BUILT_IN else fingerprint(cards, case) == deal.pack:
            return file, case
    raise Refused("other_pack")


def fingerprint(cards: Pack, case: Case) -> int:
    """Never `BUILT_IN`. Rewording a card, or adding another case, leaves it as it is."""
    digest = hashlib.sha256(_numbers(cards, case).encode()).digest()
    return 1 + int.from_bytes(digest) % (PACK_NAMES - 1)


def _numbers(cards: Pack, case: Case) -> str:
    values: list[object] = [cards.die_faces, cards.top, *map(sorted, cards.satisfaction)]
    for card in (case, *cards.services, *cards.basics, *cards.events):
        played = (value for name, value in vars(card).items() if name in _PLAYED_WITH)
        values += (",".join(map(str, each)) if isinstance(each, tuple) else each for each in played)
    return " ".join(map(str, values))
