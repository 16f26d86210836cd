"""Start serving, and tell the teacher where."""

import os
import tempfile
import threading
import webbrowser
from pathlib import Path

from chalkdeck.classroom import host
from chalkdeck.files.log import data_folder
from chalkdeck.server import ports
from chalkdeck.server.classroom import Classroom
from chalkdeck.server.lessons import LESSONS, OWN, Library
from chalkdeck.server.network import LOOPBACK
from chalkdeck.server.pages import Site
from chalkdeck.server.teacher_key import TeacherKeys
from chalkdeck.server.voila_app import Launcher
from chalkdeck.text.catalogue import Catalogue


def serve(
    say: Catalogue,
    folder: Path | None,
    wanted_port: int,
    *,
    open_browser: bool,
    class_address: str | None = None,
    warm: int | None = None,
) -> None:
    """Serve until interrupted, with the teacher's own lessons if there is a `folder`."""
    library = Library(LESSONS, folder)
    sockets = ports.bind(wanted_port, class_address or LOOPBACK)
    port = sockets[0].getsockname()[1]
    address = f"http://{LOOPBACK}:{port}/"
    classroom = None
    scratch = tempfile.TemporaryDirectory()
    if class_address:
        keys = TeacherKeys(data_folder() / "teachers.txt")
        room = classroom = Classroom(class_address, port, keys, Path(scratch.name) / "host.json")
        room.on_link_used = lambda: print(
            say("terminal.teacher_link", link=room.teacher_link), flush=True
        )
        os.environ[host.VARIABLE] = str(room.host_file)
        room.publish(0, 0)

    def announce() -> None:
        if wanted_port not in (port, 0):
            print(say("terminal.port_busy", wanted=wanted_port, port=port))
        if folder:
            count = sum(each.name.startswith(OWN) for each in library.notebooks())
            print(say("terminal.own", count=count, folder=folder))
        if classroom:
            classroom.on_link_used()
        print(say("terminal.serving", address=address), flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    launcher = Launcher(Site(library, classroom=classroom), sockets, announce)
    launcher.initialize([])
    launcher.start()
    print(say("terminal.stopped"))
