"""One page a team, for the lecturer to mark."""

from collections.abc import Sequence
from dataclasses import dataclass
from unicodedata import east_asian_width

from markupsafe import Markup

from chalkdeck.care.debrief import figures
from chalkdeck.care.debrief.report import Debrief
from chalkdeck.care.pictures import faces
from chalkdeck.care.table.move_entry import how_far
from chalkdeck.drawing.templates import document, render
from chalkdeck.text.catalogue import Catalogue

STYLE = "care/debrief/team_page.css"
CRITERIA, TOP_MARK = ("needs", "weighing", "reflection"), 3
LARGEST_TYPE, SMALLEST_TYPE = 10.0, 6.5
"""In points."""
ROOM = 800_000
"""Half-width characters, each times the square of its size, that fit beside the rubric."""
LINE = 55
"""What each line that is begun costs, in such characters."""


@dataclass(frozen=True)
class TeamPage:
    title: str
    members: Sequence[str]
    debrief: Debrief
    reflections: Sequence[tuple[str, str]]
    """Each with its writer's name, which is empty for the team as a whole."""
    date: str = ""

    def outcome(self, say: Catalogue) -> str:
        view = self.debrief.played.match.view(0)
        return (
            how_far(say, view)
            if view.outcome
            else say("team.unfinished", reached=how_far(say, view))
        )

    def html(self, say: Catalogue) -> Markup:
        match = self.debrief.played.match
        rows, set_aside = self.debrief.rows(say), self.debrief.set_aside(say)
        lines = [
            *(f"{row.player} {row.move} 00% ± 0" for row in rows),
            *(f"{row.other_move} {figures.verdict(say, row.judged)} 00% ± 0" for row in rows),
            *(row.reason.text for row in rows if row.reason.text),
            *map(" ".join, (*set_aside, *self.reflections)),
        ]
        return render(
            "care/debrief/team_page.html",
            say,
            team=self,
            view=match.view(0),
            replayed=self.debrief.played.finished not in ((), match.record.moves),
            rows=rows,
            set_aside=set_aside,
            size=_type_size(lines),
            faces=faces,
            figures=figures,
            criteria=CRITERIA,
            top=TOP_MARK,
        )


def printed(say: Catalogue, teams: Sequence[TeamPage]) -> str:
    pages = Markup().join(team.html(say) for team in teams)
    return document(say, say("team.pages"), pages, STYLE)


def _type_size(lines: Sequence[str]) -> float:
    """As large as lets it fit on one side. Nothing is ever cut: past that, it runs overleaf."""
    width = sum(LINE + sum(1 + (east_asian_width(c) in "WF") for c in line) for line in lines)
    return round(min(max(float((ROOM / (width or 1)) ** 0.5), SMALLEST_TYPE), LARGEST_TYPE), 1)
