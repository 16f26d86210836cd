"""Start serving, and tell the teacher where."""

import threading
import webbrowser
from pathlib import Path

from chalkdeck.server import ports
from chalkdeck.server.lessons import LESSONS, OWN, Library
from chalkdeck.server.pages import Site
from chalkdeck.server.voila_app import Launcher
from chalkdeck.text.catalogue import Catalogue


def serve(say: Catalogue, folder: Path | None, wanted_port: int, open_browser: bool) -> None:
    """Serve until interrupted, with the teacher's own lessons if there is a `folder`."""
    library = Library(LESSONS, folder)
    sockets = ports.bind(wanted_port)
    port = sockets[0].getsockname()[1]
    address = f"http://{ports.LOOPBACK}:{port}/"

    def announce() -> None:
        if wanted_port not in (port, 0):
            print(say("terminal.port_busy", wanted=wanted_port, port=port))
        if folder:
            count = sum(each.name.startswith(OWN) for each in library.notebooks())
            print(say("terminal.own", count=count, folder=folder))
        print(say("terminal.serving", address=address), flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    launcher = Launcher(Site(library), sockets, announce)
    launcher.initialize([])
    launcher.start()
    print(say("terminal.stopped"))
