"""`chalkdeck link`: the link that opens a lesson, or a teacher's own problems, for a pupil."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from segno import QRCode

from chalkdeck.cli.problems import ReadAsOption, read_every_line
from chalkdeck.cli.terminal import Language, choice, read_start, show, speaking, writing
from chalkdeck.core.errors import Refused
from chalkdeck.core.fragment import Homework
from chalkdeck.lesson.own import lesson_file
from chalkdeck.pages import hosts, links
from chalkdeck.pages.homework import Assignment
from chalkdeck.pages.hosts import Host, Hosts
from chalkdeck.pages.lessons import LESSONS, OWN, Notebook, NotebookFolders
from chalkdeck.pages.repository import Repository, find_repository, from_binder
from chalkdeck.practice import problem_list
from chalkdeck.practice.own_problems.reading import ReadAs
from chalkdeck.text.catalogue import Catalogue

PICTURES = (".png", ".svg", ".pdf")


def link(
    lesson: Annotated[
        str, typer.Argument(help="One of ours, such as 01-adding or practice, or a file of yours.")
    ],
    repo: Annotated[
        str | None,
        typer.Option(metavar="OWNER/NAME", help="For Binder; by default the git remote's."),
    ] = None,
    lang: Language = None,
    code: Annotated[str | None, typer.Option(help="A lesson code.")] = None,
    ref: Annotated[str | None, typer.Option(help="For Binder: a branch, tag or commit.")] = None,
    qr: Annotated[bool, typer.Option("--qr", help="Draw a QR code in the terminal.")] = False,
    qr_file: Annotated[
        Path | None, typer.Option(help="Save a QR code as .png, .svg or .pdf.")
    ] = None,
    remember: Annotated[
        bool, typer.Option("--remember", help="Keep where links lead, for next time.")
    ] = False,
    site: Annotated[str | None, typer.Option(metavar="URL", help="Your Chalkdeck site.")] = None,
    hub: Annotated[str | None, typer.Option(metavar="URL", help="Your JupyterHub.")] = None,
    on: Annotated[
        str | None, typer.Option(metavar="site|hub|binder", help="Use a remembered address.")
    ] = None,
    problems: Annotated[
        Path | None, typer.Option(help="With practice: a file of problems to carry in the link.")
    ] = None,
    read_as: ReadAsOption = ReadAs.TYPED,
) -> None:
    """Print a link that opens a lesson on your site, a hub or Binder, with nothing to install."""
    with speaking(lang) as say:
        library = NotebookFolders(LESSONS, Path.cwd())
        if own := _assignment(say, library, lesson, problems, read_as):
            if code is not None:
                raise Refused("code_with_homework")
            wanted = own.destination(library, say.language)
        else:
            wanted = links.destination(library, _notebook(library, lesson), say.language, code)
        given = {Host.SITE: site, Host.HUB: hub, Host.BINDER: repo}
        known = hosts.remembered() or Hosts()
        host = _host(known, given, [on, Host.BINDER if ref is not None else None])
        where = _where(host, given[host], known, wanted)
        at = where.at(ref) if isinstance(where, Repository) and ref is not None else where
        try:
            address = wanted.link(host, at)
        except Refused as refused:
            if not own:
                raise
            how = say("share.send_file", link=own.beside_its_file(wanted).link(host, at))
            show(say.paragraph(say.refusal(refused), how), error=True)
            raise typer.Exit(2) from None

        if qr_file:
            _save(links.qr_code(address), qr_file)
        if remember:
            hosts.remember(known.using(host, where if isinstance(where, str) else where.name))
        if qr:  # not on stdout, which scripts read
            links.qr_code(address).terminal(sys.stderr, compact=True)
        if own and host is not Host.SITE:
            show(say(f"share.carried.{host}"), error=True)
        print(address)


def _host(known: Hosts, given: dict[Host, str | None], named: list[str | None]) -> Host:
    asked = {host for host, address in given.items() if address is not None}
    asked |= {choice(Host, each) for each in named if each is not None}
    if len(asked) > 1:
        raise Refused("several_hosts")
    usable = known.use if known.use in known.addresses else None
    return next(iter(asked), usable or Host.BINDER)


def _where(
    host: Host, given: str | None, known: Hosts, wanted: links.Destination
) -> str | Repository:
    address = known.addresses.get(host) if given is None else hosts.read_address(host, given)
    if host is not Host.BINDER:
        if not address:
            raise Refused("no_address", option=f"--{host}")
        return address
    chosen = Repository(address) if address else None
    beside = [wanted.notebook.file.parent] if wanted.notebook else []
    found = chosen if given else from_binder() or chosen
    if not (found := found or find_repository([Path.cwd(), *beside, LESSONS])):
        raise Refused("no_repository")
    return found


def _assignment(
    say: Catalogue, library: NotebookFolders, lesson: str, problems: Path | None, read_as: str
) -> Assignment | None:
    if problems:
        if _named(library, lesson).name != "practice":
            raise Refused("problems_for_practice")
        text = problem_list.write(read_every_line(say, problems, read_as))
        return Assignment.of(Homework("problems", text))
    if not lesson.lower().endswith(lesson_file.ENDING):
        return None
    read = lesson_file.read(read_start(Path(lesson), lesson_file.LARGEST_FILE))
    return Assignment.of(Homework("lesson", lesson_file.write(read)))


def _notebook(library: NotebookFolders, text: str) -> Notebook:
    """A file that is there, or else a lesson's name."""
    try:
        file = Path(text).expanduser().resolve(strict=True)
    except (OSError, ValueError, RuntimeError):
        return _named(library, text)
    if file.suffix != ".ipynb" or file.parent == library.kit:
        return _named(library, file.name)
    beneath = (each for each in library.notebooks() if each.file.resolve() == file)
    return next(beneath, Notebook(OWN + file.stem, file, file.name))


def _named(library: NotebookFolders, text: str) -> Notebook:
    try:
        return library.find(text)
    except Refused as refused:
        known = ", ".join(each.name for each in library.notebooks() if each.is_ours)
        raise Refused("no_lesson_among", known=known, **refused.values) from None


def _save(code: QRCode, file: Path) -> None:
    if file.suffix.lower() not in PICTURES:
        raise Refused("bad_choice", text=file.name, allowed=", ".join(PICTURES))
    with writing(file) as picture:
        code.save(str(picture), scale=12, light="#fff")
