"""The parts that a screen can have, apart from the games'."""

import re
from base64 import b64decode
from collections.abc import Mapping
from contextlib import suppress

from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Card
from chalkdeck.lesson.own.call import Attached, Call
from chalkdeck.lesson.own.fields import NUMBER, PAGE, PARAGRAPH, Filled, FormField, Kind, worded
from chalkdeck.practice import problem_list
from chalkdeck.practice.practised import Practised, errors_in
from chalkdeck.practice.problems import HIGHEST_KEYED, SumProblem
from chalkdeck.practice.skills import CardSum
from chalkdeck.sums.sum import LARGEST, Sum, answer_text
from chalkdeck.text.catalogue import Catalogue

LONGEST_PICTURE = 400_000
"""In characters of its data address."""
CHOICES = tuple(f"choice_{letter}" for letter in "abcdef")
_PICTURE = re.compile(
    "data:image/(?:png|jpeg|gif|webp);base64,([A-Za-z0-9+/]{16})[A-Za-z0-9+/]*+=*"
)


def is_a_picture(address: str) -> bool:
    """No SVG, which can hold a script, and no address that would be fetched."""
    found = _PICTURE.fullmatch(address)
    start = b64decode(found[1]) if found else b""
    return start.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF"))


def written(answer: tuple[int, ...]) -> str:
    """A wrong answer as it is stored, the same in every language."""
    return " r ".join(map(str, answer))


def _picture(filled: Filled) -> Call:
    if not is_a_picture(filled["picture"]):
        filled.mistake("picture", Refused("own_no_picture"))
    return Call("Picture", Attached(filled["picture"]), filled["description"])


def _asked(text: str) -> Practised:
    """One sum, or one card on a number, read as in a list of problems."""
    if move := re.fullmatch(r"(\d\d?) *[,，] *(\D\d)", text):  # even one that cannot be played
        return CardSum(int(move[1]), Card.parse(move[2]))
    listed = problem_list.read(text)
    for fault in listed.faults:
        raise fault.refused or Refused("own_one_sum")
    match [each for problem in listed.problems for each in problem.working()]:
        case [asked]:
            return asked
    raise Refused("own_one_sum")


def _wrong_answers(say: Catalogue, filled: Filled) -> Mapping[str, str]:
    options = {"": say("editor.no_wrong")}
    with suppress(Refused):
        for code, answers in errors_in(_asked(filled["sum"] or filled["reveals"])).items():
            for each in answers:
                label = f"{answer_text(each, say.language)} · {say(f'error.{code}')}"
                options.setdefault(written(each), label)
    return options


def _working(filled: Filled, name: str) -> Call | None:
    with filled.at(name):
        asked, wrong = _asked(filled[name]), filled["wrong"]
        terms = [str(asked)] if isinstance(asked, Sum) else [asked.number, str(asked.card)]
        return Call("Working", *terms, wrong=int(wrong) if wrong.isdecimal() else wrong)
    return None


def _choices(filled: Filled) -> list[str]:
    choices: list[str] = []
    for name in filter(filled.__getitem__, CHOICES):
        if filled[name] in choices:
            filled.mistake(name, Refused("own_same_choice"))
        choices.append(filled[name])
    for name in [name for name in CHOICES if not filled[name]][: max(2 - len(choices), 0)]:
        filled.mistake(name, Refused("own_two_choices"))
    return choices


def _question(filled: Filled) -> Call:
    words, style = filled.required("question"), filled["style"]
    reveals = _working(filled, "reveals") if filled["reveals"] else None
    after = {"answer": filled["answer"], "reveals": reveals}
    if style == "choices":
        right = filled[filled["right"]] if filled["right"] in CHOICES else None
        return Call("Question", words, _choices(filled), right=right, **after)
    if style == "number":
        number = filled.number("number", 0, HIGHEST_KEYED)
        return Call("Question", words, right=number, number=number is None or None, **after)
    return Call("Question", words, text=True, **after)


def _exercise(filled: Filled) -> Call | None:
    problems = []
    for reading in filled.problems("problems").readings:
        if isinstance(reading.problem, SumProblem) and not reading.problem.sum:
            filled.mistake("problems", Refused("own_unmarkable", line=reading.line))
        elif reading.problem:
            problems.append(reading.problem)
    return Call("Exercise", *problem_list.as_lines(problems)) if problems else None


def _blocks(filled: Filled) -> Call:
    value = filled.number("blocks", 0, LARGEST) or 0
    return Call("Blocks", value, places=min(max(len(str(value)) + 1, 2), 4))


def _choice_field(name: str) -> FormField:
    return FormField(name, when=lambda filled: filled["style"] == "choices", look="choice")


def _wrong_field(of: str, fold: str = "") -> FormField:
    return FormField(
        "wrong", NUMBER, "", _wrong_answers, lambda filled: filled[of], look="list", fold=fold
    )


PROBLEMS = FormField("problems", PAGE, look="problems")
PARTS = {
    "words": Kind((FormField("words", PARAGRAPH),), lambda f: f.required("words")),
    "picture": Kind(
        (FormField("picture", LONGEST_PICTURE, look="picture"), FormField("description")), _picture
    ),
    "question": Kind(
        (
            FormField("question", PARAGRAPH),
            FormField(
                "style", NUMBER, "choices", worded("editor.style", "choices", "number", "text")
            ),
            *map(_choice_field, CHOICES),
            FormField("right", NUMBER, look="unseen"),
            FormField("number", NUMBER, when=lambda filled: filled["style"] == "number"),
            FormField("answer", PARAGRAPH, fold="revealed"),
            FormField("reveals", fold="revealed"),
            _wrong_field("reveals", fold="revealed"),
        ),
        _question,
    ),
    "working": Kind((FormField("sum"), _wrong_field("sum")), lambda f: _working(f, "sum")),
    "blocks": Kind((FormField("blocks", NUMBER, "43"),), _blocks),
    "exercise": Kind((PROBLEMS,), _exercise),
}
