"""`chalkdeck link`, and where its repository comes from."""

import shutil
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from typer.testing import CliRunner

from chalkdeck.arithmetic.description import ARITHMETIC_GAME
from chalkdeck.cli import link as command
from chalkdeck.cli.app import app
from chalkdeck.core import fragment
from chalkdeck.core.errors import Refused
from chalkdeck.pages.repository import read_repository
from tests.lesson.own.lessons import SAMPLE as OWN_LESSON
from tests.support.notebooks import git, write_notebook

CODE = ARITHMETIC_GAME.write_code(ARITHMETIC_GAME.defaults, 7)
STORIES = "\n\n".join(
    f"{n + 1}. {''.join(chr(0x4E00 + at * at % 9973) for at in range(n * 90, n * 90 + 90))}幾個？"
    for n in range(9)
)
SAMPLE = Path(__file__).parents[1] / "samples" / "repository-1.json"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch, nothing_remembered):
    for name in (
        "01-adding",
        "10-care-case",
        "play-arithmetic",
        "play-care",
        "practice",
        "my-lesson",
    ):
        write_notebook(tmp_path / "kit" / f"{name}.ipynb")
    monkeypatch.setattr(command, "LESSONS", tmp_path / "kit")
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path / "empty")


def link(*words, **environment):
    return CliRunner().invoke(app, ["link", *words], env={"LC_ALL": "C", **environment})


def opened(done):
    return parse_qs(urlsplit(done.stdout.strip()).query)["urlpath"][0]


@pytest.mark.parametrize(
    "name",
    ["01-adding", "lessons/01-Adding.ipynb", "adding", "1", "０１", "../kit/01-adding.ipynb"],
)
def test_the_link_is_all_that_is_printed(name):
    assert link(name, "--repo", "school/kit", "--lang", "jp").stdout == (
        "https://mybinder.org/v2/gh/school/kit/HEAD"
        "?urlpath=voila%2Frender%2Flessons%2F01-adding.ipynb%3Flang%3Dja\n"
    )


def test_it_carries_a_code_and_a_branch():
    done = link("play-arithmetic", "--repo", "a/b", "--code", CODE.lower(), "--ref", "term/1")
    assert "/gh/a/b/term%2F1?" in done.stdout
    assert opened(done) == f"voila/render/lessons/play-arithmetic.ipynb?lang=en&code={CODE}"


@pytest.mark.parametrize(
    "text",
    [
        " ｓｃｈｏｏｌ／my.kit ",
        "github.com/school/my.kit/",
        "https://github.com/school/my.kit/tree/main/lessons",
        "https://www.GitHub.com/school/my.kit?tab=readme",
        "https://amy:s3cret@github.com/school/my.kit.git",
        "git@github.com:school/my.kit.git",
        "ssh://git@ssh.github.com:443/school/my.kit.git",
    ],
)
def test_a_repository_is_read_from_any_of_its_addresses(text):
    assert read_repository(text).name == "school/my.kit"


@pytest.mark.parametrize(
    "text",
    ["", "kit", "a/b/c", "a/..", "a/b?x", "github.com/a", "https://amy:s3cret@example.org/a/b"],
)
def test_anything_else_is_refused_without_its_password(text):
    with pytest.raises(Refused, match="bad_repository") as refused:
        read_repository(text)
    assert "s3cret" not in str(refused.value)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("1", "Give it with --repo"),
        ("99 --repo a/b", "Ours are: 01-adding, 10-care-case"),
        ("1 --repo a/b --ref a..b", "not the name of a branch"),
        ("1 --repo a/b --code ZZZZZ", "ZZZZZ"),
        (f"play-care --repo a/b --code {CODE}", "is for “The arithmetic game”"),
        (f"1 --repo a/b --code {CODE}", "this lesson would ignore it"),
        ("1 --repo a/b --site a.example", "leads to one host"),
        ("1 --on hub", "Give it with --hub URL"),
        ("1 --site nowhere", "not a web address"),
        ("1 --site a.example --problems p.txt", "goes with the lesson “practice”"),
        ("gone.chalkdeck --site a.example", "gone.chalkdeck"),
        ("1 --repo a/b --qr-file qr.doc", ".png, .svg, .pdf"),
        ("1 --repo a/b --qr-file nowhere/qr.png", "could not be written"),
    ],
)
def test_bad_input_gets_a_sentence_and_no_link(line, message):
    done = link(*line.split())
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr


