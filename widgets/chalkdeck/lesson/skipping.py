"""The screens that a teacher has chosen to pass over, and the dialog for choosing them."""

from collections.abc import Callable, Sequence
from functools import partial

from chalkdeck.core.errors import Refused
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.lesson.matching import match
from chalkdeck.lesson.saved_lesson import KeptScreen, Skips
from chalkdeck.lesson.screen import LessonScreen
from chalkdeck.text.catalogue import Catalogue


def skipped_among(screens: Sequence[LessonScreen], skips: Skips | None) -> set[int]:
    """Counted from 1. Like a run's work, a skip follows its screen when the lesson is edited."""
    if not skips:
        return set()
    found = match(skips.screens, _known_by(screens))
    skipped = {new + 1 for new, old in found.items() if old + 1 in skips.skipped}
    return skipped if len(skipped) < len(screens) else set()


def skips_of(screens: Sequence[LessonScreen], skipped: set[int]) -> Skips | None:
    if len(skipped) == len(screens):
        raise Refused("skips_all")
    return Skips(_known_by(screens), sorted(skipped)) if skipped else None


def skipping_dialog(
    say: Catalogue, titles: Sequence[str], skipped: set[int], skip: Callable[[set[int]], None]
) -> Content:
    screens = (
        Button(
            f"skip-{at}",
            f"{at}. {say.text(title)}",
            partial(skip, skipped ^ {at}),
            icon="cross" if at in skipped else "check",
            detail=say("lesson.skipped") * (at in skipped),
            chosen=at in skipped,
        )
        for at, title in enumerate(titles, 1)
    )
    none = action(say, "skip-none", partial(skip, set()), enabled=bool(skipped))
    choice = Group("history", tuple(screens), lines=(say("lesson.skipping"),))
    return say("action.skip_screens"), [choice, Group("close", (none,))]


def _known_by(screens: Sequence[LessonScreen]) -> list[KeptScreen]:
    return [KeptScreen(each.fingerprint, each.words, at) for at, each in enumerate(screens)]
