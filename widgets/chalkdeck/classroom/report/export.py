"""A class's report as rows, for a spreadsheet."""

from collections.abc import Iterator
from datetime import datetime

from chalkdeck.classroom.report.findings import Report
from chalkdeck.classroom.report.written_answers import PupilsWords
from chalkdeck.practice.practised import in_order
from chalkdeck.practice.problem_text import answer_text, evidence_text, problem_text
from chalkdeck.practice.skills import Skill
from chalkdeck.text.catalogue import Catalogue

Row = list[str | int | None]


def workbook(say: Catalogue, report: Report) -> dict[str, list[Row]]:
    return {
        say("report.skills"): list(summary(say, report)),
        say("report.groups"): list(_groups(say, report)),
        say("report.answers"): list(_answers(say, report)),
        say("report.votes"): list(_votes(say, report)),
    }


def writing(
    say: Catalogue, found: dict[tuple[str, str], list[PupilsWords]]
) -> dict[str, list[Row]]:
    """A sheet, if anything has been written."""
    rows = [headings(say, "date", "lesson", "question", "seat", "name", "source", "answer")]
    for asked, written in reversed(found.items()):
        for each in written:
            pupil, source = each.pupil, say(f"report.source.{each.source}")
            rows.append([date_of(each.time), *asked, pupil.seat, pupil.name, source, each.text])
    return {say("writing.title"): rows} if found else {}


def summary(say: Catalogue, report: Report) -> Iterator[Row]:
    """The cards' skills always have their columns, and a sum's once it has been tried."""
    skills = in_order({*Skill, *report.skills})
    counts = [
        say(f"report.column.{n}", skill=say(f"skill.{s}"))
        for s in skills
        for n in ("right", "tried")
    ]
    yield [*headings(say, "seat", "name"), *counts, *headings(say, "habits")]
    for pupil, standings in report.standings.items():
        row: Row = [pupil.seat, pupil.name]
        for standing in map(standings.get, skills):
            row += (standing.right, standing.tried) if standing else (None, None)
        habits = (
            code
            for code, group in report.groups.items()
            for m in group
            if m.habit and m.pupil == pupil
        )
        yield [*row, say.listed(say(f"error.{code}") for code in habits)]


def _groups(say: Catalogue, report: Report) -> Iterator[Row]:
    yield headings(say, "error", "seat", "name", "sureness", "evidence")
    for code, members in report.groups.items():
        for member in members:
            sureness = say("report.habit" if member.habit else "report.perhaps")
            evidence = "; ".join(evidence_text(each, say.language) for each in member.evidence)
            yield [say(f"error.{code}"), member.pupil.seat, member.pupil.name, sureness, evidence]


def _answers(say: Catalogue, report: Report) -> Iterator[Row]:
    yield headings(
        say, "seat", "name", "date", "source", "kind", "problem", "answer", "mark", "hints", "moved"
    )
    for pupil, given in report.answers.items():
        for attempt, source, time, moved in given:
            unmarked = "answered" if attempt.answer and not attempt.problem.solution else "blank"
            state = "right" if attempt.right else "wrong" if attempt.wrong else unmarked
            yield [
                pupil.seat,
                pupil.name,
                date_of(time),
                say(f"report.source.{source}"),
                say(f"kind.{attempt.problem.kind}"),
                problem_text(attempt.problem, say.language),
                answer_text(attempt, say.language),
                say(f"practice.state.{state}"),
                attempt.hints,
                date_of(moved) if moved else None,
            ]


def _votes(say: Catalogue, report: Report) -> Iterator[Row]:
    yield headings(say, "date", "lesson", "question", "seat", "name", "answer", "mark")
    for vote in reversed(report.votes):
        poll, choices = vote.poll, vote.choices(say)
        asked = [vote.time and date_of(vote.time), say.text(vote.lesson), say.text(poll.question)]
        for pupil in (each for each in report.standings if each.id in vote.chosen):
            choice = vote.chosen[pupil.id]
            state = "right" if choice == poll.right else "wrong"
            mark = None if poll.right is None else say(f"practice.state.{state}")
            yield [*(each or None for each in asked), pupil.seat, pupil.name, choices[choice], mark]


def date_of(time: int) -> str:
    try:
        return f"{datetime.fromtimestamp(time / 1000):%Y-%m-%d %H:%M}"
    except (ValueError, OSError):  # from a device whose clock was far out
        return ""


def headings(say: Catalogue, *names: str) -> Row:
    return [say(f"report.column.{name}") for name in names]
