"""A sum being keyed: a line to type on, and the same keys for a board with no keyboard."""

from collections.abc import Callable
from functools import partial

from chalkdeck.core.errors import Refused
from chalkdeck.kit.controls import Button, Field, Group, action
from chalkdeck.sums.sum import BOX, Sum
from chalkdeck.text.catalogue import Catalogue

LONGEST = 40
_NAMES = {"+": "add", "−": "subtract", "×": "multiply", "÷": "divide", "=": "equals", BOX: "blank"}
_KEYS = f"789+456−123×0{BOX}=÷"


class SumEntry:
    def __init__(self, ask: Callable[[Sum], object]) -> None:
        self._ask = ask
        self._text = ""
        self.trouble: Refused | None = None

    def groups(self, say: Catalogue) -> list[Group]:
        line = Field(
            "sum", say("explain.sum"), self._retype, self._text, "38 + 25", LONGEST, "explain-sum"
        )
        remark = say.refusal(self.trouble) if self.trouble else say("explain.examples")
        keys = (
            Button(f"sum-{_NAMES.get(key, key)}", key, partial(self._key, key)) for key in _KEYS
        )
        erase = Button("sum-erase", "", self._erase, "erase", spoken=say("widget.keypad.erase"))
        submit = action(say, "explain-sum", self._submit, "check", primary=True)
        return [
            Group("sum", (line,)),
            Group("trouble" if self.trouble else "examples", lines=(remark,)),
            Group("sum-keys", (*keys, erase, submit)),
        ]

    def _retype(self, text: str) -> None:
        self._text, self.trouble = text[:LONGEST], None

    def _key(self, key: str) -> None:
        self._retype(self._text + (key if key.isdigit() or key == BOX else f" {key} "))

    def _erase(self) -> None:
        kept = self._text.rstrip()[:-1]
        self._retype(kept.rstrip() if self._text.endswith(" ") else kept)

    def _submit(self) -> None:
        """What cannot be read stays, to be put right."""
        try:
            asked = Sum.parse(self._text.strip() or "38 + 25")
        except Refused as refused:
            self.trouble = refused
        else:
            self._retype("")
            self._ask(asked)
