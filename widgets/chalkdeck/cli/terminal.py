"""Reading a command's words, and answering in the user's language."""

import locale
import os
import re
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from chalkdeck.care.rules.cards import Pack
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt, tidy
from chalkdeck.text.catalogue import Catalogue, catalogue
from chalkdeck.text.languages import best_language, read_language

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

ChoiceT = TypeVar("ChoiceT", bound=StrEnum)
Language = Annotated[str | None, typer.Option(help="zh-Hant, en or ja; by default the computer's.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]


def show(text: object, *, error: bool = False) -> None:
    """Print what may quote a file or its name, without the characters that steer a terminal."""
    print(_CONTROLS.sub("\ufffd", str(text)), file=sys.stderr if error else sys.stdout)


@contextmanager
def speaking(asked: str | None) -> Iterator[Catalogue]:
    """Gives the user's language, and ends the command with a sentence in it on bad input."""
    wishes = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    say = catalogue(best_language(filter(None, [*wishes, locale.setlocale(locale.LC_CTYPE)])))
    try:
        say = say if asked is None else catalogue(read_language(asked))
        yield say
    except Refused as refused:
        show(say.refusal(refused), error=True)
        raise typer.Exit(2) from None


def named(text: str, allowed: Collection[str]) -> str:
    """The one that is meant, in whatever case or width it was typed."""
    if tidy(text) not in allowed:
        raise Refused("bad_choice", text=excerpt(text), allowed=", ".join(allowed))
    return tidy(text)


def choice(options: type[ChoiceT], text: str) -> ChoiceT:
    return options(named(text, tuple(options)))


def read_start(path: Path, largest: int) -> bytes:
    """Enough of a file for its reader to tell whether it is too large."""
    try:
        with path.expanduser().open("rb") as file:
            return file.read(largest + 1)
    except OSError:
        raise Refused("no_file", text=str(path)) from None


@contextmanager
def writing(path: Path) -> Iterator[Path]:
    """A shell leaves the ~ of `--out=~/a.html` as it is."""
    try:
        yield path.expanduser()
    except OSError:
        raise Refused("not_written", file=str(path)) from None


def own_lessons(folder: Path | None) -> Path | None:
    own = folder.expanduser().resolve() if folder else None
    if own and not own.is_dir():
        raise Refused("no_folder", folder=str(folder))
    return own


def load_pack_file(say: Catalogue, path: Path) -> Pack:
    """Ends the command with every mistake that the file has."""
    from chalkdeck.care.pack.mistakes import FaultyPack
    from chalkdeck.care.pack.reading import load_pack  # pydantic is slow to import

    try:
        return load_pack(path.expanduser())
    except OSError:
        raise Refused("no_file", text=str(path)) from None
    except FaultyPack as faulty:
        for mistake in faulty.mistakes:
            show(mistake.describe(say, path.name), error=True)
        raise typer.Exit(1) from None
