"""One problem, with what is needed to answer it, and its hints or its review."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from chalkdeck.core.number_cards import Operator
from chalkdeck.drawing.slide import Slide
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.base.widget import KitWidget
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.hand import Hand
from chalkdeck.kit.keypad import Keypad
from chalkdeck.kit.note import Note
from chalkdeck.kit.steps import Steps
from chalkdeck.practice.habits import Habit
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.page import help
from chalkdeck.practice.page.problem_card import ProblemCard
from chalkdeck.practice.page.problem_rows import rows
from chalkdeck.practice.page.sum_line import pieces
from chalkdeck.practice.problem_text import answer_text
from chalkdeck.practice.problems import (
    BY_CARDS,
    HIGHEST_KEYED,
    CardProblem,
    Kind,
    Problem,
    SumProblem,
)
from chalkdeck.sums.calculation import HIGHEST_CALL, USUAL_LIMITS
from chalkdeck.sums.sum import Blank, Sum
from chalkdeck.text.catalogue import Catalogue


class ProblemView(Screen, layout="problem-view"):
    """It keeps no answer. `change(attempt, entered)` hears each tap, and if it was Enter."""

    def __init__(self, change: Callable[[Attempt, bool], None], **more: KitWidget) -> None:
        self.card, self.hand, self.keypad = ProblemCard(), Hand(), Keypad(_tells_typing=True)
        self.verdict, self.steps, self.bar = Note(), Steps(_quiet=True), Choices()
        self._change = change
        self._attempt: Attempt
        self._asked: Problem | None = None
        self.retyping: int | None = None
        """The place of a number that the child has gone back to. The later ones stay."""
        self._explained: Hashable = None
        self._missed: Attempt | None = None
        self._hints: list[Slide] = []
        super().__init__(
            problem=self.card,
            **more,
            verdict=self.verdict,
            hand=self.hand,
            keypad=self.keypad,
            bar=self.bar,
            steps=self.steps,
        )
        self.card.on_pick(self._tap)
        self.hand.on_pick(lambda _: self._tap(self.hand.selected or 0))
        self.keypad.on_submit(self._enter)

    def keep_typed(self) -> None:
        """Before the problem is left: a number that was keyed without Enter is an answer too."""
        number, self.keypad._typed = self.keypad._typed, None
        if number is not None and self.keypad.enabled:
            self._attempt = self._attempt.typed(number, self.retyping)
            self._change(self._attempt, False)
        self.retyping = None

    def draw(
        self,
        say: Catalogue,
        attempt: Attempt,
        *,
        marked: bool,
        heading: str = "",
        left: Sequence[Button] = (),
        right: Sequence[Button] = (),
        habits: Sequence[Habit] = (),
        hints: bool = True,
        inputs: bool = True,
        missed: Attempt | None = None,
    ) -> None:
        """`missed` is the first try, while the second is being made."""
        self._attempt, problem, kind = attempt, attempt.problem, attempt.problem.kind
        self._missed = missed
        if problem != self._asked or marked:
            self._asked, self.retyping = problem, None
        retypable = kind in (Kind.CHAIN, Kind.MISTAKE) or attempt.blanks > 1
        self.card.update(
            heading=heading,
            limits=_rules(say, problem),
            question=_question(say, problem),
            rows=rows(attempt, marked, self.retyping),
            pieces=pieces(say.language, attempt, marked, self.retyping),
            enabled=inputs and not marked and retypable,
        )
        self._draw_inputs(attempt, marked, inputs and not marked)
        self._draw_verdict(say, attempt, marked, habits)
        self._draw_help(say, attempt, marked, tuple(habit.code for habit in habits), missed)
        if missed:
            given = answer_text(missed, say.language)
            self.verdict.update(visible=True, title=say("mark.again", answer=given))
        self.steps._yields = not marked
        self.steps.placeholder = say("practice.stuck" if hints else "ask_all.later")
        own = self._hint_button(say, attempt) if hints and not marked else ()
        self.bar.groups = [Group("help", (*left, *own)), Group("ways-on", tuple(right))]

    def _enter(self, number: int) -> None:
        at = self.retyping
        attempt = self._attempt.typed(number, at)
        self.retyping = at + 1 if at is not None and at + 1 < len(attempt.answer) else None
        self._change(attempt, self.retyping is None)

    def _tap(self, position: int) -> None:
        if self._attempt.problem.kind in (*BY_CARDS, Kind.MISTAKE):
            self._change(self._attempt.tapped(position), False)
            return
        self.keep_typed()
        self.retyping = position if position < len(self._attempt.answer) else None
        self._change(self._attempt, False)

    def _draw_inputs(self, attempt: Attempt, marked: bool, open_: bool) -> None:
        problem, kind = attempt.problem, attempt.problem.kind
        solved = marked and kind is Kind.PLAYABLE
        lines = problem.lines() if isinstance(problem, CardProblem) else []
        self.hand.update(
            visible=solved or (kind in BY_CARDS and not marked),
            cards=tuple(each.card for each in lines),
            selected=None,
            raised=list(problem.solution if solved else attempt.answer) if lines else [],
            crossed=[each.card for each in lines if solved and each.result is None],
            enabled=open_,
        )
        self.keypad.update(
            highest=HIGHEST_CALL if lines else HIGHEST_KEYED,
            visible=open_ and kind not in BY_CARDS,
            enabled=open_ and (kind is not Kind.MISTAKE or bool(attempt.answer)),
        )

    def _draw_verdict(
        self, say: Catalogue, attempt: Attempt, marked: bool, habits: Sequence[Habit]
    ) -> None:
        begun = "unfinished" if attempt.problem.solution else "no_key"
        unanswered = begun if attempt.answer else "blank"
        state = "right" if attempt.right else "wrong" if attempt.wrong else unanswered
        causes = {cause.code for each in attempt.evidence for cause in each.causes()}
        seen_before = [
            say("mark.habit", error=say(f"error.{habit.code}"))
            for habit in habits
            if habit.code in causes
        ]
        self.verdict.update(
            visible=marked,
            title=say(f"mark.{state}") if marked else "",
            lines=seen_before if marked else [],
            icon="star" if marked and attempt.right else "",
            tone="good" if marked and attempt.right else "plain",
        )

    def _draw_help(
        self,
        say: Catalogue,
        attempt: Attempt,
        marked: bool,
        habits: tuple[str, ...],
        missed: Attempt | None,
    ) -> None:
        answer = attempt.answer if marked or attempt.problem.kind is Kind.CHAIN else ()
        subject = (say.language, attempt.problem, answer, attempt.hints, marked, missed)
        if self._explained == subject:
            return
        self._explained, self._hints = subject, [] if marked else help.hints(say, attempt)
        shown = self._hints[: attempt.hints]
        shown[:1] = (missed and help.perhaps(say, missed)) or shown[:1]
        self.steps.update(
            slides=help.review(say, attempt, habits) if marked else shown,
            _leads=marked and attempt.wrong,
        )
        self.steps.index = 0 if marked else max(len(shown) - 1, 0)

    def _hint_button(self, say: Catalogue, attempt: Attempt) -> Iterator[Button]:
        more = partial(self._change, replace(attempt, hints=attempt.hints + 1), False)
        yield action(say, "hint", more, "bulb", enabled=attempt.hints < len(self._hints))


def _question(say: Catalogue, problem: Problem) -> str:
    match problem:
        case CardProblem(kind, number, _, shown):
            return say(f"problem.{kind}", number=number, target=shown[0] if shown else None)
        case SumProblem(story=story) if story:
            return story
        case SumProblem(sum=Sum(blank=Blank.RESULT)):
            return say("problem.remainder" if problem.solution[1:] else "problem.sum")
    return say("problem.blank")


def _rules(say: Catalogue, problem: Problem) -> str:
    """A child may meet × here before they have played the game."""
    if not isinstance(problem, CardProblem):
        return ""
    limits = say("table.limits", floor=USUAL_LIMITS.floor, ceiling=USUAL_LIMITS.ceiling)
    if all(card.operator is not Operator.MULTIPLY for card in problem.cards):
        return limits
    rule = say("practice.ones_only")
    return f"{limits} · {rule}" if problem.kind is Kind.PLAYABLE else rule


def ready_to_mark(attempt: Attempt) -> bool:
    """After Enter, where answers are marked at once. A chain stops at its first wrong number."""
    return attempt.complete or (attempt.wrong and attempt.problem.kind is Kind.CHAIN)


def needs_checking(attempt: Attempt) -> bool:
    """Cards have no Enter key, so they get a button."""
    return attempt.problem.kind in BY_CARDS
