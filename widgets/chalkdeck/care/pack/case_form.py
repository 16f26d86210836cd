"""A case as the page's form holds it, and as lines of a pack file."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from itertools import count

from chalkdeck.care.pack.schema import ANY_LANGUAGE
from chalkdeck.care.rules.cards import STATUSES, Case, Portrait
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import DEFAULT

Form = dict[str, str]
"""What was typed or chosen, by field."""

ID_PREFIX = "own-"
TEXTS = ("name", "summary", "story", "needs", "plan")
LOOKS = ("skin", "hair", "hair_colour", "shirt")
ENDINGS = {
    f"ending.{status}.{'high' if high else 'low'}": (status, high)
    for status in STATUSES
    for high in (True, False)
}
DEFAULTS: Form = {
    **dict.fromkeys((*TEXTS, *ENDINGS, "age", "extras"), ""),
    "level": "4",
    **{status.value: "5" for status in STATUSES},
    **{name: getattr(Portrait(), name) for name in LOOKS},
}


def fresh_id(taken: Collection[str]) -> str:
    return next(name for number in count(1) if (name := f"{ID_PREFIX}{number}") not in taken)


def fits(case: Case) -> bool:
    """Whether it came from the form, and has not been given translations since."""
    texts = (*(getattr(case, name) for name in TEXTS), *case.endings.values())
    return case.id.startswith(ID_PREFIX) and all({*words} <= {ANY_LANGUAGE} for words in texts)


def filled_in(case: Case, language: str = DEFAULT) -> Form:
    say = catalogue(language)
    return {
        **{name: say.own(getattr(case, name)) for name in TEXTS},
        **{name: say.own(case.endings.get(key, {})) for name, key in ENDINGS.items()},
        "age": "" if case.age is None else str(case.age),
        "extras": " ".join(case.portrait.extras),
        "level": str(case.level),
        **{status.value: str(value) for status, value in zip(STATUSES, case.statuses, strict=True)},
        **{name: getattr(case.portrait, name) for name in LOOKS},
    }


def field_of(key: str) -> str:
    """The field in which a mistake at this key of a pack was typed."""
    key = key.removeprefix("statuses.").removesuffix(f".{ANY_LANGUAGE}")
    return key if key in DEFAULTS else ""


def as_toml(draft: Mapping[str, str], case_id: str) -> str:
    """Nothing is checked here: the lines are read back like any other pack."""
    form = {name: text.strip() for name, text in {**DEFAULTS, **draft}.items()}

    def pairs(names: Iterable[str]) -> list[str]:
        return [f"{name} = {_value(name, form[name])}" for name in names if form[name]]

    lines = ["[[case]]", f'id = "{case_id}"', *pairs(("age", "level"))]
    lines.append(f"statuses = {{ {', '.join(pairs(STATUSES))} }}")
    lines.append(f"portrait = {{ {', '.join(pairs((*LOOKS, 'extras')))} }}")
    return "\n".join([*lines, *pairs((*TEXTS, *ENDINGS))]) + "\n"


def _value(name: str, text: str) -> str:
    if name == "extras":
        return json.dumps(text.split())
    if name in ("age", "level", *STATUSES) and text.isdecimal():
        return str(int(text))
    # A JSON string is a TOML one too, but for this one control character.
    quoted = json.dumps(text.replace("\x7f", ""), ensure_ascii=False)
    if "\n" not in text:
        return quoted
    lines = re.sub(r"\\.", lambda escape: escape[0].replace("\\n", "\n"), quoted[1:-1])
    return f'"""\n{lines}\n"""'
