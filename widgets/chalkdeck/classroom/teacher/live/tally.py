"""The class's answers to one question, with no names."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from chalkdeck.classroom.store import asking, classes
from chalkdeck.classroom.store.activities import Activity
from chalkdeck.classroom.store.database import Database
from chalkdeck.drawing.templates import render
from chalkdeck.kit.panel import PanelContent
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problem_text import answer_text
from chalkdeck.practice.problems import Answer, Problem
from chalkdeck.practice.questions import Poll
from chalkdeck.text.catalogue import Catalogue

MOST_WRONG = 4


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    right: bool = False
    cause: str = ""
    answer: Answer | None = None
    """Given where there is working to show."""


def tally(
    say: Catalogue,
    db: Database,
    activity: Activity,
    choose: Callable[[Answer], object],
    chosen: Answer | None = None,
    question: str = "",
) -> PanelContent:
    """Until the reveal, only how many have answered."""
    counts, asked = Counter(asking.given(db, activity).values()), asking.asked_in(activity)
    present = classes.joined_count(db, activity.class_id)
    revealed = activity.revealed
    if isinstance(asked, Poll) and not asked.choices:
        bars = _numbers(say, asked.right, counts) if revealed else []
    elif isinstance(asked, Poll):
        bars = [
            Bar(label, counts[at,], revealed and at == asked.right)
            for at, label in enumerate(asking.lettered(say, asked))
        ]
    else:
        assert isinstance(asked, Problem)
        bars = _bars(say, asked, counts.most_common())
    html = render(
        "classroom/teacher/live/tally.html",
        say,
        question=question,
        bars=bars if revealed or question else [],
        revealed=revealed,
        chosen=chosen,
        answered=counts.total(),
        present=max(present, counts.total()),
    )
    presses = {
        f"bar-{at}": partial(choose, bar.answer) for at, bar in enumerate(bars) if bar.answer
    }
    return PanelContent(html, presses if revealed else {})


def _numbers(say: Catalogue, right: int | None, counts: Counter[Answer]) -> list[Bar]:
    """The right one, if there is one, and then the commonest others."""
    wrong = [Bar(str(given), count) for (given,), count in counts.most_common() if given != right]
    bars = [] if right is None else [Bar(str(right), counts[right,], True)]
    return _with_others(
        say, bars + wrong[:MOST_WRONG], sum(bar.count for bar in wrong[MOST_WRONG:])
    )


def _bars(say: Catalogue, problem: Problem, counts: list[tuple[Answer, int]]) -> list[Bar]:
    wrong = [(Attempt(problem, a), count) for a, count in counts if not Attempt(problem, a).right]
    right = sum(count for _, count in counts) - sum(count for _, count in wrong)
    key = answer_text(Attempt(problem, problem.solution), say.language)
    bars = [Bar(key, right, True, "", problem.solution)] if key else []
    for attempt, count in wrong[:MOST_WRONG]:
        codes = [cause.code for each in attempt.evidence for cause in each.causes()]
        cause = say("ask_all.perhaps", error=say(f"error.{codes[0]}")) if codes else ""
        bars.append(Bar(answer_text(attempt, say.language), count, False, cause, attempt.answer))
    return _with_others(say, bars, sum(count for _, count in wrong[MOST_WRONG:]))


def _with_others(say: Catalogue, bars: list[Bar], others: int) -> list[Bar]:
    return [*bars, Bar(say("ask_all.others"), others)] if others else bars
