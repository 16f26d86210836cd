"""The rules in brief, on screen and on paper alike."""

from chalkdeck.care.pictures.faces import ending_span
from chalkdeck.care.rules.cards import Pack
from chalkdeck.text.catalogue import Catalogue

Part = tuple[str, tuple[str, ...]]
"""A heading and its lines."""


def setting_up(say: Catalogue, pack: Pack) -> Part:
    return _part(say, pack, "set_up", say("care.aid.setting_up"))


def playing(say: Catalogue, pack: Pack) -> list[Part]:
    phases = enumerate(say.section("care.phase").items(), 1)
    return [
        _part(say, pack, "goal", say("care.aid.winning")),
        *(_part(say, pack, phase, f"{number}. {name}") for number, (phase, name) in phases),
    ]


def _part(say: Catalogue, pack: Pack, name: str, heading: str) -> Part:
    values = {"top": pack.top, "high": ending_span(pack, high=True)}
    keys = (f"care.aid.{name}.{line}" for line in say.section(f"care.aid.{name}"))
    return heading, tuple(say(key, **values) for key in keys)
