"""The teacher's classes, and the pupils of one."""

from collections.abc import Callable
from functools import partial

from chalkdeck.classroom import class_lists
from chalkdeck.classroom.store import classes
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.teacher import ending
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.core.errors import Refused
from chalkdeck.drawing.templates import render
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Button, Group, Upload, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.panel import PanelContent

LONGEST_PASTE = 100_000


class PupilsTab:
    def __init__(self, context: TeacherContext) -> None:
        self._context = context
        self._file: tuple[str, bytes] | None = None

    def draw(self) -> Screen:
        context, say, db = self._context, self._context.say, self._context.db
        pupils = classes.pupils(db, context.room.id)
        presses = {f"pupil-{each.seat}": partial(self._open_pupil, each) for each in pupils}
        joined = [each.id for each in pupils if each.held]
        left = [
            action(say, "classes", partial(context.show, self._classes), "list"),
            action(
                say, "free-all", partial(ending.free_seats, context, joined), enabled=bool(joined)
            ),
        ]
        right = [
            action(say, "add-pupil", partial(self._open_pupil, None)),
            action(say, "new-class", self.open_new_class, primary=not pupils),
        ]
        return context.screen.draw(
            PanelContent(render("classroom/teacher/pupils_tab.html", say, pupils=pupils), presses),
            left,
            right,
        )

    def open_new_class(self) -> None:
        self._file = None
        self._context.show(self._new_class)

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
        deletion = partial(
            self._deletion, room.name, partial(classes.delete_class, context.db, room.id)
        )
        own = (
            action(say, "new-class", self.open_new_class),
            action(say, "delete-class", partial(context.show, deletion)),
        )
        return say("action.classes"), [Group("classes", tuple(known)), Group("own", own)]

    def _new_class(self) -> Content:
        """What was read is on show before it is used."""
        context, say = self._context, self._context.say
        name = context.field("class-name", say("room.class_name"))
        pasted = context.field("pasted", say("room.paste"), longest=LONGEST_PASTE)
        upload = Upload("load-list", say("action.load_list"), self._load, class_lists.LARGEST)
        groups = [Group("name", (name, upload)), Group("pasted", (pasted,))]
        try:
            listed = self._listed()
        except Refused as refused:
            return say("action.new_class"), [
                *groups,
                Group("problem", lines=(say.refusal(refused),)),
            ]
        if listed.pupils:
            groups.append(Group("notes", lines=tuple(note.describe(say) for note in listed.notes)))
            lines = tuple(f"{each.seat} {each.name}" for each in listed.pupils)
            groups.append(Group("listed", (), say("roster.count", pupils=len(lines)), lines=lines))
        make = context.closing(partial(self._make_class, listed))
        button = action(say, "use-list" if listed.pupils else "no-list", make, primary=True)
        return say("action.new_class"), [*groups, Group("close", (button,))]

    def _load(self, file_name: str, data: bytes) -> None:
        self._file, self._context.typed["pasted"] = (file_name, data), ""

    def _listed(self) -> class_lists.Roster:
        pasted = self._context.typed.get("pasted", "").strip()
        if not (pasted or self._file):
            return class_lists.Roster(())
        listed = class_lists.read(pasted or (self._file[1] if self._file else b""))
        if len(listed.pupils) > classes.MOST_PUPILS:
            raise Refused("class_full", limit=classes.MOST_PUPILS)
        return listed

    def _make_class(self, listed: class_lists.Roster) -> None:
        context = self._context
        usual = context.say("room.usual_name", number=len(classes.all_classes(context.db)) + 1)
        name = context.typed.get("class-name", "").strip() or usual
        pupils = ((each.seat, each.name) for each in listed.pupils)
        context.look_at(classes.add_class(context.db, name, pupils))
        context.typed.clear()

    def _open_pupil(self, pupil: Pupil | None) -> None:
        self._context.typed["pupil-name"] = pupil.name if pupil else ""
        self._context.show(partial(self._pupil, pupil))

    def _pupil(self, pupil: Pupil | None) -> Content:
        context, say, db = self._context, self._context.say, self._context.db

        def save() -> None:
            if pupil:
                classes.rename_pupil(db, pupil.id, context.typed["pupil-name"])
            else:
                classes.add_pupil(db, context.room.id, context.typed["pupil-name"])

        name = context.field("pupil-name", say("report.column.name"), "save")
        groups = [Group("name", (name, action(say, "save", context.closing(save))))]
        if pupil:
            free = context.closing(partial(classes.free_seats, db, [pupil.id]))
            deletion = partial(
                self._deletion, str(pupil), partial(classes.delete_pupil, db, pupil.id)
            )
            ways = (
                action(say, "free-seat", free, enabled=pupil.held),
                action(say, "delete-pupil", partial(context.show, deletion)),
            )
            groups.append(Group("ways", ways))
        return str(pupil) if pupil else say("action.add_pupil"), groups

    def _deletion(self, name: str, delete: Callable[[], None]) -> Content:
        say = self._context.say
        button = action(say, "remove-for-good", self._context.closing(delete))
        return say("room.delete", name=name), [
            Group("delete", (button,), lines=(say("room.delete_advice"),))
        ]
