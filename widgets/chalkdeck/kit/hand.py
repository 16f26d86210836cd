"""A hand of cards."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import Any

import traitlets as t

from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Action, face, read_action
from chalkdeck.drawing.face import face_of
from chalkdeck.kit.base.still import Chips, Piece
from chalkdeck.kit.base.widget import KitWidget


class Hand(KitWidget, part="hand"):
    """Cards to tap. Tapping one selects it and calls the `on_pick` callbacks.

    >>> hand = Hand(["+8", "x3", "/6"])
    >>> hand.on_pick(print)
    """

    cards: t.List[Any] = t.List(help='`Card`s, text such as "x3" or "+20", services or `Face`s.')
    selected = t.Int(None, allow_none=True, min=0, help="The position of the raised card.").tag(
        sync=True
    )
    crossed: t.List[Any] = t.List(help="Cards to mark as ones that cannot be played.")
    raised = t.List(t.Int(min=0), help="Positions of further cards to raise.").tag(sync=True)
    covered = t.Bool(False, help="Face down. The faces are then not sent to the browser.").tag(
        sync=True
    )
    enabled = t.Bool(True, help="Whether the cards, or their cover, can be tapped.").tag(sync=True)
    label = t.Unicode(help="Whose hand it is; written on the cover.").tag(sync=True)
    case = t.Any(None, allow_none=True, help="A care case. The services that suit it show ×2.")
    _faces: t.List[dict[str, Any] | None] = t.List().tag(sync=True)

    def __init__(self, cards: Iterable[object] = (), **traits: Any) -> None:
        super().__init__(cards=list(cards), **traits)

    def on_pick(self, callback: Callable[[Any], object], remove: bool = False) -> None:
        """Call `callback(card)` when a card is tapped. `selected` has its position by then."""
        self._listen("pick", callback, remove)

    def on_uncover(self, callback: Callable[[], object], remove: bool = False) -> None:
        """Call `callback()` when the cover is tapped, and so lifted."""
        self._listen("uncover", callback, remove)

    def _handle(self, intent: str, value: Any) -> None:
        if not self.enabled:
            return
        if intent == "uncover" and self.covered:
            self.covered = False
            self._tell("uncover")
        elif intent == "pick" and not self.covered and value in range(len(self.cards)):
            self.selected = value
            self._tell("pick", self.cards[value])

    @t.validate("cards", "crossed")
    def _readable(self, proposal: t.Bunch) -> list[object]:
        try:
            return [
                card
                if isinstance(card, Action) or face_of(card, self.say)
                else read_action(str(card))
                for card in proposal.value
            ]
        except Refused as refused:
            raise t.TraitError(self.say.refusal(refused)) from None

    @t.validate("selected")
    def _in_hand(self, proposal: t.Bunch) -> int | None:
        position: int | None = proposal.value
        if position is not None and position >= len(self.cards):
            raise t.TraitError(f"selected is {position}, but there are {len(self.cards)} cards")
        return position

    @t.observe("cards", "crossed", "covered", "case", "language")
    def _lay_out(self, _: object) -> None:
        if self.selected is not None and self.selected >= len(self.cards):
            self.selected = None
        self._faces = [None if self.covered else self._face(card) for card in self.cards]

    def _face(self, card: Any) -> dict[str, Any]:
        worded = face_of(card, self.say, self.case)
        shown = asdict(worded) if worded else {"key": face(card)}
        return shown | {"crossed": card in self.crossed}

    def _still(self) -> list[Piece]:
        faces = (each and each.get("title", each["key"]) for each in self._faces)
        return [self.label, Chips(face or "?" for face in faces)]
