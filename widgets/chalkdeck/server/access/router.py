"""Every request to a classroom passes here. A pupil gets what is listed, and nothing else."""

import re
from typing import Any

from tornado.httputil import HTTPMessageDelegate, HTTPServerRequest
from tornado.routing import Router
from tornado.web import Application

from chalkdeck.server.access.classroom import BROWSER_COOKIE, Classroom, cookie
from chalkdeck.server.access.entry_pages import JOIN_PATH, ForbiddenPage, PupilEntry, TeacherEntry
from chalkdeck.server.assets import ASSETS

# These are matched before a path is unquoted or tidied, so no other spelling gets through.
_OPEN = re.compile(rf"GET ({re.escape(JOIN_PATH)}|/rules/(arithmetic|care)|{ASSETS}.+)")
_OWNERS = (
    re.compile(r"GET /api/kernels/([0-9a-f-]+)(?:/channels)?"),
    re.compile(r"POST /voila/api/shutdown/([0-9a-f-]+)"),
)
_TICKET = re.compile(r"GET /teacher/([\w-]*)")


class AccessRouter(Router):
    def __init__(self, app: Application, classroom: Classroom) -> None:
        self._app, self._classroom = app, classroom

    def find_handler(self, request: HTTPServerRequest, **_: Any) -> HTTPMessageDelegate | None:
        app, asked = self._app, f"{request.method} {request.path}"
        # Under any other name, it is some web site's script that is asking.
        if not self._classroom.is_called(request.host_name):
            return app.get_handler_delegate(request, ForbiddenPage)
        if ticket := _TICKET.fullmatch(asked):
            return app.get_handler_delegate(request, TeacherEntry, path_args=[ticket[1].encode()])
        if self._admits(request, asked) or self._classroom.is_teacher(request):
            return app.find_handler(request)
        return app.get_handler_delegate(request, PupilEntry if asked == "GET /" else ForbiddenPage)

    def _admits(self, request: HTTPServerRequest, asked: str) -> bool:
        for pattern in _OWNERS:
            if kernel := pattern.fullmatch(asked):
                return self._classroom.claims.holds(cookie(request, BROWSER_COOKIE), kernel[1])
        return bool(_OPEN.fullmatch(asked))
