"""The four actions, and the notation that saved games keep them in."""

from dataclasses import dataclass
from enum import StrEnum

from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt


class Action(StrEnum):
    PLAY = "play"
    PICK = "pick"
    APPLY = "apply"
    RETURN = "return"
    PASS = "pass"
    """A solo player's second action is optional."""


_CARDS_NAMED = {Action.PLAY: 1, Action.PICK: 2, Action.APPLY: 1, Action.RETURN: 0, Action.PASS: 0}


@dataclass(frozen=True, slots=True)
class Move:
    """Written "play bathing", "pick bathing lunch", "apply bathing", "return" or "pass"."""

    action: Action
    card: str = ""
    """The id of the card that leaves the hand, played or discarded."""
    public: str = ""

    def __str__(self) -> str:
        return f"{self.action} {self.card} {self.public}".strip()


def read_move(text: str) -> Move:
    action, *cards = text.split(" ")
    if action not in _CARDS_NAMED or len(cards) != _CARDS_NAMED[Action(action)]:
        raise Refused("bad_move", text=excerpt(text))
    return Move(Action(action), *cards)
