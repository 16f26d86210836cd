"""A call of one of Chalkdeck's public names, which can be made or written out as Python.

The page and the notebook both come from these, so they cannot differ. Names come from our own
code alone. What a teacher typed is only ever an argument.
"""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any

import chalkdeck


class Attached(str):
    """Too long to read among a notebook's code: a picture, or a care pack."""


class Call:
    def __init__(self, name: str, /, *arguments: object, **keywords: object) -> None:
        """A keyword that is None or empty is left out."""
        self.name, self.arguments = name, arguments
        self.keywords = {key: each for key, each in keywords.items() if each not in (None, "")}
        self.on: Call | None = None

    def then(self, method: str, /, *arguments: object) -> "Call":
        call = Call(method, *arguments)
        call.on = self
        return call

    def make(self, on: object = chalkdeck) -> Any:
        function = attrgetter(self.name)(self.on.make() if self.on else on)
        keywords = {key: _made(each) for key, each in self.keywords.items()}
        return function(*map(_made, self.arguments), **keywords)

    def walk(self) -> Iterator[object]:
        """Every call and value among its arguments."""
        for each in (self.on, *self.arguments, *self.keywords.values()):
            yield from _walk(each)


def _made(argument: object) -> object:
    if isinstance(argument, list):
        return list(map(_made, argument))
    return argument.make() if isinstance(argument, Call) else argument


def _walk(argument: object) -> Iterator[object]:
    yield argument
    if isinstance(argument, Call):
        yield from argument.walk()
    elif isinstance(argument, list):
        yield from (inner for each in argument for inner in _walk(each))
