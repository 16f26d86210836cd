"""The share page, on each host, and homework from it to a pupil's page."""

import json
import random
from base64 import b64decode, b64encode
from urllib.parse import parse_qs, urlsplit

import pytest

from chalkdeck import OwnLessonPage, SharePage
from chalkdeck.core.fragment import Homework
from chalkdeck.lesson.own import lesson_file
from chalkdeck.pages import hosts
from chalkdeck.pages.hosts import Host, read_address
from chalkdeck.pages.lessons import LESSONS, NotebookFolders
from chalkdeck.pages.links import qr_code
from tests.lesson.own.lessons import SAMPLE
from tests.practice.test_homework import LINK, PROBLEMS, SAMPLES, link_to
from tests.practice.test_page import CODE, Pupil
from tests.support.kernel import Visitor
from tests.support.notebooks import write_notebook

SITE = "https://school.example/maths/"
ON_THE_SITE = {"static": True, "home": SITE}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, nothing_remembered):
    monkeypatch.setenv("GIT_DIR", str(tmp_path))  # hides the remote of this checkout
    monkeypatch.setenv("CHALKDECK_NOTEBOOKS", "null")
    write_notebook(tmp_path / "own" / "分數 #1.ipynb", "1")
    write_notebook(tmp_path / "own" / "drill.ipynb", "PracticePage()")
    NotebookFolders(LESSONS, tmp_path / "own").announce()


class Teacher(Visitor):
    def __init__(self, address="", **place):
        super().__init__(SharePage(), address, **place)

    def type(self, **fields):
        for name, text in fields.items():
            self.tap(self.page._form, "change", {"name": name.rstrip("_"), "text": text})
        return self

    @property
    def link(self):
        self.press("copy")
        return self.copied

    @property
    def words(self):
        return self.page._picture._html + self.page._words._html


@pytest.mark.parametrize(
    ("host", "typed", "link"),
    [
        ("site", "school.example/maths/index.html?lang=en", f"{SITE}01-adding.html?lang=ja"),
        (
            "hub",
            "https://hub.example/j/user/amy/chalkdeck/?token=s3cret",
            "https://hub.example/j/hub/user-redirect/voila/render/lessons/01-adding.ipynb?lang=ja",
        ),
        (
            "binder",
            "https://amy:s3cret@github.com/school/kit",
            "https://mybinder.org/v2/gh/school/kit/HEAD"
            "?urlpath=voila%2Frender%2Flessons%2F01-adding.ipynb%3Flang%3Dja",
        ),
    ],
)
def test_each_host_gives_its_link_and_is_remembered(host, typed, link, tmp_path):
    teacher = Teacher("lesson=1&for=ja")
    assert "One thing to set up first" in teacher.words
    teacher.press(f"host-{host}")
    assert teacher.type(address=typed).link == link
    assert qr_code(link).svg_inline(omitsize=True, light="#fff") in teacher.words
    assert Teacher("lesson=1&for=ja").link == link

    memory = tmp_path / "data" / "repository.json"
    assert "s3cret" not in memory.read_text() + teacher.library
    memory.unlink()  # as on the site, where no file lasts
    assert Teacher("lesson=1&for=ja", library=teacher.library, **ON_THE_SITE).link == link


@pytest.mark.parametrize(
    ("place", "environment", "start"),
    [
        (ON_THE_SITE, {}, f"{SITE}practice.html"),
        (
            {"home": "https://hub.example/j/user/amy/chalkdeck/"},
            {"JUPYTERHUB_USER": "amy", "JUPYTERHUB_BASE_URL": "/j/"},
            "https://hub.example/j/hub/user-redirect/",
        ),
        ({}, {"BINDER_REQUEST": "v2/gh/a/b/main"}, "https://mybinder.org/v2/gh/a/b/main?"),
    ],
    ids=["site", "hub", "binder"],
)
def test_a_host_shares_itself_with_nothing_to_set_up(place, environment, start, monkeypatch):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert Teacher(f"code={CODE}", **place).link.startswith(start)


@pytest.mark.parametrize(
    ("host", "typed", "root"),
    [
        (Host.SITE, "　ｈｔｔｐｓ：／／School.example/maths ", SITE),
        (
            Host.SITE,
            "http://10.0.0.2:8000/數學/share.html#x",
            "http://10.0.0.2:8000/%E6%95%B8%E5%AD%B8/",
        ),
        (Host.HUB, "hub.example/hub/login?next=x", "https://hub.example/"),
    ],
)
def test_an_address_is_read_from_any_page(host, typed, root):
    assert read_address(host, typed) == root


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"address": "javascript:alert(1)"}, "is not a web address"),
        ({"address": "github.com/school/kit"}, "is for Binder"),
        ({"code": "<b>"}, "&lt;b&gt;"),
        ({"lesson": "01-adding", "code": CODE}, "is for “Practice”, and this"),
        ({"lesson": "play-care", "code": CODE}, "this lesson would ignore it"),
        ({"lesson": "mine/分數 #1", "code": CODE}, "would ignore it"),
    ],
)
def test_a_mistake_leaves_no_earlier_link_to_copy(fields, message):
    teacher = Teacher(**ON_THE_SITE).type(**fields)
    assert message in teacher.words
    assert "copy" not in teacher.buttons()
    assert "<svg" not in teacher.words


