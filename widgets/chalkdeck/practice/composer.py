"""Making up a problem of any kind around one sum.

Lesson codes depend on every draw made here. A change needs a new version of the code.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product, starmap

from chalkdeck.core.chance import Chance
from chalkdeck.core.number_cards import CARDS, Card
from chalkdeck.practice.problems import CardProblem, Kind
from chalkdeck.practice.skills import NUMBERS, CardSum, Skill, sums_for
from chalkdeck.sums.calculation import START, result
from chalkdeck.sums.diagnosis import wrong_answers
from chalkdeck.sums.known_errors import NOT_EXACT, PAST_LIMIT

LINES = 3
OFFERED = 5
TRIES = 40
# They join the sums that are being practised into chains.
PLAIN_SKILLS = frozenset({Skill.ADD, Skill.SUBTRACT})


@dataclass(frozen=True)
class Composer:
    chance: Chance
    skills: frozenset[Skill]
    """Cards of any other sign are left out, except for + and −."""
    error: str | None = None
    """The error to mend, if there is one."""

    def pick_sum(self, sums: Sequence[CardSum]) -> CardSum:
        """Each card is as likely as another, or ÷1 would be half of all dividing."""
        card = self.chance.pick(sorted({each.card for each in sums}, key=CARDS.index))
        return self.chance.pick([each for each in sums if each.card == card])

    def compose(self, kind: Kind, sums: Sequence[CardSum]) -> CardProblem:
        """A problem that practises one of `sums`, wherever its kind can."""
        focus = self.pick_sum(sums)
        match kind:
            case Kind.RESULT:
                return CardProblem(kind, focus.number, (focus.card,))
            case Kind.CHAIN:
                return self._chain(set(sums))
            case Kind.PLAYABLE:
                return self._playable(focus)
            case Kind.MISSING:
                return self._missing(focus)
            case Kind.TARGET:
                return self._target(focus)
            case Kind.MISTAKE:
                return self._mistake(focus)

    def _chain(self, wanted: Collection[CardSum]) -> CardProblem:
        chains = (self._onwards(START, LINES, wanted) for _ in range(TRIES))
        best = max(chains, key=lambda chain: len({s.card for s in chain if s in wanted}))
        return CardProblem(Kind.CHAIN, START, tuple(each.card for each in best))

    def _playable(self, focus: CardSum) -> CardProblem:
        """On a number where the card's sign goes both ways, so that signs give nothing away."""
        alike = [card for card in CARDS if card.operator is focus.card.operator]
        mixed = [n for n in NUMBERS if len({result(n, card) is None for card in alike}) == 2]
        number = focus.number if focus.number in mixed else self.chance.pick(mixed)
        cards = self.chance.shuffled(alike)
        fits = next(card for card in cards if result(number, card) is not None)
        failing = (card for card in cards if result(number, card) is None)
        fails = max(failing, key=lambda card: self.error in wrong_answers(number, card))
        return CardProblem(
            Kind.PLAYABLE, number, self._filled([fits, fails], _cards(self.skills), OFFERED)
        )

    def _missing(self, focus: CardSum) -> CardProblem:
        others = [
            card for card in _cards(self.skills) if result(focus.number, card) != focus.result
        ]
        alike = [card for card in others if card.operator is focus.card.operator]
        cards = self._filled([focus.card, *self.chance.shuffled(alike)[:2]], others, OFFERED)
        return CardProblem(Kind.MISSING, focus.number, cards, (_reached(focus),))

    def _target(self, focus: CardSum) -> CardProblem:
        """No single card gets there."""
        while True:
            last = self._onwards(_reached(focus), 1)[0]
            cards = self._filled([focus.card, last.card], _cards(self.skills), OFFERED - 1)
            problem = CardProblem(Kind.TARGET, focus.number, cards, (_reached(last),))
            if len(problem.solution) > 1 and _reached(last) != focus.number:
                return problem
            if self.chance.below(TRIES) == 0:  # after ×1, the next card always would
                focus = self._onwards(focus.number, 1)[0]

    def _mistake(self, focus: CardSum) -> CardProblem:
        """One call comes from a known error. The rest are right, and carry on from it."""
        known = wrong_answers(*focus)
        telling = [code for code in known if not code.startswith("any.")] or list(known)
        code = self.error if self.error and self.error in known else self.chance.pick(telling)
        call = self.chance.pick(known[code])
        after = self._onwards(call, self.chance.below(LINES) if call in NUMBERS else 0)
        before: list[CardSum] = []
        while len(before) + len(after) < LINES - 1:
            start = (before or [focus])[0].number
            before.insert(0, self.chance.pick(_ways_to(start, self.skills)))
        lines = [*before, focus, *after]
        calls = (*map(_reached, before), call, *map(_reached, after))
        return CardProblem(Kind.MISTAKE, lines[0].number, tuple(s.card for s in lines), calls)

    def _onwards(self, number: int, length: int, wanted: Collection[CardSum] = ()) -> list[CardSum]:
        chain = []
        for _ in range(length):
            ways = _ways_from(number, self.skills)
            keen = [way for way in ways if way in wanted] if self.chance.below(3) else []
            chain.append(self.chance.pick(keen or ways))
            number = _reached(chain[-1])
        return chain

    def _filled(self, needed: list[Card], others: list[Card], size: int) -> tuple[Card, ...]:
        spare = [card for card in self.chance.shuffled(others) if card not in needed]
        return tuple(sorted([*needed, *spare][:size], key=CARDS.index))


@cache
def sums_showing(error: str, skills: frozenset[Skill]) -> tuple[CardSum, ...]:
    """Sums on which the error would show. For one about unplayable cards, their neighbours."""
    sums = [each for skill in Skill if skill in skills for each in sums_for(skill)]
    if error in (PAST_LIMIT, NOT_EXACT):
        risky = {
            (number, card.operator)
            for number in NUMBERS
            for card in CARDS
            if error in wrong_answers(number, card)
        }
        return tuple(each for each in sums if (each.number, each.card.operator) in risky)
    return tuple(each for each in sums if error in wrong_answers(*each))


def _cards(skills: frozenset[Skill]) -> list[Card]:
    operators = {skill.operator for skill in skills | PLAIN_SKILLS}
    return [card for card in CARDS if card.operator in operators]


@cache
def _ways_from(number: int, skills: frozenset[Skill]) -> Sequence[CardSum]:
    return _within_reach((CardSum(number, card) for card in _cards(skills)), skills)


@cache
def _ways_to(number: int, skills: frozenset[Skill]) -> Sequence[CardSum]:
    ways = starmap(CardSum, product(NUMBERS, _cards(skills)))
    return _within_reach((way for way in ways if way.result == number), skills)


def _within_reach(ways: Iterable[CardSum], skills: frozenset[Skill]) -> list[CardSum]:
    """Those that move the number with the skills in hand. Around 50 there may be none."""
    moving = [way for way in ways if way.result not in (None, way.number)]
    return [way for way in moving if way.skill in skills | PLAIN_SKILLS] or moving


def _reached(playable: CardSum) -> int:
    assert playable.result is not None
    return playable.result
