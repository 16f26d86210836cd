"""The home page, and the way from a name or a lesson code to its notebook."""

from tornado.web import authenticated

from chalkdeck.core.errors import Refused
from chalkdeck.server.lessons import ACTIVITIES, CONSOLE, FOR_AUTHORS
from chalkdeck.server.links import destination
from chalkdeck.server.pages.base import GuardedPage
from chalkdeck.server.pages.listing import listing


class HomePage(GuardedPage):
    @authenticated
    def get(self) -> None:
        self.show_home()

    def show_home(self, problem: str = "") -> None:
        listed = {each.name: listing(each, self.say) for each in self.site.library.notebooks()}
        self.show(
            "home.html",
            course=[each for each in listed.values() if each.notebook.number is not None],
            own=[each for each in listed.values() if not each.notebook.is_ours],
            activities=[listed[name] for name in ACTIVITIES if name in listed],
            for_authors=[listed[name].notebook for name in FOR_AUTHORS if name in listed],
            console=None if self.site.hosted else self.site.library.at(f"{CONSOLE}.ipynb"),
            typed=self.asked("code") or "",
            problem=problem,
        )


class OpenPage(HomePage):
    @authenticated
    def get(self) -> None:
        library, name, code = self.site.library, self.asked("lesson"), self.asked("code")
        try:
            if not (name or code):
                raise Refused("blank_code")
            notebook = library.find(name) if name else None
            found = destination(library, notebook, self.say.language, code or None)
        except Refused as refused:
            self.show_home(self.say.refusal(refused))
        else:
            self.redirect(self.site.root + found.address())
