"""Where a class list comes from, and how the teacher wants it read."""

from dataclasses import replace
from functools import partial

from chalkdeck.classroom.class_lists.columns import Columns
from chalkdeck.classroom.class_lists.list_file import ListFile, Part
from chalkdeck.classroom.class_lists.model import LARGEST, ListRow, Remark
from chalkdeck.classroom.class_lists.reading import ENCODINGS, is_workbook
from chalkdeck.classroom.store.classes import MOST_PUPILS
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt
from chalkdeck.kit.controls import Field, Group, Select, Upload

LONGEST_PASTE = 100_000
MOST_SHOWN = 2 * MOST_PUPILS


class ListSource:
    """A file or a paste is parsed when it changes, and never for a redraw."""

    def __init__(self, context: TeacherContext, prefix: str) -> None:
        self._context, self._pasted = context, f"{prefix}pasted"
        self._file_name, self._encoding = "", ""
        self._refused: Refused | None = None
        self._parse(context.typed.get(self._pasted, ""))

    def groups(self, invitation: str) -> list[Group]:
        say, part = self._context.say, self.part
        pasted = self._context.typed.get(self._pasted, "")
        controls = (
            Upload("load-list", say("action.load_list"), self._load, LARGEST),
            Field("pasted", invitation, self._paste, pasted, invitation, LONGEST_PASTE),
        )
        lines = [say.refusal(self._refused)] if self._refused else []
        if self._file and not part and self._file.likely:
            lines.append(say("list.which_class"))
        elif self._file and all(row.left_out for row in self.rows):
            lines.append(say("list.no_names"))
        elif part and part.sheet.doubtful and not self._columns:
            lines.append(Remark("guessed").describe(say))
        return [
            Group("list-source", controls),
            Group("list-reading", tuple(self._selects()), excerpt(self._file_name)),
            Group("problem", lines=tuple(lines)),
        ]

    @property
    def given(self) -> bool:
        return bool(self._data.strip() or self._file_name)

    def _load(self, file_name: str, data: bytes) -> None:
        self._file_name, self._encoding, self._context.typed[self._pasted] = file_name, "", ""
        self._parse(data)

    def _paste(self, text: str) -> None:
        self._file_name, self._context.typed[self._pasted] = "", text
        self._parse(text)

    def _decode_as(self, encoding: str) -> None:
        self._encoding = encoding
        self._parse(self._data)

    def _parse(self, data: bytes | str) -> None:
        self._data = data
        self._file: ListFile | None = None
        self._take(None)
        try:
            self._file = ListFile(data, self._encoding) if self.given else None
        except Refused as refused:
            self._refused = refused
        if self._file and len(self._file.likely) < 2:
            self._take(next(iter(self._file.likely + self._file.parts), None))

    def _take(self, part: Part | None, columns: Columns | None = None) -> None:
        self.part, self._columns = part, columns
        self._refused = None
        self.rows: list[ListRow] = []
        if part:
            self.rows = part.sheet.read(part.body, [columns]) if columns else part.rows
        if len(self.rows) > MOST_SHOWN:
            self.rows, self._refused = [], Refused("class_full", limit=MOST_PUPILS)

    def _selects(self) -> list[Select]:
        say, selects = self._context.say, []
        if self._file and len(parts := self._file.parts) > 1:
            split = {each.sheet for each in parts if each.class_name}
            options = {} if self.part else {"": say("list.choose")}
            for at, each in enumerate(parts):
                together = each.sheet in split and not each.class_name
                name = f"{each.name} {say('list.together')}".strip() if together else each.name
                options[str(at)] = f"{name} · {say('roster.count', pupils=each.count)}"
            now = str(parts.index(self.part)) if self.part else ""
            choose = partial(self._choose_part, parts)
            selects.append(Select("part", say("list.part"), choose, [*options.items()], now))
        if self.part:
            selects += self._column_selects(self.part)
        if isinstance(self._data, bytes) and self._file_name and not is_workbook(self._data):
            named = [(each, say(f"list.encodings.{each or 'auto'}")) for each in ("", *ENCODINGS)]
            label = say("list.encoding")
            selects.append(Select("encoding", label, self._decode_as, named, self._encoding))
        return selects

    def _choose_part(self, parts: list[Part], chosen: str) -> None:
        part = parts[int(chosen)] if chosen else None
        same_sheet = part and self.part and part.sheet is self.part.sheet
        self._take(part, self._columns if same_sheet else None)

    def _column_selects(self, part: Part) -> list[Select]:
        say, now = self._context.say, self._columns or part.sheet.guess[0]
        options = [(str(at), excerpt(label)) for at, label in part.sheet.labels.items()]
        if len(options) < 2 and now.name is not None:
            return []

        def choose(role: str, chosen: str) -> None:
            self._take(part, replace(now, **{role: int(chosen) if chosen else None}))

        return [
            Select(
                f"column-{role}",
                say(f"list.column.{role}"),
                partial(choose, role),
                [("", say("list.column.none")), *options],
                "" if at is None else str(at),
            )
            for role, at in vars(now).items()
        ]
