"""A lesson on paper: the teacher's plan, and the pupils' handout."""

from collections.abc import Mapping, Sequence

from chalkdeck.drawing.templates import document, render
from chalkdeck.lesson.outline import Outline
from chalkdeck.text.catalogue import Catalogue

Rows = Sequence[Sequence[object]]
_STYLE = "lesson/printing/printing.css"


def lesson_plan(
    say: Catalogue, outline: Outline, contents: Mapping[int, list[str]], code: str
) -> str:
    """`contents` are the questions and answers of each screen to teach, by its number."""
    screens = [(at, outline.screens[at - 1], content) for at, content in contents.items()]
    body = render("lesson/printing/plan.html", say, outline=outline, screens=screens, code=code)
    return document(say, f"{say.text(outline.title)} · {say('lesson.plan')}", body, _STYLE)


def handout(say: Catalogue, title: str, items: Sequence[str | Rows], notice: str) -> str:
    """A text is a question with lines to write on, and rows are a table."""
    body = render("lesson/printing/handout.html", say, title=title, items=items, notice=notice)
    return document(say, say.text(title), body, _STYLE)
