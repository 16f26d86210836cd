"""Answers on paper, as the teacher types them."""

import re
from collections.abc import Sequence

from chalkdeck.classroom.store import answers
from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.database import Database, now
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Card, with_true_signs
from chalkdeck.core.typed import excerpt, tidy, whole_number
from chalkdeck.practice import codes
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problem_text import answer_text
from chalkdeck.practice.problems import Answer, CardProblem, Kind, Problem
from chalkdeck.practice.sheets import Sheet
from chalkdeck.sums import typed_sums
from chalkdeck.sums.calculation import HIGHEST_CALL

TICKS = ("v", "ㄒ", "✓", "✔", "ˇ", "o", "○", "◯", "〇")
"""ㄒ is what the V key gives under a 注音 input method."""


def type_in(db: Database, pupil_id: int, sheet: Sheet, given: Sequence[Answer]) -> None:
    """Typing a pupil's sheet again corrects the answers that differ, and they keep their date."""
    code, moment = codes.write(sheet), now()
    with db.writing():
        before = typed_before(db, pupil_id, sheet)
        last = db.row("SELECT coalesce(max(id), 0) FROM answers")[0]
        for at, (problem, answer) in enumerate(zip(sheet.problems, given, strict=True)):
            if not (old := before.get(at)) or old.answer != answer:
                attempt = Attempt(problem, answer, time=old.time if old else moment)
                answers.log(db, pupil_id, AnswerSource.PAPER, f"{code} {at}@{last}", attempt)


def typed_before(db: Database, pupil_id: int, sheet: Sheet) -> dict[int, Attempt]:
    """By position on the sheet."""
    prefix = f"{codes.write(sheet)} "
    return {
        int(key.removeprefix(prefix)): attempt
        for key, attempt in answers.keyed(db, pupil_id, AnswerSource.PAPER, prefix).items()
    }


def as_typed(attempt: Attempt, language: str) -> str:
    """What `read_answer` reads as this very answer."""
    if attempt.answer == attempt.problem.solution:
        return TICKS[0]
    return answer_text(attempt, language)


def read_answer(problem: Problem, typed: str) -> Answer:
    """As it stands on the paper: numbers, cards, or a line's number and the mended result.

    A tick stands for the right answer.
    """
    if tidy(typed) in TICKS:
        return problem.solution
    try:
        if not isinstance(problem, CardProblem):
            numbers = list(typed_sums.read_answer(typed))
        elif problem.kind in (Kind.RESULT, Kind.CHAIN, Kind.MISTAKE):
            words = re.split(r"[\s,;、→()]+", tidy(typed))
            numbers = [whole_number(word, 0, HIGHEST_CALL) for word in words if word]
            if problem.kind is Kind.MISTAKE and numbers:
                numbers[0] -= 1
        else:
            numbers = _positions(problem, typed)
        return Attempt(problem, tuple(numbers)).answer
    except ValueError:
        raise Refused(f"paper_{problem.kind}", text=excerpt(typed)) from None


def _positions(problem: CardProblem, typed: str) -> list[int]:
    signs, hand = re.sub("[,;、→]", "", with_true_signs(typed)), [*problem.cards]
    positions: list[int] = []
    for at in range(0, len(signs), 2):
        card = Card.parse(signs[at : at + 2])
        positions.append(
            hand.index(card, max((p + 1 for p in positions if hand[p] == card), default=0))
        )
    return positions
