from playwright.sync_api import expect

from chalkdeck.classroom.store import answers, classes
from chalkdeck.classroom.store.answers import AnswerSource
from tests.support.workbooks import xls

SCHOOL = [
    ["班級", "座號", "姓名", "身分"],
    ["301", 1, "林美", "學生"],
    ["302", "", "李淑芬", "導師"],
    ["302", 1, "王小名", "學生"],
    ["302", 2, "陳大同", "學生"],
    ["302", 3, "陳大同", "學生"],
    ["302", 4, "許功蓋", "學生"],
]


def test_a_class_is_made_from_a_schools_file_and_corrected_later(visit, room):
    teacher = visit(room.teacher_link().removeprefix(room.url), at=room.url).ready()
    page, dialog = teacher.page, teacher.page.locator("dialog[open]")

    def click(*names):
        for name in names:
            teacher.button(name).last.click()
            teacher.settle()

    def load(data):
        with page.expect_file_chooser() as chooser:
            teacher.button("load-list").click()
        chooser.value.set_files({"name": "名單.xls", "mimeType": "text/plain", "buffer": data})

    click("new-class")
    load(b"a," * 2_500_000)
    expect(dialog).to_contain_text("a line of more than 20,000 characters")
    load(xls(SCHOOL))
    expect(dialog).to_contain_text("several classes")
    page.select_option("[data-field=part]", label="302 · 4 pupils")
    expect(dialog).to_contain_text("Seats 2, 3 have the same name")
    expect(teacher.button("tick-1")).to_have_attribute("aria-pressed", "false")
    page.fill("[data-field=name-4]", "陳小同")
    click("use-list", "tab-pupils")
    tiles = page.locator(".cd-tiles b")
    expect(tiles).to_have_text(["1 王小名", "2 陳大同", "3 陳小同", "4 許功蓋"])
    for each in classes.pupils(room.db, 1):
        answers.log(room.db, each.id, AnswerSource.PAPER, "k", (each.seat,))

    click("replace-list")
    load("座號,姓名\n1,丁一\n2,王小明\n3,陳大同\n4,陳小同".encode("cp950"))
    expect(dialog).to_contain_text("2 matched, 2 new, 2 gone")
    page.select_option("[data-field=who-2]", label="Was 1 王小名")
    expect(dialog).to_contain_text("3 matched, 1 new, 1 gone")
    click("save")
    expect(dialog).to_contain_text("4 許功蓋, with 1 answer")
    click("remove-for-good")
    expect(tiles).to_have_text(["1 丁一", "2 王小明", "3 陳大同", "4 陳小同"])
    given = answers.given_to(room.db, AnswerSource.PAPER, "k")
    assert [given.get(each.id) for each in classes.pupils(room.db, 1)] == [None, (1,), (2,), (3,)]

    click("edit-list")
    page.fill("[data-field=class-name]", "三年二班")
    page.fill("[data-field=pasted]", "2 林美")
    expect(dialog).to_contain_text("Two pupils have seat 2")
    click("renumber", "save")
    expect(tiles).to_have_text(["1 丁一", "2 林美", "3 王小明", "4 陳大同", "5 陳小同"])
    click("new-class")
    page.fill("[data-field=class-name]", "三年二班")
    click("no-list")
    expect(page.get_by_role("alert")).to_contain_text("already a class called 三年二班")
    click("close", "classes", "delete-class")
    expect(dialog).to_contain_text("It has 5 pupils and 3 answers.")
