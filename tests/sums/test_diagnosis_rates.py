"""How often diagnosis is right. `pytest -s` prints the figures of docs/measurements.md.

The children here are written apart from the package's faulty methods, and share no code with them.
"""

import random
from itertools import zip_longest

import pytest

from chalkdeck import Sum, diagnose
from chalkdeck.sums.sum import Blank
from tests.support.sums import some_sums

SUMS_A_SIGN = 1500


def columns(a, b):
    return [*zip_longest(*([*map(int, str(n)[::-1])] for n in (a, b)), fillvalue=0)]


def joined(from_the_right):
    return int("".join(map(str, from_the_right[::-1])))


def last_digits(totals):
    return joined([total % 10 for total in totals[:-1]] + totals[-1:])


def drops_one_carry(a, b):
    places = [10**n for n in range(1, len(columns(a, b))) if a % 10**n + b % 10**n >= 10**n]
    return a + b - random.Random(a).choice(places or [0])


def carries_the_ones(a, b):
    written, carry = [], 0
    for x, y in columns(a, b)[:-1]:
        total = str(x + y + carry)
        written, carry = [*written, total[0]], int(total[1:] or 0)
    return joined([*written, sum(columns(a, b)[-1]) + carry])


def lines_up_left(a, b):
    return sum(int(str(n).ljust(len(columns(a, b)), "0")) for n in (a, b))


def borrows(a, b, *, zeros_become, brings_down=False):
    """Zeros on the way to a lender become 9, become 10, or are skipped and stay 0."""
    top, bottom = map(list, zip(*columns(a, b), strict=True))
    had, written = list(top), []
    for at, taken in enumerate(bottom):
        lenders = [further for further in range(at + 1, len(top)) if top[further]]
        if top[at] < taken and lenders and not (brings_down and had[at] == 0):
            top[at + 1 : lenders[0]] = [zeros_become] * (lenders[0] - at - 1)
            top[lenders[0]] -= 1
            top[at] += 10
        stuck_at_the_front = at == len(top) - 1 and top[at] < taken
        written.append(0 if stuck_at_the_front else abs(top[at] - taken) % 10)
    return joined(written)


