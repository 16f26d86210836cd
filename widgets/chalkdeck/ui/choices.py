"""Groups of buttons: toolbars, forms and dialogs."""

from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any

import traitlets as t

from chalkdeck.ui.leaf import Leaf


@dataclass(frozen=True)
class Button:
    """A button, or with `link` a link. Names are unique within one widget."""

    name: str
    label: str
    press: Callable[[], object] | None = field(default=None, compare=False)
    icon: str = ""
    detail: str = ""
    primary: bool = False
    enabled: bool = True
    chosen: bool | None = None
    """None unless the button is a switch."""
    link: str = ""
    """An address from the home page. In JupyterLab, which has none, the link is left out."""
    spoken: str = ""
    """A fuller name for screen readers, where the label is short."""


@dataclass(frozen=True)
class Field:
    """A line of text to type."""

    name: str
    label: str
    change: Callable[[str], object] = field(compare=False)
    value: str = ""
    placeholder: str = ""
    longest: int = 40
    submits: str = ""
    """The name of the button that Enter presses."""


@dataclass(frozen=True)
class Upload:
    """A button that asks for a file. No more than `largest` bytes and one are read of it."""

    name: str
    label: str
    receive: Callable[[str, bytes], object] = field(compare=False)
    largest: int
    many: bool = False
    """Takes any number of files, which may also be dropped anywhere on the page."""


Control = Button | Field | Upload


@dataclass(frozen=True)
class Group:
    name: str
    controls: tuple[Control, ...] = ()
    heading: str = ""
    cards: tuple[str, ...] = ()
    """Cards to look at, not to tap."""
    lines: tuple[str, ...] = ()


class Choices(Leaf, part="choices"):
    """Shows its groups, and calls back whichever control is used."""

    groups: t.List[Group] = t.List(t.Instance(Group))
    title = t.Unicode().tag(sync=True)
    modal = t.Bool(False, help="Over the page. Escape presses the button named `close`.").tag(
        sync=True
    )
    _groups: t.List[dict[str, Any]] = t.List().tag(sync=True)

    def _handle(self, intent: str, value: Any) -> None:
        controls = (control for group in self.groups for control in group.controls)
        match intent, next((c for c in controls if c.name == value["name"]), None):
            case "press", Button(enabled=True, press=press) if press:
                press()
            case "change", Field() as typed_in:
                typed_in.change(str(value["text"])[: typed_in.longest])
            case "upload", Upload() as upload:
                upload.receive(str(value["file"]), b64decode(value["data"]))

    @t.observe("groups")
    def _lay_out(self, _: object) -> None:
        self._groups = [
            vars(group) | {"controls": [_shown(control) for control in group.controls]}
            for group in self.groups
        ]


def _shown(control: Control) -> dict[str, object]:
    return {part.name: getattr(control, part.name) for part in fields(control) if part.compare}
