"""Two invented classes. Most pupils answer through the store, with no page of their own."""

from random import Random

from chalkdeck.care.forecast.bots import Bot, choose
from chalkdeck.classroom.place import Place
from chalkdeck.classroom.store import activities, answers, asking, classes, tables
from chalkdeck.games.journal import Reason
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.practised import SKILLS, errors_in, exercising
from chalkdeck.practice.problems import SumProblem
from tests.pictures.camera import press
from tests.support.notebooks import write_notebook

PRACTISED = ("add_to_100", "carry_to_100", "subtract_to_100", "regroup_to_100", "tables")
HABITS = {
    **dict.fromkeys((5, 11, 16), "subtract.smaller_from_larger"),
    **dict.fromkeys((3, 12), "add.drops_carry"),
}
ABSENT = (9, 17)


def arithmetic_class(camera):
    db, names, dice = camera.db, camera.words["pupils"], Random(4)
    classes.add_class(db, camera.words["class"], list(enumerate(names, 1)))
    seats = range(1, len(names) + 1)
    present = [seat for seat in seats if seat not in ABSENT]
    for seat in seats:
        for skill in PRACTISED:
            _practise(db, seat, skill, dice)
    for seat in present:
        classes.take_seat(db, f"device-{seat}", seat)
    board = camera.open("classroom")
    camera.take(board, "guide-join.{}")
    press(board, "tab-report")
    camera.take(board, "guide-report.{}")

    press(board, "tab-activities", "start-ask")
    board.page.fill("[data-field=question]", "43 -7")
    press(board, "begin")
    for seat in present:
        answer = {5: 44, 11: 44, 16: 44, 2: 46, 7: 46, 14: 37}.get(seat, 36)
        asking.answer(db, activities.latest(db, 1), f"device-{seat}", (answer,))
    press(board, "reveal")
    camera.take(board, "guide-answers.{}")


def _practise(db, seat, skill, dice):
    for at, asked in enumerate(dice.sample(list(exercising(SKILLS[skill])), 5)):
        slip = (asked.solution[0] + 13,) if dice.random() < 0.06 else asked.solution
        given, *_ = errors_in(asked).get(HABITS.get(seat)) or [slip]
        attempt = Attempt(SumProblem(asked), given)
        answers.log(db, seat, answers.AnswerSource.ASK, f"{skill}-{at}", attempt)


def care_class(camera):
    db, words = camera.db, camera.words
    classes.add_class(db, words["college"], list(enumerate(words["students"], 1)))
    student = camera.device(camera.server.url)
    press(student, "seat-1")
    for seat in range(2, len(words["students"]) + 1):
        classes.take_seat(db, f"device-{seat}", seat)
    _ask_in_words(camera)

    board = camera.open("classroom")
    press(board, "tab-activities", "end", "start-care", "size-4", "case-de-ming", "begin")
    student.page.wait_for_selector(".cd-care-table")
    press(student, "close", "reason")
    student.page.locator("textarea:visible").fill(words["reasons"]["family"])
    student.settle()
    camera.take(student, "guide-reason.{}")

    activity = activities.latest(db, 1)
    own_key = student.page.evaluate("JSON.parse(localStorage['chalkdeck:join:']).key")
    for table in tables.tables(db, activity.id):
        _play_and_write(db, activity, table, words, own_key)
    student.page.reload()
    for name in ("show-all", "close", "see-ending", "debrief"):
        if student.ready().button(name).locator("visible=true").count():
            press(student, name)
    student.page.wait_for_selector("[data-action=print]:enabled", timeout=120_000)
    camera.take(student, "guide-debrief.{}")
    press(board, "tab-activities", "team-pages")
    board.page.wait_for_selector("[data-action=print-teams]:enabled", timeout=120_000)
    camera.take(board, "guide-teams.{}")


def _ask_in_words(camera):
    db, words = camera.db, camera.words
    write_notebook(
        camera.server.home / "needs.ipynb",
        "from chalkdeck import Lesson, Question\nlesson = Lesson('Care', game='care')",
        f"lesson.screen({words['heading']!r}, Question({words['question']!r}, text=True))",
        "lesson",
    )
    board = camera.open("mine/needs")
    press(board, "together")
    for seat, answer in enumerate(words["answers"], 2):
        asking.write(db, activities.latest(db, 1), f"device-{seat}", answer)
    press(board, "read-answers", "show-2", "show-3", "show-4", "read-answers")
    camera.take(board, "guide-written.{}")


def _play_and_write(db, activity, table, words, own_key):
    def place(at):
        pupil = table.seats[at].pupil
        return Place(db, activity, table, own_key if pupil == 1 else f"device-{pupil}", at)

    unused = dict(words["reasons"])
    while (match := Place(db, activity, table).follow().match).to_move is not None:
        game = place(match.to_move).follow()
        move = choose(Bot.PLANNER, game.view, match.bots_chance())
        cards = (*game.view.hand, *game.view.public) if move.action != "apply" else ()
        icons = [i for card in cards if card.id == (move.public or move.card) for i in card.icons]
        if reason := next((unused.pop(icon) for icon in icons if icon in unused), None):
            game.journal.note((), len(match.turns), Reason(reason))
        game.make(move)
    for at, reflection in enumerate(words["reflections"]):
        place(at).journal.reflect(reflection)
