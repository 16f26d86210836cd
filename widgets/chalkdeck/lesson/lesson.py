"""A lesson, as its author writes it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Literal, TypeVar

from chalkdeck.kit.base.still import Grid, Piece
from chalkdeck.kit.table import Table, as_rows
from chalkdeck.lesson.frame import LessonFrame
from chalkdeck.lesson.outline import Notes, Outline
from chalkdeck.lesson.paper import Paper
from chalkdeck.lesson.parts.code_link import CodeLink
from chalkdeck.lesson.parts.question import Question
from chalkdeck.lesson.printing import Rows, handout
from chalkdeck.lesson.screen import Item, LessonScreen
from chalkdeck.practice import codes, problem_list
from chalkdeck.practice.practised import SKILLS
from chalkdeck.practice.problem_list import ProblemList
from chalkdeck.practice.problem_text import problem_text
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.work import Task
from chalkdeck.practice.worksheets.worksheet import worksheet
from chalkdeck.text.catalogue import Catalogue, catalogue, translated
from chalkdeck.text.languages import DEFAULT
from chalkdeck.text.own import Text
from chalkdeck.text.reading_aid import ReadingAid

Named = TypeVar("Named", bound=str)


class Lesson(LessonFrame):
    """Screens to page through, with notes for the teacher. Any words may be a `Text`.

    >>> lesson = Lesson("Carrying", grade=2, minutes=20)
    >>> lesson.screen("Ten ones", "What do ten ones make?")
    """

    def __init__(
        self,
        title: str,
        *,
        goal: str = "",
        grade: int | str | None = None,
        minutes: int | None = None,
        game: Literal["arithmetic", "care"] = "arithmetic",
        prepare: str = "",
        curriculum: str = "",
        readings: Mapping[str, str] | None = None,
    ) -> None:
        if game not in ("arithmetic", "care"):
            raise ValueError('game must be "arithmetic" or "care"')
        ReadingAid(readings or {})  # a mistake in them is raised in the author's own cell
        self._for_adults = game == "care"
        super().__init__(Outline(title, goal, grade, minutes, game, prepare, curriculum, readings))

    @property
    def chance(self) -> Random:
        """For callbacks. It gives the same again when a reload repeats their taps."""
        return self._history.chance

    def __repr__(self) -> str:
        return f"<Lesson {self._title()!r}, with {len(self._screens)} screens>"

    def _still(self) -> list[Piece]:
        title, running = super()._still()
        screens = Grid(enumerate((each.title for each in self._outline.screens), 1))
        return [title, self._outline.goal, screens, running]

    def screen(
        self,
        title: str,
        *items: Item | Sequence[Item],
        minutes: int | None = None,
        notes: str = "",
        ask: str = "",
        expect: str = "",
    ) -> None:
        """Add a screen. Opening words go across the top; each later item, or list, is a column.

        The keywords are for the teacher: what to do, what to ask, and what errors to expect.
        """
        self._add(LessonScreen(title, items))
        self._outline.screens.append(Notes(title, minutes, notes, ask, expect))

    def worksheet(
        self,
        skills: Iterable[str] = (),
        kinds: Iterable[str] = tuple(Kind),
        *,
        count: int = 12,
        seed: int = 0,
        problems: Iterable[str] = (),
        minutes: int | None = None,
    ) -> None:
        """Add a screen with a worksheet: dealt from `skills`, or of your own `problems`."""
        sheet: Sheet | ProblemList
        task: Task
        shown: list[Item]
        if problems:
            sheet = _listed(problems)
            task, rows = sheet.problems, _first_of(sheet)
            shown = [Table(rows, _dom_classes=["cd-no-heading"])] if rows else []
        else:
            sheet = Sheet(Drill(_named(SKILLS.values(), skills), _named(Kind, kinds)), count, seed)
            task, self._code = sheet, codes.write(sheet)
            shown = [CodeLink(self._code)]
        paper = Paper("worksheet", partial(self._worksheet, sheet), task)
        self._add_paper(paper, "problems" if problems else "worksheet", shown, minutes=minutes)

    def handout(self, *items: str | Rows, answers: str = "", minutes: int | None = None) -> None:
        """Add a screen with a handout: questions to write under, and tables as lists of rows.

        `answers` wait on the screen to be revealed, and are printed on the lesson plan alone.
        """
        items = tuple(item if isinstance(item, str) else as_rows(item) for item in items)
        paper = Paper("handout", partial(self._handout, items))
        asked = (item for item in items if isinstance(item, str))
        questions = [_numbered(number, words) for number, words in enumerate(asked, 1)]
        key = [Question(translated("lesson.answers"), answer=answers)] if answers else []
        self._add_paper(paper, "handout", questions, *key, minutes=minutes)

    def _worksheet(self, sheet: Sheet | ProblemList, say: Catalogue) -> str:
        title = say.text(self._outline.title)
        return worksheet(say, sheet, key=not self._history.run.alone, title=title)

    def _handout(self, items: Sequence[str | Rows], say: Catalogue) -> str:
        notice = say("care.notice") if self._outline.game == "care" else ""
        return handout(say, self._outline.title, items, notice)

    def _add_paper(
        self, paper: Paper, name: str, shown: Sequence[Item], *beside: Item, minutes: int | None
    ) -> None:
        column = [*shown, self._paper_buttons]
        title, notes = translated(f"lesson.{paper.kind}"), translated(f"lesson.{name}_notes")
        self.screen(title, column, *beside, minutes=minutes, notes=notes)
        self._papers[len(self._screens)] = paper


def _listed(problems: Iterable[str]) -> ProblemList:
    listed = problem_list.read(problems if isinstance(problems, str) else "\n".join(problems))
    for fault in listed.faults:
        raise ValueError(fault.describe(catalogue(DEFAULT)))
    if not listed.problems:
        raise ValueError('a worksheet needs problems, such as "38 + 25 ="')
    return listed


def _first_of(listed: ProblemList) -> list[list[str]]:
    """As many as can be copied from the board. Stories are left to the paper."""
    short = [text for text in map(problem_text, listed.problems) if len(text) < 25][:12]
    across = len(short) // 5 + 1
    return [short[at : at + across] for at in range(0, len(short), across)]


def _named(among: Iterable[Named], names: Iterable[str]) -> frozenset[Named]:
    listed = [names] if isinstance(names, str) else list(names)
    if unknown := [name for name in listed if name not in list(among)]:
        raise ValueError(f"{unknown[0]!r} is not one of: {', '.join(among)}")
    return frozenset(each for each in among if each in listed)


def _numbered(number: int, words: str) -> Text:
    return Text.worded_by(lambda language: f"{number}. {catalogue(language).text(words)}")
