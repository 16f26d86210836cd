"""The graduation challenge at the table: deals that can be won, and hints on the way."""

from dataclasses import dataclass

from chalkdeck.arithmetic.graduation import MOST_SEARCHED, Search, in_turn, numbers_it_fits, search
from chalkdeck.arithmetic.rules.game import ARITHMETIC, ArithmeticMatch
from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.arithmetic.rules.state import Phase
from chalkdeck.arithmetic.rules.view import View
from chalkdeck.core.errors import Refused
from chalkdeck.core.match import Match, Record
from chalkdeck.core.number_cards import Card
from chalkdeck.sums.calculation import Limits, result
from chalkdeck.text.catalogue import Catalogue

SEEDS_TRIED = 6


def winnable(settings: Settings, seed: int) -> ArithmeticMatch:
    """A match whose first deal has a known perfect run. Raises `Refused` if none is found."""
    for candidate in range(seed, seed + SEEDS_TRIED):
        match = Match(ARITHMETIC, Record(settings, candidate))
        if can_hint(match.view(0)) and _search(match).run is not None:
            return match
    raise Refused("no_run_found")


def can_hint(view: View) -> bool:
    """A Double or a waiting effect would change the order of play."""
    plain_turn = view.phase is Phase.TURN and not any(player.doubled for player in view.players)
    few_enough = sum(player.cards for player in view.players) <= MOST_SEARCHED
    to_graduate = view.settings.mode is Mode.STANDARD and not view.settings.race
    return to_graduate and plain_turn and few_enough


@dataclass(frozen=True)
class Hint:
    view: View
    found: Search

    @classmethod
    def at(cls, match: ArithmeticMatch, earlier: "Hint | None") -> "Hint":
        """A run that is being followed is kept, as a new search might miss it."""
        view = match.view(match.to_move or 0)
        if earlier and (run := earlier.found.run):
            rest = run[max(len(view.played) - len(earlier.view.played), 0) :]
            if _plays_out(match, rest):
                return cls(view, Search(rest, complete=False))
        return cls(view, _search(match))

    def words(self, say: Catalogue) -> str:
        return hint_words(say, self.found, self.view.limits)


def hint_words(say: Catalogue, found: Search, limits: Limits) -> str:
    if not (run := found.run):
        return say("hint.impossible" if found.complete else "hint.none_found")
    card, numbers = run[0], limits.ceiling + 1
    fits = numbers_it_fits(card, limits)
    if len(run) == 1:
        return say("hint.last", card=card)
    if fits < 0.75 * numbers:
        return say("hint.awkward", card=card, fits=fits, numbers=numbers, left=len(run))
    return say("hint.opens", card=card, following=run[1], left=len(run))


def _search(match: ArithmeticMatch) -> Search:
    """It looks at every hand, so it is for open hands only."""
    view = match.view(match.to_move or 0)
    return search(_hands_in_turn(match), view.number, view.limits)


def _hands_in_turn(match: ArithmeticMatch) -> list[list[Card]]:
    view, players = match.view(match.to_move or 0), match.settings.players
    return [
        list(match.view((view.turn + view.direction * far) % players).hand)
        for far in range(players)
    ]


def _plays_out(match: ArithmeticMatch, run: list[Card]) -> bool:
    view, hands = match.view(match.to_move or 0), _hands_in_turn(match)
    turns = in_turn(hands)
    number: int | None = view.number
    for hand, card in zip(turns, run, strict=False):
        if number is None or card not in hand:
            return False
        hand.remove(card)
        number = result(number, card, view.limits)
    return number is not None and len(turns) == len(run)
