"""What the care game's form has besides its settings: a pack, names alone, and the game number."""

from dataclasses import replace
from functools import partial

from chalkdeck.care.pack import stored_cards
from chalkdeck.care.pack.library import Library
from chalkdeck.care.pack.toml_text import LARGEST_PACK
from chalkdeck.care.pictures import faces
from chalkdeck.care.rules.cards import Case
from chalkdeck.care.rules.settings import drawn_case
from chalkdeck.care.setup.pack_editor import PackEditor
from chalkdeck.core.errors import Refused
from chalkdeck.games.description import GameDescription
from chalkdeck.games.plan import Plan
from chalkdeck.games.settings import Values
from chalkdeck.kit.controls import Field, Group, Upload, one_of
from chalkdeck.text.catalogue import Catalogue


class CarePlan(Plan):
    def __init__(self, game: GameDescription) -> None:
        self.editor = PackEditor(Library())
        *others, case = game.settings
        case = replace(case, loaded=lambda: self.editor.cards)  # type: ignore[call-arg]
        super().__init__(replace(game, settings=(*others, case)))

    def chosen_case(self) -> Case | None:
        return next((c for c in self.editor.pack.cases if c.id == self.values["case"]), None)

    def likeliest_case(self) -> Case:
        """The one that is chosen, or else the one that the game number draws."""
        try:
            return self.editor.pack.case(self.agreed()[0]["case"])
        except Refused:
            return self.chosen_case() or self.editor.pack.cases[0]

    def seat_groups(self, say: Catalogue) -> list[Group]:
        return self.groups(say, self.game.settings[-1:])

    def rule_groups(self, say: Catalogue) -> list[Group]:
        players, *rules = self.groups(say, (*self.game.settings[:-1], *self.game.options))
        names = tuple(self._name_field(say, at) for at in range(self.values["players"]))
        label = say("care.setup.seed")
        seed = Field("seed", label, partial(setattr, self, "seed"), self.seed, longest=18)
        return [
            players,
            Group("names", names, say("care.setup.names")),
            *rules,
            Group("seed", (seed,), label),
        ]

    def class_groups(self, say: Catalogue) -> list[Group]:
        editor, cases = self.editor, self.editor.pack.cases
        labels = {c.id: f"{say.own(c.name)} · {faces.case_detail(say, c)}" for c in cases}
        now = self.values["case"] = (self.chosen_case() or cases[0]).id
        upload = Upload("load-pack", say("action.load_pack"), editor.load, LARGEST_PACK)
        return [
            one_of("case", say("care.setup.case"), labels, now, partial(self.choose, "case")),
            Group("pack", (upload,), lines=tuple(editor.describe_mistakes(say))),
        ]

    def _settled(self, values: Values, seed: int) -> Values:
        case = self.chosen_case() or drawn_case(self.editor.pack, seed)
        cards = stored_cards.tables_of(self.editor.cards, case.id)
        return super()._settled(values, seed) | {"case": case.id, "cards": cards}
