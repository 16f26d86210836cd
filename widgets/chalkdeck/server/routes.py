"""Our addresses, which are the same under the launcher, on Binder and on a hub."""

import re
from urllib.parse import quote

from tornado.web import RequestHandler, authenticated

from chalkdeck.pages.lessons import MEDIA
from chalkdeck.server.pages.base import GuardedPage, Site
from chalkdeck.server.pages.handlers import HomePage, OpenPage, RulesPage, ShareRedirect


class MediaBeside(GuardedPage):
    """Voilà makes this redirection too, but loses a name that has # or % in it."""

    @authenticated
    def get(self, route: str) -> None:
        self.redirect(f"{self.site.root}voila/files/{quote(route)}")


def routes(site: Site) -> list[tuple[str, type[RequestHandler]]]:
    home, root = re.escape(site.home), re.escape(site.root)
    return [
        (f"{home}?", HomePage),
        (f"{home}open", OpenPage),
        (f"{home}share", ShareRedirect),
        (f"{home}rules/(arithmetic|care|care-class)", RulesPage),
        (f"{root}voila/render/({MEDIA})", MediaBeside),
    ]
