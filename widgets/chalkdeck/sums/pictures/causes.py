"""What a child probably did, in the same pictures as the working that is right."""

from dataclasses import replace

from chalkdeck.core.number_cards import Card
from chalkdeck.drawing.shapes import Figure, Label, Shape, Tone
from chalkdeck.drawing.slide import Slide
from chalkdeck.sums.diagnosis import Cause
from chalkdeck.sums.pictures import group_pictures, line_pictures
from chalkdeck.sums.pictures.columns import ColumnGrid
from chalkdeck.sums.slides import question
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.languages import reads_groups_first

_IN_COLUMNS = ("add", "subtract")


def cause_slide(say: Catalogue, cause: Cause, *, with_answer: bool) -> Slide:
    """Without the answer, for a child who is about to try again."""
    calculation, card = cause.calculation, cause.calculation.action
    assert isinstance(card, Card)
    tens, ones = divmod(calculation.number, 10)
    values = {"number": calculation.number, "tens": tens, "ones": ones, "digit": card.digit}
    sentence = say(f"cause.{cause.code}", answer=cause.answer, sign=card.operator, **values)
    return Slide(sentence, _picture(say, cause, card, with_answer), f"{question(calculation)} ?")


def _picture(say: Catalogue, cause: Cause, card: Card, with_answer: bool) -> Figure:
    number, (family, name) = cause.calculation.number, cause.code.split(".")
    if name == "counts_start":
        return line_pictures.close_up(say, number, cause.answer, f"{card.operator}{card.digit - 1}")
    if family in _IN_COLUMNS:
        return _columns(say, cause, card, with_answer)
    if cause.code == "multiply.neighbour":
        return _neighbour(say, cause, card)
    if name in ("whole_number", "tens_digit", "keeps_tens"):
        return group_pictures.digits(say, number, dropped=True)
    ceiling = cause.calculation.limits.ceiling
    return line_pictures.against_limits(
        say, number, cause.answer, f"{card}?", ceiling=ceiling, blocked=True
    )


def _columns(say: Catalogue, cause: Cause, card: Card, with_answer: bool) -> Figure:
    """The child's columns, and beside them the ones that work."""
    calculation = cause.calculation
    blank = ColumnGrid(calculation.number, card.operator, card.digit)
    theirs = _answered(blank, cause.answer)
    match cause.code:
        case "add.whole_sum":
            theirs = replace(blank, tens_answer=cause.answer // 100, ones_answer=cause.answer % 100)
        case "subtract.tens_not_reduced":
            theirs = replace(theirs, ones_note=10)
        case "subtract.tens_reduced":
            theirs = replace(theirs, tens_struck=True, tens_note=calculation.number // 10 - 1)

    works = replace(blank, focus="ones")
    if with_answer and calculation.result is not None:
        tens, new_tens = calculation.number // 10, calculation.reached // 10
        works = _answered(blank, calculation.reached)
        if new_tens > tens:
            works = replace(works, tens_note=1)
        elif new_tens < tens:
            works = replace(works, tens_struck=True, tens_note=new_tens, ones_note=10)

    shapes: list[Shape] = []
    for left, columns, mark, tone in ((10, theirs, "✗", Tone.RED), (320, works, "✓", Tone.GREEN)):
        shapes += (replace(s, x=s.x + left, key=f"{mark}{s.key}") for s in columns.shapes(say))
        shapes.append(
            Label(left + 246, 242, "?" if columns.ones_answer is None else mark, 44, tone)
        )
    return Figure(tuple(shapes), say("figure.shows.compared"))


def _answered(columns: ColumnGrid, answer: int) -> ColumnGrid:
    return replace(columns, tens_answer=answer // 10 or None, ones_answer=answer % 10)


def _neighbour(say: Catalogue, cause: Cause, card: Card) -> Figure:
    """The groups that the child's answer would count."""
    ones, digit = cause.calculation.number % 10, card.digit
    if abs(cause.answer - cause.calculation.reached) == ones:
        digit = cause.answer // ones
    else:
        ones = cause.answer // digit
    groups, size = (ones, digit) if reads_groups_first(say.language) else (digit, ones)
    if size > 9:  # a plate holds nine
        groups, size = size, groups
    values = {"groups": groups, "size": size, "left_over": 0}
    return group_pictures.groups(say, values, Tone.RED, counted=True)
