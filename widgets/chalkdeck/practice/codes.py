"""A lesson code: an activity, its settings and its seed, short enough to copy from a board.

The first symbol names the activity and the version of its generator. Then comes one number in
Crockford's base 32, whose mixed-radix digits are the settings and the seed, and two check symbols.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.core.chance import MAX_SEED
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator
from chalkdeck.core.typed import excerpt, tidy
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.skills import Skill
from chalkdeck.sums.known_errors import CODES

T = TypeVar("T")

SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
# A prime, so that any one wrong symbol and any two swapped ones change the check.
_MODULUS = 1021
SHEET, DRILL, DEAL, CARE_DEAL = "W", "P", "A", "C"
"""Version 1 of each. A later generator takes a new symbol, and these keep their meaning."""
PACK_NAMES = 2**15
BUILT_IN = 0


@dataclass(frozen=True)
class Deal:
    """A table of the arithmetic game."""

    settings: Settings
    seed: int


@dataclass(frozen=True)
class CareDeal:
    pack: int
    """`BUILT_IN`, or the fingerprint of a lecturer's pack with one of its cases."""
    case: int
    """Its place in the built-in pack."""
    players: int
    low_income: bool
    seed: int


Activity = Sheet | Drill | Deal | CareDeal
TASKS: tuple[type[Sheet | Drill], ...] = (Sheet, Drill)


def notebook(activity: Activity) -> str:
    return {Deal: "play-arithmetic", CareDeal: "play-care"}.get(type(activity), "practice")


def write(activity: Activity) -> str:
    match activity:
        case Sheet(drill, count, seed, error):
            focus = 256 + CODES.index(error) if error else _bits(drill.skills, Skill)
            digits = [(focus, 320), (_bits(drill.kinds, Kind), 64), (count - 1, 40)]
            return _spell(SHEET, digits, seed)
        case Drill(skills, kinds):
            return _spell(DRILL, [(_bits(skills, Skill), 256)], _bits(kinds, Kind))
        case Deal(s, seed):
            # What is seldom changed takes room only where it is.
            seldom = [(s.clock, 601), (s.first_seat, 6), (int(s.floor_binds_all), 2)]
            changed = any(digit for digit, _ in seldom)
            digits = [(s.players - 2, 5), (list(Mode).index(s.mode), 3), (int(s.strict), 2)]
            digits += [(_bits(s.operators, Operator), 16), (int(changed), 2), *seldom * changed]
            return _spell(DEAL, digits, seed)
        case CareDeal(pack, case, players, low_income, seed):
            digits = [(players - 1, 4), (int(low_income), 2), (int(pack != BUILT_IN), 2)]
            digits += [(case, 8)] if pack == BUILT_IN else [(pack, PACK_NAMES)]
            return _spell(CARE_DEAL, digits, seed)


def read(text: str) -> Activity:
    """Forgives case, spaces, dashes, full-width forms, O for 0 and I or L for 1."""
    code = re.sub(r"[\W_ー]", "", tidy(text)).upper().translate(_LOOK_ALIKES)
    if not code:
        raise Refused("blank_code")
    if len(code) < 4 or not set(code) <= set(SYMBOLS) or _check(code[:-2]) != code[-2:]:
        raise Refused("code_typo", text=excerpt(text))
    if code[0] not in (SHEET, DRILL, DEAL, CARE_DEAL):
        raise Refused("newer_code", text=excerpt(text))
    try:
        return _activity(code[0], _Digits(_number(code[1:-2])))
    except (Refused, IndexError):
        raise Refused("code_typo", text=excerpt(text)) from None


def read_one_of(kinds: tuple[type[T], ...], text: str) -> T:
    """For a page that runs only some activities."""
    activity = read(text)
    if not isinstance(activity, kinds):
        raise Refused("other_code", text=write(activity))
    return activity


@dataclass
class _Digits:
    rest: int

    def take(self, radix: int) -> int:
        self.rest, digit = divmod(self.rest, radix)
        return digit

    def seed(self) -> int:
        if self.rest > MAX_SEED:
            raise Refused("bad_seed")
        return self.rest


def _activity(symbol: str, digits: _Digits) -> Activity:
    take = digits.take
    if symbol == SHEET:
        focus, kinds, count = take(320), _members(take(64), Kind), take(40) + 1
        error = CODES[focus - 256] if focus >= 256 else None
        drill = Drill(kinds=kinds) if error else Drill(_members(focus, Skill), kinds)
        return Sheet(drill, count, digits.seed(), error)
    if symbol == DRILL:
        return Drill(_members(take(256), Skill), _members(take(64), Kind))
    if symbol == DEAL:
        players, mode, strict = take(5) + 2, list(Mode)[take(3)], bool(take(2))
        operators = _members(take(16), Operator)
        seldom = (take(601), take(6), bool(take(2))) if take(2) else (0, 0, False)
        return Deal(Settings(players, mode, operators, strict, *seldom), digits.seed())
    players, low_income = take(4) + 1, bool(take(2))
    case, pack = (0, take(PACK_NAMES)) if take(2) else (take(8), BUILT_IN)
    return CareDeal(pack, case, players, low_income, digits.seed())


def _spell(symbol: str, digits: list[tuple[int, int]], last: int) -> str:
    number = last
    for digit, radix in reversed(digits):
        number = number * radix + digit
    body = symbol + _in_symbols(number, 1)
    code = body + _check(body)
    size = 4 if len(code) % 3 == 1 or len(code) % 4 == 0 else 3
    return "-".join(code[at : at + size] for at in range(0, len(code), size))


def _check(body: str) -> str:
    return _in_symbols(_number(f"1{body}00") * -1 % _MODULUS, 2)


def _in_symbols(number: int, least: int) -> str:
    length = max(least, -(-number.bit_length() // 5))
    return "".join(SYMBOLS[number >> 5 * place & 31] for place in reversed(range(length)))


def _number(symbols: str) -> int:
    return sum(SYMBOLS.index(each) << 5 * place for place, each in enumerate(reversed(symbols)))


def _bits(chosen: frozenset[T], among: Iterable[T]) -> int:
    return sum(1 << place for place, each in enumerate(among) if each in chosen)


def _members(bits: int, among: Iterable[T]) -> frozenset[T]:
    return frozenset(each for place, each in enumerate(among) if bits >> place & 1)
