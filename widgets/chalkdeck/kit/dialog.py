"""A dialog over a screen."""

from collections.abc import Callable

from chalkdeck.kit.controls import Group, action
from chalkdeck.text.catalogue import Catalogue

Content = tuple[str, list[Group]]
"""A dialog's title and groups."""


def dialog_traits(
    say: Catalogue, content: Content | None, close: Callable[[], None]
) -> dict[str, object]:
    """For a modal `Choices`. The buttons of a group named "close" join the closing one.

    One that is itself named "close" takes its place.
    """
    if not content:
        return {"visible": False, "title": "", "groups": []}
    title, groups = content
    others = [control for group in groups if group.name == "close" for control in group.controls]
    closing = action(say, "close", close, primary=not others)
    ways_out = Group("close", tuple({each.name: each for each in (closing, *others)}.values()))
    kept = [group for group in groups if group.name != "close"]
    return {"visible": True, "title": title, "groups": [*kept, ways_out]}
