"""The care game on paper, for a class with one screen and many teams."""

from chalkdeck.care.pictures import faces, statuses
from chalkdeck.care.pictures.portrait import portrait
from chalkdeck.care.rules.cards import STATUSES, Pack
from chalkdeck.care.rules.settings import BY_LEVEL, BY_PLAYERS, SUBSIDY_CARDS
from chalkdeck.drawing.templates import document, render
from chalkdeck.text.catalogue import Catalogue

PARTS = ("cards", "cases", "board")


def care_kit(say: Catalogue, pack: Pack, part: str) -> str:
    body = render(
        f"care/printed_kit/{part}.html",
        say,
        pack=pack,
        case_names={case.id: say.own(case.name) for case in pack.cases},
        faces=faces,
        portrait=portrait,
        statuses=[(s, statuses.SYMBOLS[s], statuses.tones(s)[0]) for s in STATUSES],
        subsidy_cards=SUBSIDY_CARDS,
        by_level=BY_LEVEL,
        by_players=BY_PLAYERS,
    )
    return document(say, say(f"care.print.{part}"), body, "care/debrief/report.css")
