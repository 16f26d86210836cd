"""The graduation challenge: finding an order in which every card can be played."""

import heapq
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from operator import itemgetter
from typing import TypeVar

from chalkdeck.arithmetic.rules.deck import deck, in_order
from chalkdeck.core.number_cards import Card
from chalkdeck.core.typed import check_within
from chalkdeck.sums.calculation import START, USUAL_LIMITS, Limits, results_of

MOST_SEARCHED = len(deck())
BEAM_WIDTHS = (8, 64, 512)
"""Each is tried in turn. The widest bounds the time that a failure takes."""

T = TypeVar("T")
_Played = tuple[Card, "_Played"] | None
_Line = tuple[float, int, int, _Played]
"""A way to have begun: its worth, the number, a bit for each card played, and those cards."""


@dataclass(frozen=True)
class Search:
    run: list[Card] | None
    complete: bool
    """Whether every order was tried, so that no run means that none exists."""


def perfect_run(hands: Iterable[Iterable[Card]]) -> list[Card] | None:
    """Every card in playing order, from 24 and seat 0, or None if no such order was found."""
    return search([[Card.parse(str(card)) for card in hand] for hand in hands]).run


def search(
    hands: Sequence[Sequence[Card]], number: int = START, limits: Limits = USUAL_LIMITS
) -> Search:
    """`hands` are in the order of play, beginning with the one whose turn it is."""
    check_within(sum(map(len, hands)), range(MOST_SEARCHED + 1))
    for width in BEAM_WIDTHS:
        found = _beam(hands, number, limits, width)
        if found.run is not None or found.complete:
            break
    return found


def in_turn(hands: Sequence[list[T]]) -> list[list[T]]:
    """The hand that plays each card, if all are played. An empty hand is skipped."""
    laps = range(max(map(len, hands), default=0))
    return [hand for lap in laps for hand in hands if lap < len(hand)]


def numbers_it_fits(card: Card, limits: Limits) -> int:
    return sum(reached is not None for reached in results_of(card, limits))


def _beam(hands: Sequence[Sequence[Card]], start: int, limits: Limits, width: int) -> Search:
    """Keep only the beginnings that have shed the cards which fit the fewest numbers."""
    bits = (1 << place for place in count())
    options = [
        [
            (next(bits), card, results_of(card, limits), 1 / max(numbers_it_fits(card, limits), 1))
            for card in in_order(hand)
        ]
        for hand in hands
    ]

    lines: list[_Line] = [(0, start, 0, None)]
    complete = True
    for hand in in_turn(options):
        following: dict[tuple[int, int], _Line] = {}
        for worth, number, gone, played in lines:
            tried = None
            for bit, card, results, awkwardness in hand:
                # Twin cards share their results, and only the first one left need be tried.
                if gone & bit or results is tried:
                    continue
                tried = results
                if (reached := results[number]) is not None:
                    line = worth + awkwardness, reached, gone | bit, (card, played)
                    following[reached, gone | bit] = line
        complete &= len(following) <= width
        lines = heapq.nlargest(width, following.values(), key=itemgetter(0))
        if not lines:
            return Search(None, complete)

    run, played = [], lines[0][3]
    while played:
        card, played = played
        run.append(card)
    return Search(run[::-1], complete)
