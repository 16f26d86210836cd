"""Faults that damaged input once led to."""

import logging
from pathlib import Path

import pytest

from chalkdeck.core import log, stored
from chalkdeck.core.errors import Refused
from chalkdeck.pages import hosts
from chalkdeck.practice import problem_list, progress

CHILD = '{"id":1,"name":"%s","attempts":["result 43 −7|44|%s|0"],"works":[]}'


def hand_in(name="Mei", hints=0):
    return f'{{"format":1,"game":"progress","children":[{CHILD % (name, hints)}]}}'.encode()


@pytest.mark.parametrize("value", [r'"\ud800"', "NaN", "1e400"])
def test_a_save_that_could_not_be_sent_back_is_damaged(value):
    with pytest.raises(Refused, match="damaged_save"):
        stored.read(f'{{"format":1,"game":"any","value":{value}}}', "any", 1, dict)


def test_a_hand_in_holds_no_number_too_large_for_the_database():
    assert progress.read_file("a.json", hand_in(r"\ud83d\ude00", 2))[0].name == "😀"
    with pytest.raises(Refused, match="not_progress"):
        progress.read_file("a.json", hand_in(hints=2**63))


def test_a_long_log_that_cannot_be_renamed_is_still_written(tmp_path, monkeypatch):
    def as_on_windows(*_):
        raise PermissionError

    file = tmp_path / "chalkdeck.log"
    file.write_text("x" * (log.LARGEST_LOG + 1))
    monkeypatch.setenv("CHALKDECK_HOME", str(tmp_path))
    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr(logging.getLogger("chalkdeck"), "handlers", [])
    fresh = log.logger.__wrapped__()
    fresh.error("still heard")
    fresh.handlers[-1].close()
    assert file.read_text().endswith("still heard\n")


@pytest.mark.parametrize("story", ["Is 2+8,20", 'Mei says,"ten",is it 4,+,6?'])
def test_a_saved_story_is_not_taken_for_a_spreadsheets_row(story):
    (problem,) = problem_list.read(f"story: {story}").problems
    assert problem.story == story


def test_an_address_that_could_not_be_read_back_is_refused():
    with pytest.raises(Refused, match="bad_address"):
        hosts.read_address(hosts.Host.SITE, "https://İ.example/")
