"""The page on which a teacher walks the class through any number and any card."""

from collections.abc import Hashable
from functools import partial

from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import CARDS, Action, Card, NumberEffect, Operator, read_action
from chalkdeck.core.typed import whole_number
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.hand import Hand
from chalkdeck.kit.keypad import Keypad
from chalkdeck.kit.page.browser import Visit
from chalkdeck.kit.page.page import Page
from chalkdeck.kit.steps import Steps
from chalkdeck.sums.calculation import HIGHEST, START, USUAL_LIMITS, Calculation, calculate
from chalkdeck.sums.running_number import RunningNumber
from chalkdeck.sums.slides import effect_name, slides

SAVE_FORMAT = "1"


class ExplainScreen(Screen, layout="explain"):
    pass


class ExplainPage(Page):
    """Type a number, tap a card, and step through. The answer waits for the last step."""

    def __init__(self) -> None:
        self._top, self._bar = Choices(), Choices()
        self._number, self._steps = RunningNumber(), Steps()
        self._hand, self._keypad = (
            Hand(CARDS),
            Keypad(highest=HIGHEST, _before_card=True),
        )
        self._screen = ExplainScreen(
            top=self._top,
            number=self._number,
            hand=self._hand,
            keypad=self._keypad,
            bar=self._bar,
            steps=self._steps,
        )
        super().__init__("explain", [self._screen])
        self._calculation = calculate(START, Card(Operator.ADD, 8))
        self._index = 0
        self._hand.on_pick(lambda card: self._ask(action=card))
        self._keypad.on_submit(lambda number: self._ask(number=number))
        self._steps.on_step(partial(setattr, self, "_index"))

    def _ask(
        self, number: int | None = None, action: Action | None = None, wide: bool | None = None
    ) -> None:
        """Change part of the question. A number past 50 can only arise under the 999 card."""
        asked = self._calculation
        number = asked.number if number is None else number
        wide = (
            asked.limits != USUAL_LIMITS if wide is None else wide
        ) or number > USUAL_LIMITS.ceiling
        limits = USUAL_LIMITS.widened() if wide else USUAL_LIMITS
        self._calculation, self._index = calculate(number, action or asked.action, limits), 0

    def _open(self, visit: Visit) -> None:
        if visit.saved:
            self._try_to_resume(visit.saved)

    def _resume(self, saved: str) -> None:
        match saved.split(" ", 5):
            case [version, number, card, ceiling, index] if version == SAVE_FORMAT:
                self._ask(
                    whole_number(number, 0, HIGHEST), read_action(card), ceiling == str(HIGHEST)
                )
                last = len(slides(self._say, self._calculation)) - 1
                self._index = min(whole_number(index, 0, HIGHEST), last)
            case _:
                raise Refused("damaged_save")

    def _situation(self) -> Hashable:
        return None  # no tap here can cost anything

    def _saved(self) -> str:
        asked = self._calculation
        return f"{SAVE_FORMAT} {asked.number} {asked.action} {asked.limits.ceiling} {self._index}"

    def _draw(self) -> Screen:
        say, asked = self._say, self._calculation
        self._steps.slides, self._steps.index = slides(say, asked), self._index
        answered = self._index == len(self._steps.slides) - 1 and asked.result is not None
        limits = asked.limits_after if answered else asked.limits
        self._number.update(
            value=asked.reached if answered else asked.number,
            previous=asked.number if answered else None,
            card=asked.action,
            floor=limits.floor,
            ceiling=limits.ceiling,
        )
        cards = self._hand.cards
        self._hand.selected = cards.index(asked.action) if asked.action in cards else None
        self._keypad.prompt = say("explain.number")
        self._top.update(
            title=say("home.explain.title"),
            groups=[Group("links", (self._link("home", "", "home"),)), self._language_group()],
        )
        self._bar.groups = self._extras(asked, answered)
        return self._screen

    def _extras(self, asked: Calculation, answered: bool) -> list[Group]:
        say, wide = self._say, asked.limits != USUAL_LIMITS
        effects = (
            Button(
                f"effect-{effect.name.lower()}",
                effect_name(say, effect),
                partial(self._ask, action=effect),
                chosen=effect is asked.action,
            )
            for effect in NumberEffect
        )
        fixed = asked.number > USUAL_LIMITS.ceiling
        carry_on = partial(self._ask, asked.reached, wide=asked.limits_after != USUAL_LIMITS)
        others = (
            action(say, "wide", partial(self._ask, wide=not wide), chosen=wide, enabled=not fixed),
            action(say, "carry-on", carry_on, enabled=answered),
        )
        return [Group("effects", tuple(effects)), Group("others", others)]
