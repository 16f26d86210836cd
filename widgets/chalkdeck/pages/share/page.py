"""A lesson, a language and a host on one side, and on the other the link that they make."""

import io
import re
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from urllib.parse import unquote

from chalkdeck.core.errors import Refused
from chalkdeck.core.fragment import Homework
from chalkdeck.drawing.templates import render
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Copy, Field, Group, Select, action
from chalkdeck.kit.page.address import carried
from chalkdeck.kit.page.browser import Visit
from chalkdeck.kit.page.page import Page
from chalkdeck.kit.panel import Panel, PanelContent
from chalkdeck.lesson.own import lesson_file
from chalkdeck.pages.homework import Assignment
from chalkdeck.pages.hosts import Host
from chalkdeck.pages.lessons import EDITOR, FOR_AUTHORS, PLAYER, SHARE, Notebook, NotebookFolders
from chalkdeck.pages.links import Destination, destination, qr_code
from chalkdeck.pages.listing import listing
from chalkdeck.pages.share.host_form import HostForm
from chalkdeck.text.languages import LANGUAGES, best_language

OWN_WORK = "*"
"""In the place of a notebook's name."""


class ShareScreen(Screen, layout="share"):
    pass


@dataclass
class Outcome:
    link: str = ""
    picture: str = ""
    problem: str = ""
    notes: list[str] = field(default_factory=list)


