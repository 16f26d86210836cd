import json
import re

import pytest
from playwright.sync_api import expect

from chalkdeck.classroom.place import Place
from chalkdeck.classroom.store import activities, answers, asking, classes, tables
from chalkdeck.known_games import GAMES
from chalkdeck.practice import codes, progress
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Problem
from chalkdeck.practice.sheets import Sheet
from chalkdeck.practice.work import Child
from chalkdeck.text.languages import LANGUAGES
from tests.support.server import Server, wait_until

LIST = "三年二班名單\r\n座號,姓名\r\n1,王小明\r\n2,<b>x</b>\r\n3,=1+1\r\n".encode("cp950")
RECORDER = """
window.heard = [];
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    const text = (data) => (typeof data === "string" ? data : new TextDecoder().decode(data));
    this.addEventListener("message", ({ data }) => heard.push(text(data)));
  }
};
"""


def as_teacher(visit, room, **options):
    return visit(room.teacher_link().removeprefix(room.url), at=room.url, **options).ready()


def click(board, *names):
    for name in names:
        board.button(name).click()
        board.settle()


def join(visit, room, seat, **options):
    pupil = visit("?lang=en", at=room.url, **options).ready()
    pupil.moving(pupil.button(f"seat-{seat}").click)
    return pupil


def heard(pupil):
    """Every value that the kernel has sent to the page's widgets, with their code left out."""
    values = []

    def gather(value):
        if isinstance(value, dict):
            own = {
                k: v for k, v in value.items() if k not in ("_esm", "script", "css", "buffer_paths")
            }
            values.append(own)
            value = list(own.values())
        for each in value if isinstance(value, list) else ():
            gather(each)

    for frame in pupil.page.evaluate("heard"):
        if start := re.search(r'\{"data": ?\{', frame):
            gather(json.JSONDecoder().raw_decode(frame, start.start())[0]["data"])
    return values


