"""The sums and cards on one line."""

import re
from functools import cache

from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Card
from chalkdeck.core.typed import excerpt, whole_number
from chalkdeck.practice.own_problems.lines import GAP, LABEL, SIGN, Line, without_thousands_commas
from chalkdeck.practice.own_problems.reading import ReadAs, Reading
from chalkdeck.practice.problems import MOST_CARDS, CardProblem, Problem, SumProblem
from chalkdeck.sums.calculation import USUAL_LIMITS, calculate
from chalkdeck.sums.slides import headline
from chalkdeck.sums.sum import BOX, Sum
from chalkdeck.sums.typed_sums import REMAINDER

_TERM = r"(?:\d++(?:\.\d++)?+|_)"
_RESULT = rf"{_TERM}(?: *(?:{REMAINDER}) *{_TERM})?+"
_BRACKET = r"(\d\d?) *[)⟌厂] *(\d++)(?! *\))"
"""Long division, as in 7)50."""


def read_items(line: Line, read_as: ReadAs) -> list[Reading] | None:
    """None unless the whole line is problems. One that cannot be used does not cost the others."""
    found = _split(line)
    if found is None:
        return None
    slashes = bool(re.search(r"\d[/／]\d", line.written))
    readings = []
    for item in found:
        text = line.written if len(found) == 1 else item[0].strip().replace("_", BOX)
        try:
            problem = _problem(item, read_as, slashes)
        except Refused as refused:
            readings.append(Reading(line.number, text, refused=refused))
            continue
        doubt = line.bare.endswith(".") and item is found[0] and re.match(r"\d\b", item[0])
        readings.append(Reading(line.number, text, problem, numbered=line.bare if doubt else ""))
    return readings


def checked_sum(text: str) -> Sum:
    """A wrong answer is refused with the right one."""
    try:
        return Sum.parse(text)
    except Refused as refused:
        if refused.code != "sum_untrue":
            raise
        asked = Sum.parse(next(side for side in text.split("=") if re.search(SIGN, side)))
        raise Refused("wrong_answer", worked=asked.equation()) from None


@cache  # compiled when a list is first read, not while a page opens
def _item(after_bare_numbers: bool) -> re.Pattern[str]:
    # An answer is neither the start of the next problem, nor that problem's number.
    other = rf"{GAP}{SIGN}|[.):] *[\d_]" + rf"|{GAP}{_TERM}{GAP}{SIGN}" * after_bare_numbers
    return re.compile(
        rf"(?:(?P<lead>{_TERM}) *= *)?(?P<terms>{_TERM}(?:{GAP}{SIGN}{GAP}{_TERM})++)"
        rf"(?:{GAP}(?P<equals>[=→]))?"
        rf"(?:{GAP}\(? ?(?P<answer>{_RESULT})(?!(?<!_)(?:{other})| *{SIGN})(?: ?\))?)?"
        rf"(?: *(?:_(?! *{SIGN})|[。.](?!\d)))*+"
    )


def _split(line: Line) -> list[re.Match[str]] | None:
    rest, found = without_thousands_commas(line.plain), list[re.Match[str]]()
    if not re.sub(rf"(?:{LABEL} *)??{_BRACKET}{GAP}", "", rest):
        rest = re.sub(_BRACKET, r"\2÷\1=_", rest)
    bare = {"": "", ".": r"|\d\d?\.(?=[1-9])"}.get(line.bare[-1:], r"|\d\d?[\s,;、|]+(?=[\d_])")
    label = re.compile(rf"(?:{LABEL}{GAP}){{0,2}}(?:\d\d?\s*[\t;、|]{GAP}(?=\d))?")
    while rest:
        numbered = re.match(bare[1:], rest) if found and bare else None
        start = (numbered or label.match(rest) or [""])[0]
        item = _item(line.bare[-1:] not in ".").match(rest[len(start) :])
        if not item or (found and not start and _runs_on(found[-1], item)):
            return None
        found.append(item)
        rest = item.string[item.end() :].lstrip(" \t,;、|")
    return found


def _runs_on(first: re.Match[str], second: re.Match[str]) -> bool:
    """Whether they are the sides of one equation, as in 24 + 3 = 27 + 2."""
    gap = first.string[first.end() : len(first.string) - len(second.string)]
    if gap.strip(" ") or len(gap) > 1:
        return False
    if not first["equals"] or first["answer"]:
        return not gap
    try:
        carried_on = re.match(rf"{Sum.parse(first['terms']).result}\b", second["terms"])
    except Refused:
        return True
    return bool(carried_on and second["answer"]) or not second["equals"] or "_" in second["terms"]


def _problem(item: re.Match[str], read_as: ReadAs, slashes: bool) -> Problem:
    terms, answer = re.sub(GAP, "", item["terms"]), item["lead"] or item["answer"] or "_"
    signs, bare_equals = re.findall(SIGN, terms), item["equals"] == "=" and answer == "_"
    if item["lead"] and item["equals"]:
        raise Refused("sum_many_signs")
    if "." in terms or re.search(r"\d\.\d", answer):
        raise Refused("sum_decimal")
    if signs[1:]:  # only + and − come to the same from left to right
        wanted = read_as is ReadAs.CARDS or not bare_equals or set(signs) <= set("+−")
    else:
        wanted = read_as is ReadAs.CARDS or (read_as is ReadAs.TYPED and not bare_equals)
    if (
        wanted
        and not item["lead"]
        and re.fullmatch(rf"\d\d?({SIGN}[1-9])+=(\d+|_)", f"{terms}={answer}")
    ):
        try:
            return _played(terms, answer)
        except Refused as refused:
            meant = item["equals"] == "→" and "," in item["terms"]
            forced = read_as is ReadAs.CARDS and refused.code == "other_answer"
            if meant or forced or (signs[1:] and not (slashes or item["equals"])):
                raise
    top, _, bottom = terms.partition("÷")
    proper = top.isdigit() and bottom.isdigit() and 0 < int(top) < int(bottom)
    if slashes and (signs[1:] or proper):
        raise Refused("sum_fraction")
    return SumProblem(checked_sum(f"{terms}={answer}"))


def _played(terms: str, answer: str) -> CardProblem:
    first, *faces = re.split(f"(?={SIGN})", terms)
    number = start = whole_number(first, 0, USUAL_LIMITS.ceiling)
    if len(faces) > MOST_CARDS:
        raise Refused("chain_too_long", most=MOST_CARDS)
    cards = list(map(Card.parse, faces))
    for card in cards:
        calculation = calculate(number, card)
        if calculation.obstacle:
            raise Refused("not_allowed", asked=headline(calculation), blocked=calculation)
        number = calculation.reached
    if answer != "_" and int(answer) != number:
        raise Refused("other_answer", given=excerpt(answer), worked=headline(calculation))
    return Problem.playing(start, cards)
