"""A game's rules, or the plan for a class with it, as a page."""

from chalkdeck.pages.lessons import LESSONS
from chalkdeck.pages.request import PageRequest
from chalkdeck.pages.templates import markdown

RULES_PAGES = ("arithmetic", "care", "care-class")


def rules_page(request: PageRequest, name: str) -> str:
    rules = (LESSONS / "rules" / f"{name}.{request.say.language}.md").read_text(encoding="utf-8")
    game = name.removesuffix("-class")
    return request.render(
        "rules.html", name=name, game=game, rules=markdown(rules), for_adults=game == "care"
    )
