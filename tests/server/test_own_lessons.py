"""`chalkdeck serve FOLDER`: the home page, the share page and a teacher's notebooks."""

import os
import urllib.error
import urllib.request
from contextlib import suppress
from urllib.parse import quote, urlencode

import pytest
from playwright.sync_api import expect

from chalkdeck.arithmetic.description import ARITHMETIC_GAME
from chalkdeck.pages.links import qr_code
from tests.lessons.course import ARITHMETIC, COURSE
from tests.support.board import SIZES, Board
from tests.support.notebooks import write_notebook
from tests.support.server import Server

ODD = "二年級/分數 #1 100%"
CODE = ARITHMETIC_GAME.write_code(ARITHMETIC_GAME.defaults, 7)
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="33" height="33"/>'
PLAIN = f"""import ipywidgets as w
def Lesson(*_, **__): pass
Lesson("Halves <b>", grade=3, minutes=20)
button = w.Button(description=open("word.txt").read())
w.VBox([button, w.HTML('<img src="{quote("貓 #%.svg")}">')])"""
SLOWLY = {"timeout": 60_000}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    top = tmp_path_factory.mktemp("teacher")
    folder = top / "我的 教材"
    odd = write_notebook(folder / f"{ODD}.ipynb", PLAIN)
    odd.write_text(odd.read_text("utf-8"), "utf-8-sig")
    odd.with_name("word.txt").write_text("Halve")
    write_notebook(folder / "explain.ipynb", "print('Mine <b>')")
    write_notebook(folder / "silent.ipynb", "# Only words", "x = 1")
    write_notebook(folder / "typo.ipynb", "# Title", "x = 1\nLeson('<b>')")
    write_notebook(folder / ".ipynb_checkpoints" / "typo-checkpoint.ipynb")
    write_notebook(top / "outside.ipynb")
    (folder / "torn.ipynb").write_text('{"cells": [')
    for picture in (odd.with_name("貓 #%.svg"), top / "outside.svg"):
        picture.write_text(PICTURE)
    with suppress(OSError):  # Windows has no symbolic links to follow
        for name in ("outside.svg", "outside.ipynb"):
            (folder / name).symlink_to(top / name)
    # GIT_DIR hides the remote of the checkout that the tests run in.
    with Server(top / "data", folder=folder, GIT_DIR=os.devnull) as running:
        yield running


@pytest.fixture
def page(chromium):
    with chromium.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        yield page
        page.goto("about:blank")  # lets the page end its kernel


def get(server, path, data=None, **headers):
    request = urllib.request.Request(server.url + path, data, headers)
    try:
        reply = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
    except urllib.error.HTTPError as refused:
        reply = refused
    with reply:
        return reply.status, reply.read().decode()


def test_home_lists_every_lesson_and_an_odd_one_opens_with_its_picture(server, page):
    page.goto(server.url)
    names = "all => all.map(link => link.dataset.lesson)"
    assert page.eval_on_selector_all(".arithmetic .lesson", names) == ARITHMETIC
    assert page.eval_on_selector_all(".care [data-lesson]", names) == COURSE[7:10]
    assert page.eval_on_selector_all(".own [data-lesson]", names) == [
        f"mine/{name}" for name in ("explain", "silent", "torn", "typo", ODD)
    ]
    page.get_by_role("link", name="Halves <b> Grade 3 · 20 min").click()
    page.get_by_role("button", name="Halve").click(**SLOWLY)  # so nothing covers it
    expect(page.locator("img")).to_have_js_property("naturalWidth", 33)
    assert page.get_attribute("body", "data-home") == "/"


def test_a_lesson_may_be_called_the_same_as_ours(server):
    assert "Mine &lt;b&gt;" in get(server, "open?lesson=mine/explain")[1]


def test_a_notebook_that_shows_nothing_says_so(server, page):
    page.goto(f"{server.url}voila/render/mine/silent.ipynb?lang=zh-Hant", **SLOWLY)
    expect(page.get_by_role("alert")).to_contain_text("還沒有可以顯示的內容")
    expect(page.locator("#loading")).to_be_hidden()


