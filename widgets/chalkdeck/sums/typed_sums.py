"""Sums and their answers, as people type them."""

import re
import unicodedata
from typing import NamedTuple

from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator, with_true_signs
from chalkdeck.core.typed import MAX_LENGTH, excerpt

LONGEST = 200
"""In characters, as typed: a blank may be a long line."""

BLANK = r"[(\[【〔][\s_?]*[)\]】〕]|_+|[?☐□▢◻⬜■口囗○◯〇△]"
"""The ways to write a missing number, once the text is in half-width forms."""

REMAINDER = r"\.{2,}|[・⋯‧]{2,}|⋯|remainder|rem\.?|r\.?|あまり|余り|餘數?|余"
_NUMBER = "[0-9]+|_"
_SIGN = "[+−×÷]"
_SUM = rf"(?P<left>{_NUMBER})(?P<sign>{_SIGN})(?P<right>{_NUMBER})"
_RESULT = rf"(?P<result>{_NUMBER})(?:R(?P<remainder>{_NUMBER}))?"
_FORMS = [re.compile(rf"{_SUM}(?:=(?:{_RESULT})?|_)?"), re.compile(f"{_RESULT}={_SUM}")]


class Typed(NamedTuple):
    """A sum's numbers, with None for each blank. A remainder that is not mentioned is 0."""

    left: int | None
    operator: Operator
    right: int | None
    result: int | None
    remainder: int | None

    @property
    def complete(self) -> bool:
        return None not in self


def read_typed(text: str) -> Typed:
    plain = _plain(text)
    for form in _FORMS:
        if found := form.fullmatch(plain):
            left, right, result = (_number(found[name]) for name in ("left", "right", "result"))
            remainder = _number(found["remainder"] or "0")
            return Typed(left, Operator(found["sign"]), right, result, remainder)
    if re.search("(^|[=(+−×÷])−[0-9]", plain):
        raise Refused("sum_negative")
    if len(re.findall(f"[0-9_)]{_SIGN}(?=[0-9_(])", plain)) > 1:
        fractions = re.search("[0-9][/／][0-9]", text)
        raise Refused("sum_fraction" if fractions else "sum_many_signs")
    raise Refused("bad_sum", text=excerpt(text.strip()))


def read_answer(text: str) -> tuple[int, ...]:
    """Read "63", "1,204", "7 R 1", "7…1" or "7あまり1". Nothing at all gives ()."""
    plain = _plain(text)
    if not re.fullmatch("([0-9]+(R[0-9]+)?)?", plain):
        raise Refused("bad_answer", text=excerpt(text.strip()))
    return tuple(map(int, filter(None, plain.split("R"))))


def _number(digits: str | None) -> int | None:
    return int(digits) if digits and digits != "_" else None


def _plain(text: str) -> str:
    """With true signs, "_" for a blank and "R" before a remainder. Only digits keep a space."""
    if len(text) > LONGEST:
        raise Refused("too_long", text=excerpt(text))
    # Half-width forms would run ① and ² into the digits beside them.
    odd = [char for char in text if unicodedata.category(char) == "No"]
    plain = unicodedata.normalize("NFKC", text).casefold()
    if "⁄" in plain or re.search("分之|分の|[0-9] +[0-9]+/[0-9]", plain):
        raise Refused("sum_fraction")
    if re.search(r"[0-9]\.[0-9]|(?<![.\w])\.[0-9]|[0-9],[0-9]{1,2}(?![0-9])", plain):
        raise Refused("sum_decimal")
    plain = re.sub(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))", "", re.sub(BLANK, "_", plain))
    plain = re.sub("(?<=[0-9_])[·⋅](?=[0-9_])", "×", re.sub(REMAINDER, "\0", plain))
    plain = re.sub(r"\s+", "", re.sub(r"(?<=[0-9])\s+(?=[0-9])", "#", plain))
    if odd or len(plain) > MAX_LENGTH:
        return "?"
    return with_true_signs(plain).replace("\0", "R").rstrip(".。")
