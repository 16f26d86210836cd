"""A game's rules, or the plan for a class with it, as a page."""

from chalkdeck.pages.lessons import LESSONS
from chalkdeck.pages.templates import markdown
from chalkdeck.pages.visit import Visit

GAMES = ("arithmetic", "care", "care-class")


def rules_page(visit: Visit, game: str) -> str:
    rules = (LESSONS / "rules" / f"{game}.{visit.say.language}.md").read_text(encoding="utf-8")
    return visit.render(
        "rules.html", name=game, game=game.removesuffix("-class"), rules=markdown(rules)
    )
