"""A working that stops short of its result, for a class that is to try first."""

import re

from chalkdeck.drawing.shapes import Figure, Label, text_width
from chalkdeck.drawing.slide import Slide
from chalkdeck.sums.calculation import Calculation
from chalkdeck.sums.layout import Ink, lay_out
from chalkdeck.sums.methods.writing import START
from chalkdeck.sums.slides import asking, slides, steps
from chalkdeck.sums.sum import Sum
from chalkdeck.text.catalogue import Catalogue


def question_slide(say: Catalogue, asked: Sum | Calculation) -> Slide:
    question = asking(asked, say.language)
    label = Label(300, 140, question, min(110, int(570 / text_width(question, 1))))
    return Slide(say("explain.try_first"), Figure((label,), question))


def steps_before_the_result(say: Catalogue, asked: Sum | Calculation) -> int:
    """How many steps neither say the answer nor write its last digit. They serve as hints."""
    inside = asked if isinstance(asked, Sum) else asked.sum
    if inside is None:
        return 0
    squares = lay_out(*inside.inverse).squares
    complete = max(square.turn for square in squares if square.ink is Ink.ANSWER)
    tells = [
        step.values.get("turn", START) >= complete
        or str(inside.answer) in re.findall(r"\d+", slide.sentence)
        for step, slide in zip(steps(say, asked), slides(say, asked), strict=True)
    ]
    return [*tells[:-1], True].index(True)
