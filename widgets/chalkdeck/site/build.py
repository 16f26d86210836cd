"""The whole site as files, and writing them to a folder."""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from chalkdeck.core.errors import Refused
from chalkdeck.kit.base.assets import script
from chalkdeck.pages.lessons import MEDIA, OWN, NotebookFolders
from chalkdeck.site.browser.session import OWN_FOLDER
from chalkdeck.site.downloads import WHEELS
from chalkdeck.site.own_folder import RECORD, named_files, without_outputs
from chalkdeck.site.packs import Files, Pack, named_by_content, pack, write_files
from chalkdeck.site.release import Release, pages_of

_HERE = Path(__file__).parent
_UNNAMED = "release-to-be-named"
ICON = "files/chalkdeck.png"
MANIFEST = {
    "name": "Chalkdeck",
    "start_url": "index.html",
    "scope": "./",
    "display": "standalone",
    "background_color": "#f7f2e8",
    "theme_color": "#f7f2e8",
    "icons": [{"src": ICON, "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}],
}


def site_files(library: NotebookFolders, runtime: Mapping[str, Pack]) -> Files:
    """A page names its scripts and packs by their hashes, so it never meets another release's."""
    own, media = _own_files(library)
    packs = {**runtime, **own}
    start, worker = (
        script(_HERE / "browser" / f"{name}.js").encode() for name in ("start", "worker")
    )
    importable = {module: name for name in WHEELS for module in packs[name].modules}
    names = named_by_content("start", start, "js"), named_by_content("worker", worker, "js")
    release = Release(_UNNAMED, library, packs, importable, *names)
    files = media | {
        **{each.path: each.content for each in packs.values()},
        release.script: start,
        release.worker: worker,
        "manifest.json": json.dumps(MANIFEST).encode(),
        ICON: (_HERE / "icon.png").read_bytes(),
    }
    pages = {page.path: release.html(page).encode() for page in pages_of(library)}
    # Firefox long took no module as a service worker.
    keeper = re.sub(r"(?m)^export ", "", script(_HERE / "browser" / "service_worker.js"))
    everything = b"".join([*files.values(), *pages.values(), keeper.encode()])
    name = hashlib.sha256(everything).hexdigest()[:16]
    files |= {path: html.replace(_UNNAMED.encode(), name.encode()) for path, html in pages.items()}
    listed = json.dumps({"name": name, "files": list(map(quote, files))})
    # GitHub Pages would otherwise leave out whatever begins with an underscore.
    return files | {
        "service-worker.js": f"const RELEASE = {listed};\n{keeper}".encode(),
        ".nojekyll": b"",
    }


def _own_files(library: NotebookFolders) -> tuple[dict[str, Pack], Files]:
    """Packs for Python to read, and the pictures and sounds that a page asks the host for."""
    notebooks: Files = {}
    packs: dict[str, Pack] = {}
    media: Files = {}
    for notebook in (each for each in library.notebooks() if each.name.startswith(OWN)):
        top = library.own or Path()
        inner = notebook.route.removeprefix(OWN)
        notebooks[f"{OWN_FOLDER}/{inner}"] = without_outputs(notebook.file)
        named = {
            file.relative_to(top).as_posix(): file.read_bytes()
            for file in named_files(notebook.file, top)
        }
        if named:
            beside = pack("beside", {f"{OWN_FOLDER}/{path}": file for path, file in named.items()})
            packs[notebook.route] = beside
        start = notebook.page.removesuffix(".html").removesuffix(inner.removesuffix(".ipynb"))
        media |= {start + path: file for path, file in named.items() if re.fullmatch(MEDIA, path)}
    return ({"own": pack("own", notebooks)} if notebooks else {}) | packs, media


def write_site(files: Files, out: Path) -> None:
    """Replaces an earlier site there, and touches no other file."""
    try:
        earlier = _written_before(out)
        if taken := [path for path in files if path not in earlier and (out / path).exists()]:
            raise Refused("site_in_the_way", file=str(out / taken[0]))
        # Listed first, so that a build that is cut short can be made again.
        write_files(out, {RECORD: json.dumps(sorted({*earlier, *files})).encode()} | files)
        for path in earlier - files.keys():
            (out / path).unlink(missing_ok=True)
        write_files(out, {RECORD: json.dumps(sorted(files)).encode()})
    except OSError as error:
        raise Refused("not_written", file=str(error.filename or out)) from None


def _written_before(out: Path) -> set[str]:
    try:
        listed = json.loads((out / RECORD).read_bytes())
        return {path for path in listed if (out / path).resolve().is_relative_to(out.resolve())}
    except (FileNotFoundError, ValueError, TypeError):
        return set()
