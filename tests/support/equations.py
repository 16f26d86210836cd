"""Finding the equations in a sentence, and checking them."""

import operator
import re

OPERATIONS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
# Takes all the arithmetic on both sides of "=", so a chain or a stray term cannot slip through.
EQUATION = re.compile(r"\d[\d +−×÷]*=[\d +−×÷=]*\d(?: (?:R|…|あまり) \d+)?")


def is_true(equation):
    left, _, right = equation.partition(" = ")
    first, *rest = left.split()
    if with_remainder := re.fullmatch(r"(\d+) (?:R|…|あまり) (\d+)", right):
        stated = tuple(map(int, with_remainder.groups()))
        return rest[:1] == ["÷"] and divmod(int(first), *map(int, rest[1:])) == stated
    value = int(first)
    for sign, term in zip(rest[::2], rest[1::2], strict=True):
        value = OPERATIONS[sign](value, int(term))
    return bool(rest) and right.isdigit() and value == int(right)
