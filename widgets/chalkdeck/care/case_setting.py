"""The one setting that depends on a pack: whose care is planned.

Once a game is dealt, its values also hold `cards`, so that it outlasts its pack.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from chalkdeck.care.pictures import faces
from chalkdeck.care.rules.cards import Pack
from chalkdeck.core.codes import Digit, Digits
from chalkdeck.games.settings import Choose, Setting, Values
from chalkdeck.kit.controls import Button, Group
from chalkdeck.kit.page import address
from chalkdeck.text.catalogue import Catalogue

if TYPE_CHECKING:
    from chalkdeck.care.pack.schema import PackFile


def pack_of(values: Values) -> Pack:
    """The cards of a dealt game, with its case alone."""
    from chalkdeck.care.pack import stored_cards

    return stored_cards.read(json.dumps(values["cards"]))


def _built_in() -> "PackFile":
    from chalkdeck.care.pack import reading

    return reading.builtin()


@dataclass(frozen=True)
class CaseSetting(Setting):
    """A case's id. An empty one lets the seed draw the case."""

    loaded: Callable[[], "PackFile"] = _built_in

    def group(self, say: Catalogue, now: str, choose: Choose) -> Group:
        from chalkdeck.care.pack import reading

        cases = reading.cards_of(self.loaded()).cases
        drawn = Button(
            "case-drawn",
            say("care.setup.drawn"),
            partial(choose, ""),
            detail=say("care.setup.drawn_detail"),
            chosen=all(case.id != now for case in cases),
        )
        buttons = (
            Button(
                f"case:{case.id}",
                faces.case_title(say, case),
                partial(choose, case.id),
                detail=faces.case_detail(say, case),
                chosen=case.id == now,
            )
            for case in cases
        )
        return Group("cases", (drawn, *buttons), say(self.words))

    def parameter(self) -> address.Parameter:
        return address.one_of({case.id: case.id for case in self.loaded().case})

    def checked(self, value: Any) -> str:
        """Any id will do: a dealt game's cards have one case, and a plan falls back on drawing."""
        return str(value)

    def to_digits(self, values: Values) -> list[Digit]:
        from chalkdeck.care.pack import fingerprint

        return fingerprint.digits_of(pack_of(values))

    def from_digits(self, digits: Digits) -> Values:
        from chalkdeck.care.pack import fingerprint, stored_cards

        file, case = fingerprint.named_by(digits, self.loaded())
        return {"case": case.id, "cards": stored_cards.tables_of(file, case.id)}
