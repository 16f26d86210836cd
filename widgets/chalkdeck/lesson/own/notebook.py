"""An own lesson as a notebook, for someone who wants to go on in code."""

import json
import re
from collections.abc import Iterator, Mapping

from chalkdeck.lesson.own import kinds
from chalkdeck.lesson.own.call import Attached, Call
from chalkdeck.lesson.own.entry import Entry
from chalkdeck.text.catalogue import Catalogue

WIDTH, INDENT = 88, "    "
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
Cell = dict[str, object]


def notebook(say: Catalogue, lesson: Entry) -> str:
    cells = [{"id": f"cell-{at}", **cell} for at, cell in enumerate(_cells(say, lesson), 1)]
    whole = {"cells": cells, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, ensure_ascii=False, indent=1) + "\n"


def _cells(say: Catalogue, lesson: Entry) -> Iterator[Cell]:
    cover, screens = kinds.calls(kinds.read(lesson))
    used = [each for screen in screens for each in screen.walk()]
    public = {each.name.split(".")[0] for each in used if isinstance(each, Call) and not each.on}
    attached = dict.fromkeys(each for each in used if isinstance(each, Attached))
    names: dict[str, str] = {
        each: f"{'PICTURE' if each.startswith('data:') else 'PACK'}_{at}"
        for at, each in enumerate(attached, 1)
    }
    yield _markdown(f"# {_plain(cover.arguments[0])}\n\n{say('editor.notebook.about')}")
    imported = _listed("(", sorted({*public, "Lesson"}), ")", len("from chalkdeck import"), "")
    imports = imported if "\n" in imported else imported[1:-1]
    yield _code(f"from chalkdeck import {imports}\n\nlesson = {_python(cover, names, 9)}")
    if names:
        yield _markdown(say("editor.notebook.attached"))
        source = "\n".join(f"{name} = {_literal(text)}" for text, name in names.items())
        yield _code(source) | {"metadata": {"jupyter": {"source_hidden": True}}}
    for at, screen in enumerate(screens, 1):
        title = screen.arguments[0] if screen.name == "screen" else say(f"lesson.{screen.name}")
        yield _markdown(f"## {at}. {_plain(title)}")
        yield _code(f"lesson.{_python(screen, names, 7)}")
    yield _code("lesson")


def _markdown(source: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": source.splitlines(keepends=True)}


def _code(source: str) -> Cell:
    return _markdown(source) | {"cell_type": "code", "execution_count": None, "outputs": []}


def _plain(words: object) -> str:
    """With nothing left that Markdown would take for a tag, a link or a formula."""
    one_line = " ".join(str(words).split())
    return re.sub(r"[#$&*<>@\[\\\]_`|~]|[:.](?=\S)", lambda sign: f"&#{ord(sign[0])};", one_line)


def _literal(text: str) -> str:
    quoted = str.__repr__(text)
    return f'"{quoted[1:-1]}"' if '"' not in text else quoted


def _python(value: object, names: Mapping[str, str], taken: int = 0, indent: str = "") -> str:
    """On one line if it fits after the `taken` columns, and otherwise with an item to a line."""

    def item(each: object, label: str = "") -> str:
        return label + _python(each, names, len(indent + INDENT + label), indent + INDENT)

    match value:
        case Call():
            on = f"{_python(value.on, names)}." if value.on else ""
            keywords = (item(each, f"{key}=") for key, each in value.keywords.items())
            items = [*map(item, value.arguments), *keywords]
            return _listed(f"{on}{value.name}(", items, ")", taken, indent)
        case list():
            return _listed("[", [*map(item, value)], "]", taken, indent)
        case dict():
            items = [item(each, f"{item(key)}: ") for key, each in value.items()]
            return _listed("{", items, "}", taken, indent)
        case str():
            return names[value] if isinstance(value, Attached) else _literal(value)
    return repr(value)


def _listed(opening: str, items: list[str], closing: str, taken: int, indent: str) -> str:
    line = opening + ", ".join(items) + closing
    if "\n" not in line and taken + len(line) < WIDTH:
        return line
    return "".join([opening, *(f"\n{indent}{INDENT}{e}," for e in items), f"\n{indent}{closing}"])
