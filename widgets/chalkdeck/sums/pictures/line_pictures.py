"""Whole pictures of the number line: under the running number, and in explanations."""

from functools import lru_cache

from chalkdeck.drawing.shapes import Figure, Label, Shape, Tone, text_width
from chalkdeck.sums.pictures.number_line import NumberLine, stops
from chalkdeck.text.catalogue import Catalogue

STRIP_HEIGHT = 144
_WIDTH, _Y = 600, 160


@lru_cache(maxsize=1)  # traits that change together each ask for the same picture
def running_line(
    say: Catalogue,
    number: int,
    previous: int | None,
    label: str,
    floor: int,
    ceiling: int,
    width: int,
) -> Figure:
    """The strip under the running number. It holds no words, as a canvas has no language."""
    line = NumberLine(0, max(ceiling, number, previous or 0, 10), width, STRIP_HEIGHT - 50)
    shapes = [*line.below_floor(floor), *line.beyond_ceiling(ceiling), *line.axis()]
    if line.high % (10 * line.unit) >= 5 * line.unit:
        shapes.append(line.numeral(line.high))
    if previous is not None:
        shapes += line.jump(stops(previous, number, label), label, height=46)
    shapes.append(line.marker(number))
    return Figure(tuple(shapes), _describe(say, line, previous, number), width, STRIP_HEIGHT)


def close_up(say: Catalogue, start: int, end: int, label: str) -> Figure:
    """A + or − jump, near enough to count the ticks."""
    low, high = min(start, end) // 10 * 10, -(-max(start, end) // 10) * 10
    line = NumberLine(low, max(high, low + 10), _WIDTH, _Y)
    shapes = [*line.axis(), *line.jump(stops(start, end, label), label, height=70)]
    shapes += [line.marker(end), _named(line, start, Tone.SOFT, "from")]
    crowded = abs(line.x(end) - line.x(start)) < text_width(str(max(start, end)), 36) + 2
    shapes.append(_named(line, end, Tone.INK, "to", lower=crowded))
    return Figure(tuple(shapes), _describe(say, line, start, end))


def against_limits(
    say: Catalogue,
    start: int | None,
    end: int,
    label: str,
    *,
    floor: int | None = None,
    ceiling: int | None = None,
    blocked: bool = False,
) -> Figure:
    """A jump seen from afar, with the limits that matter to it."""
    furthest = max(start or 0, end, ceiling or 0, 10)
    line = NumberLine(0, -(-furthest // 10) * 10, _WIDTH, _Y)
    shapes: list[Shape] = []
    if floor is not None:
        shapes += line.below_floor(floor)
        shapes.append(_limit_name(line, floor, say("figure.floor", floor=floor)))
    if ceiling is not None:
        shapes += line.beyond_ceiling(ceiling)
        shapes.append(_limit_name(line, ceiling, say("figure.ceiling", ceiling=ceiling)))
    shapes += line.axis()
    if start is not None:
        shapes += line.jump((start, end), label, height=70)
    tone = Tone.RED if blocked else Tone.INK
    shapes += [line.marker(end, tone), _named(line, end, tone, "to")]
    return Figure(tuple(shapes), _describe(say, line, start, end))


def _named(line: NumberLine, number: int, tone: Tone, key: str, lower: bool = False) -> Label:
    x = _within(line, number, str(number), 36)
    return Label(x, line.y + (102 if lower else 70), str(number), 36, tone, key=key)


def _limit_name(line: NumberLine, limit: int, text: str) -> Label:
    return Label(_within(line, limit, text, 24), 26, text, 24, Tone.RED)


def _within(line: NumberLine, number: int, text: str, size: int) -> float:
    """As near to the number as a label can stand without leaving the picture."""
    margin = text_width(text, size) / 2 + 4
    return min(max(line.x(number), margin), line.width - margin)


def _describe(say: Catalogue, line: NumberLine, start: int | None, number: int) -> str:
    kind = "line" if start is None else "jump"
    return say(f"figure.shows.{kind}", low=line.low, high=line.high, start=start, number=number)
