"""The map of every number against every card."""

from collections.abc import Callable
from typing import Any

import traitlets as t

from chalkdeck.core.number_cards import CARDS
from chalkdeck.drawing.svg import to_svg
from chalkdeck.kit.base.still import Html, Piece
from chalkdeck.kit.base.widget import KitWidget
from chalkdeck.lesson.parts import card_map_picture
from chalkdeck.sums.calculation import START


class CardMap(KitWidget, part="card-map"):
    """Which cards can be played on which numbers. Tap a column, or step along with the buttons.

    >>> card_map = CardMap(49)
    """

    number = t.Int(START, min=0, max=card_map_picture.NUMBERS[-1], help="The marked column.").tag(
        sync=True
    )
    _shown: "t.Dict[str, Any]" = t.Dict().tag(sync=True)

    def __init__(self, number: int = START, **traits: Any) -> None:
        super().__init__(number=number, **traits)
        self._draw()

    def on_pick(self, callback: Callable[[int], object], remove: bool = False) -> None:
        """Call `callback(number)` when someone marks another number."""
        self._listen("pick", callback, remove)

    def _handle(self, intent: str, value: Any) -> None:
        if intent == "pick" and value in card_map_picture.NUMBERS:
            self.number = value
            self._tell("pick", value)

    @t.observe("number", "language")
    def _draw(self, _: object = None) -> None:
        fitting = card_map_picture.playable_on(self.number)
        self._shown = {
            "svg": to_svg(card_map_picture.card_map(self.say, self.number)),
            "tall": to_svg(card_map_picture.card_map(self.say, self.number, card_map_picture.TALL)),
            "caption": self.say(
                "map.fits", number=self.number, fits=len(fitting), count=len(CARDS)
            ),
            "cards": [[str(card), str(card) in fitting] for card in CARDS],
            "columns": [
                card_map_picture.LEFT,
                card_map_picture.PITCH,
                len(card_map_picture.NUMBERS),
            ],
        }

    def _still(self) -> list[Piece]:
        return [Html(self._shown["svg"]), self._shown["caption"]]
