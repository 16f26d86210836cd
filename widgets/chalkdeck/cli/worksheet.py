"""The `worksheet` command."""

import re
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from chalkdeck.cli.problems import ReadAsOption, read_every_line
from chalkdeck.cli.terminal import Language, choice, named, show, speaking, writing
from chalkdeck.core.chance import MAX_SEED
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import tidy, whole_number
from chalkdeck.practice import codes
from chalkdeck.practice.own_problems.reading import ReadAs
from chalkdeck.practice.practised import SKILLS, AnySkill
from chalkdeck.practice.problem_list import ProblemList
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import MOST_PROBLEMS, SHEET_SEEDS, Drill, Sheet
from chalkdeck.practice.skills import CARD_GRADES
from chalkdeck.practice.sum_skills import SUM_GRADES, SumSkill
from chalkdeck.practice.worksheets.sheet_plan import MOST_VERSIONS, sheet_from_code
from chalkdeck.practice.worksheets.sum_layout import SumLayout
from chalkdeck.text.catalogue import Catalogue

Words = str | None


def worksheet(
    out: Annotated[Path, typer.Option(metavar="FILE.html", help="The file to write.")],
    grade: Annotated[
        Words, typer.Option(metavar="1|2|3|4", help="Cards for 2 and 3, or else sums.")
    ] = None,
    sums: Annotated[bool, typer.Option("--sums", help="Ordinary sums, not cards.")] = False,
    skills: Annotated[Words, typer.Option(help=f"Some of: {', '.join(SKILLS)}.")] = None,
    error: Annotated[Words, typer.Option(help="One to mend, such as add.drops_carry.")] = None,
    kinds: Annotated[Words, typer.Option(help=f"Some of: {', '.join(Kind)}.")] = None,
    count: Annotated[Words, typer.Option(metavar="N", help="Problems; 12 by default.")] = None,
    seed: Annotated[Words, typer.Option(metavar="N", help="By default a new one.")] = None,
    code: Annotated[Words, typer.Option(help="The lesson code of a sheet.")] = None,
    problems: Annotated[Path | None, typer.Option(help="A text file of your own.")] = None,
    read_as: ReadAsOption = ReadAs.TYPED,
    layout: Annotated[
        str, typer.Option(metavar="suited|across|columns", help="How sums are set out.")
    ] = "suited",
    versions: Annotated[str, typer.Option(metavar="N", help="Sheets with other numbers.")] = "1",
    key: Annotated[bool, typer.Option(help="The answer key.")] = True,
    title: Annotated[str, typer.Option(help="A heading of your own.")] = "",
    readings: Annotated[bool, typer.Option("--readings", help="注音 or furigana.")] = False,
    cards: Annotated[bool, typer.Option("--cards", help="The cards to cut out, instead.")] = False,
    lang: Language = None,
) -> None:
    """Write a printable sheet with its answer key."""
    from chalkdeck.arithmetic import cut_outs  # Jinja would slow every other command
    from chalkdeck.practice.worksheets import worksheet

    with speaking(lang) as say:
        whole = {"cards": cards or None, "problems": problems, "code": code}
        _at_most_one(**whole, skills=skills, error=error)
        _at_most_one(grade=grade, skills=skills)
        parts = {"grade": grade, "sums": sums or None, "kinds": kinds, "count": count, "seed": seed}
        for name, value in parts.items():
            _at_most_one(**whole, **{name: value})
        if out.suffix.casefold() not in (".html", ".htm"):
            raise Refused("not_html", text=str(out))
        if cards:
            _write(say, out, cut_outs.cut_outs(say))
            return
        copies = whole_number(versions, 1, MOST_VERSIONS)
        source: Sheet | ProblemList
        if problems:
            source = read_every_line(say, problems, read_as)
        elif code is not None:
            source = sheet_from_code(code, Sheet(seed=_seed(None)))
        else:
            drill = Drill(
                _skills(grade, sums, skills),
                frozenset(choice(Kind, n) for n in _names(kinds, Kind)),
            )
            _at_most_one(sums=drill.of_sums or None, kinds=kinds)
            source = Sheet(
                drill,
                Sheet.count if count is None else whole_number(count, 1, MOST_PROBLEMS),
                _seed(seed),
                error and tidy(error),
            )
        how = choice(SumLayout, layout)
        html = worksheet.worksheet(
            say, source, versions=copies, key=key, title=title, layout=how, readings=readings
        )
        _write(say, out, html)
        if isinstance(source, Sheet):
            print(say("sheet.code_is", code=codes.write(source)))


def _at_most_one(**options: object) -> None:
    given = [name for name, value in options.items() if value is not None]
    if len(given) > 1:
        raise Refused("options_clash", one=f"--{given[0]}", other=f"--{given[1]}")


def _seed(text: Words) -> int:
    return secrets.randbelow(SHEET_SEEDS) if text is None else whole_number(text, 0, MAX_SEED)


def _names(text: Words, otherwise: Iterable[str] = ()) -> Iterable[str]:
    return otherwise if text is None else re.findall(r"[^\s,;，、]+", text.replace("-", "_"))


def _skills(grade: Words, sums: bool, names: Words) -> frozenset[AnySkill]:
    """Grades 2 and 3 are those of the cards, unless sums are asked for."""
    if names is None:
        number = 3 if grade is None else whole_number(grade, 1, 4)
        return (
            frozenset(SUM_GRADES[number])
            if sums or number not in CARD_GRADES
            else CARD_GRADES[number]
        )
    allowed = {name: s for name, s in SKILLS.items() if isinstance(s, SumSkill) or not sums}
    return frozenset(allowed[named(name, allowed)] for name in _names(names))


def _write(say: Catalogue, path: Path, html: str) -> None:
    with writing(path) as file:
        file.write_text(html, encoding="utf-8", errors="replace")
    show(say("sheet.written", file=path))
