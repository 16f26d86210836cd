"""What a kind of entry asks for, and the reading of what was typed there."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt, whole_number
from chalkdeck.lesson.own.call import Call
from chalkdeck.lesson.own.entry import Entry
from chalkdeck.practice import problem_list
from chalkdeck.practice.own_problems.reading import Reading
from chalkdeck.text.catalogue import Catalogue, catalogue
from chalkdeck.text.languages import DEFAULT

NUMBER, LINE, PARAGRAPH, PAGE = 18, 100, 1000, problem_list.LARGEST
"""The most characters in a field."""

Options = Callable[[Catalogue, "Filled"], Mapping[str, str]]
"""Each value, with its label."""


@dataclass(frozen=True)
class FormField:
    name: str
    longest: int = LINE
    default: str = ""
    options: Options | None = None
    when: Callable[["Filled"], object] = lambda _: True
    """Otherwise it is neither shown nor read, but keeps what was typed."""
    look: Literal["plain", "list", "signs", "choice", "problems", "picture", "unseen"] = "plain"
    fold: str = ""
    """The heading under which it is folded away."""
    since: int = 1
    """The version of the file that first had it."""

    @property
    def words(self) -> str:
        return f"editor.field.{'choices' if self.look == 'choice' else self.name}"


@dataclass(frozen=True)
class Kind:
    fields: tuple[FormField, ...]
    call: Callable[["Filled"], Call | str | None]
    """Words stand for themselves."""
    holds: tuple[str, ...] = ()
    most: int = 0
    """Of the entries inside it."""

    def field(self, name: object) -> FormField | None:
        return next((each for each in self.fields if each.name == name), None)


class Filled:
    """An entry as it is read: its call, and every mistake by the name of its field."""

    def __init__(self, entry: Entry, kind: Kind, inside: tuple["Filled", ...] = ()) -> None:
        self.entry, self.kind, self.inside = entry, kind, inside
        self.mistakes: dict[str, list[Refused | Reading]] = {}
        for field in kind.fields:
            with self.at(field.name):
                if field.options and field.when(self):
                    self._check_choice(field, field.options)
        call = kind.call(self)
        self.call = None if self.mistakes.keys() & self._needed() else call
        """None for a part that cannot be shown until it is put right."""

    def __getitem__(self, name: str) -> str:
        field = self.kind.field(name)
        return self.typed(field).strip() if field and field.when(self) else ""

    def typed(self, field: FormField) -> str:
        return self.entry.values.get(field.name, field.default)

    @property
    def has_mistakes(self) -> bool:
        return bool(self.mistakes) or any(each.has_mistakes for each in self.inside)

    @property
    def minutes(self) -> int:
        """Of a screen or of the lesson. 0 if it has none."""
        minutes = self.call.keywords.get("minutes") if isinstance(self.call, Call) else None
        return minutes if isinstance(minutes, int) else 0

    @contextmanager
    def at(self, name: str) -> Iterator[None]:
        """A refusal in here is a mistake in that field."""
        try:
            yield
        except Refused as refused:
            self.mistake(name, refused)

    def mistake(self, name: str, mistake: Refused | Reading) -> None:
        self.mistakes.setdefault(name, []).append(mistake)

    def required(self, name: str) -> str:
        if not self[name]:
            self.mistake(name, Refused("own_blank"))
        return self[name]

    def number(self, name: str, lowest: int, highest: int) -> int | None:
        with self.at(name):
            return whole_number(self[name], lowest, highest) if self[name] else None
        return None

    def lines(self, name: str) -> list[str]:
        return [line.strip() for line in self[name].splitlines() if line.strip()]

    def problems(self, name: str) -> problem_list.ProblemList:
        """A line that cannot be read is a mistake, but does not cost the others."""
        listed = problem_list.read(self.required(name))
        for fault in listed.faults:
            self.mistake(name, fault)
        if not listed.problems and name not in self.mistakes:
            self.mistake(name, Refused("own_no_problems"))
        return listed

    def _needed(self) -> set[str]:
        """A screen is shown whatever is wrong with it, and a list with what can be read of it."""
        lists = {field.name for field in self.kind.fields if field.look == "problems"}
        return set() if self.kind.holds else self.mistakes.keys() - lists - {"minutes"}

    def _check_choice(self, field: FormField, options: Options) -> None:
        if self[field.name] not in options(catalogue(DEFAULT), self):
            raise Refused("own_choose_again", text=excerpt(self[field.name]))


def worded(prefix: str, *values: str) -> Options:
    """Options whose labels are the sentences under `prefix`."""
    return lambda say, _: {each: say(f"{prefix}.{each}") for each in values}


def counted(numbers: range) -> Options:
    return lambda say, _: {str(each): str(each) for each in numbers}
