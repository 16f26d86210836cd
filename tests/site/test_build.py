"""The builder, with a stand-in for the runtime."""

import gzip
import json
import re
import shutil
import subprocess
import sys
import tomllib
from html import unescape
from importlib.metadata import packages_distributions
from urllib.parse import unquote, urljoin, urlsplit

import nbformat
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from playwright.sync_api import expect
from typer.testing import CliRunner

from bootstrap.environment import ROOT
from chalkdeck.cli.app import app
from chalkdeck.core.errors import Refused
from chalkdeck.pages.lessons import LESSONS
from chalkdeck.site import downloads, runtime
from chalkdeck.site.build import write_site
from chalkdeck.site.own_folder import RECORD, without_outputs
from chalkdeck.site.packs import read_files, write_files
from chalkdeck.text.catalogue import catalogue
from tests.site.folders import files_without_python, write_own_folder
from tests.support.file_host import FileHost
from tests.support.notebooks import write_notebook


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    return write_own_folder(tmp_path_factory.mktemp("own"))


@pytest.fixture(scope="module")
def files(own):
    return files_without_python(own)


def settings(html):
    return json.loads(re.search(rb'id="site"[^>]*>(.*?)</script>', html)[1])


def in_each_language(html):
    return json.JSONDecoder().raw_decode(html.decode().rpartition("})(")[2])[0]


def test_each_notebook_has_its_page_and_an_authors_never_takes_ours(files):
    ours = {f"{file.stem}.html" for file in LESSONS.glob("*.ipynb")}
    assert ours | {"index.html", "plain.html", "三年級/一半 #2.html"} <= files.keys()
    assert settings(files["practice.html"])["route"] == "practice.ipynb"
    assert settings(files["mine/practice.html"])["route"] == "mine/practice.ipynb"
    assert "needs a server" in in_each_language(files["classroom.html"])["en"]


def test_every_link_is_relative_and_leads_to_a_file(files):
    reached = set()
    for path in (each for each in files if each.endswith(".html")):
        site, texts = settings(files[path]), in_each_language(files[path])
        links = re.findall(
            r' (?:href|src|action)="([^"?#][^"]*)"', files[path].decode() + texts["ja"]
        )
        links += [site["root"] + each["path"] for each in site["packs"]]
        for link in (unescape(each) for each in links if not each.startswith("data:")):
            address = urljoin("https://host/top/" + path.replace("#", "%23"), link)
            reached.add(unquote(urlsplit(address).path).removeprefix("/top/"))
            assert address.startswith("https://host/top/"), (path, link)
    assert "三年級/一半 #2.html" in reached
    assert reached - files.keys() == set()


def test_a_page_starts_with_only_the_packs_that_it_needs(files):
    def first(page):
        site = settings(files[f"{page}.html"])
        return {each["name"] for each in site["packs"]} & set(site["first"])

    assert first("index") == first("rules-care") == set()
    assert first("practice") - first("open") == {"scripts", "widgets"}
    assert first("01-adding") - first("practice") == {"numpy"}
    assert first("play-care") - first("01-adding") == {"pydantic"}


def test_only_the_files_that_a_notebook_names_are_published(files):
    packs = (gzip.decompress(file) for path, file in files.items() if path.endswith(".bin"))
    packed = {path for each in packs for path, _ in json.loads(each.partition(b"\n")[0])}
    beside = {path.partition("/")[2] for path in packed if not path.endswith((".pyc", ".ipynb"))}
    assert beside == {"dot.svg", "三年級/art/圓 #1.svg", "三年級/words.py", "三年級/title.txt"}
    assert {path for path in files if path.endswith((".svg", ".jpg", ".csv"))} == {
        "dot.svg",
        "三年級/art/圓 #1.svg",
    }


def test_a_notebooks_outputs_are_not_published(tmp_path):
    notebook = nbformat.read(file := write_notebook(tmp_path / "a.ipynb", "show()"), 4)
    notebook.cells[0].outputs = [nbformat.v4.new_output("stream", text="Mei: 3 of 10")]
    nbformat.write(notebook, file)
    assert json.loads(without_outputs(file))["cells"] == [{"cell_type": "code", "source": "show()"}]


