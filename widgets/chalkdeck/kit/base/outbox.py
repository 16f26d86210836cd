"""All that one tap changes on a page, held back until the work is stored."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, NamedTuple

import ipywidgets

States = dict[str, dict[str, Any]]
"""The changed traits of each widget, by model id."""


class _Outbox(NamedTuple):
    states: States
    afterwards: list[Callable[[], None]]


_open: list[_Outbox] = []


class Batched(ipywidgets.DOMWidget):
    """While an outbox is open, its changes go into that."""

    sent_when_shown: ClassVar[bool] = False
    """True once there is a page. Until then a widget is sent as it is made, as others are."""
    _made = False

    def __init__(self, *args: Any, **traits: Any) -> None:
        super().__init__(*args, **traits)
        self._made = True

    def open(self) -> None:
        """ipywidgets also calls this while it makes a widget, which may never be reached."""
        if self._made or not Batched.sent_when_shown:
            super().open()

    @property
    def model_id(self) -> str:
        """Whatever shows a widget or links to it asks for this."""
        self.open()
        return str(self.comm.comm_id)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        self.open()
        return super()._repr_mimebundle_(**options)

    def send_state(self, key: Any = None) -> None:
        if _open and self.comm:
            _open[-1].states[self.model_id].update(self.get_state(key))
        elif self.comm:
            super().send_state(key)

    def _after_sending(self, work: Callable[[], None]) -> None:
        _open[-1].afterwards.append(work) if _open else work()


class BatchedBox(Batched, ipywidgets.Box):
    """For children that change. The browser puts them up whole before it takes the next change."""


@contextmanager
def outbox(send: Callable[[States], None]) -> Iterator[None]:
    _open.append(_Outbox(defaultdict(dict), []))
    try:
        yield
    finally:
        states, afterwards = _open.pop()
        send(states)
        for work in afterwards:
            work()
