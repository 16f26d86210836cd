"""The parts that come from the games: a table of either, and a care case."""

from collections.abc import Mapping
from functools import lru_cache

from chalkdeck.arithmetic.house_rules import LONGEST_DECK, PRESETS, read_cards
from chalkdeck.arithmetic.rules import settings as arithmetic
from chalkdeck.care.pack.toml_text import LARGEST_PACK
from chalkdeck.care.rules import settings as care
from chalkdeck.care.rules.cards import Case
from chalkdeck.core.chance import MAX_SEED
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator
from chalkdeck.lesson.own.call import Attached, Call
from chalkdeck.lesson.own.fields import NUMBER, Filled, FormField, Kind, counted, worded
from chalkdeck.sums.calculation import HIGHEST_CEILING
from chalkdeck.text.catalogue import Catalogue

_LIMITS = ("start", "floor", "ceiling")
_SWITCHES, _ANSWERS = ("whole_number", "race"), {"usual": None, "yes": True, "no": False}
SIGNS = "".join(Operator)


@lru_cache(maxsize=4)
def cases_in(pack: str) -> tuple[Case, ...]:
    """Of a lecturer's pack, or with none of the built-in one. A faulty pack has none."""
    from chalkdeck.care.pack.reading import load_pack  # pydantic is slow to import

    try:
        return tuple(load_pack(text=pack or None).cases)
    except ValueError:
        return ()


def _cases(say: Catalogue, filled: Filled) -> Mapping[str, str]:
    return {case.id: say.own(case.name) for case in cases_in(filled["pack"])}


def _pack(filled: Filled) -> Call:
    return Call("load_pack", text=Attached(filled["pack"]))


def _bots(say: Catalogue, filled: Filled) -> Mapping[str, str]:
    """A pupil always has a seat."""
    players = int(filled["players"]) if filled["players"].isdecimal() else 1
    return counted(range(min(players, arithmetic.PLAYERS[-1])))(say, filled)


def _table(filled: Filled, deal: Call, bot: str, blame: str) -> Call | None:
    """Settings that make no game together are a mistake in the field to `blame`."""
    if not filled.mistakes:
        with filled.at(blame):
            players = deal.make().players
            bots = dict.fromkeys(range(players - int(filled["bots"]), players), bot)
            return Call("GameTable", deal, bots=bots or None)
    return None


def _changed(filled: Filled, *names: str) -> dict[str, str]:
    fields = (field for field in filled.kind.fields if field.name in names)
    return {each.name: filled[each.name] for each in fields if filled[each.name] != each.default}


def _arithmetic_table(filled: Filled) -> Call | None:
    with filled.at("deck"):
        read_cards(filled["deck"])
    if not filled["operators"]:
        filled.mistake("operators", Refused("no_operators"))
    limits = {name: filled.number(name, 0, HIGHEST_CEILING) for name in _LIMITS}
    deal = Call(
        "arithmetic.deal",
        players=filled.number("players", 1, arithmetic.PLAYERS[-1]),
        **_changed(filled, "mode", "rules", "operators"),
        strict=filled["play"] == "strict" or None,
        clock=filled.number("clock", 0, arithmetic.LONGEST_CLOCK),
        **limits,
        cards=filled["deck"],
        **{name: _ANSWERS.get(filled[name]) for name in _SWITCHES},
        seed=filled.number("seed", 0, MAX_SEED),
    )
    own = (name for name in ("deck", *_LIMITS) if filled[name])
    return _table(filled, deal, "greedy", blame=next(own, "operators"))


def _care_table(filled: Filled) -> Call | None:
    deal = Call(
        "care.deal",
        players=filled.number("players", 1, care.PLAYERS[-1]),
        case=filled["case"],
        mode="low-income" if filled["income"] == "low_income" else None,
        pack=_pack(filled) if filled["pack"] else None,
        seed=filled.number("seed", 0, MAX_SEED),
    )
    return _table(filled, deal, "planner", blame="players")


def _case_card(filled: Filled) -> Call:
    case = _pack(filled).then("case", filled["case"])
    return Call("CaseCard", case, brief=filled["detail"] == "brief" or None)


def _players(allowed: range) -> tuple[FormField, FormField]:
    return FormField("players", NUMBER, "2", counted(allowed)), FormField(
        "bots", NUMBER, "0", _bots
    )


_CASE = (
    FormField("case", default="shu-fen", options=_cases, look="list"),
    FormField("pack", LARGEST_PACK, look="unseen"),
)
_SEED = FormField("seed", NUMBER, fold="more")
TABLES = {
    "arithmetic": Kind(
        (
            *_players(arithmetic.PLAYERS),
            FormField("mode", NUMBER, "standard", worded("setup.mode", *arithmetic.Mode)),
            FormField("operators", NUMBER, SIGNS, look="signs"),
            FormField("rules", NUMBER, "published", worded("house.preset", *PRESETS)),
            FormField("play", NUMBER, "guided", worded("setup.play", "guided", "strict")),
            *(FormField(name, NUMBER, fold="more") for name in ("clock", *_LIMITS)),
            FormField("deck", LONGEST_DECK, fold="more"),
            *(
                FormField(name, NUMBER, "usual", worded("editor.switch", *_ANSWERS), fold="more")
                for name in _SWITCHES
            ),
            _SEED,
        ),
        _arithmetic_table,
    ),
    "care": Kind(
        (
            *_CASE,
            *_players(care.PLAYERS),
            FormField(
                "income", NUMBER, "standard", worded("care.setup.mode", "standard", "low_income")
            ),
            _SEED,
        ),
        _care_table,
    ),
}
CASE = Kind(
    (*_CASE, FormField("detail", NUMBER, "whole", worded("editor.detail", "whole", "brief"))),
    _case_card,
)
