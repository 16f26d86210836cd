"""The teacher's classes, and the pupils of one."""

from collections.abc import Callable
from functools import partial

from chalkdeck.classroom import classes
from chalkdeck.classroom.classes import Pupil
from chalkdeck.core.errors import Refused
from chalkdeck.files import roster
from chalkdeck.paper.render import render
from chalkdeck.ui.buttons import action
from chalkdeck.ui.choices import Button, Group, Upload
from chalkdeck.ui.classroom.console import Office
from chalkdeck.ui.dialog import Content
from chalkdeck.ui.panel import PanelContent
from chalkdeck.ui.screen import Screen

LONGEST_PASTE = 100_000


class PupilsTab:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._file: tuple[str, bytes] | None = None

    def draw(self) -> Screen:
        office, say, db = self._office, self._office.say, self._office.db
        pupils = classes.pupils(db, office.room.id)
        presses = {f"pupil-{each.seat}": partial(self._open_pupil, each) for each in pupils}
        joined = [each.id for each in pupils if each.joined]
        left = [
            action(say, "classes", partial(office.show, self._classes), "list"),
            action(say, "free-all", partial(classes.free_seats, db, joined), enabled=bool(joined)),
        ]
        right = [
            action(say, "add-pupil", partial(self._open_pupil, None)),
            action(say, "new-class", self.open_new_class, primary=not pupils),
        ]
        return office.console.draw(
            PanelContent(render("class-pupils.html", say, pupils=pupils), presses), left, right
        )

    def open_new_class(self) -> None:
        self._file = None
        self._office.show(self._new_class)

    def _classes(self) -> Content:
        office, say, room = self._office, self._office.say, self._office.room
        known = (
            Button(
                f"class-{each.id}",
                each.name,
                office.closing(partial(classes.open_class, office.db, each.id)),
                chosen=each == room,
            )
            for each in classes.all_classes(office.db)
        )
        deletion = partial(
            self._deletion, room.name, partial(classes.delete_class, office.db, room.id)
        )
        own = (
            action(say, "new-class", self.open_new_class),
            action(say, "delete-class", partial(office.show, deletion)),
        )
        return say("action.classes"), [Group("classes", tuple(known)), Group("own", own)]

    def _new_class(self) -> Content:
        """What was read is on show before it is used."""
        office, say = self._office, self._office.say
        name = office.field("class-name", say("room.class_name"))
        pasted = office.field("pasted", say("room.paste"), longest=LONGEST_PASTE)
        upload = Upload("load-list", say("action.load_list"), self._load, roster.LARGEST)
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
        make = office.closing(partial(self._make_class, listed))
        button = action(say, "use-list" if listed.pupils else "no-list", make, primary=True)
        return say("action.new_class"), [*groups, Group("close", (button,))]

    def _load(self, file_name: str, data: bytes) -> None:
        self._file, self._office.typed["pasted"] = (file_name, data), ""

    def _listed(self) -> roster.Roster:
        pasted = self._office.typed.get("pasted", "").strip()
        if not (pasted or self._file):
            return roster.Roster(())
        listed = roster.read(pasted or (self._file[1] if self._file else b""))
        if len(listed.pupils) > classes.MOST_PUPILS:
            raise Refused("class_full", limit=classes.MOST_PUPILS)
        return listed

    def _make_class(self, listed: roster.Roster) -> None:
        office = self._office
        usual = office.say("room.usual_name", number=len(classes.all_classes(office.db)) + 1)
        name = office.typed.get("class-name", "").strip() or usual
        classes.add_class(office.db, name, ((each.seat, each.name) for each in listed.pupils))
        office.typed.clear()

    def _open_pupil(self, pupil: Pupil | None) -> None:
        self._office.typed["pupil-name"] = pupil.name if pupil else ""
        self._office.show(partial(self._pupil, pupil))

    def _pupil(self, pupil: Pupil | None) -> Content:
        office, say, db = self._office, self._office.say, self._office.db

        def save() -> None:
            if pupil:
                classes.rename_pupil(db, pupil.id, office.typed["pupil-name"])
            else:
                classes.add_pupil(db, office.room.id, office.typed["pupil-name"])

        name = office.field("pupil-name", say("report.column.name"), "save")
        groups = [Group("name", (name, action(say, "save", office.closing(save))))]
        if pupil:
            free = office.closing(partial(classes.free_seats, db, [pupil.id]))
            deletion = partial(
                self._deletion, str(pupil), partial(classes.delete_pupil, db, pupil.id)
            )
            ways = (
                action(say, "free-seat", free, enabled=pupil.joined),
                action(say, "delete-pupil", partial(office.show, deletion)),
            )
            groups.append(Group("ways", ways))
        return str(pupil) if pupil else say("action.add_pupil"), groups

    def _deletion(self, name: str, delete: Callable[[], None]) -> Content:
        say = self._office.say
        button = action(say, "remove-for-good", self._office.closing(delete))
        return say("room.delete", name=name), [
            Group("delete", (button,), lines=(say("room.delete_advice"),))
        ]
