"""One sum from anywhere in the range, in every language, held against Python's own arithmetic."""

import operator
import random
import re
from collections import Counter

from chalkdeck import Sum, diagnose, explain
from chalkdeck.drawing.label_readings import with_label_readings
from chalkdeck.practice.worksheets.sum_key import sum_steps
from chalkdeck.practice.worksheets.sum_layout import squares
from chalkdeck.sums.blank_columns import blank_columns, mark_columns
from chalkdeck.sums.diagnosis import wrong_solutions
from chalkdeck.sums.layout import Ink, lay_out
from chalkdeck.sums.pictures.causes import cause_slide
from chalkdeck.sums.sum import Blank
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from chalkdeck.text.reading_aid import WITH_READINGS, reading_aid
from tests.support.equations import EQUATION, is_true
from tests.support.figures import blocks, faults_of, written
from tests.support.sums import a_sum

WHOLE = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.floordiv}
BLANKS = (*[Blank.RESULT] * 7, Blank.LEFT, Blank.RIGHT, Blank.REMAINDER)


def sums(seed):
    dice = random.Random(seed)
    asked = a_sum(dice, blanks=BLANKS)
    left, right = asked.left, asked.right
    result, spare = WHOLE[asked.operator](left, right), left % right if asked.operator == "÷" else 0
    truth = {"left": left, "right": right, "result": result, "remainder": spare}
    solution = (truth[asked.blank], spare)[: 1 + bool(spare and asked.blank is Blank.RESULT)]
    assert (asked.solution, diagnose(asked, solution)) == (solution, []), asked
    tally = Counter()
    for language in LANGUAGES:
        assert Sum.parse(asked.question(language)) == asked
        tally += _working(asked, language, truth)
        tally += _mistake(dice, asked, language, solution)
    if asked.blank is Blank.RESULT:
        tally += _in_columns(dice, asked, solution)
    return tally


def _working(asked, language, truth):
    slides, tally = explain(asked, language=language).slides, Counter()
    lines = [*(slide.sentence for slide in slides), slides[-1].heading, *sum_steps(language, asked)]
    equations = EQUATION.findall("\n".join(lines))
    assert len(equations) == "".join(lines).count("="), (asked, lines)
    assert all(map(is_true, equations)), (asked, lines)
    assert str(truth[asked.blank]) in re.findall(r"\d+", slides[-1].sentence), (asked, lines)
    for slide in slides:
        assert faults_of(slide.figure) == [], (asked, slide.sentence)
    if language in WITH_READINGS:
        read = with_label_readings(slides[-1].figure, reading_aid(language))
        assert all(fault[0] == "overlap" for fault in faults_of(read)), asked  # a tone touches
    figures = [slide.figure for slide in slides if written(slide.figure, "answer")]
    if figures and asked.blank is Blank.RESULT:
        last, tally["written answers"] = figures[-1], 1
        assert int(written(last, "answer")) == truth["result"], asked
        parts = [int(shape.text) for shape in last.shapes if shape.key.startswith("product")]
        if parts or asked.operator in "+−":
            assert sum(parts) + blocks(last) == truth["result"], asked
            tally["blocks and areas"] = 1
    return tally + Counter(steps=len(slides), equations=len(equations))


def _mistake(dice, asked, language, solution):
    known = [(code, each) for code, given in wrong_solutions(asked).items() for each in given]
    assert solution not in [each for _, each in known], asked
    for code, given in dice.sample(known, min(len(known), 1)):
        (cause,) = (each for each in diagnose(asked, given) if each.code == code)
        slide = cause_slide(catalogue(language), cause, with_answer=dice.random() < 0.5)
        assert faults_of(slide.figure) == [], (asked, code, given)
    return Counter(mistakes=bool(known))


def _in_columns(dice, asked, solution):
    """The right digits are right, any one other is pointed to, and paper has room for them."""
    boxes = blank_columns(asked).boxes
    digits = "".join(box.text or " " for box in boxes)
    marking = mark_columns(asked, digits)
    assert (marking.right, marking.solution) == (True, solution), asked
    at = dice.randrange(len(boxes))
    other = (int(boxes[at].text or 0) + dice.randint(1, 9)) % 10
    marking = mark_columns(asked, f"{digits[:at]}{other}{digits[at + 1 :]}")
    assert (marking.wrong, marking.box) == (True, at), asked
    layout, paper = lay_out(*asked.inverse), squares(asked)
    rows = {each.row for each in layout.squares if each.ink is not Ink.CARRY}
    assert len(rows) <= len(paper), asked
    assert layout.columns <= len(paper[0]), asked
    return Counter({"in columns": 1})
