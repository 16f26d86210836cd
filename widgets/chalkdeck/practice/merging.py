"""Two copies of one child's progress, made into one. The order makes no difference."""

from dataclasses import replace

from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.work import Child, Work


def merge(child: Child, other: Child) -> None:
    """Add what `other` has done to `child`. Doing it twice adds nothing."""
    child.attempts = sorted({*child.attempts, *other.attempts}, key=lambda a: (a.time, repr(a)))
    works: list[Work] = []
    for work in sorted([*child.works, *other.works], key=_progress, reverse=True):
        for at, further in enumerate(works):
            if joined := _joined(further, work):
                works[at] = joined
                break
        else:
            works.append(work)
    child.works = sorted(works, key=lambda work: (_last_touched(work), _progress(work)))


def _joined(further: Work, other: Work) -> Work | None:
    """None if they are different work, or if one of them would lose an answer."""
    if (further.task, further.begun) != (other.task, other.begun):
        return None
    if further.drill:  # what was marked is among the child's attempts
        return further
    pairs = list(zip(further.attempts, other.attempts, strict=True))
    # Answers in version 1 have no time, so neither is known to replace the other.
    if any(a.answer and b.answer and a.answer != b.answer and a.time == b.time for a, b in pairs):
        return None
    newest = [max(pair, key=_recency) for pair in pairs]
    if not further.marked:
        return replace(further, attempts=newest, at=max(further.at, other.at))
    theirs = other.attempts if other.marked else newest
    return further if _answers(theirs) == _answers(further.attempts) else None


def _answers(attempts: list[Attempt]) -> list[tuple[int, ...]]:
    return [each.answer for each in attempts]


def _recency(attempt: Attempt) -> tuple[bool, int, int]:
    return attempt.begun, attempt.time, attempt.hints


def _last_touched(work: Work) -> int:
    return max(work.begun, *(each.time for each in work.attempts))


def _progress(work: Work) -> tuple[object, ...]:
    """Its tail only settles ties."""
    answered = sum(bool(each.answer) for each in work.attempts)
    return work.marked, answered, len(work.attempts), work.begun, repr(work.attempts), work.at
