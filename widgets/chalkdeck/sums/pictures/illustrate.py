"""Which picture goes with which step."""

from chalkdeck.core.number_cards import Operator, face
from chalkdeck.core.step import Step
from chalkdeck.drawing.shapes import Figure, Tone
from chalkdeck.sums.calculation import Calculation
from chalkdeck.sums.layout import lay_out
from chalkdeck.sums.methods.writing import END, START
from chalkdeck.sums.pictures import group_pictures, line_pictures, products, regrouping
from chalkdeck.sums.pictures.bars import bars
from chalkdeck.sums.pictures.columns import ColumnGrid
from chalkdeck.sums.pictures.framing import framed
from chalkdeck.sums.pictures.sharing import long_division
from chalkdeck.sums.steps.parts import is_small
from chalkdeck.sums.sum import Sum
from chalkdeck.text.catalogue import Catalogue


def illustrate(say: Catalogue, step: Step, asked: Sum | Calculation) -> Figure:
    if isinstance(asked, Sum):
        return _of_a_sum(say, step, asked)
    if figure := _of_a_rule(say, step, asked):
        return figure
    assert asked.sum
    return _of_a_sum(say, step, asked.sum)


def _of_a_sum(say: Catalogue, step: Step, asked: Sum) -> Figure:
    values, left, right = step.values, asked.left, asked.right
    match step.kind.split("."):
        case ["missing", "add" | "subtract" | "multiply" | "divide"]:
            return _written(say, *asked.inverse, END)
        case ["missing", name]:
            return bars(say, asked, asked.answer if name in ("put_back", "check") else None)
        case ["subtract", "check"] if is_small(left, right):
            return line_pictures.close_up(say, asked.result, left, f"+{right}")
        case ["subtract" | "share", "check" | "exact_check"]:
            return bars(say, asked, asked.result)
        case ["jump", _]:
            return line_pictures.close_up(say, left, asked.result, f"{asked.operator}{right}")
        case ["add", _]:
            return regrouping.adding(say, values)
        case ["subtract", _]:
            return regrouping.subtracting(say, values)
        case ["array", stage]:
            return products.array(say, values, stage)
        case ["area" | "rows", _]:
            return products.area(say, values)
        case ["share", _] | ["blocked", "share"]:
            return long_division(say, values)
    return _in_groups(say, step, asked)


def _in_groups(say: Catalogue, step: Step, asked: Sum) -> Figure:
    """The facts of the tables, and what 0 and 1 do to a number of any size."""
    values, name = step.values, step.kind.partition(".")[2]
    if step.kind == "divide.by_one" and asked.left < 100:
        return regrouping.blocks_alone(say, asked.left)
    if asked.right > 9 or (asked.result if asked.operator is Operator.DIVIDE else asked.left) > 9:
        return _written(say, asked.left, asked.operator, asked.right, values.get("turn", START))
    if asked.operator is Operator.MULTIPLY:
        return group_pictures.groups(say, values, Tone.BLUE, counted=name != "groups")
    if name.startswith("ask"):
        return group_pictures.heap(say, asked.left, Tone.PURPLE)
    worked = name != "groups"
    return group_pictures.groups(say, values, Tone.PURPLE, counted=worked, marked=worked)


def _written(say: Catalogue, left: int, sign: Operator, right: int, turn: int) -> Figure:
    grid = ColumnGrid(lay_out(left, sign, right))
    return framed(grid.shapes(say, turn), say("figure.shows.written"), grid.right, grid.height)


def _of_a_rule(say: Catalogue, step: Step, move: Calculation) -> Figure | None:
    values = step.values
    match step.kind.split("."):
        case ["card", "take"] | ["blocked", "too_few"]:
            return regrouping.blocks_alone(say, move.number, wanted=values["right"])
        case ["card", name]:
            return group_pictures.digits(say, move.number, dropped=name == "drop_tens")
        case ["sevens", "groups"]:
            sevens = {"groups": 7, "size": 7, "remainder": 0}
            return group_pictures.groups(say, sevens, Tone.BLUE, counted=True)
        case ["blocked", "remainder" | "too_small" | "share"]:
            return None
        case ["allowed" | "blocked" | "widen" | "sevens" as family, name]:
            return line_pictures.against_limits(
                say,
                None if family == "widen" else move.number,
                move.reached,
                face(move.action),
                floor=values["floor"] if name in _SHOW_FLOOR else None,
                ceiling=values["ceiling"] if family == "widen" or name in _SHOW_CEILING else None,
                blocked=family == "blocked",
            )
    return None


_SHOW_FLOOR = ("over_floor", "on_floor", "floor", "house_rule", "stay")
_SHOW_CEILING = ("under_ceiling", "on_ceiling", "sum", "product")
