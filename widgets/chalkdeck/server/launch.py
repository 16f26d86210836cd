"""Start serving, and tell the teacher where."""

import os
import sys
import tempfile
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from chalkdeck.classroom import host
from chalkdeck.core.data_folder import data_folder
from chalkdeck.core.log import clean_line
from chalkdeck.pages.lessons import LESSONS, OWN, NotebookFolders
from chalkdeck.server import ports
from chalkdeck.server.access.classroom import Classroom
from chalkdeck.server.access.network import LOOPBACK
from chalkdeck.server.access.teacher_key import TeacherKeys
from chalkdeck.server.kernels.pool import CLASS_SIZE, SPARE, affordable
from chalkdeck.server.pages.base import Site
from chalkdeck.server.voila_app import Launcher
from chalkdeck.text.catalogue import Catalogue

OPEN_FILES = 4096
"""A class needs about a thousand, and macOS begins with 256."""


def serve(
    say: Catalogue,
    folder: Path | None,
    wanted_port: int,
    *,
    open_browser: bool,
    class_address: str | None = None,
    warm: int | None = None,
) -> None:
    """Serve until interrupted: with the teacher's own `folder`, and to a class at its address."""
    library = NotebookFolders(LESSONS, folder)
    sockets = ports.bind(wanted_port, class_address or LOOPBACK)
    port = sockets[0].getsockname()[1]
    address = f"http://{LOOPBACK}:{port}/"
    if warm is None:
        warm = affordable(CLASS_SIZE if class_address else SPARE)
    _allow_open_files()
    data_folder()  # if it has to move, that is done before any kernel can use it

    def announce() -> None:
        if wanted_port not in (port, 0):
            print(say("terminal.port_busy", wanted=wanted_port, port=port))
        if folder:
            count = sum(each.name.startswith(OWN) for each in library.notebooks())
            print(say("terminal.own", count=count, folder=clean_line(str(folder))))
        if classroom:
            _announce_class(say, classroom)
        print(say("terminal.serving", address=address), flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            first = classroom.teacher_link if classroom else address
            threading.Thread(target=webbrowser.open, args=(first,), daemon=True).start()

    with tempfile.TemporaryDirectory(prefix="chalkdeck-", ignore_cleanup_errors=True) as scratch:
        classroom = _classroom(say, class_address, port, Path(scratch)) if class_address else None
        launcher = Launcher(Site(library, classroom=classroom), sockets, warm, announce)
        launcher.initialize([])
        launcher.start()
    print(say("terminal.stopped"))


def _classroom(say: Catalogue, address: str, port: int, scratch: Path) -> Classroom:
    classroom = Classroom(
        address,
        port,
        TeacherKeys(data_folder() / "teachers.txt"),
        scratch / "host.json",
        lambda link: print(say("terminal.teacher_link", link=link), flush=True),
    )
    os.environ[host.VARIABLE] = str(classroom.host_file)
    return classroom


def _announce_class(say: Catalogue, classroom: Classroom) -> None:
    links = "  ".join(classroom.pupil_links)
    if classroom.address == LOOPBACK:
        print(say("terminal.rehearsal"))
    else:
        print(say("terminal.classroom", addresses=links) if links else say("terminal.no_network"))
    classroom.show_link(classroom.teacher_link)


def _allow_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES, hard))
