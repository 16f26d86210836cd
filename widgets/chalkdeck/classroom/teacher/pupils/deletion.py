"""Asking before pupils or a class are deleted, and saying what goes with them."""

from collections.abc import Callable, Sequence
from functools import partial

from chalkdeck.classroom.store import classes
from chalkdeck.classroom.store.classes import Class, Pupil
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.kit.controls import Group, action

Act = Callable[[], object]


def ask_about_pupils(
    context: TeacherContext, pupils: Sequence[Pupil], delete: Act, back: Act
) -> None:
    say = context.say
    lines = [
        say("list.with_answers", pupil=each, answers=classes.answer_count(context.db, [each]))
        for each in pupils
    ]
    _ask(context, say("list.delete_pupils", pupils=len(pupils)), lines, delete, back)


def ask_about_class(context: TeacherContext, room: Class, back: Act) -> None:
    say, pupils = context.say, classes.pupils(context.db, room.id)
    answers = classes.answer_count(context.db, pupils)
    lines = [say("list.class_holds", pupils=len(pupils), answers=answers)]
    if joined := sum(each.joined for each in pupils):
        lines.append(say("list.class_in_use", pupils=joined))
    delete = partial(classes.delete_class, context.db, room.id)
    _ask(context, say("room.delete", name=room.name), lines, delete, back)


def _ask(context: TeacherContext, title: str, lines: list[str], delete: Act, back: Act) -> None:
    say = context.say
    button = action(say, "remove-for-good", context.closing(delete))
    groups = [
        Group("listed", lines=tuple(lines)),
        Group("delete", (button,), lines=(say("room.delete_advice"),)),
        Group("close", (action(say, "back", back, "back", primary=True),)),
    ]
    context.show(lambda: (title, groups))