def test_an_error_names_its_cell_and_a_torn_file_its_cause(server):
    shown = get(server, "voila/render/mine/typo.ipynb")[1]
    assert "line 2 of cell 2" in shown
    assert "<pre>Leson(&#39;&lt;b&gt;&#39;)</pre>" in shown
    assert "Traceback" not in shown
    assert "torn.ipynb is damaged" in get(server, "voila/render/mine/torn.ipynb")[1]


@pytest.mark.parametrize(
    "path",
    [
        "render/mine/outside.ipynb",
        "render/mine/..%2Foutside.ipynb",
        "render/mine/.ipynb_checkpoints/typo-checkpoint.ipynb",
        "render/mine/%00.ipynb",
        "files/mine/outside.svg",
        "files/mine/..%2Foutside.svg",
        "files/mine/typo.ipynb",
        f"files/mine/{quote('二年級')}/word.txt",
    ],
)
def test_only_the_folders_notebooks_and_media_are_served(server, path):
    assert get(server, f"voila/{path}")[0] in (403, 404)


def test_another_site_can_neither_read_the_list_nor_choose_the_repository(server):
    assert get(server, "", Host="elsewhere.example")[0] == 403
    assert get(server, "share", data=b"repository=other/kit")[0] == 403


def test_a_mistyped_code_is_kept_and_a_right_one_leads_to_its_notebook(server, page):
    page.goto(f"{server.url}?lang=ja")
    page.fill("#code", 'A"<b>0')
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text('A"<b>0')
    page.get_by_role("link", name="English").click()
    expect(page.get_by_label("Lesson code")).to_have_value('A"<b>0')

    typed = urlencode({"code": CODE.lower().replace("-", " "), "lang": "ja", "token": "t"})
    reply = page.request.get(f"{server.url}open?{typed}", max_redirects=0)
    assert reply.headers["location"] == f"/voila/render/play-arithmetic.ipynb?lang=ja&code={CODE}"


def test_the_share_page_copies_the_link_of_what_was_typed_last(server, page):
    asked = {"path": "/voila/render/play-arithmetic.ipynb", "token": "s3cret"}
    page.goto(f"{server.url}share?{urlencode(asked)}")
    board = Board(page).ready()
    board.button("host-binder").click()
    for typed, answer in (("kit", "[role=alert].cd-problem"), ("github.com/school/kit", "#link")):
        page.get_by_role("textbox", name="GitHub repository").fill(typed)
        expect(page.locator(answer)).to_contain_text("kit")
    page.get_by_label("Pupils' language").select_option("ja")
    page.get_by_role("textbox", name="Lesson code").evaluate(
        """(box, code) => {
          box.value = code;
          box.dispatchEvent(new Event("input"));
          document.querySelector("[data-action=copy]").click(); // before any redraw
        }""",
        CODE,
    )
    expect(page.locator(".cd-toast")).to_have_text("Copied")

    link = page.evaluate("navigator.clipboard.readText()")
    assert link == (
        "https://mybinder.org/v2/gh/school/kit/HEAD?urlpath="
        f"voila%2Frender%2Flessons%2Fplay-arithmetic.ipynb%3Flang%3Dja%26code%3D{CODE}"
    )
    board.settle()
    assert page.locator(".picture path").last.get_attribute("d") in qr_code(link).svg_inline()
    assert "s3cret" not in page.content() + page.url
    for size, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        assert board.layout_faults(scrolls=size == "phone") == [], size
        assert page.locator(".picture").bounding_box()["height"] > min(width, height) * 0.6

    page.get_by_role("textbox", name="Lesson code").fill("")
    page.locator("[data-field=lesson]").select_option(f"mine/{ODD}")
    expect(page.locator(".cd-problem")).to_contain_text("sees no 分數 #1 100%.ipynb")
    expect(page.locator(".picture")).to_have_count(0)
