"""A team's members, and the button that saves its file for the lecturer."""

import re
from collections.abc import Callable

from chalkdeck.games.written_work import LONGEST_NAME, MOST_NAMES
from chalkdeck.kit.controls import Button, action
from chalkdeck.text.catalogue import Catalogue


def members_in(typed: str) -> list[str]:
    """One a line, or all on one line with commas. "Lee, Ann" can be had in the first way."""
    lines = typed.strip().splitlines()
    parts = re.split(r"[、;；\t\n]" if lines[1:] else r"[、;；\t,，]", "\n".join(lines))
    names = (" ".join(part.split())[:LONGEST_NAME] for part in parts)
    return list(dict.fromkeys(filter(None, names)))


def save_button(
    say: Catalogue, title: str, names: list[str], download: Callable[[str], object]
) -> Button:
    """`download` is given the file's name."""
    file = re.sub(r'[\\/:*?"<>|\s]+', " ", f"{' '.join(names)[:60]} - {title[:60]}.chalkdeck.json")
    ready = 0 < len(names) <= MOST_NAMES
    return action(say, "save-hand-in", lambda: download(file), primary=True, enabled=ready)
