"""The pages that every host has, as a server answers for them."""

import os

from tornado.web import authenticated

from chalkdeck.core.errors import Refused
from chalkdeck.pages.home import address_to_open, home_page
from chalkdeck.pages.repository import read_repository, remember
from chalkdeck.pages.rules import rules_page
from chalkdeck.pages.share import share_page
from chalkdeck.pages.visit import KEPT_PARAMETERS
from chalkdeck.server.pages.base import GuardedPage


class HomePage(GuardedPage):
    @authenticated
    def get(self) -> None:
        self.send(home_page(self.visit))


class OpenPage(GuardedPage):
    @authenticated
    def get(self) -> None:
        try:
            self.redirect(address_to_open(self.visit))
        except Refused as refused:
            self.send(home_page(self.visit, self.say.refusal(refused)))


class RulesPage(GuardedPage):
    @authenticated
    def get(self, game: str) -> None:
        self.send(rules_page(self.visit, game))


class SharePage(GuardedPage):
    @authenticated
    def get(self) -> None:
        self._show_share()

    @authenticated
    def post(self) -> None:
        """Takes the teacher's repository. An empty box forgets it."""
        typed = self.get_body_argument("repository", "")
        try:
            remember(read_repository(typed) if typed else None)
        except Refused as refused:
            self._show_share(typed, self.say.refusal(refused))
        else:
            kept = {name: self.visit.asked(name) for name in KEPT_PARAMETERS}
            self.redirect(self.visit.address("share", **kept), status=303)

    def _show_share(self, typed: str = "", mistyped: str = "") -> None:
        hub, xsrf = self._hub(), self.xsrf_form_html()
        self.send(share_page(self.visit, hub=hub, xsrf=xsrf, typed=typed, mistyped=mistyped))

    def _hub(self) -> str:
        # Each proxy adds its protocol to the list, so the browser's is the first.
        protocols = self.request.headers.get("X-Forwarded-Proto", self.request.protocol)
        here = f"{protocols.split(',')[0]}://{self.request.host}"
        host = os.environ.get("JUPYTERHUB_HOST") or here
        return host + os.environ.get("JUPYTERHUB_BASE_URL", "/")
