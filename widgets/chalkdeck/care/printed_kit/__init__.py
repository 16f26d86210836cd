"""The care game on paper, for a class with one screen and many teams."""

from collections.abc import Collection

from chalkdeck.care.pictures import faces, player_aid, statuses
from chalkdeck.care.pictures.portrait import portrait
from chalkdeck.care.printed_kit.fitting import type_size
from chalkdeck.care.rules.cards import STATUSES, Pack
from chalkdeck.care.rules.settings import BY_LEVEL, BY_PLAYERS, SUBSIDY_CARDS
from chalkdeck.drawing.templates import document, render
from chalkdeck.text.catalogue import Catalogue

PARTS = ("cards", "cases", "board")
CASE_PAGES = ("story", "endings")


def care_kit(say: Catalogue, pack: Pack, part: str, pages: Collection[str] = CASE_PAGES) -> str:
    """`pages` are those that each case gets."""
    body = render(
        f"care/printed_kit/{part}.html",
        say,
        pack=pack,
        pages=pages,
        case_names={case.id: say.own(case.name) for case in pack.cases},
        faces=faces,
        player_aid=player_aid,
        portrait=portrait,
        type_size=type_size,
        statuses=[(s, statuses.label(say, s), statuses.tones(s)[0]) for s in STATUSES],
        subsidy_cards=SUBSIDY_CARDS,
        by_level=BY_LEVEL,
        by_players=BY_PLAYERS,
    )
    return document(say, say(f"care.print.{part}"), body, "care/printed_kit/kit.css")
