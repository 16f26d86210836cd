import pytest

from chalkdeck.classroom.store import classes
from chalkdeck.core.errors import Refused


@pytest.fixture
def room(db):
    return classes.add_class(db, "A", [(1, "Mei"), (2, "Ken")])


def listed(db, room):
    return {each.name: each.held for each in classes.pupils(db, room)}


def test_a_browser_that_joins_again_from_another_tab_leaves_no_nickname_behind(db, room):
    for nickname in ("Cat", "Dog", "dog", "Fox"):
        classes.join_by_name(db, "tablet", room, nickname)
    assert listed(db, room) == {"Mei": False, "Ken": False, "Fox": True}
    classes.take_seat(db, "tablet", 1)
    assert listed(db, room) == {"Mei": True, "Ken": False}


def test_new_browsers_cannot_fill_the_class_with_nicknames(db, room):
    for n in range(classes.MOST_UNUSED_NICKNAMES):
        classes.join_by_name(db, f"window {n}", room, f"Cat {n}")
    with pytest.raises(Refused, match="too_many_nicknames"):
        classes.join_by_name(db, "one more", room, "Dog")
    classes.join_by_name(db, "one more", room, "mei")
    classes.add_pupil(db, room, "Amy")
    assert listed(db, room)["Mei"]


def test_a_stored_key_brings_no_second_seat(db, room):
    classes.take_seat(db, "cookie", 1)
    classes.take_seat(db, "stored", 2)
    classes.change_key(db, "stored", "cookie")
    assert [classes.holder(db, key).name for key in ("cookie", "stored")] == ["Mei", "Ken"]
