"""The scripts that a lesson's page loads: compressed once, and kept by browsers for good."""

import gzip
import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tornado.web import HTTPError, RequestHandler

ASSETS, MAIN_SCRIPT = "/assets/", "voila/voila.js"
# Not the system's own list, since Windows may call a script plain text.
TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


@dataclass(frozen=True)
class Assets:
    files: Mapping[str, tuple[Path, ...]]
    """The parts of each, by what follows `address`. Nothing else can be asked for."""
    address: str
    """It changes whenever the files do."""


def gather(folders: Iterable[tuple[str, Path]]) -> Assets:
    """Each folder's files go under its name."""
    files: dict[str, tuple[Path, ...]] = {}
    for name, folder in folders:
        for file in sorted(folder.rglob("*")):
            if file.suffix in TYPES and file.is_file():
                files.setdefault(f"{name}/{file.relative_to(folder).as_posix()}", (file,))
    files[MAIN_SCRIPT] = (*_first_chunks(*files[MAIN_SCRIPT]), *files[MAIN_SCRIPT])
    facts = [(name, [each.stat().st_mtime for each in parts]) for name, parts in files.items()]
    return Assets(files, ASSETS + hashlib.sha256(repr(facts).encode()).hexdigest()[:12])


def _first_chunks(main: Path) -> list[Path]:
    """The some 70 that every page would ask for one by one. One that is missed is only slower."""

    def named_in(script: Path) -> set[Path]:
        numbers = re.findall(rb"\.e\((\d+)\)", script.read_bytes())  # webpack's `import()`
        return set(filter(Path.exists, (main.with_stem(f"{int(n)}.voila") for n in numbers)))

    first = named_in(main)
    # Voilà starts MathJax on every page, with or without a formula.
    typesetters = [each for each in first if b"mathjax-extension:plugin" in each.read_bytes()]
    return sorted(first.union(*map(named_in, typesetters)))


@cache
def _compressed(parts: tuple[Path, ...]) -> bytes:
    return gzip.compress(b"\n".join(each.read_bytes() for each in parts), compresslevel=6)


class AssetFile(RequestHandler):
    def get(self, name: str) -> None:
        if not (parts := self.settings["assets"].files.get(name)):
            raise HTTPError(404)
        self.set_header("Content-Type", TYPES[parts[0].suffix])
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(_compressed(parts))
        else:
            self.finish(gzip.decompress(_compressed(parts)))

    def compute_etag(self) -> None:
        """None is needed, and hashing every file for thirty pupils takes time."""
