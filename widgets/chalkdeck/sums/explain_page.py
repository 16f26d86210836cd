"""The page on which a teacher walks the class through any sum, or any number and card."""

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from chalkdeck.core.number_cards import CARDS, NumberEffect
from chalkdeck.drawing.slide import Slide
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.hand import Hand
from chalkdeck.kit.keypad import Keypad
from chalkdeck.kit.page.address import Parameter, one_of, read_address
from chalkdeck.kit.page.browser import Visit
from chalkdeck.kit.page.page import Page
from chalkdeck.kit.steps import Steps
from chalkdeck.sums.calculation import HIGHEST, USUAL_LIMITS, Calculation
from chalkdeck.sums.explain_place import ExplainPlace, read_place, sum_in_an_address
from chalkdeck.sums.hidden_result import question_slide, steps_before_the_result
from chalkdeck.sums.running_number import RunningNumber
from chalkdeck.sums.slides import effect_name, slides
from chalkdeck.sums.sum import Sum
from chalkdeck.sums.sum_entry import SumEntry
from chalkdeck.text.catalogue import Catalogue

PARAMETERS = {"sum": Parameter(sum_in_an_address, ""), "hide": one_of({"0": False, "1": True})}


class ExplainScreen(Screen, layout="explain"):
    pass


class ExplainPage(Page):
    """Key a sum, or a number and a card, and step through. The working then takes the screen."""

    def __init__(self) -> None:
        self._top, self._keys, self._effects, self._bar = (Choices() for _ in range(4))
        self._number, self._steps = RunningNumber(), Steps()
        self._hand, self._keypad = Hand(CARDS), Keypad(highest=HIGHEST, _before_card=True)
        self._screen = ExplainScreen(
            top=self._top,
            keys=self._keys,
            number=self._number,
            hand=self._hand,
            keypad=self._keypad,
            effects=self._effects,
            bar=self._bar,
            steps=self._steps,
        )
        super().__init__("explain", [self._screen])
        self._place = ExplainPlace()
        self._entry = SumEntry(lambda asked: self._ask(sum=asked, cards=False, looking=True))
        self._rearranged = 0
        self._hand.on_pick(lambda card: self._ask(action=card, looking=True))
        self._keypad.on_submit(lambda number: self._ask(number=number))
        self._steps.on_step(self._step)

    def _step(self, step: int) -> None:
        self._place = replace(self._place, step=step, looking=True)

    def _ask(self, **changes: Any) -> None:
        self._place = self._place.asking(**changes)
        self._rearranged += "looking" in changes

    def _rearrange(self, **changes: Any) -> None:
        self._place = replace(self._place, **changes)
        self._rearranged += 1

    def _open(self, visit: Visit) -> None:
        if visit.saved:
            self._try_to_resume(visit.saved)
        address = read_address(visit.address, PARAMETERS)
        if "hide" in address.values:
            self._ask(hiding=address.values["hide"])
        if "sum" in address.values:
            self._ask(sum=address.values["sum"], cards=False, looking=True)
        if address.values.keys() & PARAMETERS.keys():
            self._browser.clear_address()  # or a reload would go back to its first step
        if address.problems:
            self._ask(cards=False, looking=False)
            self._entry.trouble = address.problems[0]

    def _resume(self, saved: str) -> None:
        self._place = read_place(saved)

    def _situation(self) -> Hashable:
        return self._rearranged  # a double tap must not land on what takes the button's place

    def _saved(self) -> str:
        return self._place.saved()

    def _own_readings(self) -> dict[str, str]:
        return {}

    def _draw(self) -> Screen:
        say, place = self._say, self._place
        shown = _slides(say, place.asked, place.hiding, place.revealed)
        self._steps.slides = list(shown)
        self._steps.update(index=min(place.step, len(shown) - 1), _leads=place.looking)
        at_the_end = self._steps.index == len(shown) - 1
        hidden = place.hiding and not place.revealed
        answered = at_the_end and not hidden and place.cards and place.move.result is not None
        self._draw_cards(place.cards and not place.looking, answered)
        self._keys.visible = not place.cards and not place.looking
        self._top.visible = not place.looking
        if not place.looking:
            self._keys.groups = self._entry.groups(say)
            links = Group("links", (self._link("home", "", "home"),))
            groups = [self._kinds(), links, self._language_group()]
            self._top.update(title=say("home.explain.title"), groups=groups)
        self._bar.groups = [self._buttons(len(shown) if hidden else None, at_the_end, answered)]
        return self._screen

    def _draw_cards(self, visible: bool, answered: bool) -> None:
        say, place, move = self._say, self._place, self._place.move
        limits = move.limits_after if answered else move.limits
        self._number.update(
            visible=visible,
            value=move.reached if answered else move.number,
            previous=move.number if answered else None,
            card=move.action,
            floor=limits.floor,
            ceiling=limits.ceiling,
        )
        selected = CARDS.index(move.action) if move.action in CARDS else None
        self._hand.update(visible=visible, selected=selected)
        self._keypad.update(visible=visible, enabled=visible, prompt=say("explain.number"))
        effects = (
            Button(
                f"effect-{effect.name.lower()}",
                effect_name(say, effect),
                partial(self._ask, action=effect, looking=True),
                chosen=effect is move.action,
            )
            for effect in NumberEffect
        )
        switch = partial(self._ask, wide=not place.wide)
        free = move.number <= USUAL_LIMITS.ceiling
        wide = action(say, "wide", switch, chosen=move.limits != USUAL_LIMITS, enabled=free)
        self._effects.update(visible=visible, groups=[Group("effects", (*effects, wide))])

    def _kinds(self) -> Group:
        buttons = (
            action(
                self._say, name, partial(self._ask, cards=cards), chosen=cards is self._place.cards
            )
            for name, cards in (("explain-sums", False), ("explain-cards", True))
        )
        return Group("kinds", tuple(buttons))

    def _buttons(self, first_hidden: int | None, at_the_end: bool, answered: bool) -> Group:
        place, button = self._place, partial(action, self._say)
        buttons = []
        if place.looking:
            name = "another-card" if place.cards else "another-sum"
            done = at_the_end and first_hidden is None
            buttons.append(
                button(name, partial(self._rearrange, looking=False), "card", primary=done)
            )
        if first_hidden is not None and place.looking:
            reveal = partial(self._rearrange, revealed=True, step=first_hidden)
            buttons.append(button("show-result", reveal, "eye", primary=at_the_end))
        else:
            hide = partial(self._ask, hiding=not place.hiding)
            buttons.append(button("hide-result", hide, chosen=place.hiding))
        if answered:
            move = place.move
            wide = place.wide or move.action is NumberEffect.WIDEN
            carry_on = partial(self._ask, number=move.reached, wide=wide, looking=False)
            buttons.append(button("carry-on", carry_on))
        return Group("working", tuple(buttons))


@lru_cache(maxsize=2)  # every step asks again
def _slides(
    say: Catalogue, asked: Sum | Calculation, hiding: bool, revealed: bool
) -> tuple[Slide, ...]:
    working = slides(say, asked)
    if not hiding:
        return tuple(working)
    shown = working if revealed else working[: steps_before_the_result(say, asked)]
    return (question_slide(say, asked), *shown)
