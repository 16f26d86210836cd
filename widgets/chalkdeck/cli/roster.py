"""`chalkdeck roster`: a class list as Chalkdeck reads it."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from chalkdeck.classroom.class_lists import LARGEST, read
from chalkdeck.classroom.class_lists.reading import ENCODINGS
from chalkdeck.cli.terminal import Language, named, read_start, show, speaking
from chalkdeck.core.typed import tidy


def roster(
    file: Annotated[Path, typer.Argument(help="A class list: xlsx, xls, ods, CSV or text.")],
    class_name: Annotated[
        str | None, typer.Option("--class", help="Which class or sheet, if it has several.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
    lang: Language = None,
    encoding: Annotated[
        str, typer.Option(help=f"If the names are garbled: {', '.join(ENCODINGS)}.")
    ] = "",
) -> None:
    """Show the seats and names that are read from a class list."""
    with speaking(lang) as say:
        forced = named(encoding, ENCODINGS) if tidy(encoding) else ""
        found = read(read_start(file, LARGEST), class_name, forced)
        if as_json:  # in ASCII, which no terminal's encoding can spoil
            print(json.dumps([asdict(pupil) for pupil in found.pupils]))
        else:
            print(say("roster.count", pupils=len(found.pupils)))
            for pupil in found.pupils:
                show(f"{pupil.seat:>4}  {pupil.name}")
        for note in found.notes:
            show(note.describe(say), error=as_json)
