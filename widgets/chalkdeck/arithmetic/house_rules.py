"""House rules, as one setting: where the number starts and may go, the deck, and what × means."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from chalkdeck.arithmetic.rules.settings import MOST_CARDS
from chalkdeck.core.codes import Digit, Digits
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Card, with_true_signs
from chalkdeck.games.settings import Choose, NoCode, Setting, Values, number_or
from chalkdeck.kit.controls import Button, Field, Group, one_of
from chalkdeck.kit.page import address
from chalkdeck.sums.calculation import HIGHEST_CEILING, START, USUAL_LIMITS
from chalkdeck.text.catalogue import Catalogue

PUBLISHED: Values = {
    "start": START,
    "floor": USUAL_LIMITS.floor,
    "ceiling": USUAL_LIMITS.ceiling,
    "cards": "",
    "copies": 1,
    "whole_number": False,
    "race": False,
}
"""With no `cards`, the deck is the printed one."""
_SMALL = "+1 +2 +3 +4 +5 +6 +7 +8 +9 −1 −2 −3 −4 −5 −6 −7 −8 −9"
_RACING = (
    "+1 +2 +3 +4 +5 +6 +7 +8 +9 +10 +12 +14 +15 +16 +18 +20 +23 +25 +27 +36"
    " −6 −9 −13 −17 −24 −28 −35"
)
_LARGE = (
    "+18 +27 +36 +45 +54 +63 +72 +85 +99 −19 −28 −37 −46 −58 −67 −75 −84 −96"
    " ×2 ×3 ×4 ×5 ÷2 ÷3 ÷4 ÷5"
)
PRESETS = {
    "published": PUBLISHED,
    "within-20": PUBLISHED | {"start": 10, "floor": 0, "ceiling": 20, "cards": _SMALL, "copies": 3},
    "race-to-100": PUBLISHED
    | {"start": 0, "floor": 0, "ceiling": 100, "cards": _RACING, "copies": 2, "race": True},
    "up-to-999": PUBLISHED
    | {"start": 240, "ceiling": 999, "cards": _LARGE, "copies": 2, "whole_number": True},
}
"""Codes name a preset, or its deck, by its place here. So none may change, and new ones go last."""

LONGEST_DECK = 600
_NUMBERS, _SWITCHES = ("start", "floor", "ceiling"), ("whole_number", "race")
_OWN, _PLACES = 15, 16


def preset_of(rules: Values) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


def read_cards(text: str) -> list[Card]:
    """Apart by spaces, commas or new lines, or by nothing: each begins with its sign."""
    if len(text) > LONGEST_DECK:
        raise Refused("deck_too_large", most=MOST_CARDS)
    words = re.split(r"[\s,;、]+", unicodedata.normalize("NFKC", text))
    written = " ".join(map(with_true_signs, words))
    found = re.findall(r"[+−×÷] ?[^+−×÷ ]*|[^+−×÷ ]+", written)
    return [Card.parse_any(each) for each in found]


@dataclass(frozen=True)
class HouseRules(Setting):
    def group(self, say: Catalogue, now: Values, choose: Choose) -> Group:
        """The presets. `own_groups` has the rest."""
        labels = {name: say(f"house.preset.{name}") for name in PRESETS}
        heading, chosen = say(self.words), preset_of(now) or ""
        return one_of(self.label, heading, labels, chosen, lambda name: choose(PRESETS[name]))

    def parameter(self) -> address.Parameter:
        return address.one_of(PRESETS)

    def checked(self, value: Any) -> Values:
        rules = {name: _number(value, name, 0, HIGHEST_CEILING) for name in _NUMBERS}
        cards = " ".join(map(str, read_cards(value["cards"])))
        copies = _number(value, "copies", 1, MOST_CARDS) if cards else 1
        switches = {name: bool(value[name]) for name in _SWITCHES}
        return {**rules, "cards": cards, "copies": copies, **switches}

    def to_digits(self, values: Values) -> list[Digit]:
        rules = values[self.name]
        if name := preset_of(rules):
            return [(list(PRESETS).index(name), _PLACES)]
        decks = [_deck_of(preset) for preset in PRESETS.values()]
        if _deck_of(rules) not in decks:
            raise NoCode
        digits = [(_OWN, _PLACES), (decks.index(_deck_of(rules)), _PLACES)]
        digits += [(rules[name], HIGHEST_CEILING + 1) for name in _NUMBERS]
        return digits + [(int(rules[name]), 2) for name in _SWITCHES]

    def from_digits(self, digits: Digits) -> Values:
        own = (place := digits.take(_PLACES)) == _OWN
        if (place := digits.take(_PLACES) if own else place) >= len(PRESETS):
            raise Refused("newer_rules")
        rules = dict(list(PRESETS.values())[place])
        if own:
            rules |= {name: digits.take(HIGHEST_CEILING + 1) for name in _NUMBERS}
            rules |= {name: bool(digits.take(2)) for name in _SWITCHES}
        return {self.name: rules}


def own_groups(say: Catalogue, rules: Values, choose: Choose) -> Iterator[Group]:
    """A row for each rule."""

    def change(name: str, value: object) -> None:
        choose(rules | {name: value})

    def typed(name: str, longest: int, placeholder: str = "") -> Group:
        label, text = say(f"house.{name}"), str(rules[name])
        field = Field(name, label, partial(change, name), text, placeholder, longest)
        return Group(f"house-{name}", (field,), label)

    yield from (typed(name, 4) for name in _NUMBERS)
    yield typed("cards", LONGEST_DECK, say("house.printed_deck"))
    yield typed("copies", 3)
    switches = (
        Button(
            name.replace("_", "-"),
            say(f"house.{name}"),
            partial(change, name, not rules[name]),
            detail=say(f"house.{name}_detail"),
            chosen=rules[name],
        )
        for name in _SWITCHES
    )
    yield Group("house-switches", tuple(switches))


def _deck_of(rules: Values) -> tuple[str, int]:
    return rules["cards"], rules["copies"]


def _number(rules: Values, name: str, lowest: int, highest: int) -> int:
    return number_or(f"bad_{name}", str(rules[name]), lowest, highest)