def by_rows(row, shift=10):
    def multiply(a, b):
        a, b = (b, a) if len(str(a)) < len(str(b)) else (a, b)
        top = [x for x, _ in columns(a, 0)]
        return row(top, b % 10) + (row(top, b // 10) * shift if b > 9 else 0)

    return multiply


def carry_first(top, by):
    totals = [0]
    for digit in top:
        totals.append((digit + totals[-1] // 10) * by)
    return last_digits(totals[1:])


def forgets_leftovers(a, b):
    start = next((n for n in range(1, 5) if int(str(a)[:n]) >= b), 4)
    parts = [int(str(a)[:start]), *map(int, str(a)[start:])]
    return joined([part // b for part in parts[::-1]]), parts[-1] % b


CHILDREN = [
    ("+", "add.drops_carry", lambda a, b: last_digits([*map(sum, columns(a, b))])),
    ("+", "add.drops_carry", drops_one_carry),
    ("+", "add.whole_sum", lambda a, b: joined([*map(sum, columns(a, b))])),
    ("+", "add.carries_wrong_digit", carries_the_ones),
    ("+", "add.to_tens", lines_up_left),
    (
        "−",
        "subtract.smaller_from_larger",
        lambda a, b: joined([abs(x - y) for x, y in columns(a, b)]),
    ),
    (
        "−",
        "subtract.tens_not_reduced",
        lambda a, b: joined([(x - y) % 10 for x, y in columns(a, b)]),
    ),
    ("−", "subtract.writes_zero", lambda a, b: joined([max(x - y, 0) for x, y in columns(a, b)])),
    ("−", "subtract.skips_zero", lambda a, b: borrows(a, b, zeros_become=0)),
    ("−", "subtract.zero_as_ten", lambda a, b: borrows(a, b, zeros_become=10)),
    ("−", "subtract.zero_minus", lambda a, b: borrows(a, b, zeros_become=9, brings_down=True)),
    ("×", "multiply.neighbour", lambda a, b: a * (b + 1) if 1 < a < 10 and 1 < b < 10 else a * b),
    ("×", "multiply.adds", lambda a, b: a + b),
    ("×", "multiply.drops_carry", by_rows(lambda top, by: last_digits([x * by for x in top]))),
    ("×", "multiply.whole_product", by_rows(lambda top, by: joined([x * by for x in top]))),
    ("×", "multiply.carry_first", by_rows(carry_first)),
    ("×", "multiply.no_shift", by_rows(lambda top, by: joined(top) * by, shift=1)),
    (
        "÷",
        "divide.large_remainder",
        lambda a, b: (a // b - 1, a % b + b) if a >= b > 1 else divmod(a, b),
    ),
    ("÷", "divide.drops_remainder", lambda a, b: a // b),
    ("÷", "divide.skips_zero", lambda a, b: (int(str(a // b).replace("0", "") or 0), a % b)),
    ("÷", "divide.digit_by_digit", forgets_leftovers),
]


def wrong_work(sign, child):
    for asked in some_sums(SUMS_A_SIGN, signs=sign):
        answer = child(asked.left, asked.right)
        answer = answer if isinstance(answer, tuple) else (answer, 0)
        if answer != (asked.result, asked.remainder):
            yield asked, answer


def share(found):
    found = list(found)
    assert len(found) >= 30
    return sum(found) / len(found)


def named(code, work):
    """How often the cause is among those offered, and how often it is the first."""
    causes = [[cause.code for cause in diagnose(*each)] for each in work]
    among, first = (
        share(code in each for each in causes),
        share(each[:1] == [code] for each in causes),
    )
    print(f"\n{code}: {len(causes)} answers, offered {among:.1%}, first {first:.1%}", end="")
    return among


@pytest.mark.slow
@pytest.mark.parametrize(("sign", "code", "child"), CHILDREN)
def test_a_faulty_method_gets_its_cause(sign, code, child):
    assert named(code, wrong_work(sign, child)) >= 0.95


def test_adding_the_two_numbers_for_a_missing_one_gets_its_cause():
    asked = some_sums(SUMS_A_SIGN, signs="+", blanks=(Blank.LEFT, Blank.RIGHT))
    work = [(each, 2 * each.result - each.answer) for each in asked if each.result != each.answer]
    assert named("missing.wrong_way", work) >= 0.95


def one_digit_changed(chance, right):
    digits = list(str(right))
    digits[chance.randrange(len(digits))] = str(chance.randrange(10))
    return int("".join(digits))


ARBITRARY = {
    "any number as long": lambda chance, right: chance.randrange(max(10 ** len(str(right)), 100)),
    "within 10": lambda chance, right: right + chance.randint(-10, 10),
    "one digit changed": one_digit_changed,
}


def is_done_in_the_head(asked: Sum):
    """The sums that a card could ask."""
    return asked.right < 10 and asked.left < (10 if asked.operator == "×" else 100)


@pytest.mark.slow
@pytest.mark.parametrize("way", ARBITRARY)
def test_an_arbitrary_wrong_answer_seldom_gets_a_cause(way):
    chance, blamed = random.Random(1), {True: [], False: []}
    for asked in some_sums(4 * SUMS_A_SIGN):
        answer = asked.result
        while answer == asked.result or answer < 0:
            answer = ARBITRARY[way](chance, asked.result)
        blamed[is_done_in_the_head(asked)].append(bool(diagnose(asked, (answer, asked.remainder))))
    overall, small, written = map(share, ([*blamed[True], *blamed[False]], *blamed.values()))
    print(f"\n{way}: {overall:.1%}; small sums {small:.1%}, written sums {written:.1%}", end="")
    assert 0 < overall <= 0.10
