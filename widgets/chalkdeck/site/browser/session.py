"""What the worker asks of Python: to show a notebook, or to find where a code leads."""

import gc
import gzip
import json
import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from chalkdeck.core.errors import Refused
from chalkdeck.pages.failure import failure
from chalkdeck.pages.lessons import LESSONS, NotebookFolders
from chalkdeck.text.catalogue import catalogue

OWN_FOLDER = "own-notebooks"
"""Beside the packages, under a name that no import can mean."""
LIBRARY = NotebookFolders(LESSONS, LESSONS.parent.parent / OWN_FOLDER)


class PackFinder:
    """Unpacks a library when it is first imported, and leaves the import to the usual finders."""

    def __init__(self, worker: Any, packs: Mapping[str, str]) -> None:
        self._worker, self._packs = worker, dict(packs)

    def find_spec(self, name: str, *_: object) -> None:
        if pack := self._packs.get(name):
            if not (content := self._worker.packNow(pack)):
                raise ImportError(f"{pack} could not be downloaded")
            self._worker.unpack(gzip.decompress(content.to_bytes()))
            self._packs = {module: its for module, its in self._packs.items() if its != pack}
            sys.path_importer_cache.clear()


class _Absent(ModuleType):
    """ipycanvas imports Pillow, which has no wheel for browsers. Our drawing never calls it."""

    def __getattr__(self, name: str) -> object:
        if name == "Image" and self.__name__ == "PIL":
            return _Absent("PIL.Image")
        if name.startswith("_"):
            raise AttributeError(name)
        raise ModuleNotFoundError("Pillow does not run in a browser")


async def begin(worker: Any, order: str) -> Callable[..., None] | None:
    """Gives what takes the page's messages from now on."""
    asked = json.loads(order)
    sys.meta_path.insert(0, PackFinder(worker, asked["spare"]))
    sys.modules["PIL"] = _Absent("PIL")
    LIBRARY.announce()
    gc.set_threshold(50_000)  # starting makes many objects, and next to no garbage
    if asked["route"]:
        return await _show_notebook(worker, asked)
    _open(worker, asked)
    return None


async def _show_notebook(worker: Any, asked: Mapping[str, Any]) -> Callable[..., None]:
    from chalkdeck.pages.templates import TEMPLATES, markdown
    from chalkdeck.site.browser.bridge import Bridge

    file = Path(LIBRARY.file(asked["route"]) or "")
    os.chdir(file.parent)
    sys.path.sort(key="".__eq__)  # its neighbours come last, as in a kernel
    bridge, notebook = Bridge(worker.post), json.loads(file.read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
        cell["outputs"] = await bridge.run(cell["source"]) if cell["cell_type"] == "code" else []
        for data in (output.get("data", {}) for output in cell["outputs"]):
            if "text/markdown" in data:  # which the page's renderers leave as it is
                data.setdefault("text/html", markdown(data["text/markdown"]))
        if any(output["output_type"] == "error" for output in cell["outputs"]):
            break
    kit = {"home": asked["home"], "failure": failure, "markdown": markdown}
    cells = TEMPLATES.get_template("notebook/cells.html").render(
        nb=notebook, cells=notebook["cells"], kit=kit, say=catalogue(asked["language"])
    )
    bridge.send("cells", cells)
    gc.freeze()  # or the collector would go through all of this in the middle of a move
    return bridge.receive


def _open(worker: Any, asked: Mapping[str, Any]) -> None:
    from chalkdeck.pages.home import address_to_open, home_page
    from chalkdeck.pages.request import PageRequest

    request = PageRequest(
        LIBRARY, catalogue(asked["language"]), asked["parameters"], "", static=True
    )
    try:
        kind, content = "address", address_to_open(request)
    except Refused as refused:
        kind, content = "document", home_page(request, request.say.refusal(refused))
    worker.post(json.dumps({"msg_type": kind, "content": content}), None)
