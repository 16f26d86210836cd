import pytest

from chalkdeck.classroom.class_lists import list_file
from chalkdeck.classroom.store import answers, classes
from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.classes import Enrolment
from chalkdeck.core.errors import Refused
from tests.support.classroom import Pupil, Teacher
from tests.support.workbooks import xlsx


def listed(db, class_id=1):
    return [str(each) for each in classes.pupils(db, class_id)]


def answered(db):
    """Each pupil, and the seat that they had when they answered."""
    given = answers.given_to(db, AnswerSource.PAPER, "k")
    return {str(each): given.get(each.id, (None,))[0] for each in classes.pupils(db, 1)}


def with_answers(db, *names):
    teacher = Teacher().make_class(names, "A")
    for each in classes.pupils(db, 1):
        answers.log(db, each.id, AnswerSource.PAPER, "k", (each.seat,))
    return teacher


def loading(data):
    teacher = Teacher()
    teacher.press("new-class")
    teacher.upload(teacher.screen.dialog, "load-list", data, "list")
    return teacher


def test_the_class_and_the_columns_are_chosen_and_rows_put_right(db, monkeypatch):
    rows = [["Code", "Name", "Known as", "Class"], [7, "Zed Ash", "Zed", "3A"]]
    rows += [[4, "Ann Lee", "Annie", "3B"], [5, "Sam Wu", "Sam", "3B"], [6, "Al Bo", "Al", "3B"]]
    teacher = loading(xlsx(remarks=[["Private"]], all=rows))
    monkeypatch.delattr(list_file, "sheets_in")  # it is not parsed again
    assert "several classes" in teacher.dialog
    assert "use-list" not in teacher.buttons()
    teacher.type(part="2", name_1="Ann Li")
    teacher.type(column_seat="0", column_name="2", name_2="Sammy")
    teacher.press("tick-3", "close", "new-class", "use-list")
    assert listed(db) == ["4 Annie", "5 Sammy"]
    assert teacher.screen.top.title == "3B"


def test_namesakes_are_pointed_out_and_a_shared_seat_stops_the_list(db):
    teacher = loading(b"Seat,Name\n1,Mei\n2,mei\n2,Al\n,Bo")
    assert "Seats 1, 2 have the same name" in teacher.dialog
    teacher.press("use-list")
    assert ("Two pupils have seat 2" in teacher.told, classes.all_classes(db)) == (True, [])
    teacher.type(seat_3="９")
    teacher.press("tick-4", "use-list")
    assert listed(db) == ["1 Mei", "2 mei", "9 Al", "10 Bo"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("曾睿婕", "cp950"), ("ｽｽﾞｷ", "cp932"), ("Núñez", "cp1252"), ("陳怡君", "utf-16-le")],
)
def test_a_file_too_short_to_tell_opens_once_its_encoding_is_chosen(db, name, encoding):
    teacher = loading(f"1,{name}\r\n".encode(encoding))
    teacher.type(encoding=encoding)
    teacher.press("use-list")
    assert listed(db) == [f"1 {name}"]


def test_several_pupils_are_added_renamed_renumbered_and_removed_at_once(db):
    teacher = with_answers(db, "Ann", "Bo", "Cy", "Di")
    teacher.press("edit-list", "tick-1")
    teacher.type(class_name="B", name_2="Bob", pasted="3 Eve\n9 Flo")
    teacher.press("renumber", "save")
    assert "1 Ann, with 1 answer" in teacher.dialog
    assert listed(db) == ["1 Ann", "2 Bo", "3 Cy", "4 Di"]
    teacher.press("back", "save", "remove-for-good")
    assert answered(db) == {"1 Bob": 2, "2 Eve": None, "3 Cy": 3, "4 Di": 4, "5 Flo": None}
    assert teacher.screen.top.title == "B"
    assert b"Ann" not in b"".join(file.read_bytes() for file in db.path.parent.rglob("*.sqlite*"))


