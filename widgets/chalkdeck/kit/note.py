"""Words for the whole room: a line that says what happened, or a banner for an ending."""

import traitlets as t

from chalkdeck.kit.base.still import Heading, Piece
from chalkdeck.kit.base.widget import KitWidget


class Note(KitWidget, part="note"):
    """A title and lines of text. Screen readers announce each change."""

    title = t.Unicode().tag(sync=True)
    lines: t.List[str] = t.List(t.Unicode()).tag(sync=True)
    current = t.Int(None, allow_none=True, help="The line to mark, if any.").tag(sync=True)
    icon = t.Unicode(help="A name from `icons.js`.").tag(sync=True)
    tone = t.Enum(("plain", "good", "care"), "plain").tag(sync=True)

    def _still(self) -> list[Piece]:
        return [Heading(self.title), *self.lines]
