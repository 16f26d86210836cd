"""Lines with words on them: headings, and stories with or without their sums."""

import re
import unicodedata
from dataclasses import replace

from chalkdeck.core.errors import Refused
from chalkdeck.practice.own_problems.items import checked_sum, read_items
from chalkdeck.practice.own_problems.lines import GAP, LABEL, SIGN, Line, plainly
from chalkdeck.practice.own_problems.reading import ReadAs, Reading
from chalkdeck.practice.problems import LONGEST_STORY, SumProblem
from chalkdeck.sums.typed_sums import REMAINDER

_OPEN, _CLOSE = r"(\[（［【〔", r")\]）］】〕"
_IN_BRACKETS = rf"[{_OPEN}]((?:[^{_OPEN}{_CLOSE}]|[(（]\s*[)）])++)[{_CLOSE}][\s.。,]*$"
_CELL = r"(?:[^\t,;]|(?<=\d),(?=\d{3}\b))++"
_EDGES = " \t,;|　"
_ASKS = r"[?？]"
_QUESTION_END = "([?？]|か。)"
_SENTENCE_END = r"[.。!！?？][\s\"”」]*$|[?？]"


def has_words(line: Line) -> bool:
    return any(map(str.isalpha, re.sub(rf"^{LABEL}", "", line.plain)))


def read_words(line: Line, read_as: ReadAs, first: bool) -> list[Reading]:
    """`first` is whether no problem has come yet."""
    written, (label, text) = line.written, _label_and_text(line)
    if re.search(r"#[A-Z/0]+[!?]", written):  # a spreadsheet's formula that failed
        raise Refused("unreadable_problem")
    title, *others = re.split("[:：]", written, maxsplit=1)
    for rest in others:
        if items := read_items(Line(line.number, rest.strip(), plainly(rest)), read_as):
            return [Reading(line.number, title, heading=title), *items]
    cells, _, note = written.rpartition("\t")
    if items := read_items(
        line._replace(written=cells, plain=line.plain.rpartition("\t")[0]), read_as
    ):
        return [*items, Reading(line.number, note)]  # a spreadsheet's column of notes
    if _sum_after(text)[1] or _tells_a_story(text, bool(label)):
        return [_story(line.number, written, text)]
    names = re.split(r"\t+|[,;](?! )|\|", written.strip(" ,;|"))
    column_names = first and names[1:] and not re.search(r"\d", written)
    heading = " ".join(written.strip(" ,;|#*").split())
    return [
        Reading(
            line.number, written, heading="" if column_names or _is_a_tables_edge(line) else heading
        )
    ]


def _is_a_tables_edge(line: Line) -> bool:
    """A spreadsheet's row of totals, or its column names with a space after each comma."""
    total = r"(?:total|[合總小]計) *+[\t,;][\d\s,;]++"
    names = r"(?:[^\d\s,;]++[,;] )++(?:answers?|答案|答え|解答)"
    return bool(re.fullmatch(f"{total}|{names}", line.plain))


def continued(last: Reading, line: Line) -> Reading | None:
    """The story on the line before, if this line goes on with it or gives its sum."""
    if not isinstance(last.problem, SumProblem) or last.problem.sum or last.refused:
        return None
    story, (label, text) = last.problem.story, _label_and_text(line)
    more, asked = _sum_after(text)
    unfinished = not re.search(_SENTENCE_END, story)
    tells = asked or re.search(_ASKS, more) or _tells_a_story(more, numbered=False)
    answer_line = re.match(r"(?:answer|答え?|こたえ|しき|算?式)\W*_", line.plain)
    goes_on = unfinished or answer_line or (tells and not re.search(_ASKS, story))
    if (label and not answer_line) or not ((asked and not more) or (goes_on and has_words(line))):
        return None
    gap = " " if story[-1].isascii() or text[0].isascii() else ""
    return _story(last.line, f"{last.text} {line.written}", f"{story}{gap}{line.written}")


def _label_and_text(line: Line) -> tuple[str, str]:
    """The label is found in the plain spelling, and cut from the text as it was written."""
    written = line.written
    numbers = r"\d\d?[\t,;、|]|\d\d?\.(?=\d+ *[^\W\d_a-z])"
    found = re.match(
        rf"(?!(?:mr|ms|dr|st)\.)(?:{LABEL}|{numbers})(?!(?<=,)\d{{3}})", plainly(written)
    )
    if not found:
        return "", written
    cuts = (
        at
        for at in range(1, len(written))
        if plainly(f"{written[:at]} a").startswith(found[0].strip())
    )
    cut = next(cuts, 0)
    return written[:cut], written[cut:].lstrip(_EDGES)


def _sum_after(text: str) -> tuple[str, str]:
    """The story, and its sum in brackets after it or in a spreadsheet's cell beside it."""
    if (found := re.search(_IN_BRACKETS, text)) and _is_a_sum(found[1]):
        return text[: found.start()].rstrip(_EDGES), found[1]
    for cell in re.finditer(_CELL, text):
        asked = re.sub(_IN_BRACKETS, r"\1", cell[0]) if cell[0][0] in "(（" else cell[0]
        story = (text[: cell.start()] or text[cell.end() :]).strip(_EDGES)
        if (
            re.search(rf"(?:{_QUESTION_END}|[^\W\d][.。!！])\W*$", story)
            and re.search(r"\d", story)
            and _is_a_sum(asked)
        ):
            return story, asked
    # A cell with the answer alone must not be printed for the pupils.
    return re.sub(rf"{_QUESTION_END}[\t,;]++\d++[\t,;]*+$", r"\1", text), ""


def _is_a_sum(text: str) -> bool:
    """Words in brackets, such as "2 points", are part of the story."""
    plain = re.sub(REMAINDER, "", plainly(text))
    return bool(re.fullmatch(rf"[\d_.,\s]+(?:(?:{SIGN}|=){GAP}[\d_.,\s]*)+", plain))


def _tells_a_story(text: str, numbered: bool) -> bool:
    """A heading may have numbers too, as "Grade 2, unit 3" and "Pages 12-13" have."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    numbers = re.findall(r"\d+", re.sub(r"\(.*?\)", "", plain))
    sentence = re.search(r"[^\W\d]{2}[.。!](?:\s|$)|。", plain)
    like_a_sum = re.search(r"\d\D{0,8}?(?:[+×÷*=]| [-−x/] ) *\d|\d\D{0,8}=|^\d+ \D+ \d+\W*$", plain)
    counts = numbers[1:] or re.search(r"\d\.$", plain)
    asks = re.search(_ASKS, plain) and (numbers or numbered or len(plain) > 30)
    return bool(asks or like_a_sum or (numbers and sentence) or (numbered and counts))


def _story(number: int, written: str, text: str) -> Reading:
    story, asked = _sum_after(text)
    story = " ".join(story.split())
    if len(story) > LONGEST_STORY:
        return Reading(number, written, refused=Refused("long_story", most=LONGEST_STORY))
    kept = Reading(number, written, SumProblem(None, story) if story else None)
    try:
        return replace(kept, problem=SumProblem(checked_sum(asked), story)) if asked else kept
    except Refused as refused:
        return replace(kept, refused=refused)
