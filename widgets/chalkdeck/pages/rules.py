"""A game's rules, as a page."""

from markdown_it import MarkdownIt

from chalkdeck.pages.lessons import LESSONS
from chalkdeck.pages.visit import Visit

GAMES = ("arithmetic", "care")


def rules_page(visit: Visit, game: str) -> str:
    rules = (LESSONS / "rules" / f"{game}.{visit.say.language}.md").read_text(encoding="utf-8")
    return visit.render("rules.html", game=game, rules=markdown(rules))


def markdown(text: str) -> str:
    return str(MarkdownIt("js-default").render(text))
