"""A pack is many files as one, compressed here since a plain host may not do it.

It is a line of JSON that lists paths and sizes, then the files' bytes. browser/packs.js reads it.
"""

import gzip
import hashlib
import json
import tarfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from chalkdeck.site.downloads import NPM, cache_folder, node_tool, run

Files = dict[str, bytes]

_IN_NODE = """
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // a tenth smaller
python.mountNodeFS("/sources", "sources");
python.runPython(`
import compileall
compileall.compile_dir("/sources", legacy=True, quiet=1, stripdir="/sources", optimize=2)
`);
"""


class Pack:
    def __init__(self, name: str, content: bytes) -> None:
        self.content = content
        # Not .gz, which some hosts would have the browser unpack on the way.
        self.path = named_by_content(name, content, "bin")

    @property
    def modules(self) -> list[str]:
        """What an import may find at its top."""
        listed = json.loads(gzip.decompress(self.content).partition(b"\n")[0])
        tops = {path.partition("/")[0].removesuffix(".pyc") for path, _ in listed}
        return sorted(filter(str.isidentifier, tops))


def named_by_content(name: str, content: bytes, ending: str) -> str:
    return f"files/{name}-{hashlib.sha256(content).hexdigest()[:16]}.{ending}"


def pack(name: str, files: Mapping[str, bytes]) -> Pack:
    paths = sorted(files)
    listed = json.dumps([(path, len(files[path])) for path in paths]).encode()
    return Pack(
        name, gzip.compress(b"".join([listed, b"\n", *map(files.__getitem__, paths)]), mtime=0)
    )


def npm_files(package: str) -> Files:
    (digest,) = (digest for pin, digest in NPM.items() if pin.rpartition("@")[0] == package)
    with tarfile.open(cache_folder() / digest) as archive:
        opened = {each.name: archive.extractfile(each) for each in archive}
        return {name.partition("/")[2]: file.read() for name, file in opened.items() if file}


def compiled(groups: Mapping[str, Files]) -> dict[str, Files]:
    """With .pyc in the place of .py, which saves a visit seconds. Only Pyodide can write them."""
    if not groups:
        return {}
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        write_files(folder, npm_files("pyodide") | {"compile.mjs": _IN_NODE.encode()})
        for name, files in groups.items():
            write_files(folder / "sources" / name, files)
        run("node", [node_tool("node"), "compile.mjs"], folder)
        return {name: _without_sources(read_files(folder / "sources" / name)) for name in groups}


def _without_sources(files: Files) -> Files:
    """A .pyc also loses its source's date, so that the same sources give the same pack."""
    return {
        path: content[:8] + bytes(8) + content[16:] if path.endswith(".pyc") else content
        for path, content in files.items()
        if f"{path}c" not in files
    }


def read_files(folder: Path) -> Files:
    found = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
