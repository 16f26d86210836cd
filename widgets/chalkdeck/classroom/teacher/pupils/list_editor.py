"""The dialog in which a class's list is made, edited, or replaced by a corrected one."""

from functools import partial
from itertools import count
from typing import Literal

from chalkdeck.classroom.class_lists.draft import Draft
from chalkdeck.classroom.names import is_same_name
from chalkdeck.classroom.store import classes
from chalkdeck.classroom.store.classes import Class, Enrolment
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.pupils import deletion
from chalkdeck.classroom.teacher.pupils.list_lines import line_groups
from chalkdeck.classroom.teacher.pupils.list_source import ListSource
from chalkdeck.kit.controls import Field, Group, action
from chalkdeck.kit.dialog import Content

Purpose = Literal["new_class", "edit_list", "replace_list"]


class ListEditor:
    """Nothing is stored before the last tap, and what is half done waits if the dialog closes."""

    def __init__(self, context: TeacherContext, purpose: Purpose, room: Class | None) -> None:
        self._context, self._purpose, self._room = context, purpose, room
        self._prefix = f"{purpose}-{room.id if room else 0}-"
        self._source = ListSource(context, self._prefix)

    def open(self) -> None:
        self._context.show(self._content)

    def _content(self) -> Content:
        context, say, draft = self._context, self._context.say, self._draft()
        matching = self._purpose == "replace_list"
        name = Field(
            "class-name",
            say("room.class_name"),
            partial(context.typed.__setitem__, f"{self._prefix}name"),
            self._typed_name(),
            say("room.class_name"),
        )
        invitation = say("list.add" if self._purpose == "edit_list" else "room.paste")
        notes = [remark.describe(say) for remark in draft.remarks()]
        summary = Group("list-summary", (), self._summary(draft), lines=tuple(notes))
        return say(f"action.{self._purpose}"), [
            Group("name", (name,), lines=(say("list.replace_advice"),) * matching),
            *self._source.groups(invitation),
            *([summary, *line_groups(say, draft, matching)] if draft.lines else ()),
            self._ways(draft),
        ]

    def _draft(self) -> Draft:
        context, rows = self._context, self._source.rows
        replacing = self._purpose == "replace_list"
        shown = self._room and (rows or not replacing)
        pupils = classes.pupils(context.db, self._room.id) if self._room and shown else []
        return Draft(rows, pupils, context.typed, self._prefix, replacing)

    def _summary(self, draft: Draft) -> str:
        say, known = self._context.say, sum(bool(line.pupil) for line in draft.kept)
        total = say("roster.count", pupils=len(draft.kept))
        if not self._room:
            return total
        counts = {"known": known, "new": len(draft.kept) - known, "gone": len(draft.removed)}
        return say(f"list.counts.{self._purpose}", total=total, **counts)

    def _ways(self, draft: Draft) -> Group:
        say, given = self._context.say, self._source.given
        ready = bool(draft.kept) or (not given and self._purpose != "replace_list")
        name = "save" if self._room else "use-list" if given else "no-list"
        ways = [action(say, name, self._finish, primary=True, enabled=ready)]
        if draft.kept:
            ways.insert(0, action(say, "renumber", draft.renumber))
        if given or any(key.startswith(self._prefix) for key in self._context.typed):
            ways.insert(0, action(say, "discard-draft", self._ask_to_discard))
        return Group("close", tuple(ways))

    def _typed_name(self) -> str:
        if self._room:
            known = {each.id: each.name for each in classes.all_classes(self._context.db)}
            usual = known.get(self._room.id, "")
        else:
            part = self._source.part
            usual = (part.class_name or part.sheet_name) if part else ""
        return self._context.typed.get(f"{self._prefix}name", usual)

    def _finish(self) -> None:
        context, draft, name = self._context, self._draft(), self._typed_name()
        if fault := next(iter(draft.faults().values()), None):
            raise fault
        if not self._room:
            listed = [(line.seat, line.name) for line in draft.kept]
            context.look_at(classes.add_class(context.db, name.strip() or self._unused(), listed))
            self._forget()
            context.show(None)
            return
        classes.free_name(context.db, name, self._room.id)
        store = partial(self._store, self._room.id, name, draft)
        if draft.removed:
            deletion.ask_about_pupils(context, draft.removed, store, back=self.open)
        else:
            context.closing(store)()

    def _store(self, class_id: int, name: str, draft: Draft) -> None:
        enrolled = [Enrolment(e.pupil, e.seat, e.name, listed=bool(e.row)) for e in draft.kept]
        classes.revise(self._context.db, class_id, name, enrolled, draft.removed)
        self._forget()

    def _unused(self) -> str:
        taken = [each.name for each in classes.all_classes(self._context.db)]
        names = (self._context.say("room.usual_name", number=n) for n in count(len(taken) + 1))
        return next(n for n in names if not any(is_same_name(n, t) for t in taken))

    def _ask_to_discard(self) -> None:
        def discard() -> None:
            self._forget()
            self.open()

        say = self._context.say
        ways = (action(say, "back", self.open, "back"), action(say, "discard-it", discard))
        groups = [Group("confirm", lines=(say("list.discard_advice"),)), Group("close", ways)]
        self._context.show(lambda: (say("action.discard_draft"), groups))

    def _forget(self) -> None:
        for key in [key for key in self._context.typed if key.startswith(self._prefix)]:
            del self._context.typed[key]
        self._source = ListSource(self._context, self._prefix)
