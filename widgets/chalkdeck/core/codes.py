"""The envelope of a lesson code, which is short enough to copy from a board.

The first symbol names an activity and the version of its generator: a later generator takes a new
symbol. Then comes one number in Crockford's base 32, whose mixed-radix digits are the activity's
own, and two check symbols.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from chalkdeck.core.chance import MAX_SEED
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt, tidy

T = TypeVar("T")

SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
# A prime, so that any one wrong symbol and any two swapped ones change the check.
_MODULUS = 1021

Digit = tuple[int, int]
"""A value and its radix."""


@dataclass
class Digits:
    """What is left to read of a code's number."""

    rest: int

    def take(self, radix: int) -> int:
        self.rest, digit = divmod(self.rest, radix)
        return digit

    def seed(self) -> int:
        if self.rest > MAX_SEED:
            raise Refused("bad_seed")
        return self.rest


def write(symbol: str, digits: Iterable[Digit], last: int) -> str:
    number = last
    for digit, radix in reversed(list(digits)):
        number = number * radix + digit
    body = symbol + _in_symbols(number, 1)
    code = body + _check(body)
    size = 4 if len(code) % 3 == 1 or len(code) % 4 == 0 else 3
    return "-".join(code[at : at + size] for at in range(0, len(code), size))


def spelt(text: str) -> str:
    """Forgives case, spaces, dashes, full-width forms, O for 0 and I or L for 1."""
    code = re.sub(r"[\W_ー]", "", tidy(text)).upper().translate(_LOOK_ALIKES)
    if not code:
        raise Refused("blank_code")
    if len(code) < 4 or not set(code) <= set(SYMBOLS) or _check(code[:-2]) != code[-2:]:
        raise Refused("code_typo", text=excerpt(text))
    return write(code[0], (), _number(code[1:-2]))


def read(text: str, readers: Mapping[str, Callable[[Digits], T]]) -> T:
    """What the reader for the code's symbol makes of it."""
    code = spelt(text)
    if code[0] not in readers:
        raise Refused("other_code", text=code)
    try:
        return readers[code[0]](Digits(_number(code.replace("-", "")[1:-2])))
    except (Refused, IndexError):
        raise Refused("code_typo", text=excerpt(text)) from None


def bits(chosen: Collection[T], among: Iterable[T]) -> int:
    return sum(1 << place for place, each in enumerate(among) if each in chosen)


def members(chosen: int, among: Iterable[T]) -> frozenset[T]:
    return frozenset(each for place, each in enumerate(among) if chosen >> place & 1)


def _check(body: str) -> str:
    return _in_symbols(_number(f"1{body}00") * -1 % _MODULUS, 2)


def _in_symbols(number: int, least: int) -> str:
    length = max(least, -(-number.bit_length() // 5))
    return "".join(SYMBOLS[number >> 5 * place & 31] for place in reversed(range(length)))


def _number(symbols: str) -> int:
    return sum(SYMBOLS.index(each) << 5 * place for place, each in enumerate(reversed(symbols)))
