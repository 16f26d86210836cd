"""The page on which a teacher makes a lesson. Each change is saved before it is shown."""

import re
import secrets
import time
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from chalkdeck.core.errors import Refused
from chalkdeck.kit.base.outbox import BatchedBox
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.browser import Visit
from chalkdeck.kit.page.page import Page
from chalkdeck.lesson.own import kinds, lesson_file
from chalkdeck.lesson.own.editor.draft import Draft
from chalkdeck.lesson.own.editor.form import LessonForm
from chalkdeck.lesson.own.editor.preview import ScreenPreview
from chalkdeck.lesson.own.editor.rows import Rows
from chalkdeck.lesson.own.editor.screen_list import screen_list
from chalkdeck.lesson.own.editor.start import Start
from chalkdeck.lesson.own.entry import Entry
from chalkdeck.lesson.own.fields import LINE
from chalkdeck.lesson.own.from_problems import lesson_from
from chalkdeck.lesson.own.notebook import notebook
from chalkdeck.lesson.own.page import RUNS
from chalkdeck.practice import codes, problem_list
from chalkdeck.practice.sheets import Sheet


class EditorScreen(Screen, layout="editor"):
    pass


class LessonEditorPage(Page):
    """With an `id` in its address it edits that lesson, and with a sheet's `code` it makes one."""

    def __init__(self) -> None:
        self._id, self._care_library = "", ""
        self._draft: Draft | None = None
        self._start, self._preview = Start(self._begin), ScreenPreview()
        self._form, self._top, self._screens = LessonForm(), Choices(), Choices()
        self._beside = BatchedBox([self._start.table, self._preview])
        self._modal = Choices(modal=True, visible=False)
        right = {"beside": self._beside, "screens": self._screens}
        self._screen = EditorScreen(top=self._top, form=self._form, **right, dialog=self._modal)
        super().__init__(lesson_file.NAME, [self._screen], ["id"])
        self._browser.storage_borrows = {"care": "library"}
        self._form.on_typing(lambda *typing: self._respond(partial(self._type, *typing)))

    def _title(self) -> str:
        return self._say("editor.title")

    def _open(self, visit: Visit) -> None:
        say, address = self._say, dict(visit.address)
        self._id, self._care_library = address.get("id", ""), visit.borrowed.get("care") or ""
        try:
            if visit.saved and (refused := self._try_to_resume(visit.saved)):
                raise refused
            if self._draft:
                self._stored = self._saved()
                self._draft.take_json(visit.unfinished)
            elif self._id:
                raise Refused("own_missing")
            elif code := address.get("code"):
                sheet = codes.read_one_of((Sheet,), code)
                listed = problem_list.read(problem_list.write(sheet.problems))
                self._begin(lesson_from(say, listed, error=sheet.error))
        except Refused as refused:
            self._start.trouble = say.refusal(refused)
        if isinstance(kept := visit.unfinished, dict):
            self._start.typed |= kept.get("typed", {})

    def _resume(self, saved: str) -> None:
        """Another tab's change is a step like any other, so it can be undone."""
        lesson = lesson_file.read(saved)
        if self._draft:
            self._draft.change(lesson, typing_in="another tab")
        else:
            self._draft = Draft(lesson)

    def _saved(self) -> str | None:
        return lesson_file.write(self._draft.lesson) if self._draft else None

    def _unfinished(self) -> object:
        return self._draft.to_json() if self._draft else {"typed": self._start.typed}

    def _situation(self) -> Hashable:
        return self._id, self._dialog, self._draft and (self._draft.at, self._draft.moves)

    def _type(self, name: str, text: str, number: int) -> None:
        self._form.heard = number
        owner, _, field = name.partition(".")
        text = text.encode(errors="replace").decode()  # half a character cannot be stored
        if not self._draft:
            self._start.type(field, text)
        elif owner.isdecimal():
            self._draft.type(int(owner), field, text)

    def _begin(self, lesson: Entry) -> None:
        """Always under a new id, so that it replaces nothing. The home page sorts by it."""
        self._id = f"{time.time_ns() // 10**6:x}{secrets.randbelow(16**4):04x}"
        self._draft, self._dialog, self._stored = Draft(lesson), None, None
        self._draft.go_to((*lesson.inside, lesson)[0].id)
        self._browser.clear_address(id=self._id)

    def _own_pack(self) -> str:
        from chalkdeck.care.pack import library  # pydantic is slow to import

        with suppress(Refused):
            pack = library.read(self._care_library).own_pack
            return pack.text if pack else ""
        return ""

    def _draw(self) -> Screen:
        say, draft, home = self._say, self._draft, self._link("home", "", "home")
        if draft:
            filled = draft.filled
            opened = next((each for each in filled.inside if each.entry.id == draft.at), filled)
            rows = Rows(say, draft, self._own_pack).of(opened)
            self._preview.show(say, filled, opened)
            self._screens.groups = screen_list(say, draft)
            title, tools = filled["title"] or self._title(), self._tools(draft)
        else:
            rows = self._start.rows(say)
            self._start.draw_table(say)
            self._screens.groups = self._start.other_ways(say)
            title, tools = say("home.new_lesson"), self._language_group()
        self._top.update(title=title, groups=[Group("home", (home,)), tools])
        place = {"page": str(draft.at), "added": str(draft.added)} if draft else {"page": ""}
        self._form.update(groups=rows, about=self._id, **place)
        self._beside.children = [self._preview if draft else self._start.table]
        self._modal.update(**self._dialog_traits())
        return self._screen

    def _tools(self, draft: Draft) -> Group:
        say = self._say
        teach = self._link("teach", "open", "play", lesson="my-lesson", id=self._id)
        tools = (
            action(say, "undo", draft.undo, "undo", enabled=bool(draft.past)),
            action(say, "redo", draft.redo, "redo", enabled=bool(draft.future)),
            action(say, "print-or-send", partial(self._show, partial(self._out, draft)), "print"),
            action(say, "menu", partial(self._show, partial(self._menu, draft)), "menu"),
            replace(teach, primary=True),
        )
        return Group("tools", tools, say("editor.saved"))

    def _out(self, draft: Draft) -> Content:
        say = self._say
        sheets = (each for each in draft.filled.inside if each.call)
        printing = (
            action(say, "print-plan", partial(self._print, draft, plan=True), "print"),
            *(
                action(say, f"print-{kind}", partial(self._print, draft, plan=False), "print")
                for kind in {each.entry.kind for each in sheets}.intersection(kinds.SHEETS)
            ),
        )
        unfinished = (say("editor.left_out"),) * draft.filled.has_mistakes
        return say("action.print_or_send"), [
            Group("printing", printing, lines=unfinished),
            Group("passing-on", self._ways_to_pass_on(draft), lines=(say("editor.kept_here"),)),
        ]

    def _ways_to_pass_on(self, draft: Draft) -> tuple[Button, ...]:
        say, lesson = self._say, draft.lesson
        name = re.sub(r'[<>:"/\\|?*\x00-\x1f]', " ", draft.filled["title"]).strip(". ") or "lesson"

        def save_lesson() -> None:
            self._browser.download(name + lesson_file.ENDING, lesson_file.write(lesson))

        def save_notebook() -> None:
            self._browser.download(f"{name}.ipynb", notebook(say, lesson))

        return (
            action(say, "save-lesson", save_lesson, "save", detail=say("editor.save-lesson")),
            self._link("give", "share", "share", id=self._id),
            action(say, "save-notebook", save_notebook, "book", detail=say("editor.save-notebook")),
        )

    def _print(self, draft: Draft, plan: bool) -> None:
        lesson = self._preview.lesson(self._say, draft.filled, draft.filled.inside)
        paper = None if plan else lesson._paper
        self.print(paper.html(self._say) if paper else lesson._plan())

    def _menu(self, draft: Draft) -> Content:
        say = self._say
        ways = (
            action(say, "copy-lesson", partial(self._copy, draft), "copy"),
            action(
                say, "delete-lesson", partial(self._show, partial(self._deleting, draft)), "bin"
            ),
        )
        return say("action.menu"), [Group("lesson", ways), self._language_group()]

    def _copy(self, draft: Draft) -> None:
        title = self._say("editor.copy_of", title=draft.filled["title"])[:LINE]
        self._begin(lesson_file.within_limits(draft.lesson.filled(title=title)))
        self._browser.tell(self._say("editor.copied"))

    def _deleting(self, draft: Draft) -> Content:
        say = self._say
        sure = action(say, "delete-for-good", self._delete, "bin")
        warning = say("editor.delete_warning", title=draft.filled["title"])
        ways = (self._ways_to_pass_on(draft)[0], sure)
        return say("action.delete_lesson"), [Group("confirm", ways, lines=(warning,))]

    def _delete(self) -> None:
        self._browser.forget(lesson_file.NAME, RUNS)
        self._browser.clear_address()
        self._id, self._draft, self._dialog = "", None, None
        self._browser.tell(self._say("editor.deleted"))
