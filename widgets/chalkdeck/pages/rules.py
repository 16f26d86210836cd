"""A game's rules, or the plan for a class with it, as a page."""

from chalkdeck.pages.lessons import LESSONS
from chalkdeck.pages.templates import markdown
from chalkdeck.pages.visit import Visit

RULES_PAGES = ("arithmetic", "care", "care-class")


def rules_page(visit: Visit, name: str) -> str:
    rules = (LESSONS / "rules" / f"{name}.{visit.say.language}.md").read_text(encoding="utf-8")
    return visit.render(
        "rules.html", name=name, game=name.removesuffix("-class"), rules=markdown(rules)
    )
