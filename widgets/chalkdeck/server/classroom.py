"""What the server knows only under `--classroom`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from chalkdeck.classroom.host import Host
from chalkdeck.server import network
from chalkdeck.server.teacher_key import TeacherKeys


@dataclass
class Classroom:
    address: str
    """The one that it listens on, besides loopback."""
    port: int
    keys: TeacherKeys
    host_file: Path
    on_link_used: Callable[[], None] = lambda: None
    _published: Host | None = field(default=None, init=False)

    @property
    def teacher_link(self) -> str:
        return f"http://{network.LOOPBACK}:{self.port}/teacher/{self.keys.ticket}"

    def pupil_links(self) -> list[str]:
        everywhere = self.address == network.EVERYWHERE
        addresses = network.lan_addresses() if everywhere else [self.address]
        return [f"http://{address}:{self.port}/" for address in addresses]

    def publish(self, warm: int, wanted: int) -> None:
        host = Host(self.pupil_links(), warm, wanted)
        if host != self._published:
            # Windows will not replace a file that a kernel is reading. The next call tries again.
            with suppress(OSError):
                host.publish(self.host_file)
                self._published = host