def test_a_class_is_asked_plays_and_is_reported_and_a_pupil_hears_only_their_own(visit, room):
    teacher, db = as_teacher(visit, room), room.db
    click(teacher, "new-class")
    with teacher.page.expect_file_chooser() as chooser:
        teacher.button("load-list").click()
    chooser.value.set_files({"name": "名單.csv", "mimeType": "text/csv", "buffer": LIST})
    for line, name in enumerate(["王小明", "<b>x</b>", "=1+1"], 1):
        expect(teacher.page.locator(f"[data-field=name-{line}]")).to_have_value(name)
    click(teacher, "use-list")
    watched, other = join(visit, room, 1, size="phone", script=RECORDER), join(visit, room, 2)
    expect(teacher.page.locator("[data-state=joined]")).to_have_text(["✓ 1 王小明", "✓ 2 <b>x</b>"])

    click(teacher, "choose-activity", "start-ask")
    teacher.page.fill("[data-field=question]", "43 -7")
    click(teacher, "begin")
    other.keys(*"987", "enter")
    watched.keys(*"44", "enter")
    expect(teacher.page.locator("[data-answered]")).to_have_text("2 of 2 have answered")
    before_the_reveal = json.dumps(heard(watched), ensure_ascii=False)
    assert '"number": "43"' in before_the_reveal
    assert not re.search(r'"36"|(?:→|=|makes|is) 36\b', before_the_reveal)
    click(teacher, "reveal")
    expect(watched.sentence).to_contain_text("Perhaps you took 3 from 7")
    assert '"36"' in json.dumps(heard(watched))

    click(teacher, "end", "tab-activities", "start-arithmetic", "mode-standard", "grade-3", "begin")
    activity = activities.latest(db, 1)
    (table,) = tables.tables(db, activity.id)
    played, seats = Place(db, activity, table).follow(), {1: watched, 2: other}
    match = played.match
    watched.page.evaluate("heard.length = 0")
    hands = [match.view(table.position_of(1)).hand]
    for _ in range(4):
        mover, play = seats[table.seats[match.to_move].pupil], match.view(match.to_move).plays()[0]
        expect(mover.card(play.card)).to_be_enabled()
        mover.moving(lambda: mover.play(play.card, play.call))  # noqa: B023
        match.play(play)
        hands.append(match.view(table.position_of(1)).hand)
    expect(watched.number).to_have_text(str(match.view(0).number))
    shown = [
        [face["key"] for face in each["_faces"]] for each in heard(watched) if each.get("_faces")
    ]
    assert len(shown) >= 2
    assert all(faces in [list(map(str, hand)) for hand in hands] for faces in shown)
    everything = (
        before_the_reveal + "".join(watched.page.evaluate("heard")) + watched.page.content()
    )
    code = played.code
    assert [
        secret for secret in (str(table.seed), code, '"987"', "/teacher/") if secret in everything
    ] == []

    click(teacher, "end", "end-now", "tab-report")
    hand_in = progress.write(
        [Child(7, "=1+1", [Attempt(Problem.parse("result 27 +8"), (25,), 0, 1)])]
    )
    teacher.page.evaluate(
        """(text) => {
          const dataTransfer = new DataTransfer();
          for (const name of ["a.json", "b.json"]) dataTransfer.items.add(new File([text], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        hand_in,
    )
    expect(teacher.page.locator("[data-id=listed] p")).to_have_text(
        ["3 =1+1: 1 new of 1", "3 =1+1: 0 new of 1"]
    )
    click(teacher, "close")
    expect(teacher.page.locator(".cd-skills tbody tr").last).to_contain_text("○ 0/1")
    with teacher.page.expect_download() as saved:
        teacher.button("xlsx").click()
    assert saved.value.path().read_bytes().startswith(b"PK")


def test_confirmed_work_outlasts_killed_kernels_and_a_killed_server(visit, room):
    classes.add_class(room.db, "A", [(1, "Mei")])
    teacher, pupil, sheet = as_teacher(visit, room), join(visit, room, 1), Sheet(count=6, seed=5)
    click(teacher, "tab-activities", "start-practice")
    teacher.page.fill("[data-field=code]", codes.write(sheet))
    click(teacher, "begin")
    pupil.solve(sheet.problems[0])
    expect(pupil.button("overview")).to_have_text("2 / 6")

    kernels = room.kernels()
    room.kill()
    for kernel in kernels:
        kernel.kill()
    expect(pupil.lost).to_be_visible()
    with Server(room.home, port=room.port, classroom=True):
        expect(pupil.lost).to_be_hidden(timeout=60_000)
        expect(pupil.button("overview")).to_have_text("2 / 6", timeout=60_000)
        pupil.ready().solve(sheet.problems[1])
        expect(teacher.page.locator('[data-seat="1"]')).to_contain_text("2/6", timeout=60_000)
        click(teacher, "end", "end-now")
        wait_until(
            lambda: [each.attempt.right for each in answers.entries(room.db, 1)] == [True] * 2
        )
        for board in (teacher, pupil):
            board.page.goto("about:blank")


@pytest.mark.full
def test_a_reload_does_not_restart_a_turns_clock(visit, room):
    classes.add_class(room.db, "A", [(1, "Mei")])
    pupil = join(visit, room, 1)
    tables.start(room.db, 1, "arithmetic", GAMES["arithmetic"].defaults | {"clock": 600})
    clock = pupil.page.locator(".cd-at-clock [data-clock]")

    def choose_a_card():
        expect(pupil.page.locator("button[data-card]:enabled").first).to_be_visible(timeout=60_000)
        pupil.card(next(iter(pupil.playable()))).click()
        pupil.settle()

    choose_a_card()
    expect(clock).to_have_text(re.compile("^5[0-8]"), timeout=60_000)
    pupil.page.reload()
    choose_a_card()
    assert int(clock.inner_text()) < 590


@pytest.mark.full
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_of_the_classroom_fits(visit, room, language):
    db, names = room.db, ("王小明", "Isabella Fernandez", "さとう はなこ")
    classes.add_class(db, "三年二班", [(seat, names[seat % 3]) for seat in range(1, 31)])
    for pupil_id in range(2, 29):
        classes.take_seat(db, f"device {pupil_id}", pupil_id)
    teacher, pupil = as_teacher(visit, room), visit(f"?lang={language}", at=room.url).ready()
    faults = {"seats": pupil.faults_at_every_size()}
    click(pupil, "seat-1")

    def look(*names, also=None):
        click(teacher, *names)
        faults[names] = teacher.faults_at_every_size()
        if also:
            expect(pupil.page.locator(also).first).to_be_visible()
            faults[names, "pupil"] = pupil.faults_at_every_size()

    look("menu", f"lang-{language}", "close")
    teacher.page.set_viewport_size({"width": 1920, "height": 1080})
    expect(teacher.page.locator(".cd-brief > *").last).to_be_in_viewport(ratio=1)
    teacher.page.set_viewport_size({"width": 390, "height": 844})
    menu, tabs = (teacher.page.locator(f'div[data-id="{name}"]') for name in ("menu", "tabs"))
    assert menu.bounding_box()["y"] < tabs.bounding_box()["y"]
    look("cannot-connect")
    look("close", "choose-activity")
    look("start-ask", "suggest", "begin", also=".cd-keypad")
    for pupil_id in range(2, 29):
        asking.answer(db, activities.latest(db, 1), f"device {pupil_id}", (pupil_id % 7,))
    look("reveal", also=".cd-at-verdict")
    look("end", "tab-activities", "start-arithmetic", "begin", "tab-activities", also=".cd-hand")
    look("end")
    look("end-now", "start-care")
    look("begin", "tab-activities", "compare", also="dialog[open]")
    look("back", "end", "end-now", "start-practice", "begin", also=".cd-working")
    look("tab-pupils")
    look("tab-report")
    look("wrong-name")
    look("under-2", "really-3", "everything")
    look("close", "menu", "backups")
    assert {screen: found for screen, found in faults.items() if found} == {}
