"""The 18 function cards: each pairs one of six main effects with one of three number halves."""

from dataclasses import dataclass
from enum import StrEnum

from chalkdeck.core.number_cards import NumberEffect


class MainEffect(StrEnum):
    CHOOSE = "choose"
    REVERSE = "reverse"
    PEEK = "peek"
    DOUBLE = "double"
    GIFT = "gift"
    SWAP = "swap"


Effect = MainEffect | NumberEffect

NUMBER_HALVES = (
    (NumberEffect.WIDEN,),
    (NumberEffect.UP, NumberEffect.DOWN),  # the "20" half goes either way
    (NumberEffect.SEVENS,),
)
LOSING_COUNT = 3


@dataclass(frozen=True, slots=True)
class FunctionCard:
    main: MainEffect
    number_half: tuple[NumberEffect, ...]
    used: bool = False

    @property
    def effects(self) -> tuple[Effect, ...]:
        return (self.main, *self.number_half)


FUNCTION_DECK = tuple(FunctionCard(main, half) for main in MainEffect for half in NUMBER_HALVES)


def needs_target(effect: Effect) -> bool:
    return isinstance(effect, MainEffect) and effect is not MainEffect.REVERSE
