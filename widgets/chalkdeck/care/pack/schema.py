"""What a pack file may hold."""

import re
import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from chalkdeck.care.rules.cards import LEVELS, Pack, Status
from chalkdeck.core.errors import Refused
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES, read_language

FORMAT = 1
ANY_LANGUAGE = "und"
LONGEST_TEXT = 1500
MOST_ENTRIES = 500
MOST_COPIES = 20
HIGHEST_TOP = 20

_STATUS_NAMES = {
    catalogue(language)(f"status.{status}").casefold(): status.value
    for language in LANGUAGES
    for status in Status
}


def _plain(value: Any) -> Any:
    """Names in any letter case or width, and a status in any of the languages."""
    if not isinstance(value, str):
        return value
    name = unicodedata.normalize("NFKC", value).strip().casefold()
    return _STATUS_NAMES.get(name, name)


def _number(value: Any) -> Any:
    if isinstance(value, bool):
        raise Refused("not_whole")
    return _plain(value)


def _listed(value: Any) -> Any:
    return re.split(r"\s*[,，、;]\s*", value) if isinstance(value, str) else value


def _by_language(value: Any) -> Any:
    if isinstance(value, str):
        return {ANY_LANGUAGE: value}
    if isinstance(value, dict):
        return {
            tag if tag == ANY_LANGUAGE else read_language(tag): text for tag, text in value.items()
        }
    raise Refused("not_text")


def _filled(words: dict[str, str]) -> dict[str, str]:
    """The no-break spaces of a pasted text would keep it from wrapping."""
    return {tag: text.replace("\xa0", " ").strip() for tag, text in words.items() if text.strip()}


def _said(words: dict[str, str]) -> dict[str, str]:
    if not words:
        raise Refused("empty")
    return words


def _identifier(name: str) -> str:
    if not re.fullmatch(r"[\w.-]{1,40}", name):
        raise Refused("bad_id")
    return name


def _distinct(icons: list[Status]) -> list[Status]:
    if len(set(icons)) != len(icons):
        raise Refused("repeated_icon")
    return icons


def _between(lowest: int, highest: int) -> Any:
    return Field(ge=lowest, le=highest)


Plain = BeforeValidator(_plain)
Whole = Annotated[int, BeforeValidator(_number)]
Id = Annotated[str, Plain, AfterValidator(_identifier)]
Text = Annotated[
    dict[str, Annotated[str, Field(max_length=LONGEST_TEXT)]],
    BeforeValidator(_by_language),
    AfterValidator(_filled),
]
Name = Annotated[Text, AfterValidator(_said)]
Icons = Annotated[
    list[Annotated[Status, Plain]],
    Field(min_length=1),
    BeforeValidator(_listed),
    AfterValidator(_distinct),
]
Marker = Annotated[Whole, Field(ge=1)]  # its top belongs to the pack
Change = Annotated[Whole, _between(-HIGHEST_TOP, HIGHEST_TOP)]
Level = Annotated[Whole, _between(LEVELS[0], LEVELS[-1])]
Copies = Annotated[Whole, _between(1, MOST_COPIES)]
DieFaces = Annotated[Whole, _between(2, 12)]
Top = Annotated[Whole, _between(2, HIGHEST_TOP)]
Faces = Annotated[list[Annotated[Whole, _between(1, 12)]], Field(min_length=1)]

Skin = Literal["light", "tan", "brown"]
Hair = Literal["short", "bob", "bun", "long", "bald", "pigtails"]
HairColour = Literal["black", "brown", "grey", "white"]
Shirt = Literal["green", "blue", "red", "yellow", "purple"]
Extra = Literal["glasses", "hat", "moustache", "earrings", "headband"]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _plain_keys(cls, table: Any) -> Any:
        if not isinstance(table, dict):
            return table
        return {_plain(key): value for key, value in table.items()}


class Statuses(Section):
    health: Marker
    family: Marker
    mood: Marker
    comfort: Marker


class Changes(Section):
    health: Change = 0
    family: Change = 0
    mood: Change = 0
    comfort: Change = 0
    level: Annotated[Whole, _between(-6, 6)] = 0
    budget: Annotated[Whole, _between(-100, 100)] = 0


class Satisfaction(Section):
    health: Faces
    family: Faces
    mood: Faces
    comfort: Faces


class Rules(Section):
    die_faces: DieFaces = Pack.die_faces
    top: Top = Pack.top
    satisfaction: Satisfaction


class Looks(Section):
    skin: Annotated[Skin, Plain] = "tan"
    hair: Annotated[Hair, Plain] = "short"
    hair_colour: Annotated[HairColour, Plain] = "grey"
    shirt: Annotated[Shirt, Plain] = "blue"
    extras: list[Annotated[Extra, Plain]] = []


class Endings(Section):
    high: Text = {}
    low: Text = {}


class Entry(Section):
    id: Id
    name: Name


class CaseEntry(Entry):
    level: Level
    statuses: Statuses
    age: Annotated[Whole, _between(0, 120)] | None = None
    portrait: Looks = Looks()
    summary: Text = {}
    needs: Text = {}
    plan: Text = {}
    story: Text = {}
    ending: dict[Annotated[Status, Plain], Endings] = {}


class CardEntry(Entry):
    about: Text = {}
    copies: Copies = 1


class RaisingEntry(CardEntry):
    icons: Icons
    bonus: Id | None = None


class ServiceEntry(RaisingEntry):
    cost: Annotated[Whole, _between(0, 99)]
    code: Annotated[str, Field(max_length=12)] = ""


class BasicEntry(RaisingEntry):
    only: Id | None = None


class EventEntry(CardEntry):
    changes: Changes


class PackFile(Section):
    format: Annotated[Whole, _between(1, FORMAT)] = FORMAT
    adds_to_builtin: bool = True
    rules: Rules | None = None
    case: list[CaseEntry] = Field(default=[], max_length=MOST_ENTRIES)
    service: list[ServiceEntry] = Field(default=[], max_length=MOST_ENTRIES)
    basic: list[BasicEntry] = Field(default=[], max_length=MOST_ENTRIES)
    event: list[EventEntry] = Field(default=[], max_length=MOST_ENTRIES)


KINDS = ("case", "service", "basic", "event")
