"""Sums from all over the range."""

import random
from contextlib import suppress

from hypothesis import strategies as st

from chalkdeck.core.errors import Refused
from chalkdeck.sums.sum import Blank, Sum


def number(chance, most_digits):
    """Each length is as likely, and 0 and 9, which make the hard cases, are twice as likely."""
    return int("".join(chance.choices("001234567899", k=chance.randint(1, most_digits))))


def a_sum(chance, signs="+−×÷", blanks=(Blank.RESULT,)):
    sign, blank = chance.choice(signs), chance.choice(blanks)
    sign = "÷" if blank is Blank.REMAINDER else sign
    while True:
        left, right = number(chance, 4), number(chance, 4 if sign in "+−" else 2)
        if sign == "×" and chance.random() < 0.2:
            left, right = right, left
        with suppress(Refused):
            return Sum(left, sign, right, blank)


def some_sums(count, seed=0, **kinds):
    chance = random.Random(seed)
    return [a_sum(chance, **kinds) for _ in range(count)]


def any_sums():
    return st.integers().map(lambda seed: a_sum(random.Random(seed), blanks=tuple(Blank)))
