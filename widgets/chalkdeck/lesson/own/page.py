"""The page that teaches an own lesson."""

from chalkdeck.core.errors import Refused
from chalkdeck.kit.page.browser import Visit
from chalkdeck.lesson.lesson import Lesson
from chalkdeck.lesson.own import kinds, lesson_file
from chalkdeck.lesson.own.entry import Entry
from chalkdeck.text.catalogue import translated


class OwnLessonPage(Lesson):
    """A `Lesson` that gets its screens as it opens, from the lesson that its address names."""

    def __init__(self) -> None:
        super().__init__(translated("home.own"))
        self._id = ""
        self._browser.update(
            storage_name="own-runs",
            storage_parameters=["id"],
            storage_borrows={lesson_file.NAME: "saved"},
        )

    def _open(self, visit: Visit) -> None:
        if not self._screens:
            self._take_up(self._lesson_in(visit))
            self._speak(self._say.language)
        super()._open(visit)

    def _lesson_in(self, visit: Visit) -> Entry:
        if not (text := visit.borrowed.get(lesson_file.NAME)):
            raise Refused("own_missing")
        self._id = dict(visit.address).get("id", "")
        return lesson_file.read(text)

    def _take_up(self, lesson: Entry) -> None:
        cover, screens = kinds.calls(kinds.read(lesson))
        if not screens:
            raise Refused("own_empty")
        described = cover.make()
        self._outline, self._game = described._outline, described._game
        self._readings = described._readings
        for screen in screens:
            screen.make(on=self)
