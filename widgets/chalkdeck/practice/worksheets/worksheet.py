"""A worksheet in one or more versions, and its answer key."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from string import ascii_uppercase

from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator
from chalkdeck.drawing.ruby import with_readings
from chalkdeck.drawing.templates import document, render
from chalkdeck.practice import codes
from chalkdeck.practice.problem_list import ProblemList
from chalkdeck.practice.problems import CardProblem, Problem
from chalkdeck.practice.sheets import Sheet
from chalkdeck.practice.worksheets.answer_key import entry
from chalkdeck.practice.worksheets.sections import Section, as_readings, reordered, sections_of
from chalkdeck.practice.worksheets.sheet_plan import MOST_VERSIONS
from chalkdeck.practice.worksheets.sum_layout import SumLayout, across, rows_to_work, squares
from chalkdeck.practice.worksheets.worked_example import example_for, work_through
from chalkdeck.sums.calculation import USUAL_LIMITS
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.reading_aid import WITH_READINGS, reading_aid

Source = Sheet | ProblemList | Sequence[Problem]


@dataclass(frozen=True)
class Version:
    """What one pupil gets. A lone version has no letter, and a teacher's own problems no code."""

    letter: str
    code: str
    sections: Sequence[Section]
    example: Problem | None

    @property
    def problems(self) -> list[Problem]:
        return [each.problem for section in self.sections for each in section.placed]

    @property
    def snug(self) -> bool:
        """Whether its cards fit one page, but only with less room to work."""
        rows = sum(0.5 if each.lone else len(each.rows()) for each in self.sections)
        return 4 <= rows <= 5 and all(isinstance(each, CardProblem) for each in self.problems)

    def rules(self, say: Catalogue) -> list[str]:
        """Only those of the cards on the page."""
        shown = [each for each in (*self.problems, self.example) if isinstance(each, CardProblem)]
        signs = {card.operator for problem in shown for card in problem.cards}
        rules = {
            "multiply": {Operator.MULTIPLY},
            "ceiling": {Operator.ADD, Operator.MULTIPLY},
            "floor": {Operator.SUBTRACT},
            "divide": {Operator.DIVIDE},
        }
        limits = {"ceiling": USUAL_LIMITS.ceiling, "floor": USUAL_LIMITS.floor}
        return [say(f"sheet.rule.{name}", **limits) for name, of in rules.items() if signs & of]


def worksheet(
    say: Catalogue,
    sheet_or_problems: Source,
    *,
    versions: int = 1,
    key: bool = True,
    title: str = "",
    layout: SumLayout = SumLayout.SUITED,
    readings: bool = False,
) -> str:
    """One self-contained HTML document. Raises `Refused` if there are no problems."""
    if not 1 <= versions <= MOST_VERSIONS:
        raise Refused("bad_number", text=versions, lowest=1, highest=MOST_VERSIONS)
    source = sheet_or_problems
    if not isinstance(source, Sheet | ProblemList):
        source = ProblemList(tuple(as_readings(source)))
    if not source.problems:
        raise Refused("no_problems")
    letters = ascii_uppercase[:versions] if versions > 1 else [""]
    error = source.error if isinstance(source, Sheet) else None
    only_cards = all(isinstance(each, CardProblem) for each in source.problems)
    title = title.strip() or say("sheet.title" if only_cards else "sheet.sums_title")
    body = render(
        "practice/worksheets/worksheet.html",
        say,
        title=title,
        versions=[_version(source, at, letter, layout) for at, letter in enumerate(letters)],
        key=key,
        error=error,
        only_cards=only_cards,
        words_of=partial(across, say.language),
        squares=squares,
        rows_to_work=rows_to_work,
        work_through=partial(work_through, say),
        entry=lambda problem: entry(say, problem, error),
    )
    html = document(say, title, body, "practice/worksheets/worksheet.css")
    aided = readings and say.language in WITH_READINGS
    return with_readings(html, reading_aid(say.language)) if aided else html


@lru_cache(maxsize=MOST_VERSIONS)  # the preview asks again at each letter of a title
def _version(source: Sheet | ProblemList, index: int, letter: str, layout: SumLayout) -> Version:
    if isinstance(source, ProblemList):
        sections = sections_of(reordered(source.readings, index), layout)
        return Version(letter, "", sections, example_for(source.problems))
    sheet = source.version(index)
    offer = sheet.example
    # 5 + 4 shows no method.
    telling = sheet.error or (isinstance(offer, CardProblem) and offer.number >= 10)
    example = example_for(sheet.problems, offer if telling else None)
    sections = sections_of(as_readings(sheet.problems), layout)
    return Version(letter, codes.write(sheet), sections, example)
