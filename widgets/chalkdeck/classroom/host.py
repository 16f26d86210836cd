"""What the classroom's server tells its kernels, through a file that it keeps up to date."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path

VARIABLE = "CHALKDECK_CLASSROOM"
"""Names the file. It is set under `serve --classroom` alone."""
BROWSER_VARIABLE = "CHALKDECK_BROWSER"
"""In a joining page's kernel, a key that is made from its browser's cookie."""


@dataclass(frozen=True)
class Host:
    addresses: list[str]
    """Where pupils join, such as "http://192.168.1.20:8824/", the likeliest first."""
    warm: int = 0
    """Kernels that are ready for a pupil, or that a pupil has."""
    wanted: int = 0

    def publish(self, file: Path) -> None:
        draft = file.with_suffix(".new")
        draft.write_text(json.dumps(asdict(self)), encoding="utf-8")
        draft.replace(file)


def current_host() -> Host | None:
    if not (file := os.environ.get(VARIABLE)):
        return None
    try:
        return Host(**json.loads(Path(file).read_text(encoding="utf-8")))
    except (OSError, ValueError):
        return Host([])


def is_someone_elses_computer() -> bool:
    """Binder or a school's hub, where children's answers are not to be kept."""
    return "JUPYTERHUB_USER" in os.environ or "BINDER_REPO_URL" in os.environ
