"""A game's cards as arrays, looked up by row number. Row 0 is no card."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from chalkdeck.care.rules.cards import STATUSES, Service
from chalkdeck.care.rules.settings import BY_LEVEL, Settings

Whole = NDArray[np.int64]
Real = NDArray[np.float64]
Flags = NDArray[np.bool_]

PUBLIC_SLOTS = 5


class CardArrays:
    def __init__(self, settings: Settings) -> None:
        pack, seats = settings.pack, settings.by_players
        cards = list(dict.fromkeys((*pack.services, *settings.basics)))
        self.settings = settings
        self.hand_slots = max(seats.refill_to, seats.basics_dealt + seats.services_dealt)
        self._rows = {card: row for row, card in enumerate(cards, start=1)}
        self.icons: Whole = np.array([[0] * 4, *([s in c.icons for s in STATUSES] for c in cards)])
        self.price: Whole = np.array([0, *map(settings.price, cards)])
        self.gain: Whole = np.array([0, *map(settings.gain, cards)])
        self.is_service: Flags = np.array([False, *(not card.basic for card in cards)])
        self.succeeds: Flags = np.array(
            [[face in faces for faces in pack.satisfaction] for face in range(pack.die_faces + 1)]
        )
        self.success: Real = np.array([len(faces) / pack.die_faces for faces in pack.satisfaction])
        self.subsidy_dice: Whole = np.array(
            [0, 0, *(row.subsidy_dice for row in BY_LEVEL.values())]
        )
        self.mean_price = float(np.mean([settings.price(card) for card in pack.services]))

    def rows(self, cards: Iterable[Service], slots: int = 0) -> Whole:
        """The cards' rows, filled up to `slots` with no card."""
        rows = [self._rows[card] for card in cards]
        return np.array(rows + [0] * (slots - len(rows)), dtype=np.int64)


_latest: list[CardArrays] = []


def tables(settings: Settings) -> CardArrays:
    """Kept for the latest settings, by identity: hashing a whole pack costs more than a move."""
    if not _latest or _latest[0].settings is not settings:
        _latest[:] = [CardArrays(settings)]
    return _latest[0]
