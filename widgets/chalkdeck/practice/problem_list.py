"""A teacher's own problems, however they were typed, pasted or saved. No line is lost."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from chalkdeck.core import decoding
from chalkdeck.core.errors import Refused
from chalkdeck.practice.own_problems.columns import is_a_rule, read_columns
from chalkdeck.practice.own_problems.items import read_items
from chalkdeck.practice.own_problems.lines import LABEL, SAVED_STORY, Line, lines_of
from chalkdeck.practice.own_problems.reading import ReadAs, Reading
from chalkdeck.practice.own_problems.words import continued, has_words, read_words
from chalkdeck.practice.problems import Kind, Problem, SumProblem
from chalkdeck.practice.sheets import MOST_PROBLEMS
from chalkdeck.sums.sum import Blank

LARGEST = 20_000
"""In bytes, or in characters if it is typed."""
LONGEST_LINE = 600
MOST_LINES = 400
TALLEST = 6
"""Lines of a sum in columns, as far as they are looked at."""
VERSION = 2
_HEADER = "# Chalkdeck problems "
_WIDE_SIGN = re.compile(r"[０-９]|\d ?[×÷＋－＊／＝]")


@dataclass(frozen=True)
class ProblemList:
    readings: tuple[Reading, ...] = ()

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(each.problem for each in self.readings if each.problem)

    @property
    def faults(self) -> tuple[Reading, ...]:
        """What was left out."""
        return tuple(each for each in self.readings if each.refused and not each.problem)


def write(problems: Iterable[Problem] | ProblemList) -> str:
    return "".join(f"{line}\n" for line in (f"{_HEADER}{VERSION}", *as_lines(problems)))


def as_lines(problems: Iterable[Problem] | ProblemList) -> list[str]:
    """Cards and sums as a teacher would type them, so that each reads back as what it is."""
    kept: Iterable[Problem | str | None]
    if isinstance(problems, ProblemList):
        kept = (each.problem or each.heading for each in problems.readings)
    else:
        kept = problems
    return list(map(_line, filter(None, kept)))


@lru_cache(maxsize=4)  # a page asks again at every tap
def read(data: bytes | str, read_as: ReadAs = ReadAs.TYPED) -> ProblemList:
    """Raises nothing: whatever cannot be used is among the faults."""
    try:
        return ProblemList(tuple(_read(lines_of(decode(data)), read_as)))
    except Refused as refused:
        return ProblemList((Reading(0, "", refused=refused),))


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


def _line(kept: Problem | str) -> str:
    match kept:
        case str():
            return f"# {kept}"
        case SumProblem(sum=asked, story="") if asked:
            return (
                asked.question().removesuffix(" ☐") if asked.blank is Blank.RESULT else str(asked)
            )
    return str(kept).removeprefix("result ").removeprefix("chain ")


def _read(lines: list[Line], read_as: ReadAs) -> Iterator[Reading]:
    headers = (re.fullmatch(rf"\W*{_HEADER}(\S+?)\W*", line.written, re.I) for line in lines)
    versions = {found[1] for found in headers if found}
    if versions - {"1", str(VERSION)}:
        raise Refused("newer_list")
    if "1" in versions and read_as is ReadAs.TYPED:  # it knew no sums
        read_as = ReadAs.CARDS
    count = 0
    for reading in _readings(lines[: MOST_LINES + 1], read_as):
        count += bool(reading.problem)
        full = count > MOST_PROBLEMS
        if full or (lines[MOST_LINES:] and reading.line == lines[MOST_LINES].number):
            refused = Refused("too_many_problems", most=MOST_PROBLEMS)
            yield Reading(reading.line, reading.text, refused=refused)
            return
        yield reading


def _readings(lines: list[Line], read_as: ReadAs) -> list[Reading]:
    readings: list[Reading] = []
    at = 0
    while at < len(lines):
        line, taken = lines[at], 1
        adjoins = at and lines[at - 1].number == line.number - 1
        try:
            if len(line.written) > LONGEST_LINE:
                raise Refused("long_line", most=LONGEST_LINE)
            if own := _our_own(line):
                readings.append(own)
            elif adjoins and (longer := continued(readings[-1], line)):
                readings[-1] = longer
            elif block := read_columns(lines[at : at + TALLEST]):
                readings, taken = readings + block[0], block[1]
            else:
                readings += _read_line(line, read_as, readings)
        except Refused as refused:
            readings.append(Reading(line.number, line.written, refused=refused))
        at += taken
    return readings


def _our_own(line: Line) -> Reading | None:
    """What `write` gives that no teacher would type."""
    number, written = line.number, line.written.lstrip("\ufeff").replace("\xa0", " ")
    if re.match(rf"(?i)\W*{_HEADER}\d|```|sep=.?$", written):
        return Reading(number, written)
    if found := re.match(r"#+ +(.+)", written):
        return Reading(number, written, heading=found[1])
    if not re.match(rf"(?i:{'|'.join(Kind)}) \d+ [-+−x×*/÷]\d|{SAVED_STORY}", written):
        return None
    try:
        return Reading(number, written, Problem.parse(written if ": " in written else line.plain))
    except ValueError:
        raise Refused("unreadable_problem") from None


def _read_line(line: Line, read_as: ReadAs, before: Sequence[Reading]) -> list[Reading]:
    if is_a_rule(line) or re.fullmatch(rf"(?:{LABEL}\s*)+", line.plain):
        return [Reading(line.number, line.written)]
    if items := read_items(line, read_as):
        return items
    if has_words(line):
        return read_words(line, read_as, first=not any(each.problem for each in before))
    fraction = re.search(r"⁄|\d÷\d", line.plain) and re.search("[/／⁄¼-¾⅐-⅞]", line.written)
    raise Refused("sum_fraction" if fraction else "unreadable_problem")
