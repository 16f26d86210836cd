"""The moves, and the notation that saved games keep them in."""

import re
from dataclasses import dataclass
from enum import StrEnum

from chalkdeck.arithmetic.rules.function_cards import Effect, MainEffect
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Card, NumberEffect
from chalkdeck.core.typed import excerpt


class Verdict(StrEnum):
    """A teacher's word on a number that was called aloud."""

    RIGHT = "right"
    WRONG = "wrong"
    SHOWN = "shown"
    """Wrong, and the answer has been shown, so there is no second try."""


@dataclass(frozen=True, slots=True)
class PlayCard:
    """Play a card and call the new number: "×3 12", or "×3 right"."""

    card: Card
    call: int | Verdict

    def __str__(self) -> str:
        return f"{self.card} {self.call}"


@dataclass(frozen=True, slots=True)
class Use:
    """Turn over the function card in one of your slots: "use 0 gift @1 +3"."""

    slot: int
    effect: Effect
    target: int | None = None
    gift: Card | None = None

    def __str__(self) -> str:
        target = "" if self.target is None else f" @{self.target}"
        gift = "" if self.gift is None else f" {self.gift}"
        return f"use {self.slot} {self.effect}{target}{gift}"


class Signal(StrEnum):
    """The moves that need no details."""

    STUCK = "stuck"
    TIME_OUT = "timeout"
    DONE = "done"
    """Play no card with a function card, or end the private look."""
    DEAL = "deal"


Move = PlayCard | Use | Signal

_EFFECTS: dict[str, Effect] = {effect: effect for effect in MainEffect}
_EFFECTS |= {effect: effect for effect in NumberEffect}
_PLAY = re.compile(r"(\S\d\d?) ([0-9]{1,3}|right|wrong|shown)")
_USE = re.compile(r"use ([0-9]) (\S+)(?: @([0-9]))?(?: (\S\d\d?))?")


def read_move(text: str) -> Move:
    if text in tuple(Signal):
        return Signal(text)
    if found := _PLAY.fullmatch(text):
        card, call = found.groups()
        return PlayCard(Card.parse_any(card), int(call) if call.isdigit() else Verdict(call))
    if (found := _USE.fullmatch(text)) and found[2] in _EFFECTS:
        slot, effect, target, gift = found.groups()
        return Use(
            int(slot),
            _EFFECTS[effect],
            int(target) if target else None,
            Card.parse_any(gift) if gift else None,
        )
    raise Refused("bad_move", text=excerpt(text))
