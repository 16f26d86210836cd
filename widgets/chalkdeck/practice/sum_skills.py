"""The skills of ordinary sums, by grade, and which of them a sum calls for."""

from enum import StrEnum

from chalkdeck.core.number_cards import Operator
from chalkdeck.sums.sum import Blank, Sum


class SumSkill(StrEnum):
    """Lesson codes name a skill by its place here."""

    ADD_TO_10 = "add_to_10"
    SUBTRACT_TO_10 = "subtract_to_10"
    ADD_TO_20 = "add_to_20"
    SUBTRACT_TO_20 = "subtract_to_20"
    MISSING_TO_20 = "missing_to_20"

    ADD_TO_100 = "add_to_100"
    CARRY_TO_100 = "carry_to_100"
    SUBTRACT_TO_100 = "subtract_to_100"
    REGROUP_TO_100 = "regroup_to_100"
    TABLES = "tables"
    MISSING_TO_100 = "missing_to_100"

    ADD_LARGE = "add_large"
    SUBTRACT_LARGE = "subtract_large"
    ACROSS_ZEROS = "across_zeros"
    TIMES_1_DIGIT = "times_1_digit"
    DIVIDE_TABLES = "divide_tables"
    REMAINDERS = "remainders"
    DIVIDE_1_DIGIT = "divide_1_digit"
    MISSING_FACTOR = "missing_factor"

    TIMES_LARGE = "times_large"
    TIMES_2_DIGITS = "times_2_digits"
    DIVIDE_LARGE = "divide_large"
    QUOTIENT_ZEROS = "quotient_zeros"
    DIVIDE_2_DIGITS = "divide_2_digits"
    MISSING_LARGE = "missing_large"


_ALL = tuple(SumSkill)
SUM_GRADES = {1: _ALL[:5], 2: _ALL[5:11], 3: _ALL[11:19], 4: _ALL[19:]}


def grade_of(skill: SumSkill) -> int:
    return next(grade for grade, skills in SUM_GRADES.items() if skill in skills)


def skill_for(asked: Sum) -> SumSkill:
    """Every sum has exactly one."""
    if asked.blank is not Blank.RESULT:
        return _of_a_blank(asked)
    match asked.operator:
        case Operator.ADD:
            return _of_adding(asked.left, asked.right)
        case Operator.SUBTRACT:
            return _of_subtracting(asked.left, asked.right)
        case Operator.MULTIPLY:
            return _of_multiplying(*sorted((asked.left, asked.right)))
    return _of_dividing(asked)


def needs_columns(asked: Sum) -> bool:
    """Whether it is too large to do in the head. A missing number is always written across."""
    small, large = sorted((asked.left, asked.right))
    match asked.operator:
        case _ if asked.blank is not Blank.RESULT:
            return False
        case Operator.ADD | Operator.SUBTRACT:
            whole_tens = large <= 100 and not (small % 10 or large % 10)
            return large > 100 or (large > 20 and small >= 10 and not whole_tens)
        case Operator.MULTIPLY:
            return large > 10 and small > 1
    return asked.right > 1 and (asked.result > 10 or asked.right > 10)


def _of_a_blank(asked: Sum) -> SumSkill:
    largest = max(asked.left, asked.right, asked.result)
    if asked.operator in (Operator.ADD, Operator.SUBTRACT):
        if largest <= 100:
            return SumSkill.MISSING_TO_20 if largest <= 20 else SumSkill.MISSING_TO_100
    elif sorted((asked.left, asked.right, asked.result))[1] <= 10:
        return SumSkill.MISSING_FACTOR
    return SumSkill.MISSING_LARGE


def _of_adding(left: int, right: int) -> SumSkill:
    if left + right <= 20:
        return SumSkill.ADD_TO_10 if left + right <= 10 else SumSkill.ADD_TO_20
    if max(left, right) >= 100:
        return SumSkill.ADD_LARGE
    carries = left % 10 + right % 10 >= 10 or left + right >= 100
    return SumSkill.CARRY_TO_100 if carries else SumSkill.ADD_TO_100


def _of_subtracting(left: int, right: int) -> SumSkill:
    if left <= 20:
        return SumSkill.SUBTRACT_TO_10 if left <= 10 else SumSkill.SUBTRACT_TO_20
    if left <= 100:
        return SumSkill.REGROUP_TO_100 if left % 10 < right % 10 else SumSkill.SUBTRACT_TO_100
    short = (unit for unit in (10, 100) if left % unit < right % unit)
    across = any(left // unit % 10 == 0 for unit in short)
    return SumSkill.ACROSS_ZEROS if across else SumSkill.SUBTRACT_LARGE


def _of_multiplying(small: int, large: int) -> SumSkill:
    if large <= 10:
        return SumSkill.TABLES
    if small >= 10:
        return SumSkill.TIMES_2_DIGITS
    return SumSkill.TIMES_1_DIGIT if large < 1000 else SumSkill.TIMES_LARGE


def _of_dividing(asked: Sum) -> SumSkill:
    if asked.result <= 10 and asked.right <= 10:
        return SumSkill.REMAINDERS if asked.remainder else SumSkill.DIVIDE_TABLES
    if asked.right >= 10:
        return SumSkill.DIVIDE_2_DIGITS
    if asked.left < 100:
        return SumSkill.DIVIDE_1_DIGIT
    return SumSkill.QUOTIENT_ZEROS if "0" in str(asked.result) else SumSkill.DIVIDE_LARGE
