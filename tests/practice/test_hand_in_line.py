"""A hand-in's line: what it carries, and how it is found among a chat's other words."""

import json
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from chalkdeck.core.errors import Refused
from chalkdeck.practice import problem_list
from chalkdeck.practice.hand_in import chat, line
from chalkdeck.practice.hand_in.contents import SITTING, latest_work, line_of
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.sum_skills import SUM_GRADES
from chalkdeck.practice.work import Child

SAMPLE = (Path(__file__).parents[1] / "samples/hand-ins-1.txt").read_text("utf-8")
SUMS = Sheet(Drill(frozenset(SUM_GRADES[3])), 12, 7)
OWN = problem_list.read("38 + 25 =\n50 ÷ 7 =\n24 +3 x2\nHow many shells has Ken?").problems


def worked(child, task, wrong=(1,)):
    child.take_up(task, afresh=True)
    work = child.works[-1]
    while not work.finished:
        right = work.current.problem.solution or (5,)
        work.write_in(replace(work.current, answer=(0,) if work.at in wrong else right))
        if work.drill or work.at + 1 == work.length:
            child.mark()
        child.go_on()
    return child


MEI, KEN = worked(Child(10**15 - 1, "王小美"), OWN), worked(Child(2, "Ken"), SUMS)
A, B = line_of(MEI), line_of(KEN)


def names(text):
    found = chat.find(text)
    return [each.child.name for each in found.hand_ins], [each.line for each in found.faults]


def wrapped(text, width, prefix=""):
    return "\r\n".join(prefix + text[at : at + width] for at in range(0, len(text), width))


@pytest.mark.parametrize(
    ("task", "longest"),
    [(SUMS, 140), (Sheet(count=40), 180), (OWN, 220), (SUMS.drill, 360), (Drill(), 460)],
)
def test_a_line_is_short_and_gives_back_the_very_answers(task, longest):
    child = worked(Child(10**15 - 1, "王小美"), task)
    written = line_of(child)
    assert len(written) <= longest
    assert [each.child for each in chat.find(written).hand_ins] == [replace(child, works=[])]


def test_a_sheets_line_has_its_second_try_but_no_other_work():
    child = worked(worked(Child(1, "Mei"), OWN), SUMS)
    worked(child, SUMS.problems[1:2], wrong=())
    assert latest_work(child) == child.attempts[len(OWN) :]
    child.open(child.works[0])
    assert latest_work(child) == child.attempts[: len(OWN)]


def test_coached_practice_carries_the_whole_sitting():
    child = worked(Child(1, "Mei"), OWN)
    child.attempts = [replace(each, time=each.time - SITTING - 99) for each in child.attempts]
    worked(worked(child, SUMS.drill), SUMS.drill)
    assert latest_work(child) == child.attempts[len(OWN) :]


COPIED = {
    "LINE, saved": f"[LINE] 三年二班\n2026/12/25（五）\n下午08:01\t美媽\t王小美 {A}\n"
    f'20:02\tKen爸\t"老師好\nKen {B}"\n20:03\t老師\t[貼圖]',
    "LINE, selected": f"20:01 美媽 王小美 {A} 20:02 Ken Ken {B} 謝謝老師",
    "WhatsApp": f"\u200e[25/12/2026, 8:01:22\u202fPM] Mum: 王小美 {A}\n"
    f"25/12/2026, 20:02 - Dad: here you are *{B}* thanks\n<Media omitted>",
    "mail, wrapped and quoted": f"{wrapped(A, 72)}\n\nDad wrote:\n{wrapped(B, 30, '> > ')}",
    "wrapped inside the mark": f"{wrapped('xx ' + A, 5, '>')}\n{wrapped(B, 4)}",
    "quoted-printable": "=\n".join(textwrap.wrap(f"{A} {B}", 75, drop_whitespace=False)),
    "full width": "".join(chr(ord(c) + 0xFEE0) for c in A) + "\u3000" + B.replace("-", "ー"),
    "lower case, with hidden breaks": A.lower() + "\n" + "\u200b".join(B),
    "back to back": A + B,
    "sent twice and quoted": f"{A}\n{B}\n> {A}\n{A}",
    "a reply's cut quote": f"王小美 {A[:60]}…\n收到\n{A}\n{B}\n{B[:9]}… Read more\n{B[30:]}",
}


