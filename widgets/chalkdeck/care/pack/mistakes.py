"""What is wrong with a pack: the file, the entry and the cause."""

import re
import reprlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from chalkdeck.care.pack.schema import KINDS
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt
from chalkdeck.text.catalogue import Catalogue

_CAUSES = {
    "missing": "missing",
    "extra_forbidden": "unknown_key",
    "greater_than_equal": "below",
    "less_than_equal": "above",
    "too_short": "empty",
    "too_long": "too_many",
    "string_too_long": "text_too_long",
    "string_type": "not_text",
    "list_type": "not_list",
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float", "int_parsing_size"), "not_whole"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "not_switch"),
    **dict.fromkeys(("dict_type", "model_type"), "not_table"),
}


@dataclass(frozen=True)
class Mistake:
    cause: Refused
    entry: str = ""
    """Such as `[[service]] 3 "bathing"`."""
    key: str = ""

    def describe(self, say: Catalogue, file_name: str) -> str:
        place = " › ".join(filter(None, (file_name, self.entry, self.key)))
        return say("pack.mistake", place=place, cause=say.refusal(self.cause))


class FaultyPack(ValueError):
    def __init__(self, mistakes: list[Mistake]) -> None:
        super().__init__(mistakes)
        self.mistakes = mistakes


def entry_name(kind: str, index: int, identifier: object) -> str:
    return f"[[{kind}]] {index + 1}" + (f' "{excerpt(str(identifier))}"' if identifier else "")


def mistakes_in(error: ValidationError, tables: Mapping[str, Any]) -> Iterator[Mistake]:
    by_kind = {key.casefold(): value for key, value in tables.items()}
    for detail in error.errors():
        place, entry = list(detail["loc"]), ""
        match place:
            case [str(kind), int(index), *place] if kind in KINDS:
                written = by_kind.get(kind, {})
                table = written[index] if written else None
                entry = entry_name(kind, index, table.get("id") if isinstance(table, dict) else "")
        key = ".".join(excerpt(part) for part in place if isinstance(part, str) and part != "[key]")
        if place[-1:] in (["adds_to_builtin"], ["format"]) and detail["type"] == "extra_forbidden":
            yield Mistake(Refused("belongs_first"), entry, key)
            continue
        yield Mistake(_cause(detail["type"], detail.get("ctx", {}), detail["input"]), entry, key)


def _cause(kind: str, context: Mapping[str, Any], given: object) -> Refused:
    if isinstance(context.get("error"), Refused):
        return Refused(context["error"].code, **context["error"].values)
    text = excerpt(given if isinstance(given, str) else reprlib.repr(given))
    if kind in ("enum", "literal_error"):
        allowed = ", ".join(re.findall(r"'(\w+)'", context["expected"]))
        return Refused("bad_choice", text=text, allowed=allowed)
    limit = next((context[name] for name in ("ge", "le", "max_length") if name in context), "")
    return Refused(_CAUSES.get(kind, "unreadable"), text=text, limit=limit)
