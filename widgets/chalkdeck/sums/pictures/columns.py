"""Column working (直式) in a place-value grid."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from chalkdeck.drawing.shapes import Box, Label, Shape, Strokes, Tone
from chalkdeck.sums.pictures.number_line import OPERATOR_TONES
from chalkdeck.text.catalogue import Catalogue

Place = Literal["tens", "ones"]

_X: dict[Place, int] = {"tens": 96, "ones": 176}
_HEADING, _NOTES, _TOP, _BOTTOM, _RULE, _ANSWER = 20, 58, 106, 166, 202, 242
_DIGIT = 56


@dataclass(frozen=True)
class ColumnGrid:
    """A sum as far as it has been written. Notes are the small digits above the top number."""

    top: int
    sign: str
    bottom: int
    focus: Place | None = None
    tens_note: int | None = None
    ones_note: int | None = None
    tens_struck: bool = False
    tens_answer: int | None = None
    ones_answer: int | None = None

    def shapes(self, say: Catalogue) -> Iterator[Shape]:
        tone = OPERATOR_TONES[self.sign]
        if self.focus:
            yield Box(_X[self.focus] - 39, 2, 78, 274, Tone.GLOW, radius=10, key="focus")
        yield Strokes(136, 6, ((0, 0, 0, 266),), Tone.FAINT, 1.5, key="grid")
        for place, x in _X.items():
            heading = say(f"figure.{place}")
            size = 22 if len(heading) <= 4 else 15
            yield Label(x, _HEADING, heading, size, Tone.SOFT, key=f"heading-{place}")

        yield from _row("top", _TOP, self.top // 10 or None, self.top % 10)
        yield from _row("bottom", _BOTTOM, self.bottom // 10 or None, self.bottom % 10)
        yield Label(28, _BOTTOM, self.sign, _DIGIT, tone, key="sign")
        yield Strokes(8, _RULE, ((0, 0, 206, 0),), width=4, key="rule")
        if self.tens_struck:
            yield Strokes(_X["tens"], _TOP, ((-20, 18, 20, -18),), tone, 5, key="strike")
        yield from _row("note", _NOTES, self.tens_note, self.ones_note, 30, tone)
        yield from _row("answer", _ANSWER, self.tens_answer, self.ones_answer)


def _row(
    name: str, y: int, tens: int | None, ones: int | None, size: int = _DIGIT, tone: Tone = Tone.INK
) -> Iterator[Label]:
    if tens is not None:
        if tens >= 10:
            yield Label(28, y, str(tens // 10), size, tone, key=f"{name}-hundreds")
        yield Label(_X["tens"], y, str(tens % 10), size, tone, key=f"{name}-tens")
    if ones is not None:
        yield Label(_X["ones"], y, str(ones), size, tone, key=f"{name}-ones")
