"""A worksheet and its answer key."""

from collections.abc import Sequence

from markupsafe import Markup

from chalkdeck.paper.render import document
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.tutor.problems import Problem
from chalkdeck.tutor.sheets import Sheet


def worksheet(
    say: Catalogue,
    sheet_or_problems: Sheet | Sequence[Problem],
    *,
    versions: int = 1,
    key: bool = True,
    title: str = "",
) -> str:
    source = sheet_or_problems
    problems = source.problems if isinstance(source, Sheet) else source
    return document(say, title, Markup("<br>").join(map(str, problems)))
