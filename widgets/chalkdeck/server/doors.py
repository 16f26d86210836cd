"""The teacher's way into a classroom."""

from chalkdeck.server.pages import GuardedPage

TEACHER_COOKIE = "chalkdeck-teacher"


class TeacherDoor(GuardedPage):
    def get(self, ticket: str) -> None:
        classroom = self.site.classroom
        assert classroom
        if key := classroom.keys.redeem(ticket):
            self.set_cookie(TEACHER_COOKIE, key, expires_days=365, httponly=True, samesite="Lax")
            classroom.on_link_used()
        self.redirect("/voila/render/classroom.ipynb")
