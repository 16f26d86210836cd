"""A lesson that is done at home, from its last screen to the report."""

from chalkdeck import Exercise, Lesson, Question, Text
from chalkdeck.classroom.report.findings import report
from chalkdeck.classroom.report.written_answers import written_answers
from chalkdeck.classroom.store import activities
from chalkdeck.text.catalogue import catalogue
from tests.classroom.test_hand_in_lines import paste
from tests.lessons.course import Learner

WHY = "Why does the ten move? " * 5


def homework():
    lesson = Lesson("Carrying")
    fits = Text(en="Does +8 fit on 43?", zh_Hant="43 可以出 +8 嗎？", ja="43 に +8 は？")
    lesson.screen("Predict", Question(fits, ["Yes", "No"], right="No"), Question("?", right=63))
    lesson.screen("Try", Exercise("27 +8", "27 +8"))
    lesson.screen("Explain", Question(WHY, text=True))
    return lesson


def done(name, choice, language="en"):
    learner = Learner(homework(), language)
    learner.press("alone", f"choice-{choice}")
    learner.tap(learner.find(Question)[1]._keypad, "submit", "53")
    learner.bar("next")
    for _ in range(2):
        learner.answer(learner.find(Exercise)[0]._problem_view, (35,))
        learner.press(*{"next"} & learner.buttons().keys())
    assert not learner.page._bar.hands_in
    learner.bar("next")
    (box,) = learner.find(Question)[0]._options.groups[0].controls
    learner.tap(
        learner.find(Question)[0]._options, "change", {"name": box.name, "text": "=十\n個一"}
    )
    assert learner.page._bar.hands_in
    learner.bar("hand-in")
    learner.press("hand-in")
    assert learner.told
    learner.tap(learner.page._modal, "change", {"name": "name", "text": name})
    learner.press("hand-in")
    return learner


def test_its_sums_votes_and_writing_each_count_once(teacher, db):
    teacher.start("practice")
    running = activities.latest(db, 1)
    ken, ming = done("Ken", 0), done("王小明", 1, "zh-Hant")
    assert paste(teacher, f"{ken.copied}\n{ming.copied}")["listed"] == [
        "5 Ken: 5 new of 5",
        "1 王小明: 5 new of 5",
    ]
    ken.press("save-hand-in")
    teacher.upload(teacher.screen.bar, "hand-ins", ken.exported["text"].encode())
    assert teacher.dialog.endswith("5 Ken: 0 new of 5")
    teacher.press("close")

    ken = ken.reloaded(homework())
    ken.go_to(1)
    ken.press("choice-1")
    ken.bar("menu")
    ken.press("hand-in", "copy")
    assert paste(teacher, ken.copied)["listed"] == ["5 Ken: 1 new of 5"]

    made = report(db, 1)
    assert {vote.poll.question: vote.chosen for vote in made.votes} == {
        "Does +8 fit on 43?": {5: 1, 1: 1},
        "?": {5: 53, 1: 53},
    }
    assert [len(given) for given in made.answers.values()] == [2, 0, 0, 0, 2, 0]
    written = written_answers(catalogue("en"), db, 1)["Carrying", WHY]
    assert [each.text for each in written] == ["=十\n個一"] * 2
    assert activities.latest(db, 1) == running


def test_the_file_alone_has_it_all(teacher):
    ken = done("Ken", 0)
    ken.press("save-hand-in")
    teacher.press("tab-report")
    teacher.upload(teacher.screen.bar, "hand-ins", ken.exported["text"].encode())
    assert teacher.dialog.endswith("5 Ken: 5 new of 5")
