"""The pages that every host has, as a server answers for them."""

from urllib.parse import urlencode

from tornado.web import authenticated

from chalkdeck.core.errors import Refused
from chalkdeck.pages.home import address_to_open, home_page
from chalkdeck.pages.lessons import SHARE
from chalkdeck.pages.rules import rules_page
from chalkdeck.server.pages.base import GuardedPage


class HomePage(GuardedPage):
    @authenticated
    def get(self) -> None:
        self.send(home_page(self.page_request))


class OpenPage(GuardedPage):
    @authenticated
    def get(self) -> None:
        try:
            self.redirect(address_to_open(self.page_request))
        except Refused as refused:
            self.send(home_page(self.page_request, self.say.refusal(refused)))


class RulesPage(GuardedPage):
    @authenticated
    def get(self, game: str) -> None:
        self.send(rules_page(self.page_request, game))


class ShareRedirect(GuardedPage):
    """A browser takes the address's fragment along."""

    @authenticated
    def get(self) -> None:
        request = self.page_request
        asked = {name: text for name, text in request.parameters.items() if name != "token"}
        route = f"{request.library.kit_route}{SHARE}.ipynb"
        self.redirect(f"{request.root}voila/render/{route}?{urlencode(asked)}")
