"""Files of writing, from a lesson done alone or from a care team at one screen."""

import json
import re
from pathlib import Path

import pytest

from chalkdeck.classroom.store import classes
from tests.support.course import few_games, wait_for_odds

SAMPLE = (Path(__file__).parents[1] / "samples" / "writing-1.json").read_text("utf-8")


def add(teacher, text=SAMPLE, encoding="utf-8", **changes):
    text = json.dumps(json.loads(text) | changes) if changes else text
    teacher.press(
        *{"close"} & teacher.buttons().keys(),
    )
    teacher.press("tab-report")
    teacher.upload(teacher.screen.bar, "hand-ins", text.encode(encoding))
    return teacher.dialog


def read(teacher, page):
    teacher.press(*{"close"} & teacher.buttons().keys())
    teacher.press(page)
    html = wait_for_odds(teacher)
    teacher.press("back")
    return html


def test_a_teams_file_is_matched_to_its_members_and_counts_once(teacher, db, monkeypatch):
    few_games(monkeypatch)
    assert "Who is “Ken L.”" in add(teacher)
    teacher.press("whose-1-5")
    assert add(teacher, encoding="utf-16").count("0 new of 2") == 2
    assert read(teacher, "written").count("=To stay\nat home") == 2
    page = read(teacher, "team-pages")
    assert page.count("<article") == 1
    assert re.search("(?s)1 王小明, 5 Ken.*Not finished.*%.*她需要休息.*We were lucky", page)

    add(teacher, SAMPLE.replace("lucky", "wise").replace("home", "ours"), time=1798300000000)
    assert re.findall("We were (\\w+)", read(teacher, "team-pages")) == ["wise"]
    assert re.findall("\nat (\\w+)", read(teacher, "written")) == ["ours", "home"] * 2

    classes.delete_pupil(db, 1)
    assert "王小明" not in read(teacher, "team-pages")
    classes.delete_pupil(db, 5)
    assert not re.search(b"We were|To stay|Ken L", db.path.read_bytes())


@pytest.mark.parametrize(
    ("text", "changes", "cause"),
    [
        (SAMPLE[:-40], {}, "cut short or changed"),
        (SAMPLE.replace("play carers-group", "play nothing"), {}, "cut short or changed"),
        (SAMPLE, {"names": []}, "cut short or changed"),
        (SAMPLE, {"answers": [["a", "b", "x" * 2001]]}, "cut short or changed"),
        (SAMPLE, {"format": 2}, "newer"),
    ],
    ids=["cut", "illegal move", "no name", "too long", "newer"],
)
def test_an_unsound_file_is_refused_whole(teacher, db, text, changes, cause):
    assert cause in add(teacher, text, **changes)
    assert db.rows("SELECT * FROM answers") == []
