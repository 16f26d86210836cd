"""What a notebook says about itself in its `Lesson(...)` call, read without running it."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

LARGEST_NOTEBOOK = 10_000_000
LONGEST_CELL = 100_000
LONGEST_TEXT = 120
GRADES, MINUTES = range(1, 13), range(1, 1000)
_UNREADABLE = (OSError, ValueError, LookupError, TypeError, RecursionError, MemoryError)


@dataclass(frozen=True)
class LessonInfo:
    """Words are by language; a plain string is under ""."""

    title: dict[str, str]
    grade: int | dict[str, str] = field(default_factory=dict)
    minutes: int | None = None
    game: str | None = None


def lesson_info(file: Path) -> LessonInfo:
    """Whatever cannot be read is left out, and the title is then the file's name."""
    with suppress(*_UNREADABLE):
        facts = file.stat()
        if facts.st_size <= LARGEST_NOTEBOOK:
            return _read(file, (facts.st_mtime_ns, facts.st_size))
    return LessonInfo({"": file.stem})


@lru_cache(maxsize=1000)
def _read(file: Path, _version: object) -> LessonInfo:
    given = _lesson_arguments(file)
    return LessonInfo(
        title=_words(given.get("title")) or {"": file.stem},
        grade=_number(given.get("grade"), GRADES) or _words(given.get("grade")),
        minutes=_number(given.get("minutes"), MINUTES),
        game=_words(given.get("game")).get(""),
    )


def _lesson_arguments(file: Path) -> dict[str | None, ast.expr]:
    named: dict[str, ast.expr] = {}
    for node in (node for cell in _code(file) for node in ast.walk(cell)):
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                named[name] = value
            case ast.Call(func=ast.Name(id="Lesson") | ast.Attribute(attr="Lesson")):
                given = {each.arg: each.value for each in node.keywords}
                given.update(zip(["title"], node.args, strict=False))
                return {
                    key: named.get(value.id, value) if isinstance(value, ast.Name) else value
                    for key, value in given.items()
                }
    return {}


def _code(file: Path) -> Iterator[ast.Module]:
    for cell in json.loads(file.read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            python = re.sub(r"(?m)^[%!].*", "", "".join(cell["source"])[:LONGEST_CELL])
            try:
                with warnings.catch_warnings(action="ignore"):
                    tree = ast.parse(python)
            except SyntaxError:
                continue
            yield tree


def _words(node: ast.expr | None) -> dict[str, str]:
    match node:
        case ast.Constant(value=str(text)) if text.strip():
            return {"": text.encode(errors="replace").decode().strip()[:LONGEST_TEXT]}
        case ast.Call(func=ast.Name(id="Text") | ast.Attribute(attr="Text")):
            given = [(each.arg or "", each.value) for each in node.keywords]
            given.sort(key=lambda pair: (pair[0] != "en", pair[0] == "ja"))  # as Text falls back
            return {
                tag.replace("_", "-"): text for tag, at in given for text in _words(at).values()
            }
    return {}


def _number(node: ast.expr | None, allowed: range) -> int | None:
    match node:
        case ast.Constant(value=int(number)) if number in allowed:
            return int(number)
    return None
