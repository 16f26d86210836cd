"""The rules that a house may change, in words."""

from chalkdeck.arithmetic.rules.function_cards import Effect
from chalkdeck.arithmetic.rules.settings import Settings
from chalkdeck.core.number_cards import NumberEffect
from chalkdeck.sums.calculation import HIGHEST
from chalkdeck.text.catalogue import Catalogue


def effect_does(say: Catalogue, effect: Effect, settings: Settings) -> str:
    if not settings.allows(effect):
        return say("house.not_in_play")
    if effect is NumberEffect.WIDEN and settings.ceiling > HIGHEST:
        return say("house.widen")
    return say(f"effect.{effect.name.lower()}.does")


def house_rules(say: Catalogue, settings: Settings) -> str:
    """Empty under the published rules."""
    if not settings.has_house_rules:
        return ""
    numbers = {"start": settings.start, "floor": settings.floor, "ceiling": settings.ceiling}
    switched = (name for name in ("whole_number", "race") if getattr(settings, name))
    return " · ".join(
        [say("house.numbers", **numbers), *(say(f"house.{n}_detail") for n in switched)]
    )
