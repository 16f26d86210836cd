"""The parts that come from the games: a table of either, and a care case."""

from collections.abc import Mapping
from functools import lru_cache

from chalkdeck.arithmetic.description import ARITHMETIC_GAME
from chalkdeck.arithmetic.house_rules import LONGEST_DECK, PRESETS, read_cards
from chalkdeck.arithmetic.plan import CHALLENGE
from chalkdeck.arithmetic.rules.settings import LONGEST_CLOCK
from chalkdeck.care.description import CARE_GAME
from chalkdeck.care.pack.toml_text import LARGEST_PACK
from chalkdeck.care.rules.cards import Case
from chalkdeck.core.chance import MAX_SEED
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator
from chalkdeck.games.description import GameDescription
from chalkdeck.games.settings import OneOf
from chalkdeck.lesson.own.call import Attached, Call
from chalkdeck.lesson.own.fields import NUMBER, Filled, FormField, Kind, Options, counted, worded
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


def _seats(first: int) -> Options:
    """As many numbers as there are players."""

    def options(say: Catalogue, filled: Filled) -> Mapping[str, str]:
        players = 1 if "players" in filled.mistakes else int(filled["players"])
        return counted(range(first, first + players))(say, filled)

    return options


def _table(filled: Filled, name: str, blame: str, **settings: object) -> Call | None:
    """Settings that make no game together are a mistake in the field to `blame`."""
    seed = filled.number("seed", 0, MAX_SEED)
    if not filled.mistakes:
        with filled.at(blame):
            players = int(filled["players"])
            deal = Call(f"{name}.deal", players=players, **settings, seed=seed)
            deal.make()
            bots = dict.fromkeys(range(players - int(filled["bots"]), players), filled["strength"])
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
    own = (name for name in ("deck", *_LIMITS) if filled[name])
    return _table(
        filled,
        "arithmetic",
        next(own, "mode" if filled["mode"] == CHALLENGE else "operators"),
        **_changed(filled, "mode", "rules", "operators"),
        strict=filled["play"] == "strict" or None,
        clock=filled.number("clock", 0, LONGEST_CLOCK),
        first_seat=(filled.number("first", 1, ARITHMETIC_GAME.players[-1]) or 1) - 1 or None,
        no_zero=filled["no_zero"] == "yes" or None,
        **{name: filled.number(name, 0, HIGHEST_CEILING) for name in _LIMITS},
        cards=filled["deck"],
        **{name: _ANSWERS.get(filled[name]) for name in _SWITCHES},
    )


def _care_table(filled: Filled) -> Call | None:
    mode = "low-income" if filled["income"] == "low_income" else None
    pack = _pack(filled) if filled["pack"] else None
    return _table(filled, "care", "players", case=filled["case"], mode=mode, pack=pack)


def _case_card(filled: Filled) -> Call:
    case = _pack(filled).then("case", filled["case"])
    return Call("CaseCard", case, brief=filled["detail"] == "brief" or None)


def _seating(game: GameDescription) -> tuple[FormField, ...]:
    """The bots take the last seats, and a pupil always has one."""
    strengths = worded("setup.occupant", *game.bots)
    return (
        FormField("players", NUMBER, "2", counted(game.players)),
        FormField("bots", NUMBER, "0", _seats(0)),
        FormField(
            "strength", NUMBER, str(game.stand_in), strengths, lambda f: f["bots"] != "0", since=2
        ),
    )


def _declared(name: str, game: GameDescription, setting: str, *more: str) -> FormField:
    """With the choices of the game's own form."""
    (found,) = (each for each in game.settings if isinstance(each, OneOf) and each.name == setting)
    usual, *others = found.named
    return FormField(name, NUMBER, usual, worded(found.words, usual, *more, *others))


_CASE = (
    FormField("case", default="shu-fen", options=_cases, look="list"),
    FormField("pack", LARGEST_PACK, look="unseen"),
)
_SEED = FormField("seed", NUMBER, fold="more")
TABLES = {
    "arithmetic": Kind(
        (
            *_seating(ARITHMETIC_GAME),
            _declared("mode", ARITHMETIC_GAME, "mode", CHALLENGE),
            FormField("operators", NUMBER, SIGNS, look="signs"),
            FormField("rules", NUMBER, "published", worded("house.preset", *PRESETS)),
            _declared("play", ARITHMETIC_GAME, "strict"),
            FormField("first", NUMBER, "1", _seats(1), fold="more", since=2),
            FormField(
                "no_zero", NUMBER, "no", worded("editor.switch", "no", "yes"), fold="more", since=2
            ),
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
        (*_CASE, *_seating(CARE_GAME), _declared("income", CARE_GAME, "low_income"), _SEED),
        _care_table,
    ),
}
CASE = Kind(
    (*_CASE, FormField("detail", NUMBER, "whole", worded("editor.detail", "whole", "brief"))),
    _case_card,
)
