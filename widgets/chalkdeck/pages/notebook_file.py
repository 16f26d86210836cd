"""A notebook's file, which may have been through any editor."""

import json
import warnings
from pathlib import Path

import nbformat
from nbformat.validator import normalize

from chalkdeck.core.errors import Refused

LARGEST_MEGABYTES = 50


def read_notebook(file: Path) -> nbformat.NotebookNode:
    try:
        if file.stat().st_size > LARGEST_MEGABYTES * 1_000_000:
            raise Refused("huge_notebook", file=file.name, megabytes=LARGEST_MEGABYTES)
        # From bytes, json copes with the byte order marks and UTF-16 of Windows' editors.
        stored = nbformat.from_dict(json.loads(file.read_bytes()))
        with warnings.catch_warnings(action="ignore"):  # about the cells' ids, which it mends
            notebook: nbformat.NotebookNode = nbformat.v4.to_notebook(normalize(stored)[1])
            nbformat.validate(notebook, relax_add_props=True)
    except Refused:
        raise
    except Exception as error:  # nbformat raises whatever a wrong shape happens to cause
        raise Refused("bad_notebook", file=file.name) from error
    return notebook