def test_a_code_goes_to_any_page_that_reads_it_and_a_reload_keeps_the_choices():
    teacher = Teacher("path=/maths/%E5%88%86%E6%95%B8%20%231.html", **ON_THE_SITE)
    assert teacher.link == f"{SITE}%E5%88%86%E6%95%B8%20%231.html?lang=en"
    teacher = Teacher(**ON_THE_SITE).type(code=CODE.lower(), for_="ja")
    for lesson in ("worksheets", "mine/drill"):
        link = f"{SITE}{lesson.removeprefix('mine/')}.html?lang=ja&code={CODE}"
        assert teacher.type(lesson=lesson).link == link
    assert Teacher(unfinished=teacher.unfinished, **ON_THE_SITE).link == link
    assert "explain" in Teacher("lesson=explain", unfinished=teacher.unfinished, **ON_THE_SITE).link
    assert "put there too" in teacher.type(address="other.example").words


@pytest.mark.parametrize("asked", ["lesson=classroom", "path=/voila/render/join.ipynb"])
def test_the_classroom_is_no_lesson_to_share(asked):
    assert "There is no lesson called" in Teacher(asked, **ON_THE_SITE).words


def test_own_problems_reach_a_pupil_on_each_host():
    teacher = Teacher(LINK, **ON_THE_SITE)
    assert teacher.link == f"{SITE}practice.html?lang=en&{LINK}"
    teacher.press("host-hub")
    assert teacher.type(address="hub.example").link.endswith(f"practice.ipynb?lang=en&{LINK}")
    assert "left behind at the login" in teacher.words
    teacher.press("host-binder")
    parts = urlsplit(teacher.type(address="a/b").link)
    assert (parts.fragment, "Binder&#39;s servers" in teacher.words) == ("", True)
    (inner,) = parse_qs(parts.query)["urlpath"]
    assert Pupil(inner.partition("?")[2], "Mei").screen.work.task == PROBLEMS


def own_lesson(**values):
    saved = json.loads(SAMPLE)
    saved["lesson"]["values"] |= values
    saved["lesson"]["inside"] = saved["lesson"]["inside"][:1]
    return lesson_file.write(lesson_file.read(json.dumps(saved)))


def test_an_own_lesson_travels_in_its_link_and_its_words_stay_words():
    text = own_lesson(title="<img src=x> 分數")
    teacher = Teacher("id=7", borrowed={lesson_file.NAME: text}, **ON_THE_SITE)
    page, _, address = teacher.link.partition("?")
    assert (page, "<img" in teacher.words) == (f"{SITE}my-lesson.html", False)
    pupil = Visitor(OwnLessonPage(), address)
    assert pupil.page._title() == "<img src=x> 分數"
    pupil.tap(pupil.page._bar, "next")
    assert pupil.page._history.run.alone


def test_a_lesson_past_the_size_of_a_link_goes_as_a_file():
    dice = random.Random(1)
    words = {
        name: "".join(chr(dice.randrange(0x4E00, 0x9000)) for _ in range(900))
        for name in ("goal", "prepare")
    }
    text = own_lesson(title="Long", **words)
    teacher = Teacher(link_to(text, "lesson"), **ON_THE_SITE)
    assert "at most 4,000 characters" in teacher.words
    teacher.press("save-homework")
    assert (teacher.exported["name"], teacher.exported["text"]) == ("Long.chalkdeck", text)

    address = teacher.link.partition("?")[2]
    pupil = Visitor(OwnLessonPage(), address)
    assert "comes as a file" in pupil.note
    for data, told in ((b"x", True), (text.encode("utf-16"), False)):
        pupil.told, file = "", {"file": "a", "data": b64encode(data).decode()}
        pupil.tap(pupil.screen.ways, "upload", {"name": "open-homework", **file})
        assert bool(pupil.told) is told
    assert Homework("lesson", pupil.library).digest in address
    assert Visitor(OwnLessonPage(), address, library=pupil.library).page._title() == "Long"


def test_the_qr_code_is_saved_as_a_picture():
    teacher = Teacher(**ON_THE_SITE)
    teacher.press("save-qr")
    assert b64decode(teacher.exported["base64"]).startswith(b"\x89PNG")


def test_the_stored_samples_are_read():
    first, second = (hosts.read((SAMPLES / f"repository-{n}.json").read_bytes()) for n in (1, 2))
    assert (first.use, first.addresses) == (Host.BINDER, {Host.BINDER: "school/chalkdeck"})
    assert (second.use, second.addresses[Host.SITE], len(second.addresses)) == (Host.SITE, SITE, 3)
