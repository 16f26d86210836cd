"""A worksheet in one or more versions, and its answer key."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from string import ascii_uppercase

from chalkdeck.core.chance import Chance
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator
from chalkdeck.drawing.templates import document, render
from chalkdeck.practice import codes
from chalkdeck.practice.problems import MOST_CARDS, Kind, Problem
from chalkdeck.practice.sheets import Sheet
from chalkdeck.practice.worksheets.answer_key import entry
from chalkdeck.practice.worksheets.sheet_plan import MOST_VERSIONS
from chalkdeck.practice.worksheets.worked_example import example_for, work_through
from chalkdeck.sums.calculation import USUAL_LIMITS
from chalkdeck.text.catalogue import Catalogue

COLUMNS = 4
CARDS_IN_HALF_A_ROW = {Kind.CHAIN: 3, Kind.TARGET: 4, Kind.PLAYABLE: 5}
Row = list[tuple[int, Problem]]


@dataclass(frozen=True)
class Version:
    """What one pupil gets. A lone version has no letter, and a teacher's own problems no code."""

    letter: str
    code: str
    problems: Sequence[Problem]
    example: Problem | None

    def sections(self) -> list[tuple[Kind, list[Row]]]:
        """Numbered problems in rows. A page may end only between rows."""
        runs = groupby(enumerate(self.problems, 1), key=lambda each: each[1].kind)
        return [(kind, _rows(list(run))) for kind, run in runs]

    def rules(self, say: Catalogue) -> list[str]:
        """Only those of the signs on the page."""
        shown = filter(None, [*self.problems, self.example])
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
    sheet_or_problems: Sheet | Sequence[Problem],
    *,
    versions: int = 1,
    key: bool = True,
    title: str = "",
) -> str:
    """One self-contained HTML document. Raises `Refused` if there are no problems."""
    if not 1 <= versions <= MOST_VERSIONS:
        raise Refused("bad_number", text=versions, lowest=1, highest=MOST_VERSIONS)
    source = sheet_or_problems
    if not source:
        raise Refused("no_problems")
    letters = ascii_uppercase[:versions] if versions > 1 else [""]
    error = source.error if isinstance(source, Sheet) else None
    title = title.strip() or say("sheet.title")
    body = render(
        "practice/worksheets/worksheet.html",
        say,
        title=title,
        versions=[_version(source, index, letter) for index, letter in enumerate(letters)],
        key=key,
        error=error,
        width=_width,
        work_through=lambda example: work_through(say, example),
        entry=lambda problem: entry(say, problem, error),
    )
    return document(say, title, body, "practice/worksheets/worksheet.css")


def _version(source: Sheet | Sequence[Problem], index: int, letter: str) -> Version:
    if isinstance(source, Sheet):
        return _composed(source.version(index), letter)
    return Version(letter, "", _reordered(source, index), example_for(source))


@lru_cache(maxsize=MOST_VERSIONS)  # the preview asks again at each letter of a title
def _composed(sheet: Sheet, letter: str) -> Version:
    telling = sheet.error or sheet.example.number >= 10  # 5 + 4 shows no method
    example = example_for(sheet.problems, sheet.example if telling else None)
    return Version(letter, codes.write(sheet), sheet.problems, example)


def _reordered(problems: Sequence[Problem], index: int) -> list[Problem]:
    """Problems of one kind move round a shuffled ring, so that neighbours differ at each place."""
    order = list(problems)
    for kind in Kind:
        places = (at for at, problem in enumerate(problems) if problem.kind is kind)
        ring = Chance(0, "versions", kind).shuffled(places)
        for step, at in enumerate(ring):
            order[at] = problems[ring[(step + index) % len(ring)]]
    return order


def _width(problem: Problem) -> int:
    """In columns of the page."""
    if problem.kind is Kind.RESULT:
        return 1
    fits_half = len(problem.cards) <= CARDS_IN_HALF_A_ROW.get(problem.kind, MOST_CARDS)
    return COLUMNS // 2 if fits_half else COLUMNS


def _rows(numbered: Row) -> list[Row]:
    rows: list[Row] = [[]]
    for each in numbered:
        if sum(_width(problem) for _, problem in [*rows[-1], each]) > COLUMNS:
            rows.append([])
        rows[-1].append(each)
    return rows
