"""Care teams as rows: one for each member, with room for marks, and one for each decision."""

from collections.abc import Iterator, Sequence

from chalkdeck.care.debrief import odds_words
from chalkdeck.care.debrief.team_page import CRITERIA, TOP_MARK
from chalkdeck.care.pictures import faces
from chalkdeck.classroom.report.care_teams import Team
from chalkdeck.classroom.report.export import Row, headings
from chalkdeck.text.catalogue import Catalogue


def sheets(say: Catalogue, teams: Sequence[Team]) -> dict[str, list[Row]]:
    """Every debrief must be complete."""
    return {
        say("team.sheet"): list(_marks(say, teams)),
        say("team.decisions_sheet"): list(_decisions(say, teams)),
        say("rubric.title"): list(_rubric(say)),
    }


def _marks(say: Catalogue, teams: Sequence[Team]) -> Iterator[Row]:
    to_fill = [
        *(f"{say(f'rubric.{each}')} (0–{TOP_MARK})" for each in CRITERIA),
        f"{say('rubric.mark')} (0–{TOP_MARK * len(CRITERIA)})",
        say("rubric.comment"),
    ]
    named = say("team.members"), say("room.compare.outcome"), say("reflection.title")
    yield [*headings(say, "date", "team", "seat", "name", "case", "reasons"), *named, *to_fill]
    for team in teams:
        page, debrief = team.page, team.page.debrief
        case = faces.case_title(say, debrief.played.match.settings.case)
        reasons = sum(bool(row.reason.text) for row in debrief.rows(say))
        for pupil, reflection in team.reflections.items():
            whose: Row = [page.date, page.title, pupil.seat, pupil.name, case, reasons]
            yield [*whose, say.listed(page.members), page.outcome(say), reflection or None]


def _decisions(say: Catalogue, teams: Sequence[Team]) -> Iterator[Row]:
    columns = "player", "choice", "reason", "remark", "chance", "other", "other_chance", "verdict"
    yield [*headings(say, "date", "team"), say("care.debrief.round"), *headings(say, *columns)]
    for page in (team.page for team in teams):
        for row in page.debrief.rows(say):
            assert row.judged
            yield [
                page.date,
                page.title,
                row.round,
                row.player,
                row.move,
                row.reason.text or None,
                say("reasons.late") if row.reason.late else None,
                odds_words.percent(row.judged.made),
                row.other_move,
                odds_words.percent(row.judged.other),
                odds_words.verdict(say, row.judged),
            ]
        for move, reason in page.debrief.set_aside(say):
            yield [page.date, page.title, None, None, move, reason, say("reasons.set_aside")]


def _rubric(say: Catalogue) -> Iterator[Row]:
    yield [say("rubric.title"), say("rubric.luck")]
    for each in CRITERIA:
        yield [say(f"rubric.{each}"), say(f"rubric.{each}_about")]
    yield [say("rubric.mark"), say("rubric.scale")]
