"""A classroom's ways in: the teacher's, the pupils', and the one that stays shut."""

import re
import secrets
from urllib.parse import urlencode

from chalkdeck.pages.lessons import CONSOLE, JOIN
from chalkdeck.server.access.classroom import BROWSER_COOKIE, TEACHER_COOKIE
from chalkdeck.server.pages.base import OwnPage

JOIN_PATH, CONSOLE_PATH = (f"/voila/render/{name}.ipynb" for name in (JOIN, CONSOLE))
COOKIE_DAYS = 365


def browser_of(page: OwnPage) -> str:
    """A secret by which a pupil's browser is known as the owner of its kernels and its seat."""
    if not re.fullmatch("[A-Za-z0-9_-]{22}", browser := page.get_cookie(BROWSER_COOKIE, "")):
        browser = secrets.token_urlsafe(16)
    page.set_cookie(
        BROWSER_COOKIE, browser, expires_days=COOKIE_DAYS, httponly=True, samesite="Lax"
    )
    return browser


class EntryPage(OwnPage):
    def lead_to(self, path: str) -> None:
        self.set_header("Cache-Control", "no-store")
        language = self.page_request.asked("lang")
        self.redirect(f"{path}?{urlencode({'lang': self.say.language})}" if language else path)


class TeacherEntry(EntryPage):
    """A link that is used up leads the same way, and is turned away there."""

    def get(self, ticket: str) -> None:
        classroom = self.site.classroom
        if classroom and (key := classroom.keys.redeem(ticket)):
            self.set_cookie(
                TEACHER_COOKIE, key, expires_days=COOKIE_DAYS, httponly=True, samesite="Lax"
            )
            classroom.show_link(classroom.teacher_link)
        self.lead_to(CONSOLE_PATH)


class PupilEntry(EntryPage):
    def get(self) -> None:
        browser_of(self)
        self.lead_to(JOIN_PATH)


class ForbiddenPage(OwnPage):
    def prepare(self) -> None:
        self.set_status(403)
        self.set_header("Cache-Control", "no-store")
        self.show("shut.html")
