"""What is published of an author's folder: the notebooks, and only the files that they name."""

import json
import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from chalkdeck.pages.lessons import MOST_FOLDERS
from chalkdeck.pages.notebook_file import read_notebook

RECORD = "chalkdeck-site.json"
"""Marks a folder as a site of ours, and lists what was written there."""
_WHOLE = r"(?<![\w.-]){}(?![\w-]|\.\w)"


def without_outputs(file: Path) -> bytes:
    """They may hold a class's answers, and the page makes its own."""
    notebook = read_notebook(file)
    cells = [{"cell_type": each.cell_type, "source": each.source} for each in notebook.cells]
    shown = {"chalkdeck_show_cells": bool(notebook.metadata.get("chalkdeck_show_cells"))}
    return json.dumps({"cells": cells, "metadata": shown}).encode()


def named_files(notebook: Path, top: Path) -> list[Path]:
    """By the notebook or by a module that it imports. The folder may also hold class lists."""
    named: list[Path] = []
    others = list(_files(top))
    texts = ["\n".join(cell.source for cell in read_notebook(notebook).cells)]
    for text in texts:
        for file in [each for each in others if _is_named(each, notebook.parent, text)]:
            others.remove(file)
            named.append(file)
            texts += [file.read_text("utf-8", "replace")] if file.suffix == ".py" else []
    return sorted(named)


def _is_named(file: Path, beside: Path, text: str) -> bool:
    """A file in another folder needs that folder's name too, in the same string or not."""
    names = [each for each in Path(os.path.relpath(file, beside)).parts if each != os.pardir]
    if all(each in text and re.search(_WHOLE.format(re.escape(each)), text) for each in names):
        return True
    if file.suffix != ".py" or not file.is_relative_to(beside):
        return False
    module = file.relative_to(beside).parts[0].removesuffix(".py")
    return bool(re.search(rf"(?m)^\s*(from|import) (.*, *)?{re.escape(module)}\b", text))


def _files(top: Path) -> Iterator[Path]:
    for name, folders, files in islice(os.walk(top), MOST_FOLDERS):
        folder = Path(name)
        folders[:] = [
            each for each in folders if each[0] != "." and not (folder / each / RECORD).exists()
        ]
        found = (folder / file for file in files if file[0] != "." and not file.endswith(".ipynb"))
        yield from (file for file in found if file.is_file() and file.resolve().is_relative_to(top))
