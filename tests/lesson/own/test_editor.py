"""The forms in which a teacher makes a lesson."""

import json
from base64 import b64decode

import pytest
from ipywidgets.widgets.widget import _instances

from chalkdeck import Blocks, CaseCard, Exercise, GameTable, Picture, Question, Working, load_pack
from chalkdeck.care.pack import library
from chalkdeck.lesson.own import kinds, lesson_file
from tests.fuzz.samples import PACK
from tests.lesson.own.lessons import SAMPLE, Author, teach
from tests.support.kernel import seen

PNG = b64decode(SAMPLE.partition("base64,")[2].partition('"')[0])


def blank(**kept):
    author = Author(**kept)
    author.press("blank")
    return author


def test_pasted_problems_are_shown_as_read_and_outlast_a_reload_before_they_make_a_lesson():
    author = Author()
    assert "make" not in author.buttons()
    author.type(problems="27 + 8\n5 ÷ 0 =", title="Monday")
    assert author.saved is None
    author = author.reloaded()
    assert "Line 2" in author.mistakes["problems"][0]
    assert "27, +8 → 35" in author.preview
    author.press("read-as-sums")
    author.upload("load-problems", b"")
    assert "No problem was found" in author.told
    author.upload("load-problems", "６２－３７＝".encode("big5"))
    assert "27 + 8 = 35" in author.preview
    author.press("make")
    assert author.address.startswith("id=")
    assert author.lesson.values["title"] == "Monday"
    assert "27 + 8: which answer" in author.preview
    author.press(f"open-{author.lesson.inside[-1].id}")
    assert author.control(".problems")["value"] == "27 + 8 =\n5 ÷ 0 =\n62 − 37 ="
    assert list(author.mistakes) == ["problems"]


def test_an_empty_lesson_keeps_what_was_pasted():
    author = Author()
    author.type(problems="7 × 8 =")
    author.press("blank")
    assert author.lesson.inside[-1].values == {"problems": "7 × 8 ="}


def test_screens_are_retitled_moved_copied_and_removed_and_each_step_is_undone_after_a_reload():
    author, steps = blank(), []
    for act in (
        lambda: [author.type(heading=text) for text in ("A", "An", "Ann")],
        lambda: author.press("add-screen"),
        lambda: author.type(heading="Bo"),
        lambda: author.press(".earlier"),
        lambda: author.press(".duplicate"),
        lambda: author.press("open-1", ".remove"),
    ):
        steps.append(author.saved)
        act()
    assert [lesson_file.read(steps[4]).inside[0].values["heading"], *author.headings] == ["Bo"] * 3
    last, author = author.saved, author.reloaded()
    for saved in reversed(steps):
        author.press("undo")
        assert author.saved == saved
    assert "undo" not in author.buttons()
    author.press(*["redo"] * len(steps))
    assert author.saved == last


def test_every_kind_of_part_is_added_previewed_and_taught():
    author = blank()
    author.press("add-words")
    author.type(words="<b>Look</b>", notes="Slowly.", minutes="５")
    author.press("add-picture")
    author.upload(".picture", PNG)
    author.press("add-question")
    author.type(question="Which?", choice_a="This", choice_b="That")
    author.type(choice_c="Neither")
    author.press(".choice_c-right")
    assert all(each in author.preview for each in ("<b>Look</b>", "image/png", "Neither"))
    author.press("add-screen", "add-working")
    author.type(sum="62 − 37")
    author.select("wrong", "35")
    assert "Perhaps you took 2 from 7" in author.preview
    author.press("add-blocks", ".earlier", "add-screen", "add-question", ".style-number")
    author.type(question="How many?", number="7")
    author.press(".duplicate", ".style-text", "add-screen", "add-exercise")
    author.type(problems="7 × 8 =\n24 x3")
    author.press("add-arithmetic", ".players-3", ".bots-1", ".operators-÷", ".mode-endless")
    author.press(".strength-random", ".first-2", ".no_zero-yes")
    author.press("add-case", "add-care", ".income-low_income", "add-handout")
    author.type(questions="Why?\nWhy not?")
    assert "Why not?" in author.preview
    assert not kinds.read(author.lesson).has_mistakes

    learner = teach(author.saved)
    kinds_taught = (Picture, Question, Blocks, Working, Exercise, GameTable, CaseCard)
    shown = []
    for at in range(1, len(learner.screens)):
        learner.go_to(at)
        shown.append([kind for kind in kinds_taught for _ in learner.find(kind)])
    assert shown == [
        [Picture, Question],
        [Blocks, Working],
        [Question, Question],
        [Exercise],
        [GameTable],
        [CaseCard],
        [GameTable, CaseCard],
    ]
    assert learner.screens[0].parts[0].right == 2
    values = learner.screens[4].parts[0].match._played.values
    assert (values["operators"], values["first_seat"]) == ("+−×", 1)
    assert learner.page._outline.screens[0].minutes == 5


