"""A case that was written in the page's form, as lines for a pack file."""

import json
from collections.abc import Collection, Mapping
from itertools import count

from chalkdeck.care.rules.cards import STATUSES, Portrait

ID_PREFIX = "own-"
TEXTS = ("name", "summary", "needs", "plan", "story")
LOOKS = ("skin", "hair", "hair_colour", "shirt")
DEFAULTS: dict[str, str] = {
    "level": "4",
    **{status.value: "5" for status in STATUSES},
    **{name: getattr(Portrait(), name) for name in LOOKS},
}


def fresh_id(taken: Collection[str]) -> str:
    return next(name for number in count(1) if (name := f"{ID_PREFIX}{number}") not in taken)


def as_toml(draft: Mapping[str, str], case_id: str) -> str:
    """Nothing is checked here: the lines are read back like any other pack."""
    form = {**DEFAULTS, **draft}

    def pairs(*names: str) -> list[str]:
        filled = {name: form[name].strip() for name in names if form.get(name, "").strip()}
        return [f"{name} = {_value(text, name not in TEXTS)}" for name, text in filled.items()]

    lines = ["[[case]]", f'id = "{case_id}"', *pairs("age", "level", *TEXTS)]
    lines.append(f"statuses = {{ {', '.join(pairs(*STATUSES))} }}")
    lines.append(f"portrait = {{ {', '.join(pairs(*LOOKS))} }}")
    return "\n".join(lines) + "\n"


def _value(text: str, may_be_number: bool) -> str:
    if may_be_number and text.isdecimal():
        return str(int(text))
    # A JSON string is a TOML one too, but for this one control character.
    return json.dumps(text.replace("\x7f", ""), ensure_ascii=False)
