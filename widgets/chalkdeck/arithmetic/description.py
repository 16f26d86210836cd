"""The arithmetic game, as pages, codes and live tables know it."""

from functools import partial
from typing import TYPE_CHECKING

from chalkdeck.arithmetic import bots
from chalkdeck.arithmetic.house_rules import PUBLISHED, HouseRules, read_cards
from chalkdeck.arithmetic.plan import ArithmeticPlan
from chalkdeck.arithmetic.rules.game import ARITHMETIC
from chalkdeck.arithmetic.rules.settings import LONGEST_CLOCK, PLAYERS, Mode, Settings
from chalkdeck.arithmetic.table.move_entry import MoveEntry
from chalkdeck.core.number_cards import Operator
from chalkdeck.games.description import GameDescription
from chalkdeck.games.settings import (
    FirstSeat,
    Number,
    OneOf,
    SomeOf,
    Switch,
    Values,
    covered,
    option,
    players,
)

if TYPE_CHECKING:
    from chalkdeck.games.view import GameView

SETTINGS = (
    players(PLAYERS),
    OneOf("mode", "setup.mode", "standard", {m.value: m.value for m in Mode}, in_address=True),
    OneOf("strict", "setup.play", False, {"guided": False, "strict": True}),
    SomeOf("operators", "setup.operators", "".join(Operator), button="operator"),
    Number(
        "clock",
        "setup.clock",
        0,
        range(LONGEST_CLOCK + 1),
        offered=(0, 5, 10, 20, 30),
        refusal="bad_clock",
        in_address=True,
        rare=True,
    ),
    FirstSeat("first_seat", "setup.first", 0, range(PLAYERS[-1]), rare=True),
    Switch("floor_binds_all", "setup.house_rule", False, row="operators", rare=True),
    HouseRules("house", "house.rules", PUBLISHED, in_address=True, since=1),
)


def _agree(values: Values) -> Settings:
    signs = frozenset(map(Operator, values["operators"]))
    typed: Values = {"mode": Mode(values["mode"]), "operators": signs}
    typed |= values["house"]
    typed["cards"] = tuple(read_cards(typed["cards"])) * typed.pop("copies")
    return Settings(**{name: each for name, each in values.items() if name != "house"} | typed)


def _view() -> "GameView":
    from chalkdeck.arithmetic.table.view import ArithmeticView

    return ArithmeticView()


ARITHMETIC_GAME = GameDescription(
    "arithmetic",
    "AHK",
    ARITHMETIC,
    SETTINGS,
    _agree,
    _view,
    bots={bot.value: partial(bots.choose, bot) for bot in bots.Bot},
    stand_in=bots.Bot.GREEDY,
    options=(covered(2), option("aloud", "setup.answers", {"typed": False, "aloud": True}, 2)),
    controller=MoveEntry,
    plan=ArithmeticPlan,
)