def test_a_mistake_is_shown_at_its_field_and_is_kept_as_typed():
    author = blank()
    author.press("add-working")
    assert author.mistakes == {}
    author.type(sum="3 − 5 =", minutes="soon")
    author = author.reloaded()
    assert list(author.mistakes) == ["minutes", "sum"]
    assert "“soon” is not a whole number" in author.mistakes["minutes"][0]
    assert author.control(".sum")["value"] == "3 − 5 ="
    assert "Needs a look" in json.dumps(seen(author.page._screens)["_groups"])
    author.type(sum="5 − 3 =", minutes="")
    assert author.mistakes == {}


def test_a_change_past_a_limit_is_refused_and_changes_nothing():
    author = blank()
    author.press("add-picture")
    author.upload(".picture", b"<svg onload=alert(1)>")
    assert "Choose a picture" in author.told
    author.upload(".picture", PNG + bytes(290_000))
    author.press(".duplicate")
    before = author.saved
    author.press(".duplicate")
    assert (author.saved, author.told) == (
        before,
        "A lesson holds at most 1 MB, pictures included.",
    )


def test_a_lecturers_own_case_travels_inside_the_lesson():
    pack = PACK.replace("\n", "\nadds_to_builtin = true\n", 1)
    kept = library.write(library.Library(library.OwnPack("ours.toml", pack)))
    author = blank(borrowed={"care": kept})
    author.press("add-case")
    built_in = {case.id for case in load_pack().cases}
    (own,) = {case for case, _ in author.control(".case")["options"]} - built_in
    author.select("case", own)
    learner = teach(author.saved)
    learner.press("together")
    assert learner.find(CaseCard)[0].case.id == own
    author.select("case", "shu-fen")
    assert "adds_to_builtin" not in author.saved


def test_a_lesson_goes_to_a_colleague_as_one_file_and_onto_paper():
    author = Author(SAMPLE.replace("Every part", "a/b: c?"))
    author.press("print-or-send", "print-plan")
    assert "Vote first." in author.exported["html"]
    author.press("print-worksheet")
    assert "Vote first." not in author.exported["html"]
    author.press("save-notebook")
    assert json.loads(author.exported["text"])["nbformat"] == 4
    author.press("save-lesson")
    assert author.exported["name"] == "a b  c.chalkdeck"
    colleague = Author()
    colleague.upload("open-lesson", b'{"cells": []}')
    assert ("not a Chalkdeck lesson" in colleague.told, colleague.saved) == (True, None)
    colleague.upload("open-lesson", author.exported["text"].encode())
    assert colleague.lesson == author.lesson


def test_a_copy_has_an_address_of_its_own_and_deleting_asks_first():
    author = Author(SAMPLE)
    author.press("menu", "copy-lesson")
    assert (author.address != "id=1", author.lesson.values["title"]) == (True, "Every part (copy)")
    author.press("menu", "delete-lesson")
    assert not author.forgotten
    author.press("delete-for-good")
    assert (author.forgotten, author.saved, author.address) == (
        ("own-lesson", "own-runs"),
        None,
        "",
    )


@pytest.mark.parametrize(
    ("saved", "address", "words"),
    [
        (SAMPLE[:-5], "id=1", "damaged"),
        (None, "id=2", "does not have that lesson"),
        (None, "code=C3C-KC2", "C3C-KC2"),
    ],
    ids=["damaged", "missing", "a game's code"],
)
def test_a_lesson_that_cannot_be_opened_is_explained_and_not_overwritten(saved, address, words):
    author = Author(saved, address)
    assert words in author.mistakes[""][0]
    assert (author.saved, author.set_aside) == (None, [saved] * bool(saved))


def test_another_tabs_change_is_followed_and_can_be_undone():
    author = Author(SAMPLE)
    author.page._browser._handle("saved_elsewhere", SAMPLE.replace("Every part", "Theirs"))
    assert "Theirs" in author.preview
    author.press("undo")
    assert author.saved == SAMPLE


def test_typing_does_not_pile_up_widgets():
    author, counts = Author(SAMPLE), []
    author.press("open-1")
    for round in "ab":
        for length in range(8):
            author.type(heading=round * length)
        counts.append(len(_instances))
    assert counts[0] == counts[1]
