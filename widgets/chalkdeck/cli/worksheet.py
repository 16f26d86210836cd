"""The `worksheet` command."""

import re
import secrets
import sys
from pathlib import Path
from typing import Annotated

import typer

from chalkdeck.cli.terminal import ChoiceT, Language, choice, speaking
from chalkdeck.core.chance import MAX_SEED
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import tidy, whole_number
from chalkdeck.practice import codes, problem_list
from chalkdeck.practice.problems import Kind, Problem
from chalkdeck.practice.sheets import MOST_PROBLEMS, SHEET_SEEDS, Drill, Sheet
from chalkdeck.practice.skills import GRADE_3, Skill
from chalkdeck.practice.worksheets.sheet_plan import GRADES, MOST_VERSIONS, sheet_from_code
from chalkdeck.text.catalogue import Catalogue

Words = str | None


def worksheet(
    out: Annotated[Path, typer.Option(metavar="FILE.html", help="The file to write.")],
    grade: Annotated[Words, typer.Option(metavar="2|3", help="Grade 2 has no division.")] = None,
    skills: Annotated[Words, typer.Option(help=f"Some of: {', '.join(Skill)}.")] = None,
    error: Annotated[Words, typer.Option(help="One to mend, such as add.drops_carry.")] = None,
    kinds: Annotated[Words, typer.Option(help=f"Some of: {', '.join(Kind)}.")] = None,
    count: Annotated[Words, typer.Option(metavar="N", help="Problems; 12 by default.")] = None,
    seed: Annotated[Words, typer.Option(metavar="N", help="By default a new one.")] = None,
    code: Annotated[Words, typer.Option(help="The lesson code of a sheet.")] = None,
    problems: Annotated[Path | None, typer.Option(help="A text file of your own.")] = None,
    versions: Annotated[str, typer.Option(metavar="N", help="For neighbours.")] = "1",
    key: Annotated[bool, typer.Option(help="The answer key.")] = True,
    title: Annotated[str, typer.Option(help="A heading of your own.")] = "",
    cards: Annotated[bool, typer.Option("--cards", help="The cards to cut out, instead.")] = False,
    lang: Language = None,
) -> None:
    """Write a printable sheet with its answer key."""
    from chalkdeck.arithmetic import cut_outs  # Jinja would slow every other command
    from chalkdeck.practice.worksheets import worksheet

    with speaking(lang) as say:
        whole = {"cards": cards or None, "problems": problems, "code": code}
        _at_most_one(**whole, grade=grade, skills=skills, error=error)
        for name, value in {"kinds": kinds, "count": count, "seed": seed}.items():
            _at_most_one(**whole, **{name: value})
        if out.suffix.casefold() not in (".html", ".htm"):
            raise Refused("not_html", text=str(out))
        if cards:
            _write(say, out, cut_outs.cut_outs(say))
            return
        copies = whole_number(versions, 1, MOST_VERSIONS)
        source: Sheet | tuple[Problem, ...]
        if problems:
            source = _own(say, problems)
        elif code is not None:
            source = sheet_from_code(code, Sheet(seed=_seed(None)))
        else:
            chosen = GRADE_3 if grade is None else GRADES[whole_number(grade, 2, 3)]
            source = Sheet(
                Drill(_some(Skill, skills) & chosen, _some(Kind, kinds)),
                Sheet.count if count is None else whole_number(count, 1, MOST_PROBLEMS),
                _seed(seed),
                error and tidy(error),
            )
        _write(say, out, worksheet.worksheet(say, source, versions=copies, key=key, title=title))
        if isinstance(source, Sheet):
            print(say("sheet.code_is", code=codes.write(source)))


def _at_most_one(**options: object) -> None:
    given = [name for name, value in options.items() if value is not None]
    if len(given) > 1:
        raise Refused("options_clash", one=f"--{given[0]}", other=f"--{given[1]}")


def _seed(text: Words) -> int:
    return secrets.randbelow(SHEET_SEEDS) if text is None else whole_number(text, 0, MAX_SEED)


def _some(options: type[ChoiceT], text: Words) -> frozenset[ChoiceT]:
    names = options if text is None else re.findall(r"[^\s,;，、]+", text.replace("-", "_"))
    return frozenset(choice(options, name) for name in names)


def _own(say: Catalogue, path: Path) -> tuple[Problem, ...]:
    """Ends the command with every line that cannot be used."""
    try:
        with path.open("rb") as file:
            found = problem_list.read(file.read(problem_list.LARGEST + 1))
    except OSError:
        raise Refused("no_file", text=str(path)) from None
    if found.faults:
        print(*(fault.describe(say) for fault in found.faults), sep="\n", file=sys.stderr)
        raise typer.Exit(1)
    return found.problems


def _write(say: Catalogue, path: Path, html: str) -> None:
    try:
        path.write_text(html, encoding="utf-8", errors="replace")
    except OSError:
        raise Refused("cannot_write", text=str(path)) from None
    print(say("sheet.written", file=path))
