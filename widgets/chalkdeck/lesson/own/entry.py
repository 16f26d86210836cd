"""A lesson as a tree: its screens, and their parts. A change gives a new tree, which makes undo."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count


@dataclass(frozen=True)
class Entry:
    """The lesson, a screen or a part."""

    kind: str
    values: Mapping[str, str] = field(default_factory=dict)
    """Each field as it was typed, mistakes and all."""
    inside: tuple["Entry", ...] = ()
    id: int = 0
    """Its own within the lesson, wherever it is moved."""

    def walk(self) -> Iterator["Entry"]:
        yield self
        for each in self.inside:
            yield from each.walk()

    def find(self, id: object) -> "Entry | None":
        return next((each for each in self.walk() if each.id == id), None)

    def around(self, entry: "Entry") -> "Entry":
        """The screen that has a part, or the lesson that has a screen."""
        return next(each for each in self.walk() if entry in each.inside)

    def changed(self, entry: "Entry") -> "Entry":
        """With `entry` in the place of the one that has its id."""
        if entry.id == self.id:
            return entry
        return replace(self, inside=tuple(each.changed(entry) for each in self.inside))

    def filled(self, **values: str) -> "Entry":
        return replace(self, values={**self.values, **values})

    def spliced(self, start: int, stop: int, *entries: "Entry") -> "Entry":
        return replace(self, inside=(*self.inside[:start], *entries, *self.inside[stop:]))

    def numbered(self, ids: Iterator[int]) -> "Entry":
        return replace(self, id=next(ids), inside=tuple(e.numbered(ids) for e in self.inside))

    def free_ids(self) -> Iterator[int]:
        return count(max(each.id for each in self.walk()) + 1)
