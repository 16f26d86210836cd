"""A class's report as rows, for a spreadsheet."""

from collections.abc import Iterator
from datetime import datetime

from chalkdeck.classroom.report.findings import Report
from chalkdeck.classroom.store import answers
from chalkdeck.classroom.store.database import Database
from chalkdeck.practice.problem_text import answer_text, evidence_text, problem_text
from chalkdeck.practice.skills import Skill
from chalkdeck.text.catalogue import Catalogue

Row = list[str | int | None]


def workbook(say: Catalogue, db: Database, report: Report) -> dict[str, list[Row]]:
    return {
        say("report.skills"): list(summary(say, report)),
        say("report.groups"): list(_groups(say, report)),
        say("report.answers"): list(_answers(say, db, report)),
    }


def summary(say: Catalogue, report: Report) -> Iterator[Row]:
    counts = [
        say(f"report.column.{n}", skill=say(f"skill.{s}"))
        for s in Skill
        for n in ("right", "tried")
    ]
    yield [*_headings(say, "seat", "name"), *counts, *_headings(say, "habits")]
    for pupil, standings in report.standings.items():
        row: Row = [pupil.seat, pupil.name]
        for standing in map(standings.get, Skill):
            row += (standing.right, standing.tried) if standing else (None, None)
        habits = (
            code
            for code, group in report.groups.items()
            for m in group
            if m.habit and m.pupil == pupil
        )
        yield [*row, say.listed(say(f"error.{code}") for code in habits)]


def _groups(say: Catalogue, report: Report) -> Iterator[Row]:
    yield _headings(say, "error", "seat", "name", "sureness", "evidence")
    for code, members in report.groups.items():
        for member in members:
            sureness = say("report.habit" if member.habit else "report.perhaps")
            evidence = "; ".join(map(evidence_text, member.evidence))
            yield [say(f"error.{code}"), member.pupil.seat, member.pupil.name, sureness, evidence]


def _answers(say: Catalogue, db: Database, report: Report) -> Iterator[Row]:
    yield _headings(
        say, "seat", "name", "date", "source", "kind", "problem", "answer", "mark", "hints"
    )
    for pupil in report.standings:
        for attempt, source, time in answers.entries(db, pupil.id):
            state = "right" if attempt.right else "wrong" if attempt.wrong else "blank"
            yield [
                pupil.seat,
                pupil.name,
                _date(time),
                say(f"report.source.{source}"),
                say(f"kind.{attempt.problem.kind}"),
                problem_text(attempt.problem),
                answer_text(attempt),
                say(f"practice.state.{state}"),
                attempt.hints,
            ]


def _date(time: int) -> str:
    try:
        return f"{datetime.fromtimestamp(time / 1000):%Y-%m-%d %H:%M}"
    except (ValueError, OSError):  # from a device whose clock was far out
        return ""


def _headings(say: Catalogue, *names: str) -> Row:
    return [say(f"report.column.{name}") for name in names]
