"""What a child sees on handing in: the line, its QR code, and the ways to send it."""

from collections.abc import Callable
from functools import lru_cache

from chalkdeck.kit.controls import Button, Copy, Group
from chalkdeck.text.catalogue import Catalogue

LONGEST_IN_A_MESSAGE = 9000
LONGEST_IN_A_PICTURE = 1800
"""In symbols. Past this, the squares on a phone's screen are too small for a camera."""


def hand_in_button(say: Catalogue, text: Callable[[], str], show: Callable[[], object]) -> Button:
    """One tap copies the line and shows it."""
    label, done = say("action.hand_in"), say("hand_in.copied")
    return Copy("hand-in", label, show, "share", text=text, done=done)


def signed(name: str, line: str) -> str:
    return " ".join([*name.split(), line])


def hand_in_groups(say: Catalogue, name: str, line: str, count: int, file: Button) -> list[Group]:
    holds = say("hand_in.holds", name=name, count=count)
    if not 0 < len(line) <= LONGEST_IN_A_MESSAGE:
        return [Group("by-file", (file,), holds, lines=(say("hand_in.too_long"),))]
    text, fits = signed(name, line), len(line) <= LONGEST_IN_A_PICTURE
    advice = say("hand_in.advice" if fits else "hand_in.no_picture")
    ways = (
        Copy("copy", say("hand_in.copy"), text=lambda: text, done=say("hand_in.copied")),
        Copy("send-on", say("hand_in.send"), icon="share", text=lambda: text, shares=True),
        file,
    )
    return [Group("hand-in", ways, holds, (), (advice, text), _picture(line) if fits else "")]


@lru_cache(maxsize=1)
def _picture(line: str) -> str:
    import segno  # only a child who hands in waits for it

    return str(segno.make_qr(line, error="L", mask=2).svg_data_uri(light="#fff", omitsize=True))
