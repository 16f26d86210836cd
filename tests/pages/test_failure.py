"""The errors here are a real kernel's, since their form is IPython's to change."""

import nbformat
import pytest
from nbclient import NotebookClient

from chalkdeck.pages.failure import failure
from chalkdeck.text.catalogue import catalogue

REFUSE = "from chalkdeck.core.errors import Refused\nraise Refused('bad_card', text='x0')"
CASES = [
    ("x = 1\nprint(“a”)", 2, "typed full width", "invalid character '“' (U+201C)"),
    ("\n \nx = 1\nLeson('a')", 4, "Check its spelling", "name 'Leson' is not defined"),
    ("x = 1\n  y = 2", 2, "spaces at the start", "unexpected indent"),
    ("open('cat.png')", 1, "same folder", "'cat.png'"),
    ("import json\njson.loads('')", 2, "Python says: Expecting value", ""),
    ("assert False", 1, "could not be done", ""),
    (REFUSE, 2, "“x0” is not a card", ""),
]


@pytest.fixture(scope="module")
def errors():
    cells = [nbformat.v4.new_code_cell(source) for source, *_ in CASES]
    ran = NotebookClient(nbformat.v4.new_notebook(cells=cells), allow_errors=True).execute()
    return {cell.source: cell.outputs[-1] for cell in ran.cells}


@pytest.mark.slow
def test_an_error_is_told_by_its_place_and_its_cause(errors):
    for source, line, advice, detail in CASES:
        told = failure(catalogue("en"), 3, source, errors[source])
        assert f"line {line} of cell 3" in told.place
        assert told.line == source.split("\n")[line - 1].strip()
        assert advice in told.advice
        assert told.detail.endswith(detail)
