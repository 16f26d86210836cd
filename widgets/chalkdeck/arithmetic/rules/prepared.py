"""The real game, begun from an author's own number and hands."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self, cast

from chalkdeck.arithmetic.rules.game import ARITHMETIC, Applied, ArithmeticMatch
from chalkdeck.arithmetic.rules.moves import Move, PlayCard, Verdict
from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.arithmetic.rules.state import State
from chalkdeck.core.match import Match, Record
from chalkdeck.core.number_cards import Action, Card, read_action
from chalkdeck.sums.calculation import Limits


class _InTheAuthorsOrder(State):
    def with_hand(self, seat: int, cards: tuple[Card, ...]) -> Self:
        return replace(self, hands=(*self.hands[:seat], cards, *self.hands[seat + 1 :]))


def prepared(
    number: int, limits: Limits, hands: Sequence[Sequence[Action]], pile: Sequence[Action]
) -> ArithmeticMatch:
    """Endless mode while `pile` lasts, and then Standard, so that every card can be played."""
    held, deck = tuple(map(_as_cards, hands)), _as_cards(pile)
    opening = _InTheAuthorsOrder(
        Settings(), 0, (), ((),) * len(held), 1, 0, limits, held, deck, number=number
    )
    game = replace(ARITHMETIC, start=lambda *_: opening, apply=_apply, read_move=_read_move)
    return Match(game, Record(opening.settings, opening.seed))


def called_rightly(card: Action) -> PlayCard:
    return PlayCard(_as_cards([card])[0], Verdict.RIGHT)


def _as_cards(actions: Sequence[Action]) -> tuple[Card, ...]:
    """Outside UNO, the rules ask a card only what it does to the number, so +20 can be held too."""
    return cast(tuple[Card, ...], tuple(actions))


def _apply(state: State, seat: int, move: Move) -> Applied:
    settings = Settings(mode=Mode.ENDLESS if state.deck else Mode.STANDARD)
    return ARITHMETIC.apply(replace(state, settings=settings), seat, move)


def _read_move(written: str) -> Move:
    return called_rightly(read_action(written.split()[0]))