@pytest.mark.parametrize("text", COPIED.values(), ids=COPIED)
def test_each_line_is_found_once_however_it_was_copied(text):
    assert names(text) == (["王小美", "Ken"], [])


@pytest.mark.parametrize("width", [500, 60])
@pytest.mark.parametrize(
    "damaged",
    [A[:-9], A[:40] + A[41:], A[:50] + "0" + A[51:], A[:5] + "AAAAAAAA" + A[13:], A[2:], A[:5]],
    ids=["cut", "a symbol lost", "a symbol changed", "another check", "no mark", "only a mark"],
)
def test_a_damaged_line_is_named_once_and_the_others_are_taken(damaged, width):
    text = f"20:00 老師 記得交\n20:01 美媽 王小美 {wrapped(damaged, width)}\n20:02 Ken {B}"
    assert names(text) == (["Ken"], [2])
    assert chat.find(text).faults[0].words.startswith("20:01 美媽 王小美")


def test_no_change_of_one_symbol_gives_other_answers():
    for at in range(len(B)):
        changed = B[:at] + ("B" if B[at] == "C" else "C") + B[at + 1 :]
        found = chat.find(changed)
        assert found.faults or found.hand_ins == chat.find(B).hand_ins


def test_chatter_alone_is_neither_a_hand_in_nor_a_fault():
    chatter = "CDK is 1 thing\n" + "HA" * 40 + "\nhttps://example.org/" + "a1B2" * 30
    assert names(chatter) == ([], [])


def forged(content):
    return line._packed(json.dumps(content).encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (A.replace("CDK1", "CDK2"), "newer_line"),
        (forged([1, "A" * 10**7, [], [], [], [], None]), "damaged_line"),
        (
            forged([1, "A", ["sum 1 + 1"] * 201, [1] * 201, [0] * 201, [1] * 201, None]),
            "damaged_line",
        ),
        (forged([1, "A", ["sum 1 + 1"], [1], [0], [10**20], None]), "damaged_line"),
        (forged([1, "\ud800", [], [], [], [], None]), "damaged_line"),
        (forged([1, "A", [], [], [], [], ["T", 1, [["k", "Q", ["a"], None, 1]]]]), "damaged_line"),
    ],
    ids=["newer", "inflated", "too many", "no such time", "half a character", "no such choice"],
)
def test_a_line_that_we_did_not_write_is_refused(text, cause):
    assert names(forged([1, "A", ["sum 1 + 1"], [1], [0], [1], None])) == (["A"], [])
    assert [each.refused.code for each in chat.find(text).faults] == [cause]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" " * (chat.LONGEST + 1), "chat_too_long"),
        (" ".join(forged([n]) for n in range(chat.MOST_LINES + 1)), "too_many_lines"),
    ],
    ids=["characters", "lines"],
)
def test_a_paste_has_limits(text, cause):
    with pytest.raises(Refused, match=cause):
        chat.find(text)


def test_the_stored_sample_opens():
    sheet, own, lesson = chat.find(SAMPLE).hand_ins
    assert [each.problem for each in sheet.child.attempts] == list(SUMS.problems)
    assert [each.wrong for each in sheet.child.attempts] == [False, True, *[False] * 10]
    assert (own.child.name, own.child.attempts[2].answer) == ("王小美", (27, 14))
    assert [each.given for each in lesson.lesson.replies] == [1, 63, "因為十個一是一個十"]


@pytest.mark.parametrize("check", ["F32HMCDK", "CDKF32HM", "F32HCDK2"])
def test_a_check_that_spells_the_mark_begins_no_second_line(check, monkeypatch):
    monkeypatch.setattr(line, "_check", lambda _: check)
    written = line_of(KEN)
    assert names(f"Ken {written}") == (["Ken"], [])
    assert names(f"Ken {written[:-20]}") == ([], [1])


def test_a_bare_mark_is_no_copy_of_a_line_whose_check_begins_like_the_next_time(monkeypatch):
    monkeypatch.setattr(line, "_check", lambda _: "2AAAAAAA")
    assert names(f"20:01 Mei CDK1-\n20:02 Ken {line_of(KEN)}") == (["Ken"], [1])
