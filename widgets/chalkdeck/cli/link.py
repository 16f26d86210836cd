"""`chalkdeck link`: the Binder link that opens a lesson for a pupil."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from segno import QRCode

from chalkdeck.cli.terminal import Language, speaking
from chalkdeck.core.errors import Refused
from chalkdeck.pages import links, repository
from chalkdeck.pages.lessons import LESSONS, OWN, Notebook, NotebookFolders

PICTURES = (".png", ".svg", ".pdf")


def link(
    lesson: Annotated[
        str, typer.Argument(help="One of ours, such as 01-adding or practice, or a file of yours.")
    ],
    repo: Annotated[
        str | None,
        typer.Option(metavar="OWNER/NAME", help="On GitHub; by default the git remote's."),
    ] = None,
    lang: Language = None,
    code: Annotated[str | None, typer.Option(help="A lesson code.")] = None,
    ref: Annotated[str | None, typer.Option(help="A branch, tag or commit.")] = None,
    qr: Annotated[bool, typer.Option("--qr", help="Draw a QR code in the terminal.")] = False,
    qr_file: Annotated[
        Path | None, typer.Option(help="Save a QR code as .png, .svg or .pdf.")
    ] = None,
    remember: Annotated[bool, typer.Option("--remember", help="Keep this repository.")] = False,
) -> None:
    """Print a link that opens a lesson on Binder, with nothing to install."""
    with speaking(lang) as say:
        library = NotebookFolders(LESSONS, Path.cwd())
        notebook = _notebook(library, lesson)
        wanted = links.destination(library, notebook, say.language, code)
        if repo is not None:
            source = repository.read_repository(repo)
        elif found := repository.find_repository([Path.cwd(), notebook.file.parent, LESSONS]):
            source = found
        else:
            raise Refused("no_repository")
        address = wanted.on_binder(source if ref is None else source.at(ref))

        if qr_file:
            _save(links.qr_code(address), qr_file)
        if remember:
            repository.remember(source)
        if qr:  # not on stdout, which scripts read
            links.qr_code(address).terminal(sys.stderr, compact=True)
        print(address)


def _notebook(library: NotebookFolders, text: str) -> Notebook:
    """A file that is there, or else a lesson's name."""
    try:
        file = Path(text).expanduser().resolve(strict=True)
    except (OSError, ValueError, RuntimeError):
        return library.find(text)
    if file.suffix != ".ipynb" or file.parent == library.kit:
        return library.find(file.name)
    return Notebook(OWN + file.stem, file, file.name)


def _save(code: QRCode, file: Path) -> None:
    if file.suffix.lower() not in PICTURES:
        raise Refused("bad_choice", text=file.name, allowed=", ".join(PICTURES))
    try:
        code.save(str(file), scale=12, light="#fff")
    except OSError:
        raise Refused("not_written", file=str(file)) from None
