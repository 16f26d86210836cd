"""What the arithmetic game's form has besides its settings: the challenge, and grades."""

from dataclasses import replace
from typing import Any

from chalkdeck.arithmetic.challenge import winnable
from chalkdeck.arithmetic.rules.settings import PUBLISHED_CLOCK, Mode
from chalkdeck.games.controller import GameController
from chalkdeck.games.plan import Plan, fresh_seed
from chalkdeck.games.settings import OneOf, Values
from chalkdeck.kit.controls import Group, one_of
from chalkdeck.text.catalogue import Catalogue

CHALLENGE = "challenge"
"""Standard mode, on a deal that is known to have a perfect run."""
SIGNS_BY_GRADE = {2: "+−×", 3: "+−×÷"}


class ArithmeticPlan(Plan):
    def choose(self, name: str, value: Any) -> None:
        if name == "strict" and value != self.values["strict"]:
            self.values["clock"] = PUBLISHED_CLOCK if value else 0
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
        _, mode, *others = self.game.settings
        assert isinstance(mode, OneOf)
        modes = {name: name for name in (Mode.STANDARD.value, CHALLENGE)} | dict(mode.named)
        return self.groups(say, (replace(mode, named=modes), *others, *self.game.options))

    def for_a_class(self) -> None:
        super().for_a_class()
        self.values |= {"mode": Mode.ENDLESS.value, "operators": SIGNS_BY_GRADE[2]}

    def class_groups(self, say: Catalogue) -> list[Group]:
        def choose(grade: int) -> None:
            self.choose("operators", SIGNS_BY_GRADE[grade])

        labels = {grade: say(f"grade.{grade}") for grade in SIGNS_BY_GRADE}
        now = next(g for g, signs in SIGNS_BY_GRADE.items() if signs == self.values["operators"])
        grades = one_of("grade", say("practice.grade"), labels, now, choose)
        return [*self.groups(say, self.game.settings[1:2]), grades]

    def _settled(self, values: Values, seed: int) -> Values:
        challenge = {"mode": Mode.STANDARD.value} if values["mode"] == CHALLENGE else {}
        return super()._settled(values | challenge, seed)
