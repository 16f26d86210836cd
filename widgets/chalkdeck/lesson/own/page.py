"""The page that teaches an own lesson."""

from chalkdeck.core import fragment
from chalkdeck.core.errors import Refused
from chalkdeck.core.fragment import PARAMETER, Homework
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Button, Group, Upload
from chalkdeck.kit.page.browser import Visit
from chalkdeck.lesson.lesson import Lesson
from chalkdeck.lesson.own import kinds, lesson_file
from chalkdeck.lesson.own.entry import Entry
from chalkdeck.text.catalogue import translated

RUNS = "own-runs"
"""What the classes did in a lesson is kept apart from the lesson, under this name."""


class OwnLessonPage(Lesson):
    """A `Lesson` that gets its screens as it opens, from the lesson that its link gives."""

    def __init__(self) -> None:
        super().__init__(translated("home.own"))
        self._id = ""
        self._homework: Homework | None = None
        self._browser.update(
            storage_name=RUNS,
            storage_parameters=["id", PARAMETER],
            storage_borrows={lesson_file.NAME: "saved"},
        )

    def _open(self, visit: Visit) -> None:
        if not self._screens:
            self._take_up(self._lesson_in(visit))
            self._speak(self._say.language)
        super()._open(visit)

    def _lesson_in(self, visit: Visit) -> Entry:
        if digest := dict(visit.address).get(PARAMETER):
            self._cover.is_homework = True
            kept = Homework("lesson", visit.library or "")
            self._homework = kept if kept.digest == digest else fragment.read(visit.fragment)
            if self._homework.kind != "lesson":
                raise Refused("homework_unreadable")
            return lesson_file.read(self._homework.text)
        if not (text := visit.borrowed.get(lesson_file.NAME)):
            raise Refused("own_missing")
        self._id = dict(visit.address).get("id", "")
        return lesson_file.read(text)

    def _draw_refusal(self, refused: Refused) -> Screen:
        """Homework that did not arrive in its link may be at hand as a file."""
        screen = super()._draw_refusal(refused)
        if self._cover.is_homework:
            label, largest = self._say("action.open_homework"), lesson_file.LARGEST_FILE
            file = Upload("open-homework", label, self._open_file, largest)
            ways = Group("ways-out", (file, self._link("home", "", "home")))
            self._refusal_screen.ways.groups = [ways, self._language_group()]
        return screen

    def _open_file(self, _: str, data: bytes) -> None:
        """It is kept for a reload, until the next such file. Its runs are kept like a link's."""
        given = Homework("lesson", lesson_file.write(lesson_file.read(data)))
        self._browser.store_library(given.text)
        self._browser.reopen(PARAMETER, given.digest)

    def _share_link(self) -> Button:
        if self._homework:
            return self._homework_link(self._homework)
        return self._link("give", "share", "share", id=self._id)

    def _take_up(self, lesson: Entry) -> None:
        filled = kinds.read(lesson)
        if not (screens := kinds.calls(filled)[1]):
            raise Refused("own_empty")
        self._outline = kinds.outline(filled)
        if self._outline.game == "care":
            self._for_adults = True
            self.add_class("cd-for-adults")
            for widget in self._kit_widgets:
                widget._for_adults = True
        for screen in screens:
            screen.make(on=self)

    def _ways_to_change(self) -> tuple[Button, ...]:
        edit = self._link("edit", "open", "pen", lesson="edit-lesson", id=self._id)
        return (*super()._ways_to_change(), *[edit] * bool(self._id))
