"""What the server knows only under `--classroom`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from tornado.httputil import HTTPServerRequest

from chalkdeck.classroom.host import Host
from chalkdeck.server.access import network
from chalkdeck.server.access.kernel_claims import KernelClaims
from chalkdeck.server.access.teacher_key import TeacherKeys

TEACHER_COOKIE, BROWSER_COOKIE = "chalkdeck-teacher", "chalkdeck-browser"


def cookie(request: HTTPServerRequest, name: str) -> str:
    return request.cookies[name].value if name in request.cookies else ""


@dataclass
class Classroom:
    address: str
    """The one that it listens on, besides loopback."""
    port: int
    keys: TeacherKeys
    host_file: Path
    show_link: Callable[[str], object]
    """Tells the teacher of a new one-time link."""
    claims: KernelClaims = field(default_factory=KernelClaims)
    lan: list[str] = field(default_factory=network.lan_addresses)
    _published: Host | None = None

    @property
    def teacher_link(self) -> str:
        return f"http://{network.LOOPBACK}:{self.port}/teacher/{self.keys.ticket}"

    @property
    def pupil_links(self) -> list[str]:
        addresses = self.lan if self.address == network.EVERYWHERE else [self.address]
        return [f"http://{address}:{self.port}/" for address in addresses]

    def is_teacher(self, request: HTTPServerRequest) -> bool:
        return self.keys.fits(cookie(request, TEACHER_COOKIE))

    def is_called(self, name: str) -> bool:
        return name.removesuffix(".") in (*network.own_names(), *self.lan)

    def look_at_network(self) -> None:
        self.lan = network.lan_addresses()

    def publish(self, ready: int, wanted: int) -> None:
        taken = sum(bool(each.kernel_id) and not each.disconnected for each in self.claims)
        host = Host(self.pupil_links, min(ready + taken, wanted), wanted)
        if host != self._published:
            # Windows will not replace a file that a kernel is reading. The next call tries again.
            with suppress(OSError):
                host.publish(self.host_file)
                self._published = host
