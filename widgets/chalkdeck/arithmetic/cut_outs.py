"""The arithmetic game's cards, to cut out and play without a screen."""

from chalkdeck.arithmetic.rules.deck import deck
from chalkdeck.arithmetic.rules.function_cards import FUNCTION_DECK
from chalkdeck.drawing.templates import document, render
from chalkdeck.text.catalogue import Catalogue


def cut_outs(say: Catalogue) -> str:
    """The 54 number cards, then the 18 function cards on a page of their own."""
    body = render(
        "arithmetic/cut_outs.html", say, number_cards=deck(), function_cards=FUNCTION_DECK
    )
    return document(say, say("cut.title"), body, "arithmetic/cut_outs.css")