class SharePage(Page):
    """Gives a link and its QR code for the site, a hub or Binder."""

    def __init__(self) -> None:
        self._top, self._form, self._bar = Choices(), Choices(), Choices()
        self._picture, self._words = Panel(), Panel()
        self._screen = ShareScreen(
            top=self._top, picture=self._picture, form=self._form, link=self._words, bar=self._bar
        )
        super().__init__("share", [self._screen], ["id"])
        self._browser.storage_borrows = {lesson_file.NAME: "saved"}
        self._library = NotebookFolders.announced()
        self._asked: list[list[str]] = []
        self._chosen = {"lesson": "", "code": "", "for": ""}
        self._own: Assignment | None = None
        self._unfound: Refused | None = None
        self._offered: dict[str, Notebook] = {}
        self._hosts: HostForm

    def _title(self) -> str:
        return self._say("share.title")

    def _open(self, visit: Visit) -> None:
        asked, self._asked = dict(visit.address), [list(each) for each in visit.address]
        self._hosts = HostForm(self._library, visit, self._browser)
        unlisted = (*FOR_AUTHORS, EDITOR, PLAYER, SHARE)
        self._offered = {n.name: n for n in self._library.notebooks() if n.name not in unlisted}
        self._chosen |= {name: asked.get(name, "").strip() for name in ("code", "for")}
        try:
            if given := _homework_in(visit):
                self._own, self._chosen["lesson"] = Assignment.of(given), OWN_WORK
            elif notebook := _notebook_in(self._library, asked):
                self._offered[notebook.name], self._chosen["lesson"] = notebook, notebook.name
        except Refused as refused:
            self._unfound = refused
        match visit.unfinished:
            case [self._asked, {"lesson": str(), "code": str(), "for": str()} as chosen]:
                self._chosen = chosen

    def _saved(self) -> None:
        return None

    def _unfinished(self) -> object:
        return [self._asked, self._chosen]

    def _situation(self) -> Hashable:
        return None  # no tap here can cost anything

    def _choose(self, name: str, text: str) -> None:
        self._chosen[name], self._unfound = text, None

    @property
    def _language(self) -> str:
        return best_language([self._chosen["for"], self._say.language])

    @property
    def _assignment(self) -> Assignment | None:
        return self._own if self._chosen["lesson"] == OWN_WORK else None

    def _destination(self) -> Destination:
        if self._unfound:
            raise self._unfound.with_traceback(None)
        if self._assignment:
            return self._assignment.destination(self._library, self._language)
        notebook, code = self._offered.get(self._chosen["lesson"]), self._chosen["code"].strip()
        return destination(self._library, notebook, self._language, code or None)

    def _outcome(self) -> Outcome:
        say, host, made = self._say, self._hosts.host, Outcome()
        try:
            wanted = self._destination()
            if not (where := self._hosts.where()):
                return made
            try:
                made.link = wanted.link(host, where)
            except Refused as refused:
                if not (own := self._assignment):
                    raise
                how = say("share.by_file.problems" if own.count else "share.by_file.lesson")
                made.problem = say.paragraph(say.refusal(refused), how)
                made.link = (wanted := own.beside_its_file(wanted)).link(host, where)
            made.notes = list(map(say, self._notes(wanted, made.link)))
            made.picture = _svg(made.link)
        except Refused as refused:
            made.problem = say.refusal(refused)
        return made

    def _notes(self, wanted: Destination, link: str) -> list[str]:
        host = self._hosts.host
        mine = wanted.notebook and not wanted.notebook.is_ours
        applies = {
            f"share.on_{host}": True,
            f"share.carried.{host}": wanted.homework and not wanted.by_file,
            "share.must_be_there": mine and host is not Host.BINDER and not self._hosts.is_here,
            "share.only_here": re.match(r"https?://(localhost|127\.[\d.]+)[:/]", link),
        }
        return [key for key, it_does in applies.items() if it_does]

    def _draw(self) -> Screen:
        say, made = self._say, self._outcome()
        home = Group("links", (self._link("home", "", "home"),))
        self._top.update(title=say("share.title"), groups=[home, self._language_group()])
        self._form.groups = [*self._what_groups(), *self._hosts.groups(say)]
        for panel, name in ((self._picture, "picture"), (self._words, "link")):
            html = render(f"pages/share/{name}.html", say, made=made, host=self._hosts.host)
            panel.show(PanelContent(html))
        self._bar.groups = [Group("out", tuple(self._ways_out(made)))]
        return self._screen

    def _what_groups(self) -> list[Group]:
        say, chosen = self._say, self._chosen
        lessons = [(OWN_WORK, self._own.named(say))] if self._own else []
        lessons.append(("", say("share.everything")))
        for name, notebook in self._offered.items():
            number = f"{notebook.number}. " if notebook.number else ""
            lessons.append((name, number + listing(notebook, say).title))
        choose = {name: partial(self._choose, name) for name in chosen}
        lesson = Select("lesson", say("share.lesson"), choose["lesson"], lessons, chosen["lesson"])
        tongues = list(LANGUAGES.items())
        language = Select("for", say("share.language"), choose["for"], tongues, self._language)
        code = Field("code", say("share.code"), choose["code"], chosen["code"])
        coded = [] if self._assignment else [Group("code", (code,), code.label)]
        return [Group("lesson", (lesson,)), Group("for", (language,)), *coded]

    def _ways_out(self, made: Outcome) -> list[Button]:
        say, ways = self._say, list[Button]()
        if made.link:
            label, done = say("share.copy"), say("share.copied")
            ways.append(Copy("copy", label, primary=True, text=lambda: made.link, done=done))
            ways.append(Copy("send-on", say("hand_in.send"), text=lambda: made.link, shares=True))
        if made.picture:
            ways.append(action(say, "save-qr", partial(self._save_picture, made.link)))
        if own := self._assignment:
            save = partial(self._browser.download, own.file_name, own.homework.text)
            ways.append(action(say, "save-homework", save, primary=bool(made.problem)))
        return ways

    def _save_picture(self, link: str) -> None:
        file = io.BytesIO()
        qr_code(link).save(file, kind="png", scale=12, light="#fff")
        self._browser.download("chalkdeck-qr.png", file.getvalue())


@lru_cache(maxsize=8)
def _svg(link: str) -> str:
    return str(qr_code(link).svg_inline(omitsize=True, light="#fff"))


def _homework_in(visit: Visit) -> Homework | None:
    """In the link's fragment, or among the lessons that this browser keeps."""
    if "id" not in dict(visit.address):
        return carried(visit.address, visit.fragment)
    if not (text := visit.borrowed.get(lesson_file.NAME)):
        raise Refused("own_missing")
    return Homework("lesson", text)


def _notebook_in(library: NotebookFolders, asked: dict[str, str]) -> Notebook | None:
    if name := asked.get("lesson"):
        return library.find(name)
    if not (path := asked.get("path")):
        return None
    route = path.partition("/voila/render/")[2]
    # A browser's `location.pathname` is quoted already, and may have been quoted again.
    found = library.at(unquote(route)) or library.at(route)
    on_site = (each for each in library.notebooks() if unquote(path).endswith(f"/{each.page}"))
    found = found or max(on_site, key=lambda each: len(each.page), default=None)
    return found if found and not found.is_for_a_class else library.find(route or path)
