"""A box for a few sentences of a pupil's own."""

from collections.abc import Callable

from chalkdeck.kit.base.widget import Tap
from chalkdeck.kit.controls import Field, Group
from chalkdeck.text.catalogue import Catalogue

_PREFIX = "writing-"


def writing_box(
    say: Catalogue,
    name: str,
    prompt: str,
    text: str,
    change: Callable[[str], object],
    longest: int,
    heading: str = "",
) -> Group:
    """It counts the characters, since a browser cuts a long paste short without a word."""
    field = Field(_PREFIX + name, heading or prompt, change, text, prompt, longest)
    length = len(text.encode("utf-16-le")) // 2  # as the browser counts
    count = say(
        "writing.length" if length < longest else "writing.full", count=length, most=longest
    )
    return Group(_PREFIX + name, (field,), heading, lines=(count,))


def box_written_in(tap: Tap) -> str:
    """The field's name, if the tap gives a box's whole text and so outdates the one before."""
    match tap.intent, tap.value:
        case "change", {"name": str(name)} if name.startswith(_PREFIX):
            return name
    return ""
