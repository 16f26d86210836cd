"""One try at a prepared care hand: where it stands, and what has been chosen for its round."""

from dataclasses import dataclass, field

from chalkdeck.care.rules.cards import Service
from chalkdeck.care.rules.moves import Action
from chalkdeck.care.rules.settings import SUBSIDY_CARDS
from chalkdeck.care.rules.state import Choice, Happening, Markers


@dataclass
class Try:
    cards: list[Service]
    markers: Markers
    rounds: int = 0
    due: int = 0
    """Subsidy cards from the last round. Each must be returned, and that takes an action."""
    chosen: dict[int | None, Action] = field(default_factory=dict)
    """By position in the hand, in the order tapped."""
    happenings: tuple[Happening, ...] = ()
    step: int = 0

    @property
    def begun(self) -> bool:
        return bool(self.happenings or self.rounds)

    @property
    def picked(self) -> list[int]:
        return [at for at in self.chosen if at is not None]

    @property
    def applied(self) -> int:
        return list(self.chosen.values()).count(Action.APPLY)

    @property
    def choices(self) -> list[Choice]:
        choices = [Choice(0, Action.RETURN)] * self.due
        for at, action in self.chosen.items():
            card = None if at is None else self.cards[at]
            played = action is Action.PLAY
            choices.append(Choice(0, action, card if played else None, None if played else card))
        return choices

    @property
    def last_action(self) -> Action | None:
        return self.chosen[self.picked[-1]] if self.picked else None

    @property
    def may_apply(self) -> bool:
        return self.last_action is Action.PLAY and self.applied < SUBSIDY_CARDS

    def toggle(self, at: int | None, most: int) -> None:
        """One choice too many puts the earliest back."""
        if not self.chosen.pop(at, None):
            self.chosen[at] = Action.RETURN if at is None else Action.PLAY
        while len(self.chosen) + self.due > most:
            del self.chosen[next(iter(self.chosen))]

    def toggle_applying(self) -> None:
        """The last card that was tapped is discarded for a subsidy card, or played after all."""
        self.chosen[self.picked[-1]] = Action.APPLY if self.may_apply else Action.PLAY

    def next_round(self) -> "Try":
        left = [card for at, card in enumerate(self.cards) if at not in self.chosen]
        return Try(left, self.happenings[-1].markers, self.rounds + 1, self.applied)
