"""What a child probably did, in the same pictures as the working that is right."""

from collections.abc import Iterator
from dataclasses import replace

from chalkdeck.core.number_cards import Card, Operator
from chalkdeck.drawing.shapes import Figure, Label, Shape, Tone, text_width
from chalkdeck.drawing.slide import Slide
from chalkdeck.sums.calculation import Calculation
from chalkdeck.sums.diagnosis import Cause
from chalkdeck.sums.known_errors import WRONG_WAY
from chalkdeck.sums.layout import lay_out
from chalkdeck.sums.methods.writing import END, START, Writing
from chalkdeck.sums.pictures import group_pictures, line_pictures
from chalkdeck.sums.pictures.bars import bars
from chalkdeck.sums.pictures.columns import ColumnGrid
from chalkdeck.sums.pictures.framing import framed
from chalkdeck.sums.sentences import with_places
from chalkdeck.sums.slides import asking
from chalkdeck.sums.sum import Blank, Sum, answer_text
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.languages import reads_groups_first

_Terms = tuple[int, Operator, int]


def cause_slide(say: Catalogue, cause: Cause, *, with_answer: bool) -> Slide:
    """Without the answer, for a child who is about to try again."""
    terms = left, sign, right = _terms(cause)
    place = cause.writing.fault_at
    values = {"left": left, "right": right, "answer": cause.answer, "place": place}
    values |= {"top": left // 10**place % 10, "bottom": right // 10**place % 10}
    values |= {"smaller": min(left, right), "larger": max(left, right)}
    values |= {"tens": left // 10, "ones": left % 10}
    sentence = say(f"cause.{cause.code}", sign=sign, **with_places(say, values))
    figure = _picture(say, cause, terms, with_answer)
    return Slide(sentence, figure, asking(cause.asked, say.language))


def _terms(cause: Cause) -> _Terms:
    """The sum in which the error was made."""
    asked = cause.asked
    if isinstance(asked, Sum):
        return asked.inverse
    if asked.sum and cause.code.startswith("multiply."):
        return asked.sum.inverse
    assert isinstance(asked.action, Card)
    return asked.number, asked.action.operator, asked.action.digit


def _picture(say: Catalogue, cause: Cause, terms: _Terms, with_answer: bool) -> Figure:
    asked, (left, sign, right), (family, name) = cause.asked, terms, cause.code.split(".")
    if name == "counts_start":
        start, count = max(left, right), min(left, right)
        start, count = (left, right) if right < 10 else (start, count)
        return line_pictures.close_up(say, start, cause.answer, f"{sign}{count - 1}")
    if cause.code == "multiply.neighbour":
        return _neighbour(say, left, right, cause.answer)
    if isinstance(asked, Sum):
        if asked.blank is not Blank.RESULT and (cause.code == WRONG_WAY or asked.remainder):
            return bars(say, asked, f"{cause.answer} ✗", Tone.RED)
    elif name in ("whole_number", "tens_digit", "keeps_tens"):
        return group_pictures.digits(say, left, dropped=True)
    elif family in ("rule", "any") or not asked.sum or asked.sum.remainder:
        return _on_the_line(say, asked, cause.answer)
    shown = with_answer and (isinstance(asked, Sum) or asked.result is not None)
    return _compared(say, terms, cause.writing, shown)


def _on_the_line(say: Catalogue, move: Calculation, answer: int) -> Figure:
    return line_pictures.against_limits(
        say, move.number, answer, f"{move.action}?", ceiling=move.limits.ceiling, blocked=True
    )


def _compared(say: Catalogue, terms: _Terms, writing: Writing, with_answer: bool) -> Figure:
    """The child's working, and beside it the one that works."""
    left, sign, right = terms
    divides = sign is Operator.DIVIDE
    faulty, sound = lay_out(*terms, writing), lay_out(*terms)
    theirs = ColumnGrid(faulty, beside=sound)
    verdict = f"{answer_text(writing.solution, say.language)} ✗" if divides else "✗"
    shapes, edge = _judged(say, theirs, END, verdict, Tone.RED, "theirs")

    ours = ColumnGrid(sound, edge + 16, beside=faulty)
    verdict = f"{answer_text(divmod(left, right), say.language)} ✓" if divides else "✓"
    now, verdict = (END, verdict) if with_answer else (START, "?")
    beside, width = _judged(say, ours, now, verdict, Tone.GREEN, "ours")
    return framed([*shapes, *beside], say("figure.shows.compared"), width, ours.height, edge + 8)


def _judged(
    say: Catalogue, grid: ColumnGrid, turn: int, verdict: str, tone: Tone, name: str
) -> tuple[list[Shape], float]:
    """A working with its verdict beside the answer, and how far they reach."""
    divides = grid.layout.operator is Operator.DIVIDE
    size, y = (28, grid.y(0)) if divides else (44, grid.y(grid.layout.rows[-1]))
    width = text_width(verdict, size) + 8
    shapes: Iterator[Shape] = (replace(s, key=f"{name}-{s.key}") for s in grid.shapes(say, turn))
    return [*shapes, Label(grid.right + width / 2, y, verdict, size, tone)], grid.right + width


def _neighbour(say: Catalogue, left: int, right: int, answer: int) -> Figure:
    """The groups that the child's answer would count."""
    if abs(answer - left * right) == left:
        right = answer // left
    else:
        left = answer // right
    groups, size = (left, right) if reads_groups_first(say.language) else (right, left)
    if size > 9:  # a plate holds nine
        groups, size = size, groups
    values = {"groups": groups, "size": size, "remainder": 0}
    return group_pictures.groups(say, values, Tone.RED, counted=True)
