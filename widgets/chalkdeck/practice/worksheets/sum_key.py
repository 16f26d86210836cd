"""An ordinary sum's working in a few true equations, for the answer key."""

from chalkdeck.core.number_cards import Operator
from chalkdeck.sums.methods.dividing import divide
from chalkdeck.sums.methods.multiplying import longer_first
from chalkdeck.sums.methods.writing import digits_of, length
from chalkdeck.sums.sum import Blank, Sum, operate


def sum_steps(language: str, asked: Sum) -> list[str]:
    """A column, a part or a round of long division each."""
    left, sign, right = asked.inverse
    if asked.blank is not Blank.RESULT:
        found = operate(left, sign, right)
        steps = [f"{left} {sign} {right} = {found}"]
        if asked.blank is Blank.LEFT and asked.remainder:
            return [*steps, f"{found} + {asked.remainder} = {asked.left}"]
        if asked.blank is Blank.RIGHT and asked.remainder:
            return [f"{asked.left} − {asked.remainder} = {left}", *steps]
        return steps
    if sign is Operator.MULTIPLY:
        return _multiplying(*longer_first(left, right))
    if sign is not Operator.DIVIDE:
        return (_adding if sign is Operator.ADD else _subtracting)(left, right)
    shares = divide(left, right).shares
    if shares[1:]:
        return [Sum(each.part, sign, right).equation(language) for each in shares]
    used = left - asked.remainder
    steps = [f"{right} × {asked.result} = {used}", f"{left} − {used} = {asked.remainder}"]
    return steps[: len(asked.solution)]


def _adding(left: int, right: int) -> list[str]:
    if max(left, right) < 10 < left + right:  # make a ten
        large = max(left, right)
        return [f"{large} + {10 - large} = 10", f"10 + {left + right - 10} = {left + right}"]
    steps, carry, both = [], 0, (digits_of(left), digits_of(right))
    for place in range(length(max(left, right))):
        terms = [1] * carry + [digits[place] for digits in both if place < len(digits)]
        steps += [f"{' + '.join(map(str, terms))} = {sum(terms)}"] * (len(terms) > 1)
        carry = sum(terms) // 10
    return steps


def _subtracting(left: int, right: int) -> list[str]:
    if right < 10 < left < 20 and left % 10 < right:  # take from the ten
        return [f"10 − {right} = {10 - right}", f"{10 - right} + {left - 10} = {left - right}"]
    columns = zip(digits_of(right), digits_of(left - right, length(right)), strict=False)
    return [f"{taken + kept} − {taken} = {kept}" for taken, kept in columns]


def _multiplying(top: int, by: int) -> list[str]:
    whole, split = (top, by) if by >= 10 else (by, top)
    parts = [digit * 10**place for place, digit in enumerate(digits_of(split)) if digit]
    if not parts[1:]:
        return [f"{top} × {by} = {top * by}"]
    pairs = [(whole, part) if by >= 10 else (part, whole) for part in parts]
    together = " + ".join(str(whole * part) for part in parts)
    return [*(f"{a} × {b} = {a * b}" for a, b in pairs), f"{together} = {top * by}"]
