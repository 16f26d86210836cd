"""A lesson's worksheet or handout."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from chalkdeck.practice.work import Task
from chalkdeck.text.catalogue import Catalogue


class Paper(NamedTuple):
    kind: Literal["worksheet", "handout"]
    html: Callable[[Catalogue], str]
    task: Task | None = None
    """The same work, for a class's devices."""
