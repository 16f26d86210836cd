"""The page that gives pupils a link and its QR code."""

import os
from urllib.parse import unquote

from tornado.web import authenticated

from chalkdeck.core.errors import Refused
from chalkdeck.server.lessons import FOR_AUTHORS, Notebook
from chalkdeck.server.links import Destination, destination, hub_user, qr_code
from chalkdeck.server.pages.base import KEPT_PARAMETERS, GuardedPage
from chalkdeck.server.pages.listing import listing
from chalkdeck.server.repository import (
    Repository,
    find_repository,
    from_binder,
    read_repository,
    remember,
)
from chalkdeck.text.languages import best_language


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
            kept = {name: self.asked(name) for name in KEPT_PARAMETERS}
            self.redirect(self.address("share", **kept), status=303)

    def _show_share(self, typed: str = "", mistyped: str = "") -> None:
        library, say = self.site.library, self.say
        wanted = Destination(None, best_language([self.asked("for") or "", say.language]))
        code = (self.asked("code") or "").strip()
        repository = (
            None if hub_user() else find_repository(filter(None, (library.own, library.kit)))
        )
        link = picture = problem = ""
        try:
            wanted = Destination(self._notebook(), wanted.language)
            wanted = destination(library, wanted.notebook, wanted.language, code or None)
            link = self._link(wanted, repository)
            picture = qr_code(link).svg_inline(omitsize=True, light="#fff") if link else ""
        except Refused as refused:
            problem = say.refusal(refused)

        offered = [each for each in library.notebooks() if each.name not in FOR_AUTHORS]
        if wanted.notebook and wanted.notebook not in offered:
            offered.append(wanted.notebook)
        self.show(
            "share.html",
            lessons=[listing(each, say) for each in offered],
            wanted=wanted,
            code=wanted.code or code,
            link=link,
            picture=picture,
            problem=problem,
            repository=repository,
            on_hub=bool(hub_user()),
            may_choose=not (hub_user() or from_binder()),
            typed=typed,
            mistyped=mistyped,
        )

    def _notebook(self) -> Notebook | None:
        if name := self.asked("lesson"):
            return self.site.library.find(name)
        if not (path := self.asked("path")):
            return None
        route = path.partition("/voila/render/")[2]
        # A browser's `location.pathname` is quoted already, and may have been quoted again.
        found = self.site.library.at(unquote(route)) or self.site.library.at(route)
        return found if found and not found.is_for_a_class else self.site.library.find(route)

    def _link(self, wanted: Destination, repository: Repository | None) -> str:
        if hub_user():
            return f"{self._hub()}hub/user-redirect/{wanted.address()}"
        return wanted.on_binder(repository) if repository else ""

    def _hub(self) -> str:
        # Each proxy adds its protocol to the list, so the browser's is the first.
        protocols = self.request.headers.get("X-Forwarded-Proto", self.request.protocol)
        here = f"{protocols.split(',')[0]}://{self.request.host}"
        host = os.environ.get("JUPYTERHUB_HOST") or here
        return host + os.environ.get("JUPYTERHUB_BASE_URL", "/")