def test_two_swap_seats_and_their_devices_follow(db):
    teacher, ann = with_answers(db, "Ann", "Bo"), Pupil(1)
    teacher.press("edit-list")
    teacher.type(seat_1="2", seat_2="1")
    teacher.press("save")
    assert answered(db) == {"1 Bo": 2, "2 Ann": 1}
    assert ann.words == "You are in, Ann!"


def test_a_corrected_list_keeps_each_answer_with_its_child(db):
    teacher = with_answers(db, "Ann Lee", "王小名", "Mei", "Left", "Mei", "Stays")
    teacher.press("replace-list")
    teacher.type(pasted="1\tNew\n2\t王小明\n3\tLEE, Ann\n5\tMei\n6\tMei")
    assert "3 matched, 2 new, 3 gone" in teacher.dialog
    assert "This seat was 2 王小名" in teacher.dialog
    teacher.type(who_2="2")
    teacher.press("tick-7", "save")
    assert "4 Left, with 1 answer" in teacher.dialog
    teacher.press("remove-for-good")
    expected = {"1 New": None, "2 王小明": 2, "3 LEE, Ann": 1, "5 Mei": 3, "6 Mei": 5, "7 Stays": 6}
    assert answered(db) == expected


def test_one_of_two_namesakes_is_not_guessed_at_and_a_child_is_on_one_line_only(db):
    teacher = with_answers(db, "Al", "Mei", "Mei")
    teacher.press("replace-list")
    teacher.type(pasted="1,Mei\n2,Al")
    assert "1 matched, 1 new, 2 gone" in teacher.dialog
    teacher.type(who_1="1")
    assert "1 matched, 1 new, 2 gone" in teacher.dialog


def test_what_is_half_done_outlasts_a_reload_and_goes_only_when_asked(db):
    teacher = with_answers(db, "Ann")
    teacher.press("edit-list")
    teacher.type(name_1="Anna", pasted="Bo")
    teacher = Teacher(unfinished=teacher.unfinished)
    teacher.press("edit-list", "discard-draft", "back", "save")
    assert listed(db) == ["1 Anna", "2 Bo"]
    teacher.press("edit-list", "tick-1", "discard-draft", "discard-it", "save")
    assert listed(db) == ["1 Anna", "2 Bo"]


def test_one_pupil_is_renumbered_but_not_onto_another(db):
    teacher = with_answers(db, "Ann", "Bo")
    teacher.touch("pupil-1")
    teacher.type(pupil_seat="2")
    teacher.press("save")
    assert teacher.told.startswith("Bo has seat 2")
    teacher.type(pupil_seat="７", pupil_name="Anna")
    teacher.press("save", "add-pupil")
    teacher.type(pupil_name="Cy")
    teacher.press("save")
    assert answered(db) == {"2 Bo": 2, "7 Anna": 1, "8 Cy": None}


def test_two_classes_cannot_share_a_name_unless_they_did_already(db):
    teacher = Teacher().make_class(["Ann"], "3 a").make_class(["Bo"], "Class 3")
    teacher.make_class(["Cy"], "３Ａ")
    assert teacher.told.startswith("There is already a class called 3 a")
    teacher.type(class_name="")
    teacher.press("use-list", "classes", "rename-class")
    teacher.type(class_name="3A")
    teacher.press("save")
    assert [each.name for each in classes.all_classes(db)] == ["3 a", "Class 3", "Class 4"]
    db.run("UPDATE classes SET name = 'Twin'")
    teacher.press("close", "edit-list")
    teacher.type(name_1="Cyd")
    teacher.press("save")
    assert listed(db, 3) == ["1 Cyd"]


def test_deleting_a_class_says_what_goes(db):
    teacher = with_answers(db, "Ann", "Bo")
    teacher.press("classes", "delete-class")
    assert "It has 2 pupils and 2 answers." in teacher.dialog


def test_a_revision_that_fails_changes_nothing(db):
    with_answers(db, "Ann", "Bo", "Cy")
    ann, bo, _ = classes.pupils(db, 1)
    with pytest.raises(Refused, match="stale"):
        classes.revise(db, 1, "B", [Enrolment(ann, 3, "Ann")], [bo])
    assert answered(db) == {"1 Ann": 1, "2 Bo": 2, "3 Cy": 3}
