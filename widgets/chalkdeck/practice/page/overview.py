"""Work at a glance: each problem's state, a child's sheets, and the children on a device."""

from collections.abc import Callable
from functools import partial

from chalkdeck.kit.controls import Button, Group
from chalkdeck.practice import codes
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problem_text import problem_text
from chalkdeck.practice.work import Child, Work
from chalkdeck.text.catalogue import Catalogue

_SIGNS = {"right": "✓", "wrong": "✗", "answered": "●", "blank": "–"}


def problems_group(say: Catalogue, work: Work, go_to: Callable[[int], None]) -> Group:
    cells = (
        Button(
            f"problem-{at}-{state}",
            str(at + 1),
            partial(go_to, at),
            detail=_SIGNS[state],
            spoken=f"{at + 1}: {say(f'practice.state.{state}')}",
        )
        for at, state in enumerate(_states(work))
    )
    summary = _score(say, work)
    if not work.marked:
        summary = say.paragraph(summary, say("practice.tap_a_number"))
    code = () if isinstance(work.task, tuple) else (say("code.shown", code=codes.write(work.task)),)
    return Group("problems", tuple(cells), summary, lines=code)


def children_buttons(
    say: Catalogue, children: list[Child], greet: Callable[[Child], None]
) -> tuple[Button, ...]:
    return tuple(
        Button(
            f"child-{at}",
            child.name,
            partial(greet, child),
            detail=say("practice.answers", count=sum(bool(a.answer) for a in child.attempts)),
        )
        for at, child in enumerate(children)
    )


def sheets_of(child: Child) -> list[Work]:
    """Newest first."""
    return [work for work in reversed(child.works) if work.worth_keeping and not work.drill]


def sheets_group(say: Catalogue, child: Child, open_it: Callable[[Work], None]) -> Group:
    buttons = (
        Button(f"sheet-{at}", _name(work), partial(open_it, work), detail=_score(say, work))
        for at, work in enumerate(sheets_of(child))
    )
    return Group("sheets", tuple(buttons))


def _name(work: Work) -> str:
    task = work.task
    return f"{problem_text(task[0])[:24]} …" if isinstance(task, tuple) else codes.write(task)


def _score(say: Catalogue, work: Work) -> str:
    states = _states(work)
    if work.marked:
        tally = {state: states.count(state) for state in _SIGNS}
        unkeyed = [say("practice.unmarked", count=tally["answered"])] * bool(tally["answered"])
        return say.listed([say("practice.score", **tally), *unkeyed])
    return say("practice.answered", done=states.count("answered"), count=work.length)


def _states(work: Work) -> list[str]:
    return [_state(attempt, at < work.marked) for at, attempt in enumerate(work.attempts)]


def _state(attempt: Attempt, marked: bool) -> str:
    if marked and attempt.problem.solution:
        return "right" if attempt.right else "wrong" if attempt.wrong else "blank"
    return "answered" if attempt.complete else "blank"
