"""Where the notebooks are: ours, and a teacher's own."""

import json
import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt

_PACKAGE = Path(__file__).resolve().parent.parent
_ANNOUNCED = "CHALKDECK_NOTEBOOKS"
_SHIPPED = _PACKAGE / "lessons"

LESSONS = _SHIPPED if _SHIPPED.is_dir() else _PACKAGE.parent.parent / "lessons"
"""Inside the package in a wheel, and at the top of the project in a checkout."""

ACTIVITIES = {
    "play-arithmetic": "arithmetic",
    "play-care": "care",
    "explain": "explain",
    "practice": "practice",
    "worksheets": "worksheets",
}
"""Each notebook that is not a lesson, and the name of its sentences under `home`."""
FOR_AUTHORS = ("starter", "gallery", "own-game", "write-a-bot")
EDITOR, PLAYER = "edit-lesson", "my-lesson"
"""For a lesson made with forms, which the browser keeps under the `id` in their address."""
SHARE = "share"
CONSOLE, JOIN = "classroom", "join"
"""These need this computer's own store, so they are neither listed as lessons nor shared."""
OWN = "mine/"
"""Begins the name of a teacher's lesson, so that it may be called the same as one of ours."""
MEDIA = r".*\.(?i:png|jpe?g|gif|svg|webp|avif|mp3|m4a|wav|ogg|mp4|webm)"
"""The files beside a notebook that a page may show or play."""
SITE_PAGES = ("index", "open", "rules-arithmetic", "rules-care", "rules-care-class")

DEEPEST, MOST_FOLDERS, MOST_LESSONS = 3, 500, 300
"""These keep the home page quick when it is pointed at a whole disk."""


@dataclass(frozen=True)
class Notebook:
    name: str
    file: Path
    route: str
    """What follows `voila/render/` in its address, not yet quoted."""

    @property
    def number(self) -> int | None:
        """Its place in the course."""
        numbered = re.match(r"([0-9]{2})-", self.name)
        return int(numbered[1]) if numbered else None

    @property
    def is_ours(self) -> bool:
        return self.number is not None or self.name in (
            *ACTIVITIES,
            *FOR_AUTHORS,
            EDITOR,
            PLAYER,
            SHARE,
        )

    @property
    def page(self) -> str:
        """Its file on the site, not yet quoted. A teacher's keeps `OWN` if its name is taken."""
        short = self.name.removeprefix(OWN)
        taken = (*SITE_PAGES, *(file.stem for file in LESSONS.glob("*.ipynb")))
        return f"{self.name if short.casefold() in taken or short.startswith(OWN) else short}.html"

    @property
    def is_for_a_class(self) -> bool:
        return self.name in (CONSOLE, JOIN)


@dataclass(frozen=True)
class NotebookFolders:
    """Two folders, and the start of the routes into each."""

    kit: Path
    own: Path | None = None
    kit_route: str = ""
    own_route: str = OWN

    def announce(self) -> None:
        """To the kernels that start from now on."""
        own = str(self.own.absolute()) if self.own else None
        folders = [str(self.kit.absolute()), own, self.kit_route, self.own_route]
        os.environ[_ANNOUNCED] = json.dumps(folders)

    @classmethod
    def announced(cls) -> "NotebookFolders":
        """By this kernel's host. With none, there are ours alone."""
        kit, own, *routes = json.loads(os.environ.get(_ANNOUNCED, "null")) or (LESSONS, None)
        return cls(Path(kit), Path(own) if own else None, *routes)

    def file(self, route: str) -> Path | None:
        """What a route leads to, unless that is missing, hidden or outside the folders."""
        mounts = {self.own_route: self.own, self.kit_route: self.kit}
        for start, folder in sorted(mounts.items(), reverse=True):
            if folder and route.startswith(start):
                return _inside(folder, route.removeprefix(start))
        return None

    def at(self, route: str) -> Notebook | None:
        file = self.file(route)
        if not (file and file.is_file() and route.endswith(".ipynb")):
            return None
        if route == self.kit_route + file.name:
            return Notebook(file.stem, file, route)
        inner = route.removeprefix(self.own_route).removesuffix(".ipynb")
        return Notebook(OWN + inner, file, route)

    def notebooks(self) -> list[Notebook]:
        """The kit's, then the teacher's, each in order of name."""
        routes = [self.kit_route + file.name for file in sorted(self.kit.glob("*.ipynb"))]
        if self.own:
            found = (file for file in _walk(self.own) if file.parent != self.kit)
            routes += [
                self.own_route + file.relative_to(self.own).as_posix()
                for file in islice(found, MOST_LESSONS)
            ]
        return [each for each in map(self.at, routes) if each and not each.is_for_a_class]

    def find(self, text: str) -> Notebook:
        """Takes "01-adding", "lessons/01-Adding.ipynb", "adding", "1" and the like."""
        notebooks = self.notebooks()
        exact = [each for each in notebooks if each.name == text]
        alike = [each for each in notebooks if _loosely(text) in _spellings(each)]
        if not (exact or alike):
            raise Refused("no_lesson", text=excerpt(text))
        return (exact or alike)[0]


def _inside(folder: Path, route: str) -> Path | None:
    if any(part.startswith(".") for part in Path(route).parts):
        return None
    try:
        route.encode()  # a name in a bygone encoding cannot go into an address
        within = (folder / route).resolve(strict=True).is_relative_to(folder.resolve())
    except (OSError, ValueError, RuntimeError):
        return None
    return folder / route if within else None


def _walk(top: Path) -> Iterator[Path]:
    for name, folders, files in islice(os.walk(top), MOST_FOLDERS):
        folder = Path(name)
        deeper = len(folder.relative_to(top).parts) < DEEPEST
        folders[:] = sorted(each for each in folders if deeper and not each.startswith("."))
        yield from (folder / file for file in sorted(files) if file.endswith(".ipynb"))


def _loosely(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold().strip().replace("\\", "/")
    return plain.removeprefix("lessons/").removesuffix(".ipynb")


def _spellings(notebook: Notebook) -> set[str]:
    name = _loosely(notebook.name)
    if notebook.number is None:
        return {name, name.removeprefix(OWN), name.removeprefix("play-")}
    return {name, name[:2], name[3:], str(notebook.number)}
