"""The scripts and styles in `web/`, and how they reach the browser."""

import re
from functools import cache
from pathlib import Path

import ipywidgets
import traitlets as t

WEB = Path(__file__).parent / "web"
_IMPORT = re.compile(r'^import .* from "\./(\S+)\.js";\n', re.MULTILINE)


class Code(ipywidgets.Widget):
    """One kind of widget's script and style. anywidget would send them again with each one."""

    script = t.Unicode().tag(sync=True)
    css = t.Unicode().tag(sync=True)


_sent: dict[str, Code] = {}


def code_of(part: str) -> Code:
    if part not in _sent or _sent[part].comm is None:  # `Widget.close_all` closes these too
        _sent[part] = Code(script=script(part), css=style("theme", part))
    return _sent[part]


def script(name: str) -> str:
    """One module with its imports written in. It is loaded from a blob, which has no folder."""
    included: set[str] = set()

    def include(module: str) -> str:
        if module in included:
            return ""
        included.add(module)
        return _IMPORT.sub(lambda found: include(found[1]), _read(f"{module}.js"))

    return include(name)


def style(*names: str) -> str:
    return "\n".join(_read(f"{name}.css") for name in names)


@cache
def _read(file_name: str) -> str:
    return (WEB / file_name).read_text(encoding="utf-8")
