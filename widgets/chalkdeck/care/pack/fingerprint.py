"""How a lesson code names a care game's pack and case."""

import hashlib

from chalkdeck.care.pack import reading
from chalkdeck.care.pack.schema import PackFile
from chalkdeck.care.rules.cards import Case, Pack
from chalkdeck.core.codes import Digit, Digits
from chalkdeck.core.errors import Refused

_PLACES, _FINGERPRINTS = 8, 2**15
_PLAYED_WITH = {"id", "level", "statuses", "icons", "cost", "basic", "bonus", "only", "budget"}


def digits_of(cards: Pack) -> list[Digit]:
    """For a pack with one case. One of ours is named by its place, any other by a fingerprint."""
    (case,), ours = cards.cases, reading.cards_of(reading.builtin())
    for place, each in enumerate(ours.cases):
        if each.id == case.id and _numbers(ours, each) == _numbers(cards, case):
            return [(0, 2), (place, _PLACES)]
    return [(1, 2), (fingerprint(cards, case), _FINGERPRINTS)]


def named_by(digits: Digits, loaded: PackFile) -> tuple[PackFile, Case]:
    """Raises `Refused` if the code needs a pack other than ours and the one that is loaded."""
    own = digits.take(2)
    file = loaded if own else reading.builtin()
    name = digits.take(_FINGERPRINTS if own else _PLACES)
    cards = reading.cards_of(file)
    for place, case in enumerate(cards.cases):
        if name == (fingerprint(cards, case) if own else place):
            return file, case
    raise Refused("other_pack")


def fingerprint(cards: Pack, case: Case) -> int:
    """Rewording a card, or adding another case, leaves it as it is."""
    digest = hashlib.sha256(_numbers(cards, case).encode()).digest()
    return 1 + int.from_bytes(digest) % (_FINGERPRINTS - 1)


def _numbers(cards: Pack, case: Case) -> str:
    values: list[object] = [cards.die_faces, cards.top, *map(sorted, cards.satisfaction)]
    for card in (case, *cards.services, *cards.basics, *cards.events):
        played = (value for name, value in vars(card).items() if name in _PLAYED_WITH)
        values += (",".join(map(str, each)) if isinstance(each, tuple) else each for each in played)
    return " ".join(map(str, values))
