"""One page a team, for the lecturer to mark."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from markupsafe import Markup

from chalkdeck.care.debrief import odds_words
from chalkdeck.care.debrief.report import Debrief
from chalkdeck.care.pictures import faces
from chalkdeck.care.printed_kit.fitting import ems
from chalkdeck.drawing.templates import document, render
from chalkdeck.text.catalogue import Catalogue

STYLE = "care/debrief/team_page.css"
CRITERIA, TOP_MARK = ("needs", "weighing", "reflection"), 3
TYPE_SIZES = [half / 2 for half in range(20, 12, -1)]
"""In points, from 10 to 6.5."""
COLUMN, HEIGHT = 255, 490
"""In points: the width of each of the two columns, and the height that the rubric leaves them."""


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
        reached = faces.how_far(say, view)
        return reached if view.outcome else say("team.unfinished", reached=reached)

    def html(self, say: Catalogue) -> Markup:
        match = self.debrief.played.match
        rows, set_aside = self.debrief.rows(say), self.debrief.set_aside(say)
        reasoned = [row for row in rows if row.reason.text]
        listed = [
            *(f"{row.round} · {row.player} · {row.move} ▲ 00% ± 0" for row in rows),
            *(f"{say('team.other', move=row.other_move)} 00% ± 0" for row in reasoned),
            *(row.reason.text + say("reasons.late") * row.reason.late for row in reasoned),
            *(words for each in set_aside for words in each),
        ]
        across = list(map(" ".join, self.reflections))
        return render(
            "care/debrief/team_page.html",
            say,
            team=self,
            view=match.view(0),
            replayed=self.debrief.played.finished not in ((), match.record.moves),
            rows=rows,
            set_aside=set_aside,
            size=_type_size(listed, across),
            faces=faces,
            odds_words=odds_words,
            criteria=CRITERIA,
            top=TOP_MARK,
        )


def printed(say: Catalogue, teams: Sequence[TeamPage]) -> str:
    pages = Markup().join(team.html(say) for team in teams)
    return document(say, say("team.pages"), pages, STYLE)


def _type_size(listed: Sequence[str], across: Sequence[str]) -> float:
    """As large as lets it fit on one side. Nothing is ever cut: past that, it runs overleaf."""

    def height(size: float) -> float:
        in_columns = sum(ceil(ems(words) * size / COLUMN) for words in listed) / 2
        below = sum(ceil(ems(words) * size / (2 * COLUMN)) for words in across)
        return (in_columns + below + 1) * size * 1.42  # a line, with its share of the gaps

    return next((size for size in TYPE_SIZES if height(size) <= HEIGHT), TYPE_SIZES[-1])
