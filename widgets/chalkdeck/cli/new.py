"""`chalkdeck new`: a lesson for a teacher to change, from the starter or from their problems."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from chalkdeck.cli.problems import ReadAsOption, read_every_line
from chalkdeck.cli.terminal import Language, show, speaking
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt
from chalkdeck.pages.lessons import LESSONS
from chalkdeck.practice.own_problems.reading import ReadAs
from chalkdeck.text.catalogue import Catalogue

STARTER_TITLE = '"My lesson"'
LONGEST_NAME = 60
# What Windows forbids is refused everywhere, since lessons are passed from teacher to teacher.
_FORBIDDEN = r'[<>:"\\|?*\x00-\x1f\ud800-\udfff]|^\.|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)'


def new(
    name: Annotated[str, typer.Argument(help="The lesson's name, or a path that ends in it.")],
    folder: Annotated[Path, typer.Argument(help="Where your lessons are.")] = Path(),
    problems: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Make a whole lesson from these problems.")
    ] = None,
    read_as: ReadAsOption = ReadAs.TYPED,
    lang: Language = None,
) -> None:
    """Start a lesson of your own, from a copy of the starter or from a list of problems."""
    with speaking(lang) as say:
        path = Path(name.strip())
        title = re.sub(r"(?i)\.ipynb$", "", path.name)
        if not 0 < len(title) <= LONGEST_NAME or re.search(_FORBIDDEN, title, re.IGNORECASE):
            raise Refused("bad_lesson_name", text=excerpt(name), longest=LONGEST_NAME)
        file = folder.expanduser() / path.expanduser().with_name(f"{title}.ipynb")
        _write_once(file, _made(say, title, problems, read_as) if problems else _starter(title))

        python = (sys.executable, "-m")
        chalkdeck = ("chalkdeck",) if shutil.which("chalkdeck") else (*python, "chalkdeck")
        editing = (
            [] if find_spec("jupyterlab") else [_typed(*python, "pip", "install", "jupyterlab")]
        )
        editing.append(_typed(*python, "jupyterlab", str(file.absolute())))
        serving = _typed(*chalkdeck, "serve", str(file.parent.absolute()))
        show(say("terminal.new", file=file, edit="\n    ".join(editing), serve=serving))
        if problems:
            show(say("terminal.new_editor"))


def _made(say: Catalogue, title: str, problems: Path, read_as: str) -> str:
    from chalkdeck.lesson.own.from_problems import lesson_from  # other commands need no games
    from chalkdeck.lesson.own.notebook import notebook

    return notebook(say, lesson_from(say, read_every_line(say, problems, read_as), title))


def _starter(title: str) -> str:
    notebook = json.loads((LESSONS / "starter.ipynb").read_bytes())
    literal = json.dumps(title, ensure_ascii=False)
    for cell in notebook["cells"]:
        source = "".join(cell["source"]).replace(STARTER_TITLE, literal)
        cell["source"] = source.splitlines(keepends=True)
    return json.dumps(notebook, ensure_ascii=False, indent=1) + "\n"


def _write_once(file: Path, text: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as opened:
            opened.write(text)
    except OSError as error:
        if isinstance(error, FileExistsError) and file.parent.is_dir():
            raise Refused("lesson_exists", file=str(file)) from None
        raise Refused("not_written", file=str(file)) from None


def _typed(*command: str) -> str:
    return subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)
