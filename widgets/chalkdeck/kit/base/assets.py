"""The scripts and styles beside each widget, and how they reach the browser."""

import inspect
import re
from functools import cache
from pathlib import Path

import ipywidgets
import traitlets as t

BASE = Path(__file__).parent
_IMPORT = re.compile(r'^import [^;]* from "(\S+)";\n', re.MULTILINE)


class Code(ipywidgets.Widget):
    """One kind of widget's script and style. anywidget would send them again with each one."""

    script = t.Unicode().tag(sync=True)
    css = t.Unicode().tag(sync=True)


_sent: dict[Path, Code] = {}


def module_of(widget_class: type) -> Path:
    """Its script and its style have the same name, with another ending."""
    return Path(inspect.getfile(widget_class))


def code_of(module: Path) -> Code:
    if module not in _sent or _sent[module].comm is None:  # `Widget.close_all` closes these too
        css = style(BASE / "theme", module)
        _sent[module] = Code(script=script(module.with_suffix(".js")), css=css)
    return _sent[module]


def script(file: Path) -> str:
    """One module with its imports written in. It is loaded from a blob, which has no folder."""
    included: set[Path] = set()

    def include(module: Path) -> str:
        if module in included:
            return ""
        included.add(module)
        return _IMPORT.sub(
            lambda found: include((module.parent / found[1]).resolve()), _read(module)
        )

    return include(file)


def style(*modules: Path) -> str:
    return "\n".join(_read(module.with_suffix(".css")) for module in modules)


@cache
def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")
