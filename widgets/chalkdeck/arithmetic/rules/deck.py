"""The 54 number cards."""

from collections.abc import Collection, Iterable

from chalkdeck.core.number_cards import DIGITS, Card, Operator

COPIES = {Operator.ADD: 2, Operator.SUBTRACT: 2, Operator.MULTIPLY: 1, Operator.DIVIDE: 1}
_RANK = {operator: rank for rank, operator in enumerate(Operator)}


def deck(operators: Collection[Operator] = tuple(Operator)) -> tuple[Card, ...]:
    """Every card with one of these operators, in order."""
    return tuple(
        Card(operator, digit)
        for operator in Operator
        if operator in operators
        for digit in DIGITS
        for _ in range(COPIES[operator])
    )


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sorted as a child would hold them: by operator, then by digit."""
    return tuple(sorted(cards, key=lambda card: (_RANK[card.operator], card.digit)))
