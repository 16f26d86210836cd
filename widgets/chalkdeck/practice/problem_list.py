"""A teacher's own problems, however they were typed, pasted or saved."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from chalkdeck.core import decoding
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Card, with_true_signs
from chalkdeck.core.typed import excerpt, whole_number
from chalkdeck.practice.problems import MOST_CARDS, Kind, Problem
from chalkdeck.practice.sheets import MOST_PROBLEMS
from chalkdeck.sums.calculation import USUAL_LIMITS, Calculation, calculate
from chalkdeck.sums.slides import headline, reason
from chalkdeck.text.catalogue import Catalogue

LARGEST = 20_000
"""In bytes, or in characters if it is typed."""
LONGEST_LINE = 300
VERSION = "1"
_HEADER = "# Chalkdeck problems "

_WIDE_SIGN = re.compile(r"[０-９]|\d ?[×÷＋－＊／＝]")
_GAP = r"[\s,;、|]*+"
_CARD = rf"[+−×÷]{_GAP}\d++"
_LABEL = r"(?:\(\w{1,2}\)|\w{1,2}[):]|(?:q|no\.?|第|問) ?\d+題?[.):]?|\w{1,2}\.(?!\d)|[•・●])"
_PROBLEM = re.compile(
    rf"(?:{_LABEL}{_GAP})?(?:\d\d?\s*[\t,;、|]{_GAP}(?=\d))?"
    rf"(?P<number>\d++)(?P<cards>(?:{_GAP}{_CARD})++)(?:{_GAP}[=→])?"
    rf"(?:{_GAP}\(? ?(?P<answer>\d++)(?!{_GAP}[+−×÷]|[.):] *\d)\)?)?(?: *(?:[?_□。]|\( *\)))*"
    rf"(?:{_GAP}$|(?: *[\t,;、|]|  | (?={_LABEL})){_GAP})"
)


@dataclass(frozen=True)
class Fault:
    """A line that was left out. Line 0 is the whole file."""

    line: int
    text: str
    refused: Refused

    def describe(self, say: Catalogue) -> str:
        blocked = self.refused.values.get("blocked")
        why = say.refusal(self.refused)
        if isinstance(blocked, Calculation):
            why = say.paragraph(why, reason(say, blocked).sentence)
        return say("own.fault", line=self.line, text=self.text, why=why) if self.line else why


@dataclass(frozen=True)
class ProblemList:
    problems: tuple[Problem, ...] = ()
    faults: tuple[Fault, ...] = ()


def write(problems: Iterable[Problem]) -> str:
    """Results and chains are written as a teacher would type them."""
    lines = (str(each).removeprefix("result ").removeprefix("chain ") for each in problems)
    return "".join(f"{line}\n" for line in (_HEADER + VERSION, *lines))


def read(data: bytes | str) -> ProblemList:
    """Raises nothing: whatever cannot be used is among the faults."""
    try:
        return _read(decode(data))
    except Refused as refused:
        return ProblemList(faults=(Fault(0, "", refused),))


def decode(data: bytes | str) -> str:
    if len(data) > LARGEST:
        raise Refused("list_too_large", kilobytes=LARGEST // 1000)
    if isinstance(data, str):
        return data
    # Sums have too few words to tell an encoding by, but their signs do.
    signed = [each for each in decoding.LEGACY if _WIDE_SIGN.search(data.decode(each, "ignore"))]
    if (text := decoding.decode(data, signed or decoding.LEGACY)) is None:
        raise Refused("list_not_text")
    return text


def _read(text: str) -> ProblemList:
    problems: list[Problem] = []
    faults: list[Fault] = []
    for at, written in enumerate(text.splitlines(), 1):
        line = _plain(written)
        header = _HEADER.casefold()
        if line.startswith(header) and line.removeprefix(header) != VERSION:
            raise Refused("newer_list")
        if not line or line.startswith(("# ", "```")) or (not problems and _is_title(line)):
            continue
        try:
            found = list(_problems(line, ordinal=len(problems) + len(faults) + 1))
        except Refused as refused:
            faults.append(Fault(at, excerpt(written.strip()), refused))
            continue
        problems += found
        if len(problems) > MOST_PROBLEMS:
            too_many = Refused("too_many_problems", most=MOST_PROBLEMS)
            faults.append(Fault(at, excerpt(written.strip()), too_many))
            break
    return ProblemList(tuple(problems[:MOST_PROBLEMS]), tuple(faults))


def _plain(line: str) -> str:
    """In half-width forms, with the cards' own signs, and without a spreadsheet's quotes."""
    line = re.sub("[①-⒛㉑-㉟㊱-㊿❶-➓]", " (1)", line)  # NFKC would make ①24 into 124
    line = re.sub(r"[-=]>|[⇒➔➡]|[\"'“”]", lambda m: "→" * (m[0] not in "\"'“”"), line)
    line = unicodedata.normalize("NFKC", line).casefold()
    line = re.sub(r"(?<=\d)\.0+(?=[\t,;]|$)", "", line)  # a cell of 24.0
    signed = "".join(char if char.isspace() else with_true_signs(char) for char in line)
    return re.sub(r"^[−×] +(?=\d+ *[+−×÷])", "", signed.strip().strip(",;|\t"))  # a bullet


def _is_title(line: str) -> bool:
    like_a_sum = re.search(
        rf"\d{_GAP}[+−×÷]|(?<![a-z]){_CARD}|^\W*\d+\D+\d+\W*$", line[:LONGEST_LINE]
    )
    return any(map(str.isalpha, line)) and not like_a_sum


def _problems(line: str, ordinal: int) -> Iterator[Problem]:
    """A row of a table may hold several."""
    if len(line) > LONGEST_LINE:
        raise Refused("unreadable_problem")
    # "3.24 + 5" is a decimal, except as the third problem.
    line = re.sub(rf"^{ordinal}[. ] *(?=\d)", "", line)
    if line.split()[0] in tuple(Kind):
        try:
            yield Problem.parse(line)
        except ValueError:
            raise Refused("unreadable_problem") from None
        return
    while line:
        found = _PROBLEM.match(line)
        if not found:
            raise Refused("unreadable_problem")
        cards = [Card.parse(re.sub(_GAP, "", each)) for each in re.findall(_CARD, found["cards"])]
        number = whole_number(found["number"], 0, USUAL_LIMITS.ceiling)
        yield _played(number, cards, found["answer"])
        line = line[found.end() :]


def _played(start: int, cards: list[Card], answer: str | None) -> Problem:
    if len(cards) > MOST_CARDS:
        raise Refused("chain_too_long", most=MOST_CARDS)
    number = start
    for card in cards:
        calculation = calculate(number, card)
        if calculation.obstacle:
            raise Refused("not_allowed", asked=headline(calculation), blocked=calculation)
        number = calculation.reached
    if answer is not None and int(answer) != number:
        raise Refused("other_answer", given=excerpt(answer), worked=headline(calculation))
    return Problem.playing(start, cards)
