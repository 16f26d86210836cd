"""The yardstick: stock Voilà, serving one ipywidgets Button."""

import socket
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import nbformat

from tests.benchmarks.browser import time_change
from tests.support.server import CHALKDECK, Server, wait_until

ONE_BUTTON = """\
import ipywidgets as widgets
button, label = widgets.Button(description="Go"), widgets.Label("0")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
widgets.VBox([button, label])"""
OUR_BUTTON = "voila/render/mine/button.ipynb"


def write_notebook(folder, cell=ONE_BUTTON):
    notebook = folder / "button" / "button.ipynb"
    notebook.parent.mkdir(exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)]), notebook)
    return notebook


def our_launcher(folder, warm):
    """It also serves the Button, which is the floor: no page of ours could be quicker."""
    return Server(folder, command=CHALKDECK, folder=write_notebook(folder).parent, warm=warm)


@contextmanager
def stock_voila(folder, cell=ONE_BUTTON):
    notebook = write_notebook(folder, cell)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]
    process = subprocess.Popen(
        [sys.executable, "-m", "voila", notebook, *options], stderr=subprocess.DEVNULL
    )

    def listening():
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_until(listening, seconds=60)
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}/", port=port, process=process)
    finally:
        process.terminate()
        process.wait()


def time_button(page):
    return time_change(page, ".widget-button", ".widget-label")
