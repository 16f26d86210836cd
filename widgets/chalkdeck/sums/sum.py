"""An ordinary sum, as a textbook prints it. It knows no game."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator
from chalkdeck.sums.typed_sums import Typed, read_typed
from chalkdeck.text.catalogue import catalogue, worded
from chalkdeck.text.languages import DEFAULT, read_language

LARGEST = 9_999
LARGEST_FACTOR = 99
"""Of a divisor, and of the smaller number in a product."""
BOX = "☐"


class Blank(StrEnum):
    """The place of the number that is asked for."""

    LEFT = "left"
    RIGHT = "right"
    RESULT = "result"
    REMAINDER = "remainder"


@dataclass(frozen=True, slots=True)
class Sum:
    """Two whole numbers, a sign, and the place that is left blank.

    >>> Sum.parse("28 + ☐ = 31").answer
    3
    """

    left: int
    operator: Operator
    right: int
    blank: Blank = Blank.RESULT

    def __post_init__(self) -> None:
        if type(self.left) is not int or type(self.right) is not int:
            raise TypeError("a Sum holds whole numbers: read text with Sum.parse()")
        object.__setattr__(self, "operator", Operator(self.operator))
        object.__setattr__(self, "blank", Blank(self.blank))
        if refused := self._fault():
            raise worded(refused, DEFAULT)

    @classmethod
    def parse(cls, text: str, language: str = DEFAULT) -> Self:
        """Read "38+25" or "( ) x 4 = 28". A `ValueError` says why not, in `language`."""
        language = read_language(language)
        try:
            typed = read_typed(text)
            left, right, blank = _fill(typed)
            asked = cls(left, typed.operator, right, blank)
            if typed.result not in (None, asked.result) or not _keeps_remainder(typed, asked):
                raise Refused("sum_untrue" if typed.complete else "sum_no_answer")
        except Refused as refused:
            raise worded(refused, language) from None
        return asked

    @property
    def result(self) -> int:
        """What stands after the equals sign; for ÷, the quotient."""
        return operate(self.left, self.operator, self.right)

    @property
    def remainder(self) -> int:
        return self.left % self.right if self.operator is Operator.DIVIDE else 0

    @property
    def answer(self) -> int:
        """The number that belongs in the blank."""
        number: int = getattr(self, self.blank)
        return number

    @property
    def solution(self) -> tuple[int, ...]:
        """All that a child has to write: the answer, then any remainder that is not given."""
        both = self.blank is Blank.RESULT and self.remainder
        return (self.answer, self.remainder) if both else (self.answer,)

    @property
    def inverse(self) -> tuple[int, Operator, int]:
        """The working that finds a missing number, once any remainder is set aside."""
        whole, result = self.left - self.remainder, self.result
        known = self.right if self.blank is Blank.LEFT else self.left
        match self.operator, self.blank:
            case _, Blank.RESULT:
                return self.left, self.operator, self.right
            case _, Blank.REMAINDER:
                return self.left, Operator.SUBTRACT, whole
            case Operator.ADD, _:
                return result, Operator.SUBTRACT, known
            case Operator.MULTIPLY, _:
                return result, Operator.DIVIDE, known
            case Operator.SUBTRACT, Blank.LEFT:
                return result, Operator.ADD, known
            case Operator.DIVIDE, Blank.LEFT:
                return result, Operator.MULTIPLY, known
        return whole, self.operator, result

    def question(self, language: str = DEFAULT, box: str = BOX) -> str:
        """Such as "38 + 25 = ☐" or "28 + ☐ = 31". It never tells that a remainder will come."""
        if self.blank is Blank.RESULT:
            return f"{self.left} {self.operator} {self.right} = {box}"
        return self.equation(language, box)

    def equation(self, language: str = DEFAULT, answer: object = None) -> str:
        """The whole of it, such as "50 ÷ 7 = 7 R 1"; or with another `answer` in the blank."""
        left, right, result, remainder = (
            answer if place is self.blank and answer is not None else getattr(self, place)
            for place in Blank
        )
        return f"{left} {self.operator} {right} = {answer_text((result, remainder), language)}"

    def answer_text(self, language: str = DEFAULT) -> str:
        """The solution as the language writes it: "63", "7 R 1", "7 … 1" or "7 あまり 1"."""
        return answer_text(self.solution, language)

    def __str__(self) -> str:
        """The one spelling that is stored, and that `parse` reads back."""
        return self.question().removesuffix(f" = {BOX}")

    def __repr__(self) -> str:
        return f"Sum.parse({str(self)!r})"

    def _fault(self) -> Refused | None:
        left, sign, right = self.left, self.operator, self.right
        factor = {Operator.MULTIPLY: min(left, right), Operator.DIVIDE: right}.get(sign, 0)
        if min(left, right) < 0:
            return Refused("sum_negative")
        if max(left, right) > LARGEST:
            return Refused("sum_too_large", number=max(left, right), largest=LARGEST)
        if factor > LARGEST_FACTOR:
            return Refused("sum_large_factor", sign=sign, number=factor, largest=LARGEST_FACTOR)
        if sign is Operator.SUBTRACT and left < right:
            return Refused("sum_too_few", left=left, right=right)
        if sign is Operator.DIVIDE and not right:
            return Refused("sum_by_zero")
        if self.blank is Blank.REMAINDER and sign is not Operator.DIVIDE:
            return Refused("sum_stray_remainder")
        return Refused("sum_many_answers") if self._open_ended() else None

    def _open_ended(self) -> bool:
        """☐ × 0 = 0 and 0 ÷ ☐ = 0 hold for any number."""
        match self.operator, self.blank:
            case Operator.MULTIPLY, Blank.LEFT:
                return not self.right
            case Operator.MULTIPLY, Blank.RIGHT:
                return not self.left
            case Operator.DIVIDE, Blank.RIGHT:
                return not self.result
        return False


def operate(left: int, operator: Operator, right: int) -> int:
    match operator:
        case Operator.ADD:
            return left + right
        case Operator.SUBTRACT:
            return left - right
        case Operator.MULTIPLY:
            return left * right
    return left // right


def answer_text(numbers: tuple[object, ...], language: str = DEFAULT) -> str:
    """A number, and its remainder if it has one, as the language writes them."""
    if len(numbers) == 1 or not numbers[1]:
        return str(numbers[0])
    say = catalogue(read_language(language))
    return say("sum.with_remainder", result=numbers[0], remainder=numbers[1])


def as_sum(asked: object, language: str = DEFAULT) -> Sum:
    return asked if isinstance(asked, Sum) else Sum.parse(str(asked), language)


def _fill(typed: Typed) -> tuple[int, int, Blank]:
    """The two numbers, found where one is missing. `parse` checks that the find fits."""
    left, sign, right, result = typed.left, typed.operator, typed.right, typed.result
    if typed.remainder != 0 and sign is not Operator.DIVIDE:
        raise Refused("sum_stray_remainder")
    if left is not None and right is not None:
        only_remainder = result is not None and typed.remainder is None
        return left, right, Blank.REMAINDER if only_remainder else Blank.RESULT
    known = right if left is None else left
    if known is None or result is None or typed.remainder is None:
        raise Refused("sum_many_blanks")
    match sign:
        case Operator.ADD:
            found = result - known
        case Operator.SUBTRACT:
            found = result + known if left is None else known - result
        case Operator.MULTIPLY:
            found = result // (known or 1)
        case _ if left is None:
            found = result * known + typed.remainder
        case _:
            found = (known - typed.remainder) // result if result else known + 1
    divides_by_it = sign is Operator.DIVIDE and right is None
    if found < divides_by_it or (sign is Operator.MULTIPLY and result and not known):
        raise Refused("sum_no_answer")
    return (found, known, Blank.LEFT) if left is None else (known, found, Blank.RIGHT)


def _keeps_remainder(typed: Typed, asked: Sum) -> bool:
    unsaid = typed.remainder is None or (typed.result is None and not typed.remainder)
    return unsaid or typed.remainder == asked.remainder
