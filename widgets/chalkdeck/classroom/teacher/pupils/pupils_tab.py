"""The teacher's classes, and the pupils of one."""

from functools import partial

from chalkdeck.classroom.class_lists import words
from chalkdeck.classroom.class_lists.model import HIGHEST_SEAT
from chalkdeck.classroom.store import classes
from chalkdeck.classroom.store.classes import Enrolment, Pupil
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.pupils import deletion
from chalkdeck.classroom.teacher.pupils.list_editor import ListEditor, Purpose
from chalkdeck.core.errors import Refused
from chalkdeck.drawing.templates import render
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.panel import PanelContent


class PupilsTab:
    def __init__(self, context: TeacherContext) -> None:
        self._context = context
        self._editors: dict[tuple[Purpose, int], ListEditor] = {}

    def draw(self) -> Screen:
        context, say, db = self._context, self._context.say, self._context.db
        pupils = classes.pupils(db, context.room.id)
        presses = {f"pupil-{each.seat}": partial(self._open_pupil, each) for each in pupils}
        held = [each.id for each in pupils if each.held]
        left = [
            action(say, "classes", partial(context.show, self._classes), "list"),
            action(say, "free-all", partial(self._free_all, held), enabled=bool(held)),
        ]
        right = [
            action(say, "add-pupil", partial(self._open_pupil, None)),
            action(say, "edit-list", partial(self._edit, "edit_list")),
            action(say, "replace-list", partial(self._edit, "replace_list")),
            action(say, "new-class", self.open_new_class, primary=not pupils),
        ]
        html = render("classroom/teacher/pupils/pupils_tab.html", say, pupils=pupils)
        return context.screen.draw(PanelContent(html, presses), left, right)

    def open_new_class(self) -> None:
        self._edit("new_class")

    def _free_all(self, pupil_ids: list[int]) -> None:
        context = self._context
        lines = [context.say("room.free_all_advice", count=len(pupil_ids))]
        free = partial(classes.free_seats, context.db, pupil_ids)
        context.confirm(context.say("room.free_all"), lines, "free-them", free)

    def _edit(self, purpose: Purpose) -> None:
        room = None if purpose == "new_class" else self._context.room
        if (key := (purpose, room.id if room else 0)) not in self._editors:
            self._editors[key] = ListEditor(self._context, purpose, room)
        self._editors[key].open()

    def _classes(self) -> Content:
        context, say, room = self._context, self._context.say, self._context.room
        known = (
            Button(
                f"class-{each.id}",
                each.name,
                context.closing(partial(context.look_at, each.id)),
                chosen=each == room,
            )
            for each in classes.all_classes(context.db)
        )
        back = partial(context.show, self._classes)
        own = (
            action(say, "new-class", self.open_new_class),
            action(say, "rename-class", self._open_renaming),
            action(say, "delete-class", partial(deletion.ask_about_class, context, room, back)),
        )
        return say("action.classes"), [Group("classes", tuple(known)), Group("own", own)]

    def _open_renaming(self) -> None:
        context, say, room = self._context, self._context.say, self._context.room

        def save() -> None:
            classes.revise(context.db, room.id, context.typed["class-name"])

        def content() -> Content:
            name = context.field("class-name", say("room.class_name"), "save")
            button = action(say, "save", context.closing(save), primary=True)
            return say("action.rename_class"), [Group("name", (name,)), Group("close", (button,))]

        context.typed["class-name"] = room.name
        context.show(content)

    def _open_pupil(self, pupil: Pupil | None) -> None:
        context = self._context
        last = max((each.seat for each in classes.pupils(context.db, context.room.id)), default=0)
        context.typed["pupil-seat"] = str(pupil.seat if pupil else last + 1)
        context.typed["pupil-name"] = pupil.name if pupil else ""
        context.show(partial(self._pupil, pupil))

    def _pupil(self, pupil: Pupil | None) -> Content:
        context, say, db = self._context, self._context.say, self._context.db
        controls = (
            context.field("pupil-seat", say("report.column.seat"), "save", longest=4),
            context.field("pupil-name", say("report.column.name"), "save"),
        )
        groups = [Group("name", controls)]
        if pupil:
            free = context.closing(partial(classes.free_seats, db, [pupil.id]))
            delete = partial(classes.delete_pupil, db, pupil.id)
            back = partial(context.show, partial(self._pupil, pupil))
            ask = partial(deletion.ask_about_pupils, context, [pupil], delete, back)
            ways = (
                action(say, "free-seat", free, enabled=pupil.held),
                action(say, "delete-pupil", ask),
            )
            groups.append(Group("ways", ways))
        save = action(say, "save", context.closing(partial(self._save, pupil)), primary=True)
        return str(pupil) if pupil else say("action.add_pupil"), [*groups, Group("close", (save,))]

    def _save(self, pupil: Pupil | None) -> None:
        db, room, typed = self._context.db, self._context.room, self._context.typed
        if not (seat := words.seat(typed["pupil-seat"])):
            raise Refused("bad_seat", highest=HIGHEST_SEAT)
        for other in classes.pupils(db, room.id):
            if other.seat == seat and not (pupil and pupil.id == other.id):
                raise Refused("seat_in_use", seat=seat, name=other.name)
        classes.revise(db, room.id, room.name, [Enrolment(pupil, seat, typed["pupil-name"])])