def test_the_release_is_named_by_its_content(files, own, tmp_path):
    assert files_without_python(own) == files
    changed = shutil.copytree(own, tmp_path / "own")
    (changed / "三年級" / "title.txt").write_text("Another title")
    later = files_without_python(changed)
    assert settings(later["index.html"])["release"] != settings(files["index.html"])["release"]
    assert [path.partition("-")[0] for path in later.keys() - files.keys()] == ["files/beside"]


def test_a_site_replaces_an_earlier_one_and_nothing_else(tmp_path):
    write_files(tmp_path, {"CNAME": b"theirs", "about.html": b"theirs"})
    write_site({"index.html": b"1", "files/old.bin": b"1"}, tmp_path)
    write_site({"index.html": b"2"}, tmp_path)
    with pytest.raises(Refused, match=r"site_in_the_way.*about\.html"):
        write_site({"index.html": b"3", "about.html": b"3"}, tmp_path)
    found = read_files(tmp_path)
    assert json.loads(found.pop(RECORD)) == ["index.html"]
    assert found == {"CNAME": b"theirs", "about.html": b"theirs", "index.html": b"2"}


@pytest.mark.parametrize(
    ("npm", "status", "said"),
    [(None, 0, "comes with Node.js"), ("npm", 1, "ENOTFOUND"), ("npm", 0, "is not the file")],
)
def test_a_download_that_cannot_be_made_is_told(monkeypatch, tmp_path, npm, status, said):
    done = subprocess.CompletedProcess([], status, "", "npm error ENOTFOUND")
    monkeypatch.setattr(downloads, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(shutil, "which", lambda _: npm)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: done)
    ran = CliRunner().invoke(app, ["site", "--out", str(tmp_path / "out"), "--lang", "en"])
    assert (ran.exit_code, said in ran.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_a_damaged_notebook_is_named(tmp_path):
    (tmp_path / "half.ipynb").write_text('{"cells": [')
    ran = CliRunner().invoke(app, ["site", str(tmp_path), "--out", str(tmp_path), "--lang", "en"])
    assert (ran.exit_code, ran.stderr[:21]) == (2, "half.ipynb is damaged")


def test_the_sites_libraries_are_versions_that_the_package_allows():
    pinned = dict(pin.split("==") for pack in downloads.WHEELS.values() for pin in pack)
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    shared = [each for each in map(Requirement, needs) if each.name in pinned]
    assert len(shared) > 8
    assert [each for each in shared if not each.specifier.contains(pinned[each.name], True)] == []


def test_whatever_a_page_imports_is_in_the_runtime():
    shipped = (file for path, file in runtime._our_files().items() if path.endswith(".py"))
    imported = set(re.findall(r"(?m)^ *(?:from|import) (\w+)", b"\n".join(shipped).decode()))
    libraries = imported - sys.stdlib_module_names - {"chalkdeck"}
    provider = packages_distributions()
    pinned = {pin.partition("==")[0] for pack in downloads.WHEELS.values() for pin in pack}
    lacking = {each for each in libraries if canonicalize_name(provider[each][0]) not in pinned}
    assert lacking == {"nbformat"}, "which only a server and the builder use"


def test_pages_speak_the_visitors_language_even_when_they_fail(files, chromium, tmp_path):
    write_files(tmp_path, files)
    with FileHost(tmp_path) as host, chromium.new_context(locale="zh-TW") as context:
        page, host.instead["files/python"] = context.new_page(), b"<h1>Log in to the Wi-Fi</h1>"
        host.instead["files/scripts"] = host.instead["files/numpy"] = None
        page.goto(host.url)
        expect(page.locator("[data-classroom]")).to_contain_text("需要伺服器")
        page.get_by_role("link", name="日本語").click()
        expect(page.locator("html")).to_have_attribute("lang", "ja")
        page.goto(f"{host.url}open.html?lesson=01-adding&id=7#kept")
        expect(page.get_by_role("alert")).to_contain_text(catalogue("ja")("site.failed.download"))
        assert page.url == f"{host.url}01-adding.html?id=7#kept"
        page.goto(f"{tmp_path.as_uri()}/practice.html?lang=en")
        expect(page.get_by_role("alert")).to_contain_text("opened as a file")
