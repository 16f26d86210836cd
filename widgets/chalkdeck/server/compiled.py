"""The lessons' template, compiled once rather than for every page."""

from collections.abc import MutableMapping
from pathlib import Path
from types import CodeType
from typing import Any, ClassVar

from jinja2 import Environment, FileSystemLoader, Template

JUPYTER_DATA = Path(__file__).parent / "jupyter"
TEMPLATE = "chalkdeck"


class CompiledOnce(FileSystemLoader):
    """Each page gets a new environment, whose own cache is therefore always empty."""

    _code: ClassVar[dict[str, CodeType]] = {}

    def __init__(self) -> None:
        super().__init__(JUPYTER_DATA / "voila" / "templates" / TEMPLATE)

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        if name not in self._code:
            source, file, _ = self.get_source(environment, name)
            self._code[name] = environment.compile(source, name, file)
        return environment.template_class.from_code(environment, self._code[name], globals or {})
