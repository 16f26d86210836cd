"""How an ordinary sum stands on paper: across, or in columns on squares to work in."""

from enum import StrEnum
from typing import NamedTuple

from chalkdeck.core.number_cards import Operator
from chalkdeck.practice.problems import SumProblem
from chalkdeck.practice.sum_skills import SUM_GRADES, SumSkill, needs_columns, skill_for
from chalkdeck.sums.layout import Ink, lay_out
from chalkdeck.sums.methods.writing import length
from chalkdeck.sums.sum import BOX, Blank, Sum, answer_text

_ACROSS = {*SUM_GRADES[1], SumSkill.TABLES, SumSkill.DIVIDE_TABLES, SumSkill.REMAINDERS}


class SumLayout(StrEnum):
    SUITED = "suited"
    """Facts across and the rest in columns; a teacher's own as they were typed."""
    ACROSS = "across"
    COLUMNS = "columns"


class PaperSquare(NamedTuple):
    text: str
    look: str
    """Its CSS classes."""


def suits_columns(asked: Sum) -> bool:
    return skill_for(asked) not in _ACROSS


def has_columns(problem: SumProblem) -> bool:
    """A missing number is written across, and a story's sum is for the child to find."""
    return bool(problem.sum and not problem.story and problem.sum.blank is Blank.RESULT)


def across(language: str, asked: Sum) -> list[str]:
    """Its words, with a box for each number that the child writes."""
    return asked.question(language, answer_text((BOX,) * len(asked.solution), language)).split()


def rows_to_work(asked: Sum) -> int:
    """Under a sum that is printed across, for a child who sets it out in columns."""
    if asked.blank is not Blank.RESULT:
        return {SumSkill.MISSING_TO_100: 2, SumSkill.MISSING_LARGE: 4}.get(skill_for(asked), 0)
    return len(squares(asked)) - 1 if needs_columns(asked) else 0


def squares(asked: Sum) -> list[list[PaperSquare]]:
    """The room depends on the numbers that are printed, so it tells nothing of the answer."""
    left, sign, right = asked.left, asked.operator, asked.right
    shorter, longer = sorted((length(left), length(right)))
    if sign is Operator.DIVIDE:
        layout = lay_out(left, sign, right)
        rows = range(2 + 2 * max(length(left) - length(right) + (left >= right * 10), 1))
    else:
        multiplies = sign is Operator.MULTIPLY
        layout = lay_out(left, sign, right, places=longer + shorter * multiplies)
        rows = range(-1, 3 + 2 * (multiplies and shorter > 1))
    printed = {
        (each.row, each.place): each.text for each in layout.squares if each.ink is Ink.PRINTED
    }

    def cell(row: int, place: int) -> PaperSquare:
        inside = place < layout.places
        if sign is Operator.DIVIDE:
            looks = {
                "ruled": row == 0 and inside,
                "bracket": (row, place) == (1, layout.places - 1),
            }
        else:
            looks = {"ruled": row == 1, "notes": row < 0}
        look = " ".join(name for name, has in {**looks, "square": inside}.items() if has)
        return PaperSquare(printed.get((row, place), ""), look)

    return [[cell(row, place) for place in reversed(range(layout.columns))] for row in rows]
