"""A whole page: one screen at a time, in one language, saved before it is shown."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from urllib.parse import urlencode

from chalkdeck.core.errors import Refused
from chalkdeck.core.fragment import Homework
from chalkdeck.kit.base.outbox import Batched, BatchedBox, outbox
from chalkdeck.kit.base.screen import Screen, widgets_in
from chalkdeck.kit.base.still import Heading, Piece, still
from chalkdeck.kit.base.widget import KitWidget, Tap
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content, dialog_traits
from chalkdeck.kit.page.browser import Browser, Visit
from chalkdeck.kit.page.refusal_screen import RefusalScreen
from chalkdeck.text.catalogue import Catalogue, catalogue, catalogue_for
from chalkdeck.text.languages import DEFAULT, LANGUAGES, best_language
from chalkdeck.text.reading_aid import WITH_READINGS, ReadingAid, reading_aid


class Page(BatchedBox):
    """The frame around a page's screens. It shows nothing until a browser has called in.

    Every tap carries the number of the moment that was on show when it was made. One from an
    earlier moment is dropped, so a double tap, two fingers or a backlog make one move at most.
    """

    _for_adults = False

    def __init__(
        self, name: str, screens: Sequence[BatchedBox], parameters: Iterable[str] = ()
    ) -> None:
        """`screens` are sent with the page. Any other is sent when it is first shown."""
        Batched.sent_when_shown = True
        self._name = name
        self._browser = Browser(storage_name=name, storage_parameters=list(parameters))
        self._kit_widgets: list[KitWidget] = []
        self._say: Catalogue = catalogue(DEFAULT)
        self._reads: bool | None = None
        """Whether this browser wants 注音 or furigana. None if it has never said."""
        self._aid: ReadingAid | None = None
        self._moment = 0
        self._shown_situation: Hashable = None
        self._stored: str | None = None
        self._dialog: Callable[[], Content] | None = None
        self._unopened: tuple[Visit, Refused] | None = None
        super().__init__([self._browser])
        self.add_class("cd-page")
        if self._for_adults:
            self.add_class("cd-for-adults")
        inside = (each for screen in screens for each in widgets_in(screen))
        self._adopt([self._browser, *(each for each in inside if isinstance(each, KitWidget))])
        for box in (self, *screens):
            box.open()
        self._browser.on("visit", lambda visit: self._respond(partial(self._visit, visit)))
        self._browser.on("saved_elsewhere", self._saved_elsewhere)

    def take(self, moment: object, tap: Tap) -> None:
        if moment == self._moment:
            self._respond(tap.act)

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def _repr_html_(self) -> str:
        return still(self._say, self._still())

    def _still(self) -> list[Piece]:
        """Brief, since it is made and sent each time that the page opens."""
        return [Heading(self._title()), self._say("page.needs_running")]

    def print(self, html: str) -> None:
        self._browser.print(html)

    def download(self, file_name: str, content: str) -> None:
        self._browser.download(file_name, content)
        self._browser.tell(self._say("hand_in.saved"))

    def _adopt(self, widgets: Iterable[KitWidget]) -> None:
        """Widgets may join at any time, so a screen need not be made until it is shown."""
        for widget in widgets:
            if widget.host is not self:
                widget.language, widget.host = self._say.language, self
                widget._reading_aid = self._aid
                widget._for_adults |= self._for_adults
                self._kit_widgets.append(widget)

    def _respond(self, act: Callable[[], object]) -> None:
        """Do something, then send what to store and what to show in one message."""
        unstored, show = None, self._browser.show
        with outbox(lambda states: show(self._moment, unstored, self._half_done(), states)):
            try:
                act()
            except Refused as refused:
                self._browser.tell(self._say.refusal(refused))
            try:
                if self._unopened:  # it must store nothing over the work that it has not read
                    raise self._unopened[1].with_traceback(None)
                try:
                    self._enter(self._situation())
                finally:
                    saved = self._saved()
                    unstored, self._stored = None if saved == self._stored else saved, saved
                self._aid_reading()
                screen = self._draw()
            except Refused as refused:
                self._enter(RefusalScreen)
                screen = self._draw_refusal(refused)
            self.children = (self._browser, screen)

    def _enter(self, situation: Hashable) -> None:
        self._moment += situation != self._shown_situation
        self._shown_situation = situation

    def _half_done(self) -> object:
        return self._unopened[0].unfinished if self._unopened else self._unfinished()

    @cached_property
    def _refusal_screen(self) -> RefusalScreen:
        screen = RefusalScreen()
        self._adopt(screen.kit_widgets())
        return screen

    def _draw_refusal(self, refused: Refused) -> Screen:
        screen = self._refusal_screen
        again = action(self._say, "ask-again", self._ask_again, "undo", primary=True)
        ways = Group("ways-out", (again, self._link("home", "", "home")))
        screen.note.update(title=self._title(), lines=[self._say.refusal(refused)])
        screen.ways.groups = [ways, self._language_group()]
        return screen

    def _ask_again(self) -> None:
        """Without any dialog, since that may be what could not be drawn."""
        self._show(None)
        if self._unopened:
            self._try_to_open(self._unopened[0])

    def _open(self, visit: Visit) -> None:
        """Take up the address and the stored work."""
        raise NotImplementedError

    def _resume(self, saved: str) -> None:
        """Take up stored work. Raises `Refused` if it cannot be read."""
        raise NotImplementedError

    def _situation(self) -> Hashable:
        """Something that changes whenever earlier taps lose their meaning."""
        raise NotImplementedError

    def _saved(self) -> str | None:
        """The work to store, if there is any."""
        raise NotImplementedError

    def _unfinished(self) -> object:
        """JSON for what is half done. It lasts as long as the tab, so it has no version."""
        return None

    def _draw(self) -> Screen:
        """Bring the current screen up to date, and return it."""
        raise NotImplementedError

    def _try_to_resume(self, saved: str) -> Refused | None:
        try:
            self._resume(saved)
        except Refused as refused:
            self._browser.set_aside()
            return refused
        return None

    def _visit(self, visit: Visit) -> None:
        asked = [text for name, text in visit.address if name.casefold() == "lang"]
        self._speak(best_language([*asked, *visit.languages]))
        self._reads = visit.readings
        self._try_to_open(visit)

    def _try_to_open(self, visit: Visit) -> None:
        self._stored = self._unopened = None
        try:
            self._open(visit)
        except Refused as refused:
            self._unopened = visit, refused

    def _saved_elsewhere(self, saved: str) -> None:
        if self._unopened:
            self._unopened = replace(self._unopened[0], saved=saved), self._unopened[1]
        else:
            self._respond(partial(self._follow, saved))

    def _follow(self, saved: str) -> None:
        if not self._try_to_resume(saved):
            self._stored = saved  # storing it again would only wake the other tab

    def _show(self, dialog: Callable[[], Content] | None) -> None:
        self._dialog = dialog

    def _dialog_traits(self) -> dict[str, object]:
        content = self._dialog() if self._dialog else None
        return dialog_traits(self._say, content, partial(self._show, None))

    def _title(self) -> str:
        return self._say(f"home.{self._name}.title")

    def _speak(self, language: str) -> None:
        self._say = catalogue_for(language, self._for_adults)
        self._browser.title = self._title()
        for widget in self._kit_widgets:
            widget.update(language=language)

    def _switch_language(self, language: str) -> None:
        self._speak(language)
        self._browser.remember_language(language)

    def _language_group(self, heading: str = "") -> Group:
        buttons = (
            Button(
                f"lang-{tag}",
                name,
                partial(self._switch_language, tag),
                chosen=tag == self._say.language,
            )
            for tag, name in LANGUAGES.items()
        )
        return Group("languages", (*buttons, *self._readings_switch()), heading)

    def _own_readings(self) -> Mapping[str, str] | None:
        """What a page for children adds to our word lists. None offers no readings."""
        return None

    def _offers_readings(self) -> bool:
        return self._say.language in WITH_READINGS and self._own_readings() is not None

    def _readings_switch(self) -> tuple[Button, ...]:
        switch = action(self._say, "readings", self._switch_readings, chosen=bool(self._reads))
        return (switch,) * self._offers_readings()

    def _switch_readings(self) -> None:
        self._reads = not self._reads
        self._browser.remember_readings(self._reads)

    def _aid_reading(self) -> None:
        own = self._own_readings() if self._reads and self._offers_readings() else None
        aid = None if own is None else reading_aid(self._say.language, tuple(own.items()))
        if aid is not self._aid:
            self._aid = aid
            for widget in self._kit_widgets:
                widget._reading_aid = aid

    def _link(self, name: str, path: str, /, icon: str, **parameters: str) -> Button:
        """A link from the home page, in the current language."""
        address = f"{path}?{urlencode({**parameters, 'lang': self._say.language})}"
        return Button(name, self._say(f"page.{name}"), icon=icon, link=address)

    def _homework_link(self, homework: Homework) -> Button:
        """To the share page, which makes the pupils' link."""
        link = self._link("give", "share", "share", homework=homework.digest)
        return replace(link, link=f"{link.link}#{homework.fragment}")
