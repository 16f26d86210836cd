"""The arithmetic game's cards, to cut out and play without a screen."""

from chalkdeck.arithmetic.rule_words import effect_does, house_rules
from chalkdeck.arithmetic.rules.function_cards import FUNCTION_DECK
from chalkdeck.arithmetic.rules.settings import Settings
from chalkdeck.drawing.templates import document, render
from chalkdeck.text.catalogue import Catalogue


def cut_outs(say: Catalogue, settings: Settings | None = None) -> str:
    """The number cards, then the 18 function cards on a page of their own."""
    settings = settings or Settings()
    body = render(
        "arithmetic/cut_outs.html",
        say,
        settings=settings,
        function_cards=FUNCTION_DECK,
        effect_does=effect_does,
        house_rules=house_rules(say, settings),
    )
    return document(say, say("cut.title"), body, "arithmetic/cut_outs.css")
