"""The lesson that the stored samples were saved from."""

from chalkdeck import (
    Budget,
    CardMap,
    CareRound,
    Exercise,
    Hand,
    Keypad,
    Lesson,
    Play,
    Question,
    RunningNumber,
    SeatPicker,
    StatusTracks,
    load_pack,
)
from tests.lessons.course import Learner

PACK = load_pack()
CASE = PACK.case("shu-fen")


def care_round(cards=("bathing", "outing", "handrails"), budget=60, **options):
    hand, tracks, purse = Hand(map(PACK.card, cards)), StatusTracks.of(CASE), Budget(budget)
    return [tracks, purse, hand], CareRound(PACK, CASE, hand, tracks, purse, **options)


def small_lesson(words="Past 20?", start=8, cards=("+5", "+9"), right="Yes", service="bathing"):
    lesson, picker = Lesson("Small"), SeatPicker(30)
    lesson.screen(words, Question(words, ["Yes", "No"], right=right, answer=f"{words} It is 23."))
    number, hand = RunningNumber(start), Hand(cards)
    lesson.screen("Play", [number, hand], Play(number, hand), picker)
    own, keypad = RunningNumber(1), Keypad()
    keypad.on_submit(lambda typed: own.update(value=own.value + typed))
    lesson.screen("Own", own, keypad)
    lesson.screen("Care", *care_round((service, "outing")), picker)
    lesson.screen("Check", Exercise("26 +7", "35 +8"), CardMap(24))
    lesson.handout("Why?", [["Card", "Why"], [1, ""]])
    return lesson


def worked_through(saved=None):
    learner = Learner(small_lesson(), saved=saved)
    learner.press("together", "choice-1", "reveal")
    learner.bar("next")
    learner.tap(*learner.find(Hand), "pick", 0)
    learner.tap(*learner.find(Keypad), "submit", "13")
    learner.press("pick-seat")
    learner.bar("next")
    for typed in "34":
        learner.tap(*learner.find(Keypad), "submit", typed)
    learner.bar("next")
    learner.tap(*learner.find(Hand), "pick", 0)
    learner.press("carry-out", "pick-seat")
    learner.bar("advance", "advance", "next")
    learner.tap(*learner.find(Keypad), "submit", "33")
    learner.tap(*learner.find(CardMap), "pick", 49)
    return learner
