"""Lessons made with forms: damaged files, damaged pages of problems, and monkeys."""

import ast
import json
from dataclasses import replace

from chalkdeck.lesson.own import kinds, lesson_file
from chalkdeck.lesson.own.from_problems import lesson_from
from chalkdeck.lesson.own.notebook import notebook
from chalkdeck.practice import problem_list
from tests.fuzz import mangling, samples
from tests.fuzz.pages import wander
from tests.fuzz.parsers import SAYS, may_refuse
from tests.fuzz.tab import Device, Tab
from tests.lesson.own.lessons import TABLES, Author, teach
from tests.lessons.course import looks

SOUND = lesson_file.read(samples.OWN_LESSON)
TYPED = [*samples.TYPED, *samples.PROBLEMS, samples.PACK, "62 − 37", "49, +2", "西瓜 ㄒㄧ ㄍㄨㄚ"]


def lesson_files(dice):
    """Half are damaged as files, and half are sound files with anything in a few fields."""
    lesson = replace(SOUND, inside=tuple(dice.sample(SOUND.inside, 2)))
    if dice.random() < 0.5:
        text = mangling.stored(dice, lesson_file.write(lesson))
    else:
        for _ in range(dice.randint(1, 3)):
            entry = dice.choice(list(lesson.walk()))
            field = dice.choice(kinds.KINDS[entry.kind].fields)
            typed = dice.choice([entry.values.get(field.name, ""), dice.choice(TYPED)])
            odd = mangling.text(dice, typed) if dice.random() < 0.7 else typed
            lesson = lesson.changed(entry.filled(**{field.name: odd[: field.longest]}))
        text = lesson_file.write(lesson)
    with may_refuse():
        _usable(dice, lesson_file.read(text.encode(dice.choice(mangling.ENCODINGS[:4]), "replace")))


def pasted_problems(dice):
    listed = problem_list.read(mangling.file(dice, dice.choice(samples.PROBLEMS)))
    with may_refuse():
        lesson = lesson_from(dice.choice(SAYS), listed)
        assert not any(each.has_mistakes for each in kinds.read(lesson).inside[:-1])
        sheet = problem_list.read(lesson.inside[-1].values["problems"])
        assert sheet.problems == listed.problems
        _usable(dice, replace(lesson, inside=tuple(dice.sample(lesson.inside, 2))))


def monkey_in_the_editor(dice):
    device = Device(dice.choice([None, samples.OWN_LESSON, TABLES]))
    wander(dice, [Tab("edit-lesson", device) for _ in range(dice.choice([1, 1, 2]))], 80)
    if device.saved:
        _usable(dice, lesson_file.read(device.saved))


def monkey_in_an_own_lesson(dice):
    lesson = dice.choice([samples.OWN_LESSON, samples.OWN_LESSON, TABLES])
    (tab,) = wander(dice, [Tab("my-lesson", Device(borrowed={lesson_file.NAME: lesson}))], 100)
    if tab.unfinished:
        tab.address = [["lang", tab.page._say.language]]
        assert looks(tab.reloaded().page._stage) == looks(tab.page._stage)


def _usable(dice, lesson):
    """It reads back, is taught, is edited, and is written out as calls with plain arguments."""
    text, say = lesson_file.write(lesson), dice.choice(SAYS)
    assert lesson_file.read(text) == lesson
    page = teach(text, say.language).page
    assert page._plan()
    assert all(each.html(say) for each in page._papers.values())
    Author(text).press(*(f"open-{each.id}" for each in lesson.inside[:2]))
    for cell in json.loads(notebook(say, lesson))["cells"]:
        if cell["cell_type"] == "code":
            tree = ast.parse("".join(cell["source"]))
            assert {type(node).__name__ for node in ast.walk(tree)} <= _PLAIN


_PLAIN = {
    *("Module", "ImportFrom", "alias", "Assign", "Expr", "Name", "Load", "Store"),
    *("Call", "Attribute", "keyword", "Constant", "List", "Dict"),
}
OWN_LESSONS = [lesson_files, pasted_problems, monkey_in_the_editor, monkey_in_an_own_lesson]
