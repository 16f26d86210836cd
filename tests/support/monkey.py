"""A seeded monkey in Chromium. It likes best whatever it has tried least."""

import random
from collections import Counter

from playwright.sync_api import Error, expect

from chalkdeck.classroom.store import classes
from chalkdeck.classroom.store.database import Database
from tests.fuzz.samples import CLASS_LISTS, LINES, PROBLEMS, SUMS, TYPED, WRITING
from tests.lessons.course import COURSE

NOTEBOOKS = ["play-arithmetic", "explain", "play-care", "practice", "worksheets", *COURSE]
FORMS = {
    "house rules": ("play-arithmetic", "rules-up-to-999", "rules-own"),
    "a case": ("play-care", "case:panay", "my-cases", "start-from"),
}
"""Each is some taps into a page, which a monkey may never find."""
NO_PRINTING = "window.print = () => {};"
CONTROLS = """() => {
  const within = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  window.controls = [...within.querySelectorAll("button, input, textarea, summary")].filter(
    (each) => !each.disabled && each.checkVisibility({ visibilityProperty: true }),
  );
  return controls.map(({ dataset, localName }) => {
    const kind = dataset.key === "enter" ? "enter" : Object.keys(dataset)[0];
    const name = dataset.action ?? dataset.field ?? (dataset.box ? "box" : kind);
    return `${localName} ${name}`.replace(/\\d+/g, "");
  });
}"""
# These reload the page, or change the size of its window.
LEFT_ALONE = ("start-again", "full")
ONWARDS = ("enter", "card", "key", "begin", "start", "next", "close", "carry-out")
FITTING = {"input sum": SUMS, "textarea own": PROBLEMS, "textarea chat": [LINES]}


class Monkey:
    def __init__(self, board, seed):
        self.board, self.page = board, board.page
        self.dice, self.tried = random.Random(seed), Counter()
        self.page.on("filechooser", self._choose_file)

    def step(self):
        some = f"() => {{ const names = ({CONTROLS})(); return names.length > 0 && names; }}"
        names = self.page.wait_for_function(some).json_value()  # or else it is a dead end
        alike = Counter(names)
        weights = [self._appeal(name) / alike[name] for name in names]
        (at,) = self.dice.choices(range(len(names)), weights)
        self.tried[names[at]] += 1
        control = self.page.evaluate_handle("at => controls[at]", at).as_element()
        try:
            if names[at].startswith(("input", "textarea")):
                control.focus()
                long = names[at].startswith("textarea")
                texts = FITTING.get(names[at], CLASS_LISTS if long else TYPED)
                self.page.keyboard.insert_text(self.dice.choice(texts))
            else:
                control.tap(force=True)
        except Error:
            if control.is_visible():  # or else a bot or another tab has moved first
                raise
        self.board.settle()

    def _appeal(self, name):
        if any(word in name for word in LEFT_ALONE):
            return 0
        onwards = any(word in name for word in ONWARDS)
        return 0.3 * onwards + 1 / (1 + self.tried[name]) ** 2

    def _choose_file(self, chooser):
        data = self.dice.choice(CLASS_LISTS).encode("utf-16")
        chooser.set_files({"name": "名單.csv", "mimeType": "text/csv", "buffer": data})


def address(notebook, language="en"):
    return f"voila/render/{notebook}.ipynb?lang={language}"


def open_form(visit, form, **options):
    notebook, *taps = FORMS[form]
    board = visit(address(notebook), script=NO_PRINTING, **options)
    for name in taps:
        board.button(name).click()
        board.settle()
    return board


def open_class(visit, server, **options):
    """The teacher's board and a pupil's, who has yet to take a seat."""
    db = Database(server.home / "classes.sqlite")
    classes.add_class(db, "三年二班", [(1, "王小明"), (2, "Mei"), (3, "Ken")])
    db.close()
    teacher = visit(server.teacher_link().removeprefix(server.url), at=server.url, **options)
    return teacher.ready(), visit("?lang=en", at=server.url, **options).ready()


def through_the_report(teacher):
    """Hands in homework and writing, and stops on each screen that they lead to."""

    def click(*names):
        for name in names:
            teacher.hesitate()
            teacher.page.locator(f'[data-action^="{name}"]').first.click()
            teacher.settle()

    page = teacher.page
    click("tab-report", "paste-hand-ins")
    page.fill("[data-field=chat]", LINES + LINES[:70].replace("CDK1-4", "CDK1-5"))
    yield "pasting"
    click("add-lines")
    expect(page.locator("[data-id=faults]")).to_be_visible()
    yield "whose"
    while teacher.button("add-pupil").count():
        click("add-pupil")
    yield "taken"
    click("close")
    with page.expect_file_chooser() as chooser:
        click("hand-ins")
    chooser.value.set_files(
        {"name": "a.json", "mimeType": "text/plain", "buffer": WRITING.encode()}
    )
    click("whose-1", "close")
    expect(page.locator(".cd-skills [data-level]").first).to_be_visible()
    yield "homework"
    click("written")
    expect(page.locator(".cd-team").first).to_be_visible()
    yield "written"
    click("back", "team-pages")
    expect(teacher.button("print-teams")).to_be_enabled(timeout=120_000)
    yield "team pages"


def start(teacher, activity):
    for name in ("tab-activities", f"start-{activity}"):
        teacher.button(name).click()
        teacher.settle()
    if activity == "ask":
        teacher.page.fill("[data-field=question]", "43 -7")
    teacher.moving(teacher.button("begin").click)
