"""One screen of a lesson."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

import ipywidgets

from chalkdeck.kit.base.outbox import BatchedBox
from chalkdeck.kit.base.screen import widgets_in
from chalkdeck.kit.base.widget import KitWidget, Tap, Tappable
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button
from chalkdeck.kit.hand import Hand
from chalkdeck.kit.note import Note
from chalkdeck.kit.steps import Steps
from chalkdeck.kit.table import Table
from chalkdeck.lesson.ordinary_controls import OrdinaryControl, is_ordinary
from chalkdeck.lesson.parts.exercise import Exercise
from chalkdeck.lesson.parts.part import Part
from chalkdeck.lesson.parts.question import Question
from chalkdeck.lesson.parts.seat_picker import SeatPicker
from chalkdeck.sums.blocks import Blocks
from chalkdeck.sums.columns import Columns
from chalkdeck.sums.running_number import RunningNumber
from chalkdeck.sums.slides import headline
from chalkdeck.sums.working import Working
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.own import Text

Item = str | ipywidgets.DOMWidget


class LessonScreen(BatchedBox):
    """A title, then opening words across the top, then a column for each item or list of items."""

    def __init__(self, title: str, items: Sequence[Item | Sequence[Item]]) -> None:
        if not isinstance(title, str):
            raise TypeError('a screen begins with its title, as in lesson.screen("Predict", …)')
        pickers = [item for item in items if isinstance(item, SeatPicker)]
        rest = [item for item in items if not isinstance(item, SeatPicker)]
        opening = list(takewhile(lambda each: isinstance(each, str), rest))
        columns = [
            _box("column", [*map(_widget, item if isinstance(item, list | tuple) else [item])])
            for item in rest[len(opening) :]
        ]
        self.heading = Note(title=title)
        head = _box("head", [self.heading, *pickers])
        super().__init__(
            [head, _box("opening", [*map(_widget, opening)]), _box("columns", columns)]
        )
        self.add_class("cd-lesson-screen")
        self.parts = [each for each in widgets_in(self) if isinstance(each, Part)]
        self.kit_widgets = [each for each in widgets_in(self) if isinstance(each, KitWidget)]
        self.controls = [OrdinaryControl(each) for each in widgets_in(self) if is_ordinary(each)]
        self.tappable: list[Tappable] = [*self.kit_widgets, *self.controls]
        self._shown = [widget for column in columns for widget in column.children]

        # Rewording a screen leaves this as it is; other widgets, cards or numbers do not.
        spoken_for = {w for part in self.parts if part.facts() for w in part.kit_widgets()}
        telling = (each for each in widgets_in(self) if each not in spoken_for)
        described = " ".join(str(fact) for each in telling for fact in _facts(each))
        self.fingerprint = _digest(described, 8)
        said = (each for words in _words(self) if words for each in _wordings(words))
        self.words = sorted({_digest(each, 5) for each in said})
        """These tell apart the screens that have one fingerprint, in any language."""

    @property
    def finished(self) -> bool:
        """Nothing on it leads on, so turning the page does."""
        return not (self.next_tap(1) or any(part.in_play() for part in self.parts))

    def next_tap(self, way: int) -> Tap | None:
        """What a clicker does before it turns the page: step, reveal, or ask the next problem."""
        return next((tap for widget in self._shown[::way] for tap in _taps(widget, way)), None)

    def for_the_plan(self, say: Catalogue) -> list[str]:
        return [line for box in self.children[1:] for line in _on_the_plan(say, box)]


def _facts(widget: ipywidgets.Widget) -> Iterator[object]:
    """What gives the taps on a widget their meaning."""
    if isinstance(widget, KitWidget):
        yield widget.part
    match widget:
        case Hand(cards=cards):
            yield from (getattr(card, "id", None) or getattr(card, "key", card) for card in cards)
        case Blocks():
            yield from (*widget.counts, widget.places)
        case RunningNumber():
            yield from (widget.value, widget.floor, widget.ceiling)
        case Columns():
            yield widget.sum
        case Question():
            yield from ("text",) if widget.text else (len(widget.choices), widget.right)
        case Exercise():
            yield from (attempt.problem for attempt in widget.attempts)
        case Part():
            yield from widget.facts()


def _words(widget: ipywidgets.Widget) -> Iterator[str]:
    """What its author has written on a widget. A part's own prompts are the same everywhere."""
    match widget:
        case Question():
            yield from (widget.question, widget.answer, " ".join(map(str, widget.choices)))
            yield from (words for each in widget.held for words in _words(each))
        case Hand() | RunningNumber() | Exercise() | Columns():
            yield " ".join(map(str, _facts(widget)))
        case ipywidgets.Box() if not isinstance(widget, Part):
            yield from (words for child in widget.children for words in _words(child))
        case Note():
            yield from (widget.title, *widget.lines)
        case Working():
            yield headline(widget.calculation)
        case Steps():
            yield from (slide.sentence for slide in widget.slides[:1])


def _wordings(words: str) -> Iterable[str]:
    return words.words.values() if isinstance(words, Text) else [words]


def _digest(text: str, length: int) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:length]


def _on_the_plan(say: Catalogue, widget: ipywidgets.Widget) -> list[str]:
    match widget:
        case Question(held=held):
            revealed = (line for each in held for line in _on_the_plan(say, each))
            return [*widget.for_the_plan(), *revealed]
        case Part():
            return widget.for_the_plan()
        case ipywidgets.Box(children=children):
            return [line for child in children for line in _on_the_plan(say, child)]
        case Note(lines=lines):
            return list(map(say.text, lines))
        case Working():
            return [headline(widget.calculation, say.language)]
        case Columns():
            return [headline(widget.sum, say.language)]
        case Table(rows=rows):
            return [" · ".join(map(say.text, row)) for row in rows]
        case Steps(slides=slides):
            return [say.text(slide.sentence) for slide in slides]
    return []


def _taps(widget: ipywidgets.Widget, way: int) -> Iterator[Tap]:
    if isinstance(widget, Steps) and 0 <= widget.index + way < len(widget.slides):
        yield Tap(widget, "move", way)
    elif isinstance(widget, Question) and widget.revealed:
        yield from (tap for each in widget.held for tap in _taps(each, way))
    elif isinstance(widget, Question):
        yield from _presses(widget, ["reveal"] * (way > 0))
    elif isinstance(widget, Part):
        yield from (tap for steps in widget.working() for tap in _taps(steps, way))
        yield from _presses(widget, ("reveal", "check", "next") if way > 0 else ("previous",))


def _presses(part: Part, names: Sequence[str]) -> Iterator[Tap]:
    for choices in part.kit_widgets():
        if isinstance(choices, Choices) and choices.visible:
            controls = (each for group in choices.groups for each in group.controls)
            wanted = (each for each in controls if isinstance(each, Button) and each.name in names)
            yield from (Tap(choices, "press", {"name": each.name}) for each in wanted)


def _widget(item: object) -> ipywidgets.DOMWidget:
    if isinstance(item, str):
        note = Note(lines=[item])
        note.add_class("cd-words")
        return note
    if not isinstance(item, ipywidgets.DOMWidget):
        advice = "For Markdown or a picture, use Chalkdeck's Markdown(…) or Picture(…)"
        raise TypeError(f"a screen shows text and widgets, not {item!r}. {advice}")
    return item


def _box(name: str, children: Sequence[ipywidgets.DOMWidget]) -> ipywidgets.Box:
    return BatchedBox(children, _dom_classes=[f"cd-lesson-{name}"])
