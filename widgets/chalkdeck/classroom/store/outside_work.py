"""Work that was done elsewhere: hand-in files, and answers on paper."""

import re
from collections.abc import Sequence

from chalkdeck.classroom.store import answers, classes
from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.store.database import Database, now
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Card, with_true_signs
from chalkdeck.core.typed import excerpt, tidy, whole_number
from chalkdeck.practice import codes, progress
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Answer, Kind, Problem
from chalkdeck.practice.sheets import Sheet
from chalkdeck.practice.work import Child
from chalkdeck.sums.calculation import HIGHEST_CALL

TICKS = ("v", "ㄒ", "✓", "✔", "ˇ", "o", "○", "◯", "〇")
"""ㄒ is what the V key gives under a 注音 input method."""
_SEAT_AND_NAME = re.compile(
    r"(?:no\.?|#)? *(\d{1,4})? *(?:[號号番.,、_-] *)?(.*?) *(\d{1,4})?[號号番]?"
)


def sender(db: Database, class_id: int, child: Child) -> Pupil | None:
    """Known from an earlier file, or by a name, a seat or both that fit one pupil alone."""
    pupils = classes.pupils(db, class_id)
    known = {
        pupil for (pupil,) in db.rows("SELECT pupil FROM senders WHERE child = ?", str(child.id))
    }
    parts = _SEAT_AND_NAME.fullmatch(tidy(child.name))
    seat, name = (parts[1] or parts[3], parts[2]) if parts else (None, "")
    for fitting in (
        [each for each in pupils if each.id in known],
        [each for each in pupils if classes.is_same_name(each.name, child.name)],
        [
            each
            for each in pupils
            if seat
            and each.seat == int(seat)
            and (not name or classes.is_same_name(each.name, name))
        ],
    ):
        if len(fitting) == 1:
            return fitting[0]
    return None


def hand_in(db: Database, pupil_id: int, child: Child) -> int:
    """Returns how many of its answers are new."""
    with db.writing():
        own = str(child.id)
        db.run("INSERT OR REPLACE INTO senders VALUES (?, ?, ?)", own, pupil_id, child.name)
        keyed = ((progress.write_attempt(each), each) for each in child.attempts)
        return sum(answers.log(db, pupil_id, AnswerSource.HAND_IN, *each, own) for each in keyed)


def type_in(db: Database, pupil_id: int, sheet: Sheet, given: Sequence[Answer]) -> None:
    """Typing a pupil's sheet again corrects it."""
    code, moment = codes.write(sheet), now()
    with db.writing():
        last = db.row("SELECT coalesce(max(id), 0) FROM answers")[0]
        for at, (problem, answer) in enumerate(zip(sheet.problems, given, strict=True)):
            attempt = Attempt(problem, answer, time=moment)
            answers.log(db, pupil_id, AnswerSource.PAPER, f"{code} {at}@{last}", attempt)


def read_answer(problem: Problem, typed: str) -> Answer:
    """As it stands on the paper: numbers, cards, or a line's number and the mended result.

    A tick stands for the right answer.
    """
    if tidy(typed) in TICKS:
        return problem.solution
    try:
        if problem.kind in (Kind.RESULT, Kind.CHAIN, Kind.MISTAKE):
            words = re.split(r"[\s,;、→]+", tidy(typed))
            numbers = [whole_number(word, 0, HIGHEST_CALL) for word in words if word]
            if problem.kind is Kind.MISTAKE and numbers:
                numbers[0] -= 1
        else:
            numbers = _positions(problem, typed)
        return Attempt(problem, tuple(numbers)).answer
    except ValueError:
        raise Refused(f"paper_{problem.kind}", text=excerpt(typed)) from None


def _positions(problem: Problem, typed: str) -> list[int]:
    signs, hand = re.sub("[,;、→]", "", with_true_signs(typed)), [*problem.cards]
    positions: list[int] = []
    for at in range(0, len(signs), 2):
        card = Card.parse(signs[at : at + 2])
        positions.append(
            hand.index(card, max((p + 1 for p in positions if hand[p] == card), default=0))
        )
    return positions
