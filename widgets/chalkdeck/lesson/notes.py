"""The teacher's notes, as a dialog over the screen that they are about."""

from chalkdeck.kit.controls import Button, Group
from chalkdeck.kit.dialog import Content
from chalkdeck.lesson.printing import Outline
from chalkdeck.text.catalogue import Catalogue


def notes_dialog(say: Catalogue, outline: Outline, at: int, *printing: Button) -> Content:
    """The cover, at 0, has those of the whole lesson."""
    title, labelled = outline.byline(say), outline.labelled(say)
    if at:
        notes = outline.screens[at - 1]
        timing = say("lesson.minutes", minutes=notes.minutes) if notes.minutes else ""
        title = " · ".join(filter(None, (say.text(notes.title), timing)))
        labelled = [*notes.labelled(say), *labelled[-1:] * bool(outline.curriculum)]
    groups = [
        Group(f"note-{n}", (), label, lines=tuple(text.splitlines()))
        for n, (label, text) in enumerate(labelled)
    ]
    return title or say("widget.lesson-bar.notes"), [*groups, Group("printing", printing)]
