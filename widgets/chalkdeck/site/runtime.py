"""Which files go in each pack: Python itself, the widgets' scripts, the libraries, and ours."""

import hashlib
import json
import re
from inspect import getsource
from io import BytesIO
from pathlib import Path
from uuid import uuid4
from zipfile import ZipFile, ZipInfo

from chalkdeck.pages.lessons import LESSONS
from chalkdeck.site.downloads import NPM, WHEELS, cache_folder
from chalkdeck.site.packs import Files, Pack, compiled, npm_files, pack, read_files

_HERE = Path(__file__).parent
_UNUSED = re.compile(
    r"""(?x)
    (.*/)?(tests?|labextension|nbextension|__pycache__)/.*
    | (?!chalkdeck/).*\.(pyi|h|c|a|pxd|ts|yaml) | .*-linux-gnu\.so | [^/]*\.data/.*
    | [^/]*\.dist-info/(RECORD|sboms/.*)
    | numpy/(f2py|testing|_pyinstaller|random/_examples)/.* | pydantic/(v1/.*|mypy\.py)
    | pygments/lexers/(?!__init__|_mapping|python\.).*
    | chalkdeck/(classroom|cli|lessons|server)/.* | chalkdeck/site/(?!__init__|browser/.*\.py).*
    """
)


def runtime_packs() -> dict[str, Pack]:
    """Only those that the cache lacks are compiled."""
    sources = {
        "python": _unzipped(npm_files("pyodide")["python_stdlib.zip"]),
        "scripts": _scripts(),
        **{name: _used(_wheels(name)) for name in WHEELS},
        "chalkdeck": _our_files(),
    }
    kept = {name: cache_folder() / f"{name}-{_digest(files)}" for name, files in sources.items()}
    missing = {name: files for name, files in sources.items() if not kept[name].is_file()}
    for name, files in compiled(missing).items():
        unfinished = cache_folder() / uuid4().hex
        unfinished.write_bytes(pack(name, _python(files) if name == "python" else files).content)
        unfinished.replace(kept[name])
    return {name: Pack(name, file.read_bytes()) for name, file in kept.items()}


def _digest(files: Files) -> str:
    """Of all that goes into making a pack of them."""
    recipe = [repr(NPM).encode(), (_HERE / "packs.py").read_bytes(), getsource(_python).encode()]
    named = (path.encode() + content for path, content in sorted(files.items()))
    return hashlib.sha256(b"\0".join([*recipe, *named])).hexdigest()[:16]


def _python(standard_library: Files) -> Files:
    zipped = BytesIO()
    with ZipFile(zipped, "w") as archive:
        for path, content in sorted(standard_library.items()):
            archive.writestr(ZipInfo(path), content)
    pyodide = npm_files("pyodide")
    own = {name: pyodide[name] for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")}
    lock = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}
    return own | {"python_stdlib.zip": zipped.getvalue(), "lock.json": json.dumps(lock).encode()}


def _scripts() -> Files:
    wheels, manager = _wheels("widgets"), npm_files("@jupyter-widgets/html-manager")
    return {
        "require.js": npm_files("requirejs")["require.js"],
        "manager.js": manager["dist/libembed-amd.js"],
        "icons.woff2": manager["dist/1551f4f60c37af51121f.woff2"],  # for a Button's `icon`
        "anywidget.js": wheels["anywidget/nbextension/index.js"],
        "ipycanvas.js": wheels["ipycanvas/nbextension/static/index.js"],
    }


def _our_files() -> Files:
    """Laid out as in a wheel, whether or not they come from one."""
    package = {f"chalkdeck/{path}": file for path, file in read_files(_HERE.parent).items()}
    lessons = {
        f"chalkdeck/lessons/{file.name}": file.read_bytes() for file in LESSONS.glob("*.ipynb")
    }
    return _used(package) | lessons


def _wheels(name: str) -> Files:
    wheels = (_unzipped((cache_folder() / digest).read_bytes()) for digest in WHEELS[name].values())
    return {path: content for wheel in wheels for path, content in wheel.items()}


def _unzipped(content: bytes) -> Files:
    with ZipFile(BytesIO(content)) as archive:
        return {
            each.filename: archive.read(each) for each in archive.infolist() if not each.is_dir()
        }


def _used(files: Files) -> Files:
    return {path: content for path, content in files.items() if not _UNUSED.fullmatch(path)}
