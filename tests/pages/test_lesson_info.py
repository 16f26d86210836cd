import pytest

from chalkdeck.pages import lesson_info as covers
from chalkdeck.pages.lesson_info import LessonInfo, lesson_info
from chalkdeck.pages.lessons import Notebook
from chalkdeck.pages.listing import listing
from chalkdeck.text.catalogue import catalogue
from tests.support.notebooks import write_notebook

BY_NAME = LessonInfo({"": "mine"})


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (
            ['a = Lesson(Text(zh_Hant="加", en="Add"), grade=2, minutes=30, game="care")'],
            LessonInfo({"zh-Hant": "加", "en": "Add"}, 2, 30, "care"),
        ),
        (['Lesson("A", grade=Text(en="College"))'], LessonInfo({"": "A"}, {"en": "College"})),
        (['chalkdeck.Lesson(title="A", grade="K")'], LessonInfo({"": "A"}, {"": "K"})),
        (['name = "A"', "Lesson(name)"], LessonInfo({"": "A"})),
        (["# Lesson('no')", "oops(", '%time 1\n!ls\nLesson("A")'], LessonInfo({"": "A"})),
        (['Lesson("A", grade=13, minutes=-1, game=3)'], LessonInfo({"": "A"})),
        (['Lesson("\\ud800" + "")'], BY_NAME),
        (['Lesson("\\ud800")'], LessonInfo({"": "?"})),
        ([f'Lesson("{"x" * 999}")'], LessonInfo({"": "x" * 120})),
        (['Lesson(" ", **more)'], BY_NAME),
        (["Lesson(input())"], BY_NAME),
        (["(" * 9999], BY_NAME),
        (["1" + "+1" * 40_000], BY_NAME),
        (["\0"], BY_NAME),
        ([], BY_NAME),
    ],
    ids=lambda value: str(value)[:40] if isinstance(value, list) else "",
)
def test_a_cover_is_read_from_the_lesson_call(tmp_path, cells, expected):
    assert lesson_info(write_notebook(tmp_path / "mine.ipynb", *cells)) == expected


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\xfe\x00", b"[]", b"{}", b'{"cells": [1]}', b'{"cells": null}', b"[" * 99_999],
    ids=lambda content: repr(content[:15]),
)
def test_a_broken_notebook_goes_by_its_name(tmp_path, content):
    (tmp_path / "mine.ipynb").write_bytes(content)
    assert lesson_info(tmp_path / "mine.ipynb") == BY_NAME


def test_a_change_is_noticed_and_a_huge_notebook_is_not_read(tmp_path):
    file = tmp_path / "mine.ipynb"
    assert lesson_info(write_notebook(file, 'Lesson("A")')).title == {"": "A"}
    assert lesson_info(write_notebook(file, 'Lesson("Bee")')).title == {"": "Bee"}
    file.write_bytes(file.read_bytes() + b" " * covers.LARGEST_NOTEBOOK)
    assert lesson_info(file) == BY_NAME


@pytest.mark.parametrize(
    ("language", "words"),
    [("zh-Hant", ("加", "七年級", "30 分鐘")), ("ja", ("Add", "中学1年", "30分"))],
)
def test_a_listing_is_in_the_readers_language_or_else_in_english(tmp_path, language, words):
    call = 'Lesson(Text(zh_Hant="加", en="Add"), grade=7, minutes=30)'
    file = write_notebook(tmp_path / "08-a.ipynb", call)
    listed = listing(Notebook("08-a", file, file.name), catalogue(language))
    assert (listed.title, listed.grade, listed.length, listed.game) == (*words, "care")
