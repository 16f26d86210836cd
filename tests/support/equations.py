"""Finding the equations in a sentence, and checking them."""

import operator
import re

OPERATIONS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
# Takes all the arithmetic on both sides of "=", so a chain or a stray term cannot slip through.
EQUATION = re.compile(r"\d[\d +−×÷]*=[\d +−×÷=]*\d")


def is_true(equation):
    left, _, right = equation.partition(" = ")
    first, *rest = left.split()
    value = int(first)
    for sign, term in zip(rest[::2], rest[1::2], strict=True):
        value = OPERATIONS[sign](value, int(term))
    return bool(rest) and right.isdigit() and value == int(right)
