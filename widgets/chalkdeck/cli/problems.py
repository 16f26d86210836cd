"""`chalkdeck problems`: a teacher's list of problems as Chalkdeck reads it."""

import json
from pathlib import Path
from typing import Annotated

import typer

from chalkdeck.cli.terminal import Language, choice, read_start, show, speaking
from chalkdeck.core.errors import Refused
from chalkdeck.practice import problem_list
from chalkdeck.practice.own_problems.reading import ReadAs, Reading
from chalkdeck.practice.problem_text import problem_text
from chalkdeck.text.catalogue import Catalogue

ReadAsOption = Annotated[
    str,
    typer.Option(metavar="cards|sums", help="How to read a line such as 23×4.", show_default=False),
]


def problems(
    file: Annotated[Path, typer.Argument(help="A text or CSV file of problems.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
    read_as: ReadAsOption = ReadAs.TYPED,
    lang: Language = None,
) -> None:
    """Show how each line of a list of problems is read."""
    with speaking(lang) as say:
        listed = read_file(file, read_as)
        if as_json:  # in ASCII, which no terminal's encoding can spoil
            print(json.dumps(_entries(listed)))
        for each in listed.readings:
            if not as_json:
                show(f"{each.line:>4}  {each.role(say)}  {each.text}")
                if outcome := each.outcome(say):
                    show(f"        {outcome}")
            elif each.remark(say):
                show(each.describe(say), error=True)
        if listed.faults:
            raise typer.Exit(1)


def read_file(path: Path, read_as: str) -> problem_list.ProblemList:
    """Raises `Refused` if the file as a whole cannot be used."""
    listed = problem_list.read(read_start(path, problem_list.LARGEST), choice(ReadAs, read_as))
    for each in listed.faults:
        if each.refused and not each.line:
            raise each.refused
    if not (listed.problems or listed.faults):
        raise Refused("no_problems")
    return listed


def read_every_line(say: Catalogue, path: Path, read_as: str) -> problem_list.ProblemList:
    """Names what needs a second look, and ends the command if any line cannot be used."""
    listed = read_file(path, read_as)
    for each in listed.readings:
        if each.remark(say):
            show(each.describe(say), error=True)
    if listed.faults:
        raise typer.Exit(1)
    return listed


def _entries(listed: problem_list.ProblemList) -> list[dict[str, str | None]]:
    """One for each problem, and for each line that was left out."""
    entries, under = [], {}
    for each in listed.readings:
        if each.heading:
            under = {"heading": each.heading}
        elif each.problem or each.refused:
            entries.append(_entry(each) | under)
    return entries


def _entry(reading: Reading) -> dict[str, str | None]:
    text = problem_text(reading.problem) if reading.problem else reading.text
    return {"text": text, "answer": reading.answer("en").replace(" R ", " r ") or None}
