"""The scripts and styles in `web/`, put together the way anywidget takes them."""

import re
from pathlib import Path

WEB = Path(__file__).parent / "web"
_IMPORT = re.compile(r'^import .* from "\./(\S+)\.js";\n', re.MULTILINE)


def script(name: str) -> str:
    """One module with its imports written in. anywidget loads from a blob, which has no folder."""
    included: set[str] = set()

    def include(module: str) -> str:
        if module in included:
            return ""
        included.add(module)
        return _IMPORT.sub(lambda found: include(found[1]), _read(f"{module}.js"))

    return include(name)


def style(*names: str) -> str:
    return "\n".join(_read(f"{name}.css") for name in names)


def _read(file_name: str) -> str:
    return (WEB / file_name).read_text(encoding="utf-8")
