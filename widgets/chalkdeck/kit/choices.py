"""Groups of buttons: toolbars, forms and dialogs."""

from base64 import b64decode
from dataclasses import fields
from typing import Any

import traitlets as t

from chalkdeck.core.errors import Refused
from chalkdeck.kit.base.still import Chips, Piece
from chalkdeck.kit.base.widget import KitWidget
from chalkdeck.kit.controls import Button, Control, Copy, Field, Group, Select, Upload


class Choices(KitWidget, part="choices"):
    """Shows its groups, and calls back whichever control is used."""

    groups: t.List[Group] = t.List(t.Instance(Group))
    title = t.Unicode().tag(sync=True)
    modal = t.Bool(False, help="Over the page. Escape presses the button named `close`.").tag(
        sync=True
    )
    _groups: t.List[dict[str, Any]] = t.List().tag(sync=True)

    _received = bytearray()

    def _handle(self, intent: str, value: Any) -> None:
        controls = (control for group in self.groups for control in group.controls)
        match intent, next((c for c in controls if c.name == value["name"]), None):
            case "press", Copy(enabled=True) as copy:
                # Ahead of a redraw, which may take this widget down.
                self.send({"copy": copy.text()})
                if copy.press:
                    copy.press()
            case "press", Button(enabled=True, press=press) if press:
                press()
            case "change", Field() as typed_in:
                # A browser may cut an emoji in half, which could not be stored.
                text = str(value["text"])[: typed_in.longest].encode(errors="replace").decode()
                typed_in.change(text)
            case "change", Select() as select if value["text"] in dict(select.options):
                select.change(value["text"])
            case "upload", Upload() as upload:
                self._take_part(upload, value)

    def _take_part(self, upload: Upload, part: Any) -> None:
        """A file that has lost a part is not passed on."""
        if not (at := part.get("at")):
            self._received = bytearray()
        if (at or 0) != len(self._received) or len(self._received) > upload.largest:
            raise Refused("upload_broken")
        self._received += b64decode(part["data"])
        if not part.get("more"):
            data, self._received = bytes(self._received), bytearray()
            upload.receive(str(part["file"]), data)

    @t.observe("groups")
    def _lay_out(self, _: object) -> None:
        self._groups = [
            vars(group) | {"controls": [_shown(control) for control in group.controls]}
            for group in self.groups
        ]

    def _still(self) -> list[Piece]:
        labels = (Chips(each.label for each in group.controls) for group in self.groups)
        return [*(line for group in self.groups for line in group.lines), *labels]


def _shown(control: Control) -> dict[str, object]:
    return {part.name: getattr(control, part.name) for part in fields(control) if part.compare}