def test_a_qr_code_leaves_the_link_alone_on_stdout():
    done = link("1", "--repo", "a/b", "--qr", "--qr-file", "qr.PNG")
    assert done.stdout == link("1", "--repo", "a/b").stdout
    assert "█" in done.stderr
    assert Path("qr.PNG").read_bytes().startswith(b"\x89PNG")


def test_binder_comes_before_the_teachers_choice_and_that_before_the_remote(clone, monkeypatch):
    monkeypatch.chdir(clone)
    link("1", "--repo", "just/once")
    assert link("1").stdout.startswith("https://mybinder.org/v2/gh/school/kit/HEAD?")
    link("1", "--repo", "amy/kit", "--remember")
    assert "/gh/amy/kit/HEAD?" in link("1").stdout
    assert "/gh/c/d/HEAD?" in link("1", BINDER_REPO_URL="https://github.com/c/d").stdout
    done = link("1", BINDER_REQUEST="v2/gh/c/d/a%2Fb", BINDER_LAUNCH_HOST="https://b.example/")
    assert done.stdout.startswith("https://b.example/v2/gh/c/d/a%2Fb?")


def test_the_stored_sample_is_read_and_a_damaged_one_is_passed_over(tmp_path):
    (tmp_path / "data").mkdir()
    stored = Path(shutil.copy(SAMPLE, tmp_path / "data" / "repository.json"))
    assert "/gh/school/chalkdeck/" in link("1").stdout
    stored.write_text('{"version": 1, "repository": 3}')
    assert "Give it with --repo" in link("1").stderr


def test_a_remote_is_of_no_use_off_github_or_for_another_project(clone, monkeypatch):
    monkeypatch.chdir(clone)
    (clone / "binder").rmdir()
    assert "Give it with --repo" in link("1").stderr
    (clone / "binder").mkdir()
    git(clone, "remote", "set-url", "origin", "backups/kit")
    assert "Give it with --repo" in link("1").stderr


def test_a_teachers_lesson_must_have_been_pushed_to_that_repository(clone):
    pushed = str(clone / "二年級" / "分數 #1.ipynb")
    assert opened(link(pushed)) == (
        "voila/render/%E4%BA%8C%E5%B9%B4%E7%B4%9A/%E5%88%86%E6%95%B8%20%231.ipynb?lang=en"
    )
    assert "only what is in school/kit" in link(str(clone / "draft.ipynb")).stderr
    assert "only what is in other/kit" in link(pushed, "--repo", "other/kit").stderr
    assert "only what is in school/kit" in link(pushed, "--ref", "old").stderr
    write_notebook(Path("01-adding.ipynb"))
    assert "sees no 01-adding.ipynb" in link("01-adding.ipynb", "--repo", "a/b").stderr


def test_a_site_or_a_hub_is_remembered_beside_the_repository():
    link("1", "--repo", "a/b", "--remember")
    on_the_hub = link("1", "--hub", "hub.example", "--remember").stdout
    assert on_the_hub.startswith("https://hub.example/hub/user-redirect/voila/render/lessons/01-")
    link("1", "--site", "a.example/kit", "--remember")
    assert link("1").stdout == "https://a.example/kit/01-adding.html?lang=en\n"
    assert link("1", "--on", "hub").stdout == on_the_hub
    assert "/gh/a/b/v1?" in link("1", "--ref", "v1").stdout


def test_it_carries_own_problems_or_an_own_lesson_or_says_to_send_the_file():
    Path("mine.txt").write_text("（１）３８＋２５＝", "big5")
    made = urlsplit(
        link("practice", "--problems", "mine.txt", "--site", "a.example").stdout.strip()
    )
    assert fragment.read(made.fragment).text.endswith("\n38 + 25 =\n")

    Path("mine.chalkdeck").write_text(OWN_LESSON, "utf-8")
    made = urlsplit(link("mine.chalkdeck", "--site", "a.example").stdout.strip())
    assert (made.path, fragment.read(made.fragment).kind) == ("/my-lesson.html", "lesson")
    Path("long.txt").write_text(STORIES, "utf-8")
    done = link("practice", "--problems", "long.txt", "--repo", "a/b")
    assert (done.exit_code, done.stdout) == (2, "")
    assert "at most 2,000 characters" in done.stderr
