"""The care game, as pages, codes and live tables know it.

NumPy, pydantic and the widgets are slow to import, so each waits until it is needed.
"""

from functools import partial
from typing import TYPE_CHECKING, Any

from chalkdeck.care.case_setting import CaseSetting, pack_of
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.rules.moves import Move
from chalkdeck.care.rules.settings import PLAYERS, Settings
from chalkdeck.care.rules.view import View
from chalkdeck.care.table.move_entry import MoveEntry
from chalkdeck.core.chance import Chance
from chalkdeck.games.description import GameDescription
from chalkdeck.games.plan import Plan
from chalkdeck.games.seating import PUPIL
from chalkdeck.games.settings import OneOf, Values, covered, option, players

if TYPE_CHECKING:
    from chalkdeck.games.view import GameView

_MODES = {"standard": False, "low_income": True}
SETTINGS = (
    players(PLAYERS),
    OneOf("low_income", "care.setup.mode", False, _MODES, in_address=True),
    CaseSetting("case", "care.setup.case", "", in_address=True),
)
_PACE = option("all_at_once", "care.setup.pace", {"steps": False, "all": True}, 1)


def _agree(values: Values) -> Settings:
    pack = pack_of(values)
    return Settings(pack, pack.cases[0], values["players"], values["low_income"])


def _bot(name: str, view: View, chance: Chance) -> Move:
    from chalkdeck.care.forecast import bots

    return bots.choose(bots.Bot(name), view, chance)


def _view() -> "GameView":
    from chalkdeck.care.table.view import CareView

    return CareView()


def _plan(game: GameDescription) -> Plan:
    from chalkdeck.care.setup.plan import CarePlan

    return CarePlan(game)


def _upgrade(saved: Any) -> Values:
    cards, other_way = saved["cards"], saved["replay"]
    return dict(
        saved,
        settings={
            "low_income": saved["low_income"],
            "case": cards["case"][0]["id"],
            "cards": cards,
        },
        seats=[{"occupant": PUPIL, "name": name} for name in saved["names"]],
        other_ways=[other_way] if other_way else [],
    )


CARE_GAME = GameDescription(
    "care",
    "CG",
    CARE,
    SETTINGS,
    _agree,
    _view,
    bots={name: partial(_bot, name) for name in ("random", "planner")},
    stand_in="planner",
    options=(covered(1), _PACE),
    controller=MoveEntry,
    plan=_plan,
    for_children=False,
    same_deal=True,
    upgrade=_upgrade,
)
