"""An own lesson is data with limits, and the same `Lesson` teaches it."""

import json
from itertools import count

import pytest

from chalkdeck import GameTable, OwnLessonPage, Question
from chalkdeck.arithmetic.challenge import Hint
from chalkdeck.core.errors import Refused
from chalkdeck.lesson.own import kinds, lesson_file
from chalkdeck.lesson.own.entry import Entry
from chalkdeck.text.catalogue import catalogue_for
from tests.lesson.own.lessons import SAMPLE, TABLES, entry, teach
from tests.lessons.course import Learner
from tests.support.kernel import seen


def test_the_stored_sample_opens_whole_with_every_kind_of_part():
    lesson = lesson_file.read(SAMPLE)
    assert lesson_file.write(lesson) == SAMPLE
    assert {each.kind for each in lesson.walk()} == set(kinds.KINDS) - {"handout"}
    assert not kinds.read(lesson).has_mistakes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_is_the_same_lesson(encoding):
    indented = json.dumps(json.loads(SAMPLE), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert lesson_file.read(indented.encode(encoding)) == lesson_file.read(SAMPLE)


def test_it_does_what_our_lessons_do():
    learner = teach(SAMPLE, "zh-Hant")
    assert seen(learner.page._browser)["title"] == "Every part"
    learner.press("together", "choice-0")
    learner.bar("readings", "advance")
    assert "ㄒㄧㄤˇ" in learner.shown
    again = teach(SAMPLE, "en", saved=learner.saved, unfinished=learner.unfinished)
    (question,) = again.find(Question)
    assert (question.chosen, question.revealed) == (0, True)
    again.bar("notes")
    again.press("print-plan", "print-worksheet", "close")
    plan, sheet = again.printed
    assert all(words in plan for words in ("Grade 2 · 18 min", "Vote first.", "62 − 37 = 25"))
    assert "Every part" in sheet
    assert "→ </p>" not in plan  # of the question that has no answer
    again.go_to(5)
    played = again.find(GameTable)[0].match._played
    assert (played.values["operators"], played.values["house"]["ceiling"]) == ("+−", 20)
    assert [seat.occupant for seat in played.seats] == ["pupil", "pupil", "bot 2"]


def test_version_2_has_every_setting_of_a_table_and_a_care_lesson_speaks_to_adults():
    assert lesson_file.write(lesson_file.read(TABLES)) == TABLES
    learner = teach(TABLES)
    learner.press("together")
    (table,) = learner.find(GameTable)
    played = table.match._played
    assert (table.match.to_move, played.values["floor_binds_all"]) == (1, True)
    assert played.game.bots["bot 2"] is played.game.bots["planner"]
    assert Hint.at(played.match, None).found.run
    (again,) = teach(TABLES, saved=learner.saved, unfinished=learner.unfinished).find(GameTable)
    assert again.match.seed == table.match.seed
    assert learner.page._say is table.say is learner.page._bar.say is catalogue_for("en", True)


def test_a_lesson_that_this_browser_lacks_is_explained_and_stores_nothing():
    learner = Learner(OwnLessonPage())
    assert "does not have that lesson" in learner.note
    assert learner.saved is None


def written(*screens):
    return lesson_file.write(Entry("lesson", {}, screens).numbered(count()))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "own_not_a_lesson"),
        ('{"cells": []}', "own_not_a_lesson"),
        ("[" * 100_000, "own_not_a_lesson"),
        (SAMPLE[:-9], "own_not_a_lesson"),
        (SAMPLE.replace('"format":1', '"format":3'), "own_newer"),
        (SAMPLE.replace('"kind":"blocks"', '"kind":"load_pack"'), "own_not_a_lesson"),
        (SAMPLE.replace('"blocks":"50"', '"blocks":50'), "own_not_a_lesson"),
        (SAMPLE.replace('"id":2}', '"id":3}'), "own_not_a_lesson"),
        (SAMPLE.replace("Predict", "P" * 101), "own_long_field"),
        (SAMPLE + " " * lesson_file.LARGEST, "own_too_large"),
        (written(entry("screen", entry("screen"))), "own_not_a_lesson"),
        (written(*[entry("screen")] * 81), "own_full_lesson"),
        (written(entry("screen", *[entry("words")] * 5)), "own_full_screen"),
        (written(entry("worksheet"), entry("handout")), "own_one_sheet"),
        (written(*[entry("screen", entry("care"))] * 7), "own_many_tables"),
    ],
    ids=lambda value: value[:16],
)
def test_what_is_no_lesson_or_past_a_limit_is_refused(text, code):
    with pytest.raises(Refused) as refused:
        lesson_file.read(text.encode())
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("part", "fields"),
    [
        (entry("picture", picture="/etc/hostname"), ["picture"]),
        (entry("picture", picture="https://example.org/a.png"), ["picture"]),
        (entry("picture", picture="data:image/svg+xml;base64,PHN2ZyBvbmxvYWQ9"), ["picture"]),
        (entry("question", choice_b="4"), ["question", "choice_a"]),
        (entry("question", question="?", choice_a="4", choice_c="4"), ["choice_c"]),
        (entry("question", question="?", style="number", number="2.5"), ["number"]),
        (entry("working", sum="3 − 5 ="), ["sum"]),
        (entry("working", sum="38 + 25", wrong="1"), ["wrong"]),
        (entry("blocks", blocks="10000"), ["blocks"]),
        (entry("exercise", problems="1 ÷ 0 ="), ["problems"]),
        (entry("arithmetic", start="60"), ["start"]),
        (entry("arithmetic", bots="2", seed="x", deck="+0"), ["bots", "deck", "seed"]),
        (entry("arithmetic", first="3", bots="1", strength="x"), ["strength", "first"]),
        (entry("arithmetic", mode="challenge", operators="÷"), ["mode"]),
        (entry("case", case="nobody"), ["case"]),
        (entry("care", pack="[[case"), ["case"]),
    ],
)
def test_a_part_with_mistakes_names_their_fields_and_is_left_off_its_screen(part, fields):
    filled = kinds.read(part)
    assert (list(filled.mistakes), filled.call) == (fields, None)
    assert len(teach(written(entry("screen", part))).screens) == 1
