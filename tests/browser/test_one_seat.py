"""One browser holds one seat, whatever becomes of its storage."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from chalkdeck.classroom.store import classes

RELEASED_KEY = (Path(__file__).parents[1] / "samples/device-1.json").read_text("utf-8")
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("blocked"); } });"""


@pytest.fixture
def room(room):
    classes.add_class(room.db, "A", [(1, "Mei"), (2, "Ken")])
    return room


def greets(pupil, name):
    expect(pupil.page.get_by_text(f"You are in, {name}!")).to_be_visible(timeout=60_000)


def held(db):
    return [p.name for c in classes.all_classes(db) for p in classes.pupils(db, c.id) if p.held]


def test_a_released_devices_seat_outlasts_cleared_storage_and_then_cleared_cookies(visit, room):
    classes.take_seat(room.db, "a-sample-key", 2)
    stored = [{"name": "chalkdeck:join:", "value": RELEASED_KEY}]
    state = {"origins": [{"origin": room.url.rstrip("/"), "localStorage": stored}]}
    pupil = visit("?lang=en", at=room.url, storage_state=state)
    page = pupil.page
    greets(pupil, "Ken")
    (cookie,) = [each for each in page.context.cookies() if each["name"] == "chalkdeck-browser"]
    assert (cookie["httpOnly"], cookie["expires"] > 0) == (True, True)
    assert cookie["value"] not in page.content() + page.evaluate("JSON.stringify(localStorage)")

    for forget in (lambda: page.evaluate("localStorage.clear()"), page.context.clear_cookies):
        pupil.settle()
        forget()
        page.reload()
        greets(pupil, "Ken")
        assert held(room.db) == ["Ken"]


def test_a_tablet_without_storage_keeps_its_seat_and_can_be_passed_on(visit, room):
    pupil, db = visit("?lang=en", at=room.url, script=NO_STORAGE).ready(), room.db
    pupil.moving(pupil.button("seat-1").click)
    pupil.page.reload()
    greets(pupil, "Mei")
    expect(pupil.page.locator(".cd-warning")).to_be_hidden()

    pupil.moving(pupil.button("not-me").click)
    pupil.moving(pupil.button("seat-2").click)
    assert held(db) == ["Ken"]
    classes.free_seats(db, [2])
    pupil.button("seat-1").click()
    greets(pupil, "Mei")

    classes.open_class(db, classes.add_class(db, "B", [(7, "Amy")]))
    pupil.button("seat-7").click()
    greets(pupil, "Amy")
    assert held(db) == ["Amy"]
