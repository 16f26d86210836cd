"""Every kind of entry, and the calls that make a `Lesson` of a tree of them."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt
from chalkdeck.lesson.outline import Outline
from chalkdeck.lesson.own.call import Call
from chalkdeck.lesson.own.entry import Entry
from chalkdeck.lesson.own.fields import NUMBER, PAGE, PARAGRAPH, Filled, FormField, Kind, worded
from chalkdeck.lesson.own.game_parts import CASE, TABLES
from chalkdeck.lesson.own.parts import PARTS, PROBLEMS
from chalkdeck.practice import problem_list
from chalkdeck.practice.sheets import MOST_PROBLEMS
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.reading_aid import ReadingAid

MOST_SCREENS, MOST_PARTS, MOST_TABLES = 80, 4, 6
LONGEST_SCREEN = 200
"""In minutes."""
SHEETS = ("worksheet", "handout")
"""Screens with something to print. A lesson has one at most."""
GRADES = range(1, 13)


def read(entry: Entry, before: Filled | None = None) -> Filled:
    """What is as it was `before` is not read again: a table's settings are checked by dealing."""
    if before and before.entry == entry:
        return before
    known = {each.entry.id: each for each in before.inside} if before else {}
    inside = tuple(read(each, known.get(each.id)) for each in entry.inside)
    return Filled(entry, KINDS[entry.kind], inside)


def calls(lesson: Filled) -> tuple[Call, list[Call]]:
    """That of `Lesson`, then one of its methods for each screen that can be shown."""
    assert isinstance(lesson.call, Call)
    return lesson.call, [each.call for each in lesson.inside if isinstance(each.call, Call)]


def outline(lesson: Filled) -> Outline:
    """Of the call of `Lesson`, without the making of one."""
    cover: Any = lesson.call
    return Outline(*cover.arguments, **cover.keywords)


def _minutes(filled: Filled) -> int | None:
    return filled.number("minutes", 0, LONGEST_SCREEN) or None


def _readings(filled: Filled) -> dict[str, str]:
    readings: dict[str, str] = {}
    for line in filled.lines("readings"):
        word, *sounds = line.replace("=", " ").replace("＝", " ").split() or [""]
        try:
            ReadingAid(own := {word: " ".join(sounds)})
        except ValueError:
            filled.mistake("readings", Refused("own_reading", text=excerpt(line)))
        else:
            readings |= own if word else {}
    return readings


def _grades(say: Catalogue, _: Filled) -> Mapping[str, str]:
    return {"": "—"} | {str(grade): say(f"home.grade.{grade}") for grade in GRADES}


def _lesson(filled: Filled) -> Call:
    return Call(
        "Lesson",
        filled.required("title") or "…",
        goal=filled["goal"],
        grade=next((grade for grade in GRADES if str(grade) == filled["grade"]), None),
        minutes=sum(each.minutes for each in filled.inside) or None,
        game="care" if filled["subject"] == "care" else None,
        prepare=filled["prepare"],
        curriculum=filled["curriculum"],
        readings=_readings(filled) or None,
    )


def _screen(filled: Filled) -> Call:
    """Words that come first go across the top. The rest share two columns, which fit a board."""
    items = [each.call for each in filled.inside if each.call]
    opening = list(takewhile(lambda each: isinstance(each, str), items))
    rest = items[len(opening) :]
    halves = rest[: (len(rest) + 1) // 2], rest[(len(rest) + 1) // 2 :]
    columns = (half if half[1:] else half[0] for half in halves if half)
    notes = {name: filled[name] for name in ("notes", "ask", "expect")}
    return Call("screen", filled["heading"], *opening, *columns, minutes=_minutes(filled), **notes)


def _worksheet(filled: Filled) -> Call | None:
    listed, minutes = filled.problems("problems"), _minutes(filled)
    lines = problem_list.as_lines(listed)
    if len("\n".join(lines)) > PAGE:  # in our own spelling
        filled.mistake("problems", Refused("list_too_large", kilobytes=PAGE // 1000))
        return None
    return Call("worksheet", problems=lines, minutes=minutes) if listed.problems else None


def _handout(filled: Filled) -> Call:
    filled.required("questions")
    questions = filled.lines("questions")
    if len(questions) > MOST_PROBLEMS:
        filled.mistake("questions", Refused("too_many_problems", most=MOST_PROBLEMS))
    return Call("handout", *questions, answers=filled["answers"], minutes=_minutes(filled))


_MINUTES = FormField("minutes", NUMBER)
_PARTS = PARTS | TABLES | {"case": CASE}
KINDS = _PARTS | {
    "lesson": Kind(
        (
            FormField("title"),
            FormField("goal", PARAGRAPH),
            FormField("subject", NUMBER, "arithmetic", worded("editor.subject", *TABLES)),
            FormField("grade", NUMBER, "", _grades, look="list"),
            FormField("prepare", PARAGRAPH, fold="notes"),
            FormField("curriculum", fold="notes"),
            FormField("readings", PARAGRAPH, fold="more"),
        ),
        _lesson,
        holds=("screen", *SHEETS),
        most=MOST_SCREENS,
    ),
    "screen": Kind(
        (
            FormField("heading"),
            _MINUTES,
            *(FormField(name, PARAGRAPH, fold="notes") for name in ("notes", "ask", "expect")),
        ),
        _screen,
        holds=tuple(_PARTS),
        most=MOST_PARTS,
    ),
    "worksheet": Kind((PROBLEMS, _MINUTES), _worksheet),
    "handout": Kind((FormField("questions", PAGE), FormField("answers", PAGE), _MINUTES), _handout),
}
