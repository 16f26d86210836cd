"""What the arithmetic game's form has besides its settings: the challenge, grades and own rules."""

from dataclasses import replace
from functools import partial
from typing import Any

from chalkdeck.arithmetic.challenge import winnable
from chalkdeck.arithmetic.house_rules import own_groups, preset_of
from chalkdeck.arithmetic.rules.settings import PUBLISHED_CLOCK, Mode
from chalkdeck.games.controller import GameController
from chalkdeck.games.plan import Plan, fresh_seed
from chalkdeck.games.settings import OneOf, Values
from chalkdeck.kit.controls import Button, Group, one_of
from chalkdeck.text.catalogue import Catalogue

CHALLENGE = "challenge"
"""Standard mode, on a deal that is known to have a perfect run."""
SIGNS_BY_GRADE = {2: "+−×", 3: "+−×÷"}


class ArithmeticPlan(Plan):
    _editing = False
    """The house rules are open, in place of the other rows."""

    def choose(self, name: str, value: Any) -> None:
        if name == "strict" and value != self.values["strict"]:
            self.values["clock"] = PUBLISHED_CLOCK if value else 0
        if name == "house" and value["cards"] != self.values["house"]["cards"]:
            self.values["operators"] = SIGNS_BY_GRADE[3]  # so that no new card is left out
        super().choose(name, value)

    def follow(self, played: GameController) -> None:
        modes = self.values["mode"], played.values["mode"]
        super().follow(played)
        if modes == (CHALLENGE, Mode.STANDARD):
            self.values["mode"] = CHALLENGE

    def deal(self) -> GameController:
        values, seed = self.agreed()
        if self.values["mode"] == CHALLENGE:
            self.seed = fresh_seed()  # if none is found, another try looks at other deals
            seed = winnable(self.game.agree(values), seed).seed
        return self.seated(values, seed)

    def rule_groups(self, say: Catalogue) -> list[Group]:
        _, mode, *others, _ = self.game.settings
        assert isinstance(mode, OneOf)
        modes = {name: name for name in (Mode.STANDARD.value, CHALLENGE)} | dict(mode.named)
        rest = self.groups(say, (replace(mode, named=modes), *others, *self.game.options))
        return [*self._house_groups(say), *([] if self._editing else rest)]

    def for_a_class(self) -> None:
        super().for_a_class()
        self.values |= {"mode": Mode.ENDLESS.value, "operators": SIGNS_BY_GRADE[2]}

    def class_groups(self, say: Catalogue) -> list[Group]:
        def choose(grade: int) -> None:
            self.choose("operators", SIGNS_BY_GRADE[grade])

        labels = {grade: say(f"grade.{grade}") for grade in SIGNS_BY_GRADE}
        now = next(g for g, signs in SIGNS_BY_GRADE.items() if signs == self.values["operators"])
        grades = one_of("grade", say("practice.grade"), labels, now, choose)
        asked = (each for each in self.game.settings if each.name in ("mode", "strict", "clock"))
        mode, *pace = self.groups(say, asked)
        rest = [mode, grades, *pace]
        return [*self._house_groups(say), *([] if self._editing else rest)]

    def _house_groups(self, say: Catalogue) -> list[Group]:
        rules, (presets,) = self.values["house"], self.groups(say, self.game.settings[-1:])
        own = Button(
            "rules-own",
            say("house.done" if self._editing else "house.preset.own"),
            partial(setattr, self, "_editing", not self._editing),
            icon="check" if self._editing else "",
            chosen=not preset_of(rules),
        )
        rows = own_groups(say, rules, partial(self.choose, "house")) if self._editing else ()
        return [replace(presets, controls=(*presets.controls, own)), *rows]

    def _settled(self, values: Values, seed: int) -> Values:
        challenge = {"mode": Mode.STANDARD.value} if values["mode"] == CHALLENGE else {}
        return super()._settled(values | challenge, seed)
