"""Where the notebooks are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_SHIPPED = _PACKAGE / "lessons"

LESSONS = _SHIPPED if _SHIPPED.is_dir() else _PACKAGE.parent.parent / "lessons"
"""Inside the package in a wheel, and at the top of the project in a checkout."""
