"""The scripts and styles beside each widget, and how they reach the browser."""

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


def code_of(module: Path) -> Code:
    if module not in _sent or _sent[module].comm is None:  # `Widget.close_all` closes these too
        css = style(BASE / "theme", BASE.parents[1] / "drawing/ruby", module)
        _sent[module] = Code(script=script(module.with_suffix(".js")), css=css)
    return _sent[module]


@cache
def script(file: Path) -> str:
    """One module with its imports written in. It is loaded from a blob, which has no folder."""
    included: set[Path] = set()

    def include(module: Path) -> str:
        if module in included:
            return ""
        included.add(module)
        text = module.read_text("utf-8")
        return _IMPORT.sub(lambda found: include((module.parent / found[1]).resolve()), text)

    return include(file)


@cache
def style(*modules: Path) -> str:
    return "\n".join(module.with_suffix(".css").read_text("utf-8") for module in modules)
